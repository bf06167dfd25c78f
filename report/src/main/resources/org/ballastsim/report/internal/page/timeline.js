// Ranks against time. Each pixel mixes the colours of all that happens in it, so nothing vanishes when zoomed out.

/** Turns the packed steps into arrays by rank and step, with times in seconds. */
async function unpackTimeline(timeline) {
  const {rows, steps, tick} = timeline;
  const numbers = await unpack(timeline.slices);
  Object.assign(timeline, {
    about: [], starts: new Float64Array(rows * (steps + 1)), waits: new Float32Array(rows * steps),
    culprits: new Uint16Array(rows * steps), directs: new Uint8Array(rows * steps),
  });
  let next = 0;
  for (let step = 0; step < steps; step++) {
    timeline.about.push({phase: numbers[next] >> 1, isWork: numbers[next++] & 1, timeStep: numbers[next++]});
    for (let rank = 0; rank < rows; rank++) {
      const [at, slice] = [rank * (steps + 1) + step, rank * steps + step];
      timeline.starts[at + 1] = timeline.starts[at] + numbers[next++] * tick;
      timeline.waits[slice] = numbers[next] * tick;
      if (numbers[next++] > 0) {
        timeline.culprits[slice] = numbers[next++];
        timeline.directs[slice] = numbers[next++];
      }
    }
  }
  timeline.path = await unpack(timeline.path);
  for (const level of timeline.bins) {
    level.shares = await unpack(level.shares);
  }
}

const startsOf = (timeline, row) => timeline.starts.subarray(row * (timeline.steps + 1), (row + 1) * (timeline.steps + 1));

/** Calls `add(kind, from, to, weight)` for all that a row does between two times, at the finest level that has it. */
function forEachStretch(timeline, row, from, to, add) {
  const starts = startsOf(timeline, row);
  for (let step = Math.max(0, d3.bisectRight(starts, from) - 1); step < timeline.steps && starts[step] < to; step++) {
    const slice = row * timeline.steps + step;
    const waitEnd = starts[step] + timeline.waits[slice];
    if (waitEnd > starts[step]) {
      add(1, starts[step], waitEnd, timeline.directs[slice] / 100);
      add(2, starts[step], waitEnd, 1 - timeline.directs[slice] / 100);
    }
    add(timeline.about[step].isWork ? 0 : 3, waitEnd, starts[step + 1], 1);
  }
  let known = Math.max(from, starts[timeline.steps]);
  for (const {length, columns, shades: full, shares} of [...timeline.bins].reverse()) {
    const width = length / columns;
    for (let column = Math.floor(known / width); column < columns && column * width < to; column++) {
      for (let kind = 0; kind < KINDS.length; kind++) {
        const share = shares[(row * columns + column) * KINDS.length + kind] / full;
        add(kind, Math.max(known, column * width), (column + 1) * width, share);
      }
    }
    known = Math.max(known, length);
  }
}

function paintTimeline(plot, timeline, [from, to]) {
  const columns = Math.round(plot.width * Math.min(2, devicePixelRatio));
  const perSecond = columns / (to - from);
  const paper = colour("card");
  const inks = KINDS.map(([name]) => colour(name)).map(ink => [ink.r - paper.r, ink.g - paper.g, ink.b - paper.b]);
  const mixed = new Float32Array(4 * columns);
  const add = (kind, start, end, weight) => {
    const [left, right, ink] = [Math.max(0, (start - from) * perSecond), Math.min(columns, (end - from) * perSecond), inks[kind]];
    for (let column = Math.floor(left); column < right && weight > 0 && right > left; column++) {
      const cover = weight * (Math.min(right, column + 1) - Math.max(left, column));
      mixed[4 * column] += cover * ink[0];
      mixed[4 * column + 1] += cover * ink[1];
      mixed[4 * column + 2] += cover * ink[2];
      mixed[4 * column + 3] += cover;
    }
  };
  drawPixels(plot.context, columns, timeline.rows, plot.width, plot.height, set => {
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

function paintPath({context}, timeline, x, y) {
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

function describeMoment(variant, row, moment, pixel) {
  const {timeline, ranks} = variant;
  const starts = startsOf(timeline, row);
  const step = d3.bisectRight(starts, moment) - 1;
  if (step < timeline.steps) {
    const slice = row * timeline.steps + step;
    const {phase, timeStep} = timeline.about[step];
    const wait = timeline.waits[slice];
    return [`rank ${row}, step ${timeStep}`, `${variant.phases[phase] ?? "a phase"}: ${time(starts[step + 1] - starts[step])}`,
      ...(wait > 0 ? [`waits ${time(wait)} for rank ${timeline.culprits[slice]}, ${timeline.directs[slice]}% direct`] : [])];
  }
  const shares = KINDS.map(() => 0);
  forEachStretch(timeline, row, moment, moment + pixel, (kind, from, to, weight) => {
    shares[kind] += weight * Math.max(0, Math.min(to, moment + pixel) - Math.max(from, moment)) / pixel;
  });
  const [first, last] = [Math.ceil(row * ranks / timeline.rows), Math.ceil((row + 1) * ranks / timeline.rows) - 1];
  return [`${first < last ? `ranks ${first}–${last}` : `rank ${first}`} at ${time(moment)}`,
    ...KINDS.map(([, label], kind) => `${label}: ${Math.round(100 * shares[kind])}%`)];
}

function timelineNote({timeline, ranks}) {
  const detail = timeline.steps > 0 ? d3.min(d3.range(timeline.rows), row => startsOf(timeline, row).at(-1)) : timeline.bins[1]?.length;
  return ["Drag to move; pinch, or scroll with Ctrl held, to zoom.",
    timeline.rows < ranks ? `Each row is the mean of about ${count(Math.round(ranks / timeline.rows))} ranks.` : "",
    timeline.bins.length ? `After ${time(detail)}, time is in bins of ${time(timeline.length / timeline.bins[0].columns)}.` : "",
    timeline.opening ? `It shows the first ${count(timeline.opening)} steps, after which the run repeats itself.` : "",
  ].join(" ");
}

/** All variants share `longest`, the length of the longest, and `view`, the zoom, so that they can be compared. */
function drawTimeline(variant, longest, view) {
  const {timeline, ranks} = variant;
  const section = d3.select("#timeline");
  const rowHeight = Math.max(1, Math.min(36, Math.floor(520 / timeline.rows)));
  const plot = addPlot(section.select(".plot"), rowHeight * timeline.rows, "time", "rank");
  const whole = d3.scaleLinear([0, longest || 1], [0, plot.width]);
  const y = d3.scaleLinear([0, ranks], [plot.height, 0]);
  const pathButton = section.select("#show-path");
  const showsPath = () => pathButton.attr("aria-pressed") === "true";
  let x = whole;
  let pending = false;
  const paint = () => {
    pending = false;
    paintTimeline(plot, timeline, x.domain());
    for (let row = 1; row < timeline.rows && rowHeight >= 8; row++) {
      plot.context.clearRect(0, row * rowHeight - 1, plot.width, 2);
    }
    if (showsPath()) {
      paintPath(plot, timeline, x, y);
    }
  };
  const zoom = d3.zoom().scaleExtent([1, 1e7]).translateExtent([[0, 0], [plot.width, plot.height]])
    .extent([[0, 0], [plot.width, plot.height]])
    // A plain wheel scrolls the page.
    .filter(event => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
    .wheelDelta(event => -Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / 50))
    .on("zoom", ({transform}) => {
      Object.assign(view, {scale: transform.k, shift: transform.x / plot.width});
      x = transform.rescaleX(whole);
      plot.xAxis.call(inTime(d3.axisBottom(x), plot.width / 130));
      pending ||= Boolean(requestAnimationFrame(paint));
    });
  const zoomTo = scale => plot.canvas.call(zoom.transform, d3.zoomIdentity.scale(Math.max(1, scale)));
  plot.canvas.call(zoom).call(zoom.transform, d3.zoomIdentity.translate(view.shift * plot.width, 0).scale(view.scale));
  paint();
  plot.yAxis.call(inRanks(d3.axisLeft(y), ranks, 8));
  section.select("#zoom-in").on("click", () => plot.canvas.call(zoom.scaleBy, 3));
  section.select("#zoom-out").on("click", () => plot.canvas.call(zoom.scaleBy, 1 / 3));
  section.select("#zoom-start").on("click", () => zoomTo(longest / timeline.length * Math.max(1, variant.steps_traced) / 2 || 1));
  section.select("#zoom-all").on("click", () => zoomTo(1));
  pathButton.on("click", () => {
    pathButton.attr("aria-pressed", !showsPath());
    paint();
  });
  drawKeys(section.select(".keys"), KINDS);
  section.select(".note").text(timelineNote(variant));
  onHover(plot.canvas, (across, down) =>
    describeMoment(variant, timeline.rows - 1 - Math.floor(down * timeline.rows), x.invert(across * plot.width), x.invert(1) - x.invert(0)));
}

