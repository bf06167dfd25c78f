// What the views share. Users' text is only ever set with text(), never as markup.

const KINDS = [["compute", "compute"], ["direct", "direct wait"], ["indirect", "indirect wait"], ["transfer", "transfer"]];
const PARTS = [["compute", "compute"], ["waiting", "waiting"], ["transfer", "transfer"]];

const isDark = () => document.documentElement.dataset.theme === "dark";
const colour = name => d3.rgb(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
const count = d3.format(",");
const percent = share => (share === null || Number.isNaN(share) ? "–" : d3.format(".1%")(share));
const ratio = speedup => (speedup === null ? "–" : `${speedup.toFixed(2)}×`);

function unitFor(seconds) {
  const units = [[1, "s"], [1e-3, "ms"], [1e-6, "µs"], [1e-9, "ns"]];
  return units.find(([size]) => seconds >= size) ?? units[seconds > 0 ? 3 : 0];
}

function time(seconds) {
  const [size, symbol] = unitFor(seconds);
  return `${seconds === 0 ? 0 : d3.format(",.4r")(seconds / size)} ${symbol}`;
}

/** Gives an axis's ticks one unit, and as many digits as tell them apart. */
function inTime(axis, ticks) {
  const [from, to] = axis.scale().domain();
  const [size, symbol] = unitFor(to);
  const format = d3.scaleLinear([from / size, to / size], [0, 1]).tickFormat(ticks);
  return axis.ticks(ticks).tickFormat(value => (value === 0 ? "0" : `${format(value / size)} ${symbol}`));
}

/** Ticks in the middle of the bands of whole ranks. */
function inRanks(axis, ranks, ticks) {
  const values = d3.ticks(0, ranks - 1, ticks).filter(Number.isInteger);
  return axis.tickValues(values.map(rank => rank + 0.5)).tickFormat(value => count(value - 0.5));
}

/** The numbers of a Blob. */
async function unpack(encoded) {
  const packed = Uint8Array.from(atob(encoded), character => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const numbers = new Uint32Array(bytes.length);
  let found = 0;
  let scale = 1;
  for (const byte of bytes) {
    numbers[found] += (byte & 0x7f) * scale;
    scale = byte & 0x80 ? scale * 128 : 1;
    found += byte & 0x80 ? 0 : 1;
  }
  return numbers.subarray(0, found);
}

/** Shows the lines that `describe` gives for the pointer's place, as fractions of the width and the height. */
function onHover(selection, describe) {
  const tip = document.getElementById("tip");
  selection.on("pointerleave.tip", () => { tip.hidden = true; }).on("pointermove.tip", event => {
    const box = event.currentTarget.getBoundingClientRect();
    const inside = fraction => Math.max(0, Math.min(0.999999, fraction));
    const lines = describe(inside((event.clientX - box.left) / box.width), inside((event.clientY - box.top) / box.height));
    tip.hidden = lines.length === 0;
    tip.textContent = lines.join("\n");
    tip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${Math.min(event.clientY + 16, innerHeight - tip.offsetHeight - 4)}px`;
  });
}

function drawKeys(selection, kinds) {
  selection.selectChildren().remove();
  for (const [name, label] of kinds) {
    const key = selection.append("span");
    key.append("i").style("background", `var(--${name})`);
    key.append("span").style("margin", 0).text(label);
  }
}

/** Colours from 0 to `most`. Small values fade into the page in either theme. */
function shades(hue, most) {
  const light = {cool: d3.interpolateGnBu, warm: d3.interpolateYlOrRd, violet: d3.interpolateRdPu}[hue];
  const dark = {cool: d3.interpolateViridis, warm: d3.interpolateInferno, violet: d3.interpolateMagma}[hue];
  return d3.scaleSequential([0, most || 1e-9], isDark() ? t => dark(0.06 + 0.9 * t) : t => light(0.02 + 0.93 * t));
}

function drawLegend(selection, scale, width, counts = false) {
  selection.selectChildren().remove();
  const svg = selection.append("svg").attr("width", width).attr("height", 30);
  const steps = 64;
  svg.selectAll("rect").data(d3.range(steps)).join("rect")
    .attr("x", n => n * width / steps).attr("width", width / steps + 0.6).attr("height", 9)
    .attr("fill", n => scale.interpolator()((n + 0.5) / steps));
  const axis = d3.axisBottom(d3.scaleLinear(scale.domain(), [0, width]));
  svg.append("g").attr("transform", "translate(0,9)")
    .call((counts ? axis.ticks(Math.min(4, scale.domain()[1]), ",d") : inTime(axis, 4)).tickSize(4).tickSizeOuter(0));
}

/** A canvas with one pixel for each of the screen's, drawn on in the page's units. */
function addCanvas(parent, width, height) {
  const density = devicePixelRatio;
  const canvas = parent.append("canvas").attr("width", Math.round(width * density)).attr("height", Math.round(height * density))
    .style("width", `${width}px`).style("height", `${height}px`);
  const context = canvas.node().getContext("2d");
  context.scale(density, density);
  context.imageSmoothingEnabled = false;
  return {canvas, context};
}

/** An empty chart: a canvas, and room and titles for two axes. */
function addPlot(selection, height, xTitle, yTitle) {
  const [left, top, right, bottom] = [76, 8, 20, 42];
  selection.selectChildren().remove();
  const width = Math.max(100, selection.node().clientWidth - left - right);
  const tall = height ?? Math.min(width, 340);
  const {canvas, context} = addCanvas(selection, width, tall);
  canvas.style("left", `${left}px`).style("top", `${top}px`).attr("role", "img").attr("aria-label", `${yTitle} by ${xTitle}`);
  const svg = selection.append("svg").attr("width", left + width + right).attr("height", top + tall + bottom);
  svg.append("text").attr("x", left + width / 2).attr("y", top + tall + 38).attr("text-anchor", "middle").text(xTitle);
  svg.append("text").attr("transform", `translate(11,${top + tall / 2}) rotate(-90)`).attr("text-anchor", "middle").text(yTitle);
  const xAxis = svg.append("g").attr("transform", `translate(${left},${top + tall})`);
  const yAxis = svg.append("g").attr("transform", `translate(${left - 1},${top})`);
  return {canvas, context, width, height: tall, xAxis, yAxis};
}

/** Stretches an image, whose colours `paint` sets pixel by pixel, over a canvas. */
function drawPixels(context, columns, rows, width, height, paint) {
  const image = new ImageData(columns, rows);
  paint((pixel, red, green, blue) => {
    const at = 4 * pixel;
    image.data[at] = red;
    image.data[at + 1] = green;
    image.data[at + 2] = blue;
    image.data[at + 3] = 255;
  });
  const source = Object.assign(document.createElement("canvas"), {width: columns, height: rows});
  source.getContext("2d").putImageData(image, 0, 0);
  context.clearRect(0, 0, width, height);
  context.imageSmoothingEnabled = columns > width * devicePixelRatio * 1.01 || rows > height * devicePixelRatio * 1.01;
  context.drawImage(source, 0, 0, width, height);
}

const readData = () => [...document.querySelectorAll("script[type='application/json']")].map(script => JSON.parse(script.textContent));

/** Sets the titles and the theme, and calls `draw` now and whenever the theme or the width changes. */
function startPage(name, description, draw) {
  document.title = `${name} · Ballast`;
  d3.select("h1").text(name);
  d3.select("#description").text(description);
  const useTheme = dark => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    draw();
  };
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => useTheme(prefersDark.matches));
  d3.select("#theme").on("click", () => useTheme(!isDark()));
  useTheme(prefersDark.matches);
  const main = document.querySelector("main");
  let width = main.clientWidth;
  addEventListener("resize", () => {
    if (main.clientWidth !== width) {
      width = main.clientWidth;
      draw();
    }
  });
}

