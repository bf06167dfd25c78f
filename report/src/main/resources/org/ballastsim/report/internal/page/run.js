// All that is shown of one explained run: its findings, its causes and its timers.

// Work has cool colours, since the warm ones are for waiting.
const PHASE_INKS = ["#3f7fc4", "#3aa58b", "#8e6bbf", "#8cc0ea", "#8cc269", "#d58cc4", "#1f4e79", "#1d6f5c", "#5b3f8c"];
const MOST_CAUSES = 10;

/** The colours of the longest compute phases by their paths, which are the same for all variants. */
const phaseColours = new Map();

function colourPhases(runs) {
  [...new Set(runs.flatMap(run => run.work))].slice(0, PHASE_INKS.length)
    .forEach((path, n) => phaseColours.set(path, d3.rgb(PHASE_INKS[n])));
}

/** The keys of some phases. Those with no colour of their own share the last. */
function phaseKeys(paths, hasOthers = paths.length >= PHASE_INKS.length || paths.some(path => !phaseColours.has(path))) {
  return [...paths.filter(path => phaseColours.has(path)).map(path => ({label: path, ink: phaseColours.get(path)})),
    ...(hasOthers ? [keyOf("other", "other phases")] : [])];
}

function drawFindings(section, {name, findings, efficiency}) {
  addHeading(section, "Findings", name);
  const said = [opening.answer, ...opening.remarks].join(" ");
  section.append("ul").selectAll("li").data(findings.filter(finding => !said.includes(finding))).join("li").text(finding => finding);
  const tiles = section.append("div").attr("class", "tiles");
  for (const [share, title, meaning] of [
    [efficiency.parallel, "parallel efficiency", "the product of the other three"],
    [efficiency.load_balance, "load balance", "falls with unequal totals of work"],
    [efficiency.serialisation, "serialisation", "falls if ranks take turns at being slow"],
    [efficiency.transfer, "transfer", "falls with the cost of the network"]]) {
    const tile = tiles.append("div");
    tile.append("b").text(percent(share));
    tile.append("span").text(title);
    tile.append("p").attr("class", "note").text(meaning);
  }
}

const causedBy = cause => cause.shortTerm + cause.longTerm;

function drawCauses(section, {name, causes}) {
  drawBars(section, {title: "Causes by phase", meaning: name, axis: "part of the mean rank's waiting",
    keys: [keyOf("direct", "short-term"), keyOf("indirect", "long-term, passed on by other ranks")],
    bars: causes.filter(cause => causedBy(cause) > 0).slice(0, MOST_CAUSES).map(cause =>
      ({name: cause.path, values: [cause.shortTerm, cause.longTerm], label: percent(causedBy(cause) / d3.sum(causes, causedBy))}))});
}

function drawCulprits(section, {name, causes, culprits, work}) {
  const paths = work.filter(path => phaseColours.has(path));
  drawBars(section, {title: "Causes by rank", meaning: name, axis: "part of the mean rank's waiting", keys: phaseKeys(paths, true),
    bars: culprits.map(({rank, seconds, phases}) => {
      const values = paths.map(path => phases.find(phase => phase.path === path)?.seconds ?? 0);
      const rest = seconds - d3.sum(values);
      return {name: `rank ${rank}, most in ${phases[0].path}`, values: [...values, rest > 1e-9 * seconds ? rest : 0],
        label: percent(seconds / d3.sum(causes, causedBy))};
    })});
}

function drawPhases(section, {name, causes}) {
  const [caused, shown] = [d3.sum(causes, causedBy), d3.sum(causes, cause => cause.waiting)];
  drawTable(section, {title: "Where waiting is caused, and where it shows", meaning: name, left: 1,
    rows: [["phase", "causes", "shows in its timer", "critical path", "critical imbalance"], ...causes.map(cause =>
      [cause.path, percent(causedBy(cause) / caused), percent(cause.waiting / shown), time(cause.onPath), time(cause.imbalance)])]});
}

function drawTree(section, {name, tree, linesLeftOut}) {
  const table = drawTable(section, {title: "Clock tree", meaning: name, left: 1,
    rows: [["", "share", "mean", "min", "max", "calls", "messages", "mean size", "unbalance", "waiting"],
      ...tree.map(line => [line.name, ...d3.range(8).map(n => line.figures[n]), line.waiting > 0 ? time(line.waiting) : ""])],
    note: "Calls are for one rank, and messages for all. Unbalance is the sum of max − mean over the"
      + ` compute phases inside.${linesLeftOut ? ` ${count(linesLeftOut)} more lines are left out.` : ""}`});
  const rows = table.selectAll("tbody tr").data(tree);
  const fold = () => {
    let hiddenBelow = Infinity;
    rows.attr("hidden", line => {
      const isHidden = line.depth > hiddenBelow;
      hiddenBelow = isHidden ? hiddenBelow : line.isFolded ? line.depth : Infinity;
      return isHidden ? "" : null;
    });
    rows.select("button").attr("aria-expanded", line => !line.isFolded).text(line => (line.isFolded ? "▸" : "▾"));
  };
  rows.select("td").style("padding-left", line => `${20 + 18 * line.depth}px`)
    .filter((line, n) => tree[n + 1]?.depth > line.depth).append("button").lower().attr("type", "button")
    .attr("aria-label", line => `Fold ${line.name}`).on("click", (event, line) => {
      line.isFolded = !line.isFolded;
      fold();
    });
  fold();
  fitTable(table);
}

/** The figures of all the `runs` have the same scales. */
function drawRun(run, runs, view) {
  const longest = d3.max(runs, each => each.time_s);
  const waits = run.culprits.length > 0;
  const parts = [
    ["#findings", true, drawFindings],
    ["#components", run.boxes.length > 0, section => drawComponents(section, run, longest)],
    ["#script", run.changes.length > 0, section => drawScript(section, {...run, title: "Changes", meaning: run.name})],
    ["#causes", waits, drawCauses],
    ["#culprits", waits, drawCulprits],
    ["#bars", true, section => drawRanks(section.classed("half", waits), run, longest)],
    ["#matrix", waits, section => drawMatrix(section, run, d3.max(runs, each => d3.max(each.matrix.times)))],
    ["#phases", waits, drawPhases],
    ["#tree", true, drawTree],
  ];
  for (const [id, isShown, draw] of parts) {
    const section = d3.select(id).attr("hidden", isShown ? null : "").html("");
    if (isShown) {
      draw(section, run);
    }
  }
  drawTimeline(run, d3.max(runs, each => each.timeline.length), view);
}

