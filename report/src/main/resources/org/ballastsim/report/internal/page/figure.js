// What all figures have: a title, a legend, axes, and buttons that save them. All that is drawn lies in one SVG, over
// any canvases, with its colours written out, so that a saved figure looks as it does on the page.

const FONT = "Helvetica, Arial, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text, size = 12) {
  ruler.font = `${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

function wrap(text, width, size = 12) {
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    lines.push(lines.length && textWidth(longer, size) <= width ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}

/** A name that is too long loses its middle, since paths differ at their ends. */
function shorten(text, width) {
  const kept = Math.floor(text.length * width / textWidth(text) / 2) - 2;
  return textWidth(text) <= width ? text : `${text.slice(0, Math.max(1, kept))}…${text.slice(-Math.max(1, kept))}`;
}

const setBox = (selection, {x, y, width, height}) => selection.attr("x", x).attr("y", y).attr("width", width).attr("height", height);

/** A title, and a button for each way of saving what follows it. */
function addHeading(parent, title, meaning, saves = {}, tag = "div") {
  const heading = parent.append(tag).attr("class", "heading");
  heading.append("h2").text(`${title} `).append("span").text(meaning);
  heading.append("div").attr("class", "tools").selectAll("button").data(Object.entries(saves)).join("button")
    .attr("type", "button").attr("data-save", ([form]) => form).attr("aria-label", ([form]) => `Save ${title} as ${form}`)
    .text(([form]) => form).on("click", (event, [, save]) => save());
}

/** `rows` gives the figure's data under a row of headings. Once it is drawn, `setHeight` has to be called. */
function addFigure(parent, title, meaning, rows, moreSaves = {}) {
  const root = parent.append("figure");
  const figure = {root, title, meaning, canvases: [], top: 0};
  addHeading(root, title, meaning, {
    SVG: () => download(title, "svg", pictureOf(figure)), PNG: () => savePng(figure), CSV: () => saveCsv(title, rows()), ...moreSaves,
  }, "figcaption");
  const holder = root.append("div").attr("class", "drawing");
  const svg = holder.append("svg");
  const ink = svg.append("g").attr("font-family", FONT).attr("font-size", 12).attr("fill", colour("faint")).attr("color", colour("faint"));
  return Object.assign(figure, {holder, svg, ink, width: Math.max(200, holder.node().clientWidth)});
}

function setHeight(figure, height) {
  figure.height = height;
  figure.svg.attr("viewBox", [0, 0, figure.width, height].join(" "));
  for (const {node, box} of figure.canvases) {
    const [across, down] = [figure.width, height].map(whole => part => `${100 * part / whole}%`);
    Object.assign(node.style, {left: across(box.x), top: down(box.y), width: across(box.width), height: down(box.height)});
  }
}

/** A canvas under a part of the figure, fine enough for a printer, and drawn on in the figure's units. */
function addCanvas(figure, box) {
  const density = 2;
  const node = figure.holder.insert("canvas", "svg").attr("width", Math.round(box.width * density))
    .attr("height", Math.round(box.height * density)).node();
  figure.canvases.push({node, box});
  const context = node.getContext("2d");
  context.scale(density, density);
  return context;
}

/** Puts keys of {label, ink} in rows at the figure's top. A key may draw its own symbol round (0, 0). */
function addKeys(figure, keys) {
  let x = 0;
  for (const {label, ink, symbol} of keys) {
    const text = shorten(label, figure.width - 24);
    if (x > 0 && x + 20 + textWidth(text) > figure.width) {
      [x, figure.top] = [0, figure.top + 18];
    }
    const key = figure.ink.append("g").attr("class", "key").attr("transform", `translate(${x + 8},${figure.top + 8})`);
    (symbol ?? (() => setBox(key.append("rect"), {x: -5, y: -5, width: 10, height: 10}).attr("fill", ink)))(key);
    key.append("text").attr("x", 12).attr("y", 4).text(text);
    x += textWidth(text) + 34;
  }
  figure.top += 24;
}

function drawAxis(group, axis) {
  group.call(axis.tickSize(4).tickSizeOuter(0)).attr("font-size", null).attr("font-family", null);
}

/** Puts a scale of colours at the figure's top. It is of times, unless it `counts`. */
function addScale(figure, scale, label, counts = false) {
  const [steps, width] = [64, Math.min(260, figure.width - textWidth(label) - 50)];
  const legend = figure.ink.append("g").attr("class", "legend").attr("transform", `translate(4,${figure.top + 2})`);
  legend.selectAll("rect").data(d3.range(steps)).join("rect")
    .attr("x", n => n * width / steps).attr("width", width / steps + 0.6).attr("height", 9)
    .attr("fill", n => scale.interpolator()((n + 0.5) / steps));
  legend.append("text").attr("x", width + 10).attr("y", 9).text(label);
  const axis = d3.axisBottom(d3.scaleLinear(scale.domain(), [0, width]));
  drawAxis(legend.append("g").attr("transform", "translate(0,9)"),
    counts ? axis.ticks(Math.min(4, scale.domain()[1]), ",d") : inTime(axis, 3));
  figure.top += 36;
}

/** Fills the rest of a figure with a chart that has two titled axes, and gives the box between them. */
function addPlot(figure, height, xTitle, yTitle) {
  const box = {x: 70, y: figure.top + 6, width: figure.width - 94, height};
  const title = (text, transform) => figure.ink.append("text").attr("transform", transform).attr("text-anchor", "middle").text(text);
  title(xTitle, `translate(${box.x + box.width / 2},${box.y + height + 36})`);
  title(yTitle, `translate(11,${box.y + height / 2}) rotate(-90)`);
  const at = (x, y) => figure.ink.append("g").attr("transform", `translate(${x},${y})`);
  return {box, xAxis: at(box.x, box.y + height), yAxis: at(box.x - 1, box.y), marks: at(box.x, box.y), bottom: box.y + height + 42};
}

