// Each figure against the number of ranks, and the laws.

const [scaling] = readData();

function drawPlot(parent, title, key, format) {
  const points = scaling.points.filter(point => point[key] > 0);
  if (!points.length) {
    return;
  }
  const section = parent.append("section");
  section.append("h2").text(title);
  const [width, height, left, bottom] = [520, 240, 70, 36];
  const svg = section.append("svg").attr("viewBox", `0 0 ${width} ${height}`).attr("role", "img").attr("aria-label", title);
  const x = d3.scaleLog(d3.extent(points, point => point.ranks), [left + 10, width - 24]);
  const y = d3.scaleLinear([0, d3.max(points, point => point[key])], [height - bottom, 10]).nice();
  svg.append("g").attr("transform", `translate(0,${height - bottom})`)
    .call(d3.axisBottom(x).tickValues(points.map(point => point.ranks)).tickFormat(count));
  svg.append("text").attr("x", width / 2).attr("y", height - 4).attr("fill", "currentColor").attr("font-size", 11).text("ranks");
  svg.append("g").attr("transform", `translate(${left},0)`).call(d3.axisLeft(y).ticks(5).tickFormat(format));
  svg.append("path").attr("d", d3.line(point => x(point.ranks), point => y(point[key]))(points))
    .style("fill", "none").style("stroke", "var(--transfer)").style("stroke-width", 2);
  svg.selectAll("circle").data(points).join("circle").attr("cx", point => x(point.ranks)).attr("cy", point => y(point[key]))
    .attr("r", 4).style("fill", "var(--transfer)").append("title").text(point => `${count(point.ranks)} ranks: ${format(point[key])}`);
}

startPage(scaling.name, "", () => {});
const plots = d3.select("#plots");
drawPlot(plots, "Run time", "time_s", time);
drawPlot(plots, "Efficiency, against the fewest ranks", "efficiency", percent);
drawPlot(plots, "Simulated years per day", "sypd", d3.format(",.3~r"));
drawPlot(plots, "Node-hours", "node_hours", d3.format(".3~g"));
const laws = addTable("#laws", ["phase", "figure", "law", `at ${count(scaling.target)} ranks`, ""]);
for (const law of scaling.laws) {
  addRow(laws, [law.path, law.metric, law.law, d3.format(",.4~r")(law.at_target), law.bug ? "scalability bug" : ""]);
}
document.body.dataset.ready = "true";
