// The views by rank, which need no map.

function drawRanks(section, {name, bars, ranks}, longest) {
  const shown = bars.rank.length;
  const sizeOf = bar => Math.floor((bar + 1) * ranks / shown) - Math.floor(bar * ranks / shown);
  const figure = addFigure(section, "Ranks", name, () => [["rank", "ranks like it", ...PARTS.map(part => `${part} (s)`)],
    ...bars.rank.map((rank, bar) => [rank, sizeOf(bar), ...PARTS.map(part => bars[part][bar])])]);
  addKeys(figure, PARTS.map(part => keyOf(part)));
  const {box, marks, xAxis, yAxis, bottom} = addPlot(figure, 300, "ranks, from the most compute to the least", "time");
  const y = d3.scaleLinear([0, longest || 1], [box.height, 0]);
  const width = box.width / shown;
  const below = new Float64Array(shown);
  for (const part of PARTS) {
    marks.append("path").attr("fill", colour(part)).attr("d", bars[part].map((seconds, bar) => {
      below[bar] += seconds;
      return `M${bar * width},${y(below[bar])}h${width - (width > 6 ? 1 : 0)}v${y(0) - y(seconds)}H${bar * width}Z`;
    }).join(""));
  }
  drawAxis(xAxis, d3.axisBottom(d3.scaleLinear([0, ranks], [0, box.width]))
    .tickValues(d3.ticks(0, ranks, 4).filter(Number.isInteger)).tickFormat(count));
  drawAxis(yAxis, inTime(d3.axisLeft(y), 6));
  explore(figure, box, nearest(bars.rank.map((rank, bar) => ({
    x: (bar + 0.5) * width, y: y(bars.compute[bar]), width, height: 2 * box.height,
    describe: () => [`rank ${rank}${sizeOf(bar) > 1 ? ` and ${count(sizeOf(bar) - 1)} like it` : ""}`,
      ...PARTS.map(part => `${part}: ${time(bars[part][bar])}`)],
  }))));
  setHeight(figure, bottom);
}

function drawMatrix(section, {name, matrix, ranks}, most) {
  const {side, group, entries, times} = matrix;
  const named = n => (group > 1 ? `ranks ${n * group}–${Math.min(ranks, (n + 1) * group) - 1}` : `rank ${n}`);
  const pairs = entries.map((entry, n) => ({row: Math.floor(entry / side), column: entry % side, seconds: times[n]}));
  const figure = addFigure(section, "Who waits on whom", name, () => [["waiter", "culprit", "mean wait (s)"],
    ...pairs.map(({row, column, seconds}) => [named(row), named(column), seconds])]);
  const scale = shades("warm", most);
  addScale(figure, scale, "waiting");
  const {box, xAxis, yAxis, bottom} = addPlot(figure, 288, "waits on rank", "rank");
  const context = addCanvas(figure, box);
  context.fillStyle = colour("page");
  context.fillRect(0, 0, box.width, box.height);
  // The largest are drawn last, and none so small that it cannot be seen.
  const [dx, dy] = [box.width / side, box.height / side];
  const marks = d3.sort(pairs, pair => pair.seconds).map(({row, column, seconds}) => ({
    x: (column + 0.5) * dx, y: box.height - (row + 0.5) * dy, width: Math.max(3, dx), height: Math.max(3, dy), seconds,
    describe: () => [`${named(row)} on ${named(column)}`, time(seconds) + (group > 1 ? " a rank" : "")],
  }));
  for (const {x, y, width, height, seconds} of marks) {
    context.fillStyle = scale(seconds);
    context.fillRect(x - width / 2, y - height / 2, width, height);
  }
  drawAxis(xAxis, inRanks(d3.axisBottom(d3.scaleLinear([0, side * group], [0, box.width])), ranks, 4));
  drawAxis(yAxis, inRanks(d3.axisLeft(d3.scaleLinear([0, side * group], [box.height, 0])), ranks, 5));
  explore(figure, box, nearest(marks));
  setHeight(figure, bottom);
}

function drawComponents(section, {name, boxes, ranks}, longest) {
  const figure = addFigure(section, "Components", `${name}; the gaps are waiting`, () => [["component", "first rank", "last rank", "runs for (s)"],
    ...boxes.map(each => [each.name, each.first, each.end - 1, each.to - each.from])]);
  const inkOf = n => d3.schemeSet2[n % d3.schemeSet2.length];
  addKeys(figure, boxes.map((each, n) => ({label: each.name, ink: inkOf(n)})));
  const {box, marks, xAxis, yAxis, bottom} = addPlot(figure, 280, "rank", "time");
  const x = d3.scaleLinear([0, ranks], [0, box.width]);
  const y = d3.scaleLinear([0, Math.max(longest, d3.max(boxes, each => each.to)) || 1], [box.height, 0]);
  const spots = boxes.map((each, n) => {
    const [width, height] = [Math.max(1, x(each.end) - x(each.first) - 1), Math.max(1, y(each.from) - y(each.to) - 1)];
    const centre = {x: x(each.first) + width / 2, y: y(each.to) + height / 2};
    setBox(marks.append("rect"), {x: x(each.first), y: y(each.to), width, height}).attr("fill", inkOf(n));
    if (height > 14 && width > textWidth(each.name)) {
      marks.append("text").attr("x", centre.x).attr("y", centre.y + 4).attr("text-anchor", "middle").attr("fill", "black").text(each.name);
    }
    return {...centre, width, height, describe: () => [each.name, `ranks ${each.first}–${each.end - 1}`, time(each.to - each.from)]};
  });
  drawAxis(xAxis, inRanks(d3.axisBottom(x), ranks, Math.min(6, box.width / 70)));
  drawAxis(yAxis, inTime(d3.axisLeft(y), 6));
  explore(figure, box, nearest(spots));
  setHeight(figure, bottom);
}

