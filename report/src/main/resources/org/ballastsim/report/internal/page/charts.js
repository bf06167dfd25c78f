// The charts that any study can have: stacked bars of time, and points or lines against two axes.

/** A bar is {name, values, label, best}, with a value in seconds for each key. Its name stands above it. */
function drawBars(section, {title, meaning = "", axis, bars, parts, keys = parts.map(part => keyOf(part))}) {
  const figure = addFigure(section, title, meaning,
    () => [["name", ...keys.map(key => `${key.label} (s)`)], ...bars.map(bar => [bar.name, ...bar.values])]);
  addKeys(figure, keys.filter((key, n) => bars.some(bar => bar.values[n] > 0)));
  const pitch = 38;
  const box = {x: 4, y: figure.top, width: figure.width - 28, height: pitch * bars.length};
  const room = box.width + 18 - d3.max(bars, bar => textWidth(bar.label));
  const x = d3.scaleLinear([0, d3.max(bars, bar => d3.sum(bar.values)) || 1], [0, Math.min(box.width, room)]);
  const marks = bars.map((bar, row) => {
    const group = figure.ink.append("g").attr("transform", `translate(${box.x},${box.y + row * pitch})`);
    group.append("text").attr("y", 12).attr("fill", colour(bar.best && bars.length > 1 ? "best" : "ink"))
      .text(shorten(bar.name, box.width - 40) + (bar.best && bars.length > 1 ? " ★ best" : ""));
    let end = 0;
    bar.values.forEach((seconds, n) => {
      setBox(group.append("rect"), {x: end, y: 17, width: x(seconds), height: 14}).attr("fill", keys[n].ink);
      end += x(seconds);
    });
    group.append("text").attr("x", end + 5).attr("y", 28).text(bar.label);
    return {x: end / 2, y: row * pitch + 24, width: 2 * box.width, height: pitch - 1,
      describe: () => [bar.name, ...keys.flatMap((key, n) => (bar.values[n] > 0 ? [`${key.label}: ${time(bar.values[n])}`] : []))]};
  });
  drawAxis(figure.ink.append("g").attr("transform", `translate(${box.x},${box.y + box.height})`),
    inTime(d3.axisBottom(x), Math.max(2, box.width / 140)));
  figure.ink.append("text").attr("x", box.x).attr("y", box.y + box.height + 34).text(axis);
  explore(figure, box, nearest(marks));
  setHeight(figure, box.y + box.height + 40);
}

const STYLES = {
  points: {ink: "compute", shape: d3.symbolCircle, size: 50},
  line: {ink: "saves", shape: d3.symbolCircle, size: 40, joined: true},
  ideal: {ink: "faint", joined: true, dashes: "5 4"},
  today: {ink: "waiting", shape: d3.symbolSquare, size: 90},
  best: {ink: "best", shape: d3.symbolStar, size: 110},
};

const inUnit = ({unit}) => ({s: time, "%": percent}[unit] ?? (value => d3.format(Number.isInteger(value) ? ",d" : ",.4~r")(value)));

/** Draws places in one style, as in a series or its key. */
function drawSeries(group, style, places, symbols = places) {
  const {ink, shape, size, joined, dashes} = STYLES[style];
  if (joined) {
    group.append("path").attr("d", d3.line()(places)).attr("fill", "none").attr("stroke", colour(ink))
      .attr("stroke-width", dashes ? 1.3 : 2).attr("stroke-dasharray", dashes);
  }
  for (const place of shape ? symbols : []) {
    group.append("path").attr("transform", `translate(${place})`).attr("d", d3.symbol(shape, size)()).attr("fill", colour(ink));
  }
}

function drawScaled(group, side, axis, values, range) {
  const [least, most] = d3.extent(values);
  const ticks = Math.max(2, Math.abs(range[1] - range[0]) / (side === d3.axisLeft ? 55 : 100));
  const margin = (most - least || most || 1) / 12;
  const scale = axis.log ? d3.scaleLog([least / 1.15, most * 1.15], range)
    : d3.scaleLinear([least < most / 3 || axis.unit === "%" ? 0 : least - margin, most + margin], range);
  const ruled = side(scale);
  if (axis.log) {
    const own = [...new Set(values)];
    const round = scale.ticks().filter(value => (most < 300 * least ? /^[125]/ : /^1/).test(value.toExponential()));
    const all = axis.title === "ranks" ? own : round.length > 1 ? round : d3.ticks(least, most, 3);
    ruled.tickValues(all.filter((value, n) => n % Math.ceil(all.length / ticks / 2) === 0))
      .tickFormat(value => inUnit(axis)(value).replace(/\.?0+ /, zeros => (zeros.startsWith(".") ? " " : zeros)));
  } else {
    ruled.ticks(ticks, axis.unit === "%" ? "%" : most < 1e-3 || most >= 1e6 ? "~e" : undefined);
  }
  drawAxis(group, axis.unit === "s" && !axis.log ? inTime(ruled, ticks) : ruled);
  return scale;
}

const canPlot = (chart, point) => ["x", "y"].every(key => point[key] !== null && (point[key] > 0 || !chart[key].log));

function drawPoints(section, chart) {
  const series = chart.series.map(one => ({...one, points: one.points.filter(point => canPlot(chart, point))}))
    .filter(one => one.points.length);
  const all = series.flatMap(one => one.points.map(point => ({...point, series: one})));
  const [xName, yName] = [chart.x, chart.y].map(({title, unit}) => title + ({s: " (s)", "%": " (share)"}[unit] ?? ""));
  const figure = addFigure(section, chart.title, "", () => [["series", "name", xName, yName, "95% from", "95% to"],
    ...all.map(point => [point.series.name, point.name, point.x, point.y, point.low, point.high])]);
  const ranged = all.filter(point => point.low > 0 && point.high !== null);
  addKeys(figure, [
    ...series.map(({name, style}) => ({label: name, symbol: key => drawSeries(key, style, [[-8, 0], [8, 0]], [[0, 0]])})),
    ...(ranged.length ? [{label: "95% range", symbol: key => key.append("path").attr("d", "M0,-7V7").attr("stroke", "currentColor")}] : []),
  ]);
  const plot = addPlot(figure, clamp(0.55 * figure.width, 220, 320), chart.x.title, chart.y.title);
  const x = drawScaled(plot.xAxis, d3.axisBottom, chart.x, all.map(point => point.x), [0, plot.box.width]);
  const y = drawScaled(plot.yAxis, d3.axisLeft, chart.y,
    [...all.map(point => point.y), ...ranged.flatMap(point => [point.low, point.high])], [plot.box.height, 0]);
  for (const point of ranged) {
    plot.marks.append("path").attr("d", `M${x(point.x)},${y(point.low)}V${y(point.high)}`).attr("stroke", "currentColor").attr("opacity", 0.6);
  }
  series.forEach(({style, points}) => drawSeries(plot.marks, style, points.map(point => [x(point.x), y(point.y)])));
  explore(figure, plot.box, nearest(all.filter(point => point.series.style !== "ideal").map(point => ({
    x: x(point.x), y: y(point.y),
    describe: () => [point.name || point.series.name, `${chart.x.title}: ${inUnit(chart.x)(point.x)}`,
      `${chart.y.title}: ${inUnit(chart.y)(point.y)}`,
      ...(ranged.includes(point) ? [`95% range: ${inUnit(chart.y)(point.low)} to ${inUnit(chart.y)(point.high)}`] : [])],
  }))));
  setHeight(figure, plot.bottom);
}

