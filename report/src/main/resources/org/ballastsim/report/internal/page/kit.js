// Numbers, units and colours. Users' text is only ever set with text(), never as markup.

const PARTS = ["compute", "waiting", "transfer"];

const isDark = () => document.documentElement.dataset.theme === "dark";
const colour = name => d3.rgb(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
const count = d3.format(",");
const percent = share => (share === null || Number.isNaN(share) ? "–" : d3.format(".1%")(share));
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The key of a legend for one of the page's own colours. */
const keyOf = (name, label = name) => ({label, ink: colour(name)});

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

/** Undoes the class PackedNumbers. */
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

/** Colours from 0 to `most`. Small values fade into the page in either theme. */
function shades(hue, most) {
  const light = {cool: d3.interpolateGnBu, warm: d3.interpolateYlOrRd, violet: d3.interpolateRdPu}[hue];
  const dark = {cool: d3.interpolateViridis, warm: d3.interpolateInferno, violet: d3.interpolateMagma}[hue];
  return d3.scaleSequential([0, most || 1e-9], isDark() ? t => dark(0.06 + 0.9 * t) : t => light(0.02 + 0.93 * t));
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
  context.imageSmoothingEnabled = columns > 2.02 * width || rows > 2.02 * height;
  context.drawImage(source, 0, 0, width, height);
}

