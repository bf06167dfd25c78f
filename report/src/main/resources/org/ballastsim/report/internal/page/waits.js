// Follows a wait to its culprit, and on to the phase that caused it. A chain is a list of {rank, from, to, text}.

const MOST_LINKS = 2000;
const phaseName = (run, phase) => (run.phases[phase] === undefined ? "a phase" : `“${run.phases[phase]}”`);

const waitLink = (run, {rank, phase, from, to, culprit}, more) =>
  ({rank, from, to, text: `Rank ${rank} waits ${time(to - from)} in ${phaseName(run, phase)} for rank ${culprit}${more}.`});
const causeLink = (run, {rank, phase, from, to}) =>
  ({rank, from, to, text: `The cause is ${phaseName(run, phase)} on rank ${rank}, which takes ${time(to - from)} there.`});

/** From a wait of which every step is known. Each wait names the step of its culprit that delayed it most. */
function exactChain(run, firstRank, firstStep) {
  const {timeline} = run;
  const chain = [];
  for (let [rank, step, isWait] = [firstRank, firstStep, true]; step < timeline.steps && chain.length < MOST_LINKS;) {
    const [slice, starts, {phase}] = [rank * timeline.steps + step, startsOf(timeline, rank), timeline.about[step]];
    const waitEnd = starts[step] + timeline.lengths[slice];
    if (!isWait) {
      return [...chain, causeLink(run, {rank, phase, from: waitEnd, to: starts[step + 1]})];
    } else if (!timeline.lengths[slice]) {
      break;
    }
    const [culprit, reason] = [timeline.culprits[slice], timeline.reasons[slice]];
    chain.push(waitLink(run, {rank, phase, culprit, from: starts[step], to: waitEnd}, reason & 1 ? ", which had waited itself" : ""));
    [rank, step, isWait] = [culprit, step + (reason & 2 ? 1 : -1) * (reason >> 2), reason & 1];
  }
  return chain;
}

/** From one of the waits that are kept of a run in bins. */
function sampledChain(run, wait) {
  const others = wait.passedOn > 1 ? `; ${count(wait.passedOn)} waits in all pass it on` : "";
  return [waitLink(run, wait, wait.passedOn ? `, which had waited itself${others}` : ""), causeLink(run, wait.cause)];
}

/** The chain of the longest wait within a few pixels. In bins, it is that of the nearest wait that is kept. */
function chainAt(run, row, moment, pixel) {
  const {timeline, ranks} = run;
  const starts = startsOf(timeline, row);
  if (moment >= starts[timeline.steps] && timeline.bins.length) {
    const wait = d3.least(timeline.waits, ({rank, from, to}) =>
      Math.hypot(rank / ranks - (row + 0.5) / timeline.rows, (moment - clamp(moment, from, to)) / timeline.length));
    return wait ? sampledChain(run, wait) : [];
  }
  const lengthOf = step => timeline.lengths[row * timeline.steps + step];
  const near = d3.range(Math.max(0, d3.bisectRight(starts, moment - 4 * pixel) - 1), Math.min(timeline.steps, d3.bisectRight(starts, moment + 4 * pixel)))
    .filter(step => lengthOf(step) > 0 && starts[step] + lengthOf(step) >= moment - 4 * pixel);
  const under = near.find(step => lengthOf(step) > 4 * pixel && starts[step] <= moment && moment <= starts[step] + lengthOf(step));
  return near.length ? exactChain(run, row, under ?? d3.greatest(near, lengthOf)) : [];
}

function longestChain(run) {
  const {timeline} = run;
  const wait = d3.greatest(timeline.waits, ({from, to}) => to - from);
  const step = timeline.rows < run.ranks ? timeline.steps : d3.bisectRight(startsOf(timeline, wait.rank), (wait.from + wait.to) / 2) - 1;
  return step < timeline.steps ? exactChain(run, wait.rank, step) : sampledChain(run, wait);
}

/** Outlines each link on the timeline, and joins it to the next. */
function drawChain(overlay, chain, x, y, rowHeight) {
  const near = moment => clamp(x(moment), -1e5, 1e5);
  const tall = Math.max(8, rowHeight);
  const boxes = chain.map(({rank, from, to}) => `M${near(from) - 1},${y(rank + 0.5) - tall / 2}H${near(to) + 1}v${tall}H${near(from) - 1}Z`);
  const joins = chain.slice(1).map((link, n) => `M${near(chain[n].to)},${y(chain[n].rank + 0.5)}L${near(link.to)},${y(link.rank + 0.5)}`);
  overlay.selectAll("path").data(chain.length ? [["card", 4], ["ink", 1.5]] : []).join("path").attr("d", [...boxes, ...joins].join(""))
    .attr("fill", "none").attr("stroke", ([ink]) => colour(ink)).attr("stroke-width", ([, width]) => width);
  const numbered = chain.map((link, n) => ({...link, n})).filter(({n}) => isListed(chain, n));
  overlay.selectAll("g").remove();
  for (const {rank, from, n} of numbered) {
    const [left, right] = x.range();
    const badge = overlay.append("g").attr("visibility", x(from) > right || x(chain[n].to) < left ? "hidden" : null)
      .attr("transform", `translate(${clamp(x(from) - 11, 10, right)},${clamp(y(rank + 0.5), 10, y(0) - 10)})`);
    badge.append("circle").attr("r", 9).attr("fill", colour("ink"));
    badge.append("text").attr("y", 4).attr("text-anchor", "middle").attr("font-size", 11).attr("fill", colour("card")).text(n + 1);
  }
}

/** The middle of a long chain is left out. */
const isListed = (chain, n) => n < 3 || n >= chain.length - 3;

/** Each sentence is a button that goes to its place. There is no chain until a wait has been chosen. */
function listChain(chain, goTo) {
  const list = d3.select("#chain").html("");
  if (chain?.length === 0) {
    list.append("p").attr("class", "note").text("No rank waits there.");
  }
  chain?.forEach((link, n) => isListed(chain, n) && list.append("li").attr("value", n + 1).append("button").attr("type", "button")
    .text(link.text + (n === 2 && chain.length > 6 ? ` ${count(chain.length - 6)} more pass it on.` : "")).on("click", () => goTo(link)));
}

