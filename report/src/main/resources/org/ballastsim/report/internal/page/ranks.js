// The views by rank, which need no map.

function drawBars({bars, ranks}, longest) {
  const section = d3.select("#bars");
  const plot = addPlot(section.select(".plot"), 340, "ranks", "time");
  const y = d3.scaleLinear([0, longest || 1], [plot.height, 0]);
  const shown = bars.rank.length;
  const edge = bar => Math.round(bar * plot.width / shown * devicePixelRatio) / devicePixelRatio;
  const gap = plot.width / shown > 6 ? 1 : 0;
  const below = new Float64Array(shown);
  for (const [part] of PARTS) {
    plot.context.fillStyle = colour(part);
    bars[part].forEach((seconds, bar) => {
      plot.context.fillRect(edge(bar), y(below[bar] + seconds), edge(bar + 1) - edge(bar) - gap, y(0) - y(seconds));
      below[bar] += seconds;
    });
  }
  plot.xAxis.call(d3.axisBottom(d3.scaleLinear([0, ranks], [0, plot.width]))
    .tickValues(d3.ticks(0, ranks, 6).filter(Number.isInteger)).tickFormat(count));
  plot.yAxis.call(inTime(d3.axisLeft(y), 6));
  drawKeys(section.select(".keys"), PARTS);
  onHover(plot.canvas, x => {
    const bar = Math.floor(x * shown);
    const others = Math.floor((bar + 1) * ranks / shown) - Math.floor(bar * ranks / shown) - 1;
    return [`rank ${bars.rank[bar]}${others > 0 ? ` and ${count(others)} like it` : ""}`,
      ...PARTS.map(([part, label]) => `${label}: ${time(bars[part][bar])}`)];
  });
}

function drawMatrix({matrix, ranks}, most) {
  const {side, group, entries, times} = matrix;
  const section = d3.select("#matrix");
  const plot = addPlot(section.select(".plot"), null, "waits on rank", "rank");
  const scale = shades("warm", most);
  const [dx, dy] = [plot.width / side, plot.height / side];
  plot.context.fillStyle = colour("page");
  plot.context.fillRect(0, 0, plot.width, plot.height);
  // The largest are drawn last, and none so small that it cannot be seen.
  const [wide, tall] = [Math.max(3, dx), Math.max(3, dy)];
  for (const n of d3.sort(d3.range(entries.length), n => times[n])) {
    plot.context.fillStyle = scale(times[n]);
    plot.context.fillRect((entries[n] % side + 0.5) * dx - wide / 2,
      plot.height - (Math.floor(entries[n] / side) + 0.5) * dy - tall / 2, wide, tall);
  }
  plot.xAxis.call(inRanks(d3.axisBottom(d3.scaleLinear([0, side * group], [0, plot.width])), ranks, 4));
  plot.yAxis.call(inRanks(d3.axisLeft(d3.scaleLinear([0, side * group], [plot.height, 0])), ranks, 5));
  drawLegend(section.select(".legend").style("margin", "-6px 0 0 76px"), scale, Math.min(300, plot.width));
  const timeOf = new Map(entries.map((entry, n) => [entry, times[n]]));
  const named = n => (group > 1 ? `ranks ${n * group}–${Math.min(ranks, (n + 1) * group) - 1}` : `rank ${n}`);
  onHover(plot.canvas, (x, y) => {
    const [row, column] = [side - 1 - Math.floor(y * side), Math.floor(x * side)];
    return [`${named(row)} on ${named(column)}`, time(timeOf.get(row * side + column) ?? 0) + (group > 1 ? " a rank" : "")];
  });
}


function drawComponents({boxes, ranks}, longest) {
  const section = d3.select("#components").attr("hidden", boxes.length ? null : "");
  if (!boxes.length) {
    return;
  }
  const plot = addPlot(section.select(".plot"), 280, "rank", "time");
  const x = d3.scaleLinear([0, ranks], [0, plot.width]);
  const y = d3.scaleLinear([0, Math.max(longest, d3.max(boxes, box => box.to)) || 1], [plot.height, 0]);
  Object.assign(plot.context, {font: "13px sans-serif", textAlign: "center", textBaseline: "middle"});
  boxes.forEach((box, n) => {
    const [width, height] = [x(box.end) - x(box.first), y(box.from) - y(box.to)];
    plot.context.fillStyle = d3.schemeSet2[n % d3.schemeSet2.length];
    plot.context.fillRect(x(box.first), y(box.to), Math.max(1, width - 1), Math.max(1, height - 1));
    if (height > 14 && width > plot.context.measureText(box.name).width) {
      plot.context.fillStyle = "black";
      plot.context.fillText(box.name, x(box.first) + width / 2, y(box.to) + height / 2);
    }
  });
  plot.xAxis.call(inRanks(d3.axisBottom(x), ranks, 6));
  plot.yAxis.call(inTime(d3.axisLeft(y), 6));
  onHover(plot.canvas, (across, down) => boxes
    .filter(box => box.first <= across * ranks && across * ranks < box.end && Math.abs(down * plot.height - y((box.from + box.to) / 2)) <= 3 + (y(box.from) - y(box.to)) / 2)
    .map(box => `${box.name}: ranks ${box.first}–${box.end - 1}, ${time(box.to - box.from)}`));
}
