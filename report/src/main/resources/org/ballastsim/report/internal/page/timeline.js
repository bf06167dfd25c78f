// Ranks against time. Each pixel mixes the colours of all that happens in it, so nothing vanishes when zoomed out.

const KINDS = [["other", "compute"], ["direct", "direct wait"], ["indirect", "indirect wait"], ["transfer", "transfer"]];

/** Turns the packed steps into arrays by rank and step, with times in seconds. */
async function unpackTimeline(timeline) {
  const {rows, steps, tick} = timeline;
  const numbers = await unpack(timeline.slices);
  Object.assign(timeline, {
    about: [], starts: new Float64Array(rows * (steps + 1)), lengths: new Float64Array(rows * steps),
    culprits: new Uint16Array(rows * steps), directs: new Uint8Array(rows * steps), reasons: new Uint32Array(rows * steps),
  });
  let next = 0;
  for (let step = 0; step < steps; step++) {
    timeline.about.push({phase: numbers[next] >> 1, isWork: numbers[next++] & 1, timeStep: numbers[next++]});
    for (let rank = 0; rank < rows; rank++) {
      const [at, slice] = [rank * (steps + 1) + step, rank * steps + step];
      timeline.starts[at + 1] = timeline.starts[at] + numbers[next++] * tick;
      timeline.lengths[slice] = numbers[next] * tick;
      if (numbers[next++] > 0) {
        timeline.culprits[slice] = numbers[next++];
        timeline.directs[slice] = numbers[next++];
        timeline.reasons[slice] = numbers[next++];
      }
    }
  }
  timeline.path = await unpack(timeline.path);
  for (const level of timeline.bins) {
    level.shares = await unpack(level.shares);
    level.phases = await unpack(level.phases);
  }
}

const startsOf = (timeline, row) => timeline.starts.subarray(row * (timeline.steps + 1), (row + 1) * (timeline.steps + 1));

/** Calls `add(kind, from, to, weight, phase)` for all that a row does between two times, at the finest level that has it. */
function forEachStretch(timeline, row, from, to, add) {
  const starts = startsOf(timeline, row);
  for (let step = Math.max(0, d3.bisectRight(starts, from) - 1); step < timeline.steps && starts[step] < to; step++) {
    const slice = row * timeline.steps + step;
    const {phase, isWork} = timeline.about[step];
    const waitEnd = starts[step] + timeline.lengths[slice];
    if (waitEnd > starts[step]) {
      add(1, starts[step], waitEnd, timeline.directs[slice] / 100, phase);
      add(2, starts[step], waitEnd, 1 - timeline.directs[slice] / 100, phase);
    }
    add(isWork ? 0 : 3, waitEnd, starts[step + 1], 1, phase);
  }
  let known = Math.max(from, starts[timeline.steps]);
  for (const {length, columns, shades: full, shares, phases} of [...timeline.bins].reverse()) {
    const width = length / columns;
    for (let column = Math.floor(known / width); column < columns && column * width < to; column++) {
      const bin = row * columns + column;
      for (let kind = 0; kind < KINDS.length; kind++) {
        add(kind, Math.max(known, column * width), (column + 1) * width, shares[bin * KINDS.length + kind] / full, kind ? -1 : phases[bin]);
      }
    }
    known = Math.max(known, length);
  }
}

function paintTimeline(context, box, {timeline, phases}, [from, to]) {
  const columns = Math.round(box.width * Math.min(2, devicePixelRatio));
  const perSecond = columns / (to - from);
  const paper = colour("card");
  const onPaper = ink => [ink.r - paper.r, ink.g - paper.g, ink.b - paper.b];
  const inks = KINDS.map(([name]) => onPaper(colour(name)));
  const ofPhase = phases.map(path => phaseColours.has(path) && onPaper(phaseColours.get(path)));
  const mixed = new Float32Array(4 * columns);
  const add = (kind, start, end, weight, phase) => {
    const [left, right] = [Math.max(0, (start - from) * perSecond), Math.min(columns, (end - from) * perSecond)];
    const ink = (kind === 0 && ofPhase[phase]) || inks[kind];
    for (let column = Math.floor(left); column < right && weight > 0 && right > left; column++) {
      const cover = weight * (Math.min(right, column + 1) - Math.max(left, column));
      mixed[4 * column] += cover * ink[0];
      mixed[4 * column + 1] += cover * ink[1];
      mixed[4 * column + 2] += cover * ink[2];
      mixed[4 * column + 3] += cover;
    }
  };
  drawPixels(context, columns, timeline.rows, box.width, box.height, set => {
    for (let row = 0; row < timeline.rows; row++) {
      mixed.fill(0);
      forEachStretch(timeline, row, from, to, add);
      for (let column = 0, at = 0; column < columns; column++, at += 4) {
        // The shares of a bin are rounded, and may add up to a little more or less than all.
        const all = mixed[at + 3] > 0.9 ? mixed[at + 3] : 1;
        set((timeline.rows - 1 - row) * columns + column,
          paper.r + mixed[at] / all, paper.g + mixed[at + 1] / all, paper.b + mixed[at + 2] / all);
      }
    }
  });
}

function paintPath(context, timeline, x, y) {
  const {path, tick} = timeline;
  const [left, right] = x.range();
  const legs = [];
  for (let leg = 0; leg < path.length; leg += 2) {
    const [from, to] = [x(path[leg + 1] * tick), x(leg + 2 < path.length ? path[leg + 3] * tick : timeline.length)];
    if (to >= left && from <= right) {
      legs.push([Math.max(left - 2, from), Math.min(right + 2, to), y(path[leg] + 0.5)]);
    }
  }
  context.strokeStyle = colour("ink");
  // The hops between ranks are faint, and fainter when there are many, or they would hide the picture.
  context.globalAlpha = Math.min(0.7, 40 / legs.length);
  context.lineWidth = 1;
  context.beginPath();
  legs.slice(1).forEach(([from, , height], n) => {
    context.moveTo(from, legs[n][2]);
    context.lineTo(from, height);
  });
  context.stroke();
  context.globalAlpha = 1;
  context.lineWidth = 2.5;
  context.beginPath();
  for (const [from, to, height] of legs) {
    context.moveTo(from, height);
    context.lineTo(to, height);
  }
  context.stroke();
}

function ranksOf({ranks, timeline}, row) {
  const [first, last] = [Math.ceil(row * ranks / timeline.rows), Math.ceil((row + 1) * ranks / timeline.rows) - 1];
  return first < last ? `ranks ${first}–${last}` : `rank ${first}`;
}

function describeMoment(run, row, moment, pixel) {
  const {timeline} = run;
  const starts = startsOf(timeline, row);
  const step = d3.bisectRight(starts, moment) - 1;
  if (step < timeline.steps) {
    const slice = row * timeline.steps + step;
    const {phase, timeStep} = timeline.about[step];
    const wait = timeline.lengths[slice];
    return [`rank ${row}, step ${timeStep}`, `${run.phases[phase] ?? "a phase"}: ${time(starts[step + 1] - starts[step])}`,
      ...(wait > 0 ? [`waits ${time(wait)} for rank ${timeline.culprits[slice]}, ${timeline.directs[slice]}% direct`] : [])];
  }
  const shares = KINDS.map(() => 0);
  forEachStretch(timeline, row, moment, moment + pixel, (kind, from, to, weight) => {
    shares[kind] += weight * Math.max(0, Math.min(to, moment + pixel) - Math.max(from, moment)) / pixel;
  });
  return [`${ranksOf(run, row)} at ${time(moment)}`,
    ...(d3.sum(shares) > 0 ? KINDS.map(([, label], kind) => `${label}: ${Math.round(100 * shares[kind])}%`) : ["finished"])];
}

function timelineRows(run, [from, to]) {
  const rows = [["ranks", "from (s)", "to (s)", "kind", "share", "phase"]];
  for (let row = 0; row < run.timeline.rows; row++) {
    forEachStretch(run.timeline, row, from, to, (kind, start, end, weight, phase) => weight > 0 && end > start
      && rows.push([ranksOf(run, row).split(" ")[1], start, end, KINDS[kind][1], weight, run.phases[phase]]));
  }
  return rows;
}

function timelineNote({timeline, ranks}) {
  const detail = timeline.steps > 0 ? d3.min(d3.range(timeline.rows), row => startsOf(timeline, row).at(-1)) : timeline.bins[1]?.length;
  return [timeline.rows < ranks ? `Each row is the mean of about ${count(Math.round(ranks / timeline.rows))} ranks.` : "",
    timeline.bins.length ? `After ${time(detail)}, time is in bins of ${time(timeline.length / timeline.bins[0].columns)}.` : "",
    timeline.opening ? `It shows the first ${count(timeline.opening)} steps, after which the run repeats itself.` : "",
  ].join(" ");
}

/**
 * All variants share `longest`, the length of the longest, and `view`, the times that are shown, so that they can be
 * compared. A view never lies beyond the end of its own run, nor is it finer than what is known of that.
 */
function drawTimeline(run, longest, view) {
  const {timeline, ranks} = run;
  const section = d3.select("#timeline");
  const figure = addFigure(section.select(".figure").html(""), "Timeline", run.name, () => timelineRows(run, x.domain()));
  const pathButton = section.select("#show-path");
  addKeys(figure, [...phaseKeys(run.work), ...KINDS.slice(1).map(kind => keyOf(...kind)),
    {label: "critical path", symbol: key => key.append("path").attr("d", "M-7,0H7").attr("stroke", colour("ink")).attr("stroke-width", 2.5)}]);
  const rowHeight = clamp(Math.floor(520 / timeline.rows), 1, 36);
  const {box, xAxis, yAxis, bottom} = addPlot(figure, rowHeight * timeline.rows, "time", "rank");
  const context = addCanvas(figure, box);
  const overlay = setBox(figure.ink.append("svg"), box);
  const whole = d3.scaleLinear([0, longest || 1], [0, box.width]);
  const y = d3.scaleLinear([0, ranks], [box.height, 0]);
  let x = whole;
  let pending = false;
  const paint = () => {
    pending = false;
    paintTimeline(context, box, run, x.domain());
    for (let row = 1; row < timeline.rows && rowHeight >= 8; row++) {
      context.clearRect(0, row * rowHeight - 1, box.width, 2);
    }
    if (pathButton.attr("aria-pressed") === "true") {
      paintPath(context, timeline, x, y);
    }
    drawChain(overlay, run.chain ?? [], x, y, rowHeight);
  };
  const inside = ({k, x: shift}) => d3.zoomIdentity
    .translate(clamp(shift, Math.min(0, box.width - k * whole(timeline.length)), 0), 0).scale(k);
  const finest = timeline.steps > 0 ? 200 * timeline.tick : 8 * d3.min(timeline.bins, level => level.length / level.columns) || 1;
  const zoom = d3.zoom().scaleExtent([1, clamp(longest / finest, 1, 1e6)]).constrain(inside)
    .extent([[0, 0], [box.width, box.height]])
    // A plain wheel scrolls the page, and so does one finger until the view is zoomed.
    .filter(event => (event.type === "wheel" ? event.ctrlKey || event.metaKey
      : event.touches ? event.touches.length > 1 || view.to - view.from < 0.99 * longest : !event.button))
    .wheelDelta(event => -Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / 50))
    .on("zoom", ({transform}) => {
      x = transform.rescaleX(whole);
      [view.from, view.to] = x.domain();
      drawAxis(xAxis, inTime(d3.axisBottom(x), Math.max(2, box.width / 130)));
      pending ||= Boolean(requestAnimationFrame(paint));
    });
  const rowAt = down => timeline.rows - 1 - Math.floor(down * timeline.rows);
  const pixel = () => x.invert(1) - x.invert(0);
  const reader = everywhere(box, 6, rowHeight, (across, down) => describeMoment(run, rowAt(down), x.invert(across * box.width), pixel()));
  // The group lies at the box's corner, so that the zoom follows the pointer.
  const frame = figure.ink.append("g").attr("transform", `translate(${box.x},${box.y})`);
  explore({...figure, ink: frame}, {...box, x: 0, y: 0}, {
    at: reader.at,
    move: (spot, dx, dy) => {
      const next = reader.move(spot, dx, dy);
      frame.call(zoom.translateBy, (next.x - spot.x - 6 * dx) / d3.zoomTransform(frame.node()).k, 0);
      return reader.at(next.x, next.y);
    },
    choose: spot => follow(chainAt(run, rowAt(spot.y / box.height), x.invert(spot.x), pixel())),
  }).on("keydown.zoom", ({key}) => "+=-".includes(key) && frame.call(zoom.scaleBy, key === "-" ? 1 / 3 : 3));
  const show = (from, to) => {
    const k = clamp(longest / (to - from) || 1, ...zoom.scaleExtent());
    frame.call(zoom.transform, inside({k, x: box.width / 2 - k * whole((from + to) / 2)}));
  };
  const showAround = links => {
    const [from, to] = [d3.min(links, link => link.from), d3.max(links, link => link.to)];
    show(from - (to - from) / 4, to + (to - from) / 4);
  };
  const follow = chain => {
    run.chain = chain;
    listChain(chain, link => showAround([link]));
    if (chain.length) {
      hideTip();
      showAround(chain);
    }
    paint();
  };
  frame.call(zoom).on("dblclick.zoom", null);
  show(view.from, view.to);
  paint();
  listChain(run.chain, link => showAround([link]));
  drawAxis(yAxis, inRanks(d3.axisLeft(y), ranks, 8));
  setHeight(figure, bottom);
  section.select("#follow").attr("hidden", timeline.waits.length ? null : "").on("click", () => follow(longestChain(run)));
  section.select("#zoom-in").on("click", () => frame.call(zoom.scaleBy, 3));
  section.select("#zoom-out").on("click", () => frame.call(zoom.scaleBy, 1 / 3));
  section.select("#zoom-start").on("click", () => show(0, 2 * timeline.length / Math.max(2, timeline.opening || run.steps_traced)));
  section.select("#zoom-all").on("click", () => show(0, longest));
  pathButton.on("click", () => {
    pathButton.attr("aria-pressed", pathButton.attr("aria-pressed") !== "true");
    paint();
  });
  section.select(".note").text(timelineNote(run)).append("span").attr("class", "on-screen")
    .text(" Click a wait, or press Enter on it, to follow it. Drag to move; pinch, press + or −, or scroll with Ctrl held, to zoom.");
}

