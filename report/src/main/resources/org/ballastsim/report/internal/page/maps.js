// The domain, coloured by its ranks' figures. Each layer has one scale for all variants.

const LAYERS = [
  {key: "owner", title: "Owner", meaning: "a colour for each rank"},
  {key: "load", title: "Load", meaning: "the rank's compute time", hue: "cool"},
  {key: "wet_cells", title: "Wet cells", meaning: "that the rank owns", hue: "cool", counts: true},
  {key: "halo_cells", title: "Halo", meaning: "the cells that the rank receives in one update", hue: "warm", counts: true},
  {key: "neighbours", title: "Neighbours", meaning: "the ranks that it receives from", hue: "violet", counts: true},
  {key: "cause", title: "Cause", meaning: "the rank's part of the mean waiting of all", hue: "violet"},
  {key: "direct", title: "Direct wait", meaning: "for a rank with more to do", hue: "warm"},
  {key: "indirect", title: "Indirect wait", meaning: "for a rank that waited itself", hue: "warm"},
];

// The golden angle keeps ranks with near numbers far apart in hue.
const ownerColour = rank => d3.hcl(rank * 137.508, 42, (isDark() ? 42 : 62) + 11 * (rank % 3));

/** Strokes the sides between neighbouring pixels for which `differ` holds. */
function strokeBorders(context, map, width, height, differ) {
  const [dx, dy] = [width / map.width, height / map.height];
  context.beginPath();
  for (let row = 0; row < map.height; row++) {
    for (let column = 0; column < map.width; column++) {
      const pixel = row * map.width + column;
      const [x, y] = [(column + 1) * dx, height - (row + 1) * dy];
      if (column + 1 < map.width && differ(map.pixels[pixel], map.pixels[pixel + 1])) {
        context.moveTo(x, y);
        context.lineTo(x, y + dy);
      }
      if (row + 1 < map.height && differ(map.pixels[pixel], map.pixels[pixel + map.width])) {
        context.moveTo(x - dx, y);
        context.lineTo(x, y);
      }
    }
  }
  context.stroke();
}

function describePixel(map, x, y) {
  const value = map.pixels[Math.floor((1 - y) * map.height - 1e-9) * map.width + Math.floor(x * map.width)];
  const n = (value >> 1) - 1;
  const place = map.grid ? ` at i = ${Math.floor(x * map.grid[0])}, j = ${Math.floor((1 - y) * map.grid[1] - 1e-9)}` : "";
  if (n < 0) {
    return [`no rank${place}`];
  }
  return [`rank ${map.owner[n]}${place}${value & 1 ? "" : " (land)"}`,
    ...LAYERS.filter(layer => layer.hue && map[layer.key])
      .map(layer => `${layer.title.toLowerCase()}: ${(layer.counts ? count : time)(map[layer.key][n])}`),
    ...(map.hops?.[n] > 0 ? [`its waiting has travelled ${map.hops[n].toFixed(1)} ranks`] : [])];
}

function drawMap(parent, map, layer, scale) {
  const room = parent.node().clientWidth;
  // A line of cells is drawn as a band.
  const shape = Math.max(0.12, Math.min(4, map.height / map.width));
  const height = Math.min(440, room * shape);
  const width = height / shape;
  const {canvas, context} = addCanvas(parent, width, height);
  const land = colour("land");
  const colours = map[layer.key].map(value => d3.rgb(scale(value)));
  drawPixels(context, map.width, map.height, width, height, set => map.pixels.forEach((value, pixel) => {
    const own = colours[(value >> 1) - 1] ?? land;
    // Land that a rank owns keeps a trace of its colour.
    const share = value & 1 ? 1 : 0.14;
    const flipped = (map.height - 1 - Math.floor(pixel / map.width)) * map.width + pixel % map.width;
    set(flipped, land.r + share * (own.r - land.r), land.g + share * (own.g - land.g), land.b + share * (own.b - land.b));
  }));
  if (width * height / map.owner.length > 60) {
    context.strokeStyle = colour("card").copy({opacity: 0.45});
    context.lineWidth = 0.6;
    strokeBorders(context, map, width, height, (a, b) => a >> 1 !== b >> 1 && a & b & 1);
  }
  context.strokeStyle = colour("coast");
  context.lineWidth = 0.6;
  strokeBorders(context, map, width, height, (a, b) => (a ^ b) & 1);
  canvas.attr("role", "img").attr("aria-label", `Map of ${layer.title.toLowerCase()}`);
  onHover(canvas, (x, y) => describePixel(map, x, y));
  return width;
}

function drawMaps(variants, shown) {
  const mapped = variants.filter(variant => variant.map);
  const section = d3.select("#maps").attr("hidden", mapped.length ? null : "");
  const offered = LAYERS.filter(layer => mapped.length && mapped.every(variant => variant.map[layer.key]));
  section.select(".chips").selectAll("button").data(offered).join("button")
    .attr("type", "button").attr("aria-pressed", layer => shown.has(layer.key)).text(layer => layer.title)
    .on("click", (event, layer) => {
      if (!shown.delete(layer.key)) {
        shown.add(layer.key);
      }
      drawMaps(variants, shown);
    });
  const layers = offered.filter(layer => shown.has(layer.key));
  const narrow = innerWidth < 820;
  const figures = section.select(".figures")
    .style("grid-template-columns", mapped.length === 1 && layers.length > 1 && !narrow ? "1fr 1fr" : "1fr");
  figures.selectChildren().remove();
  for (const layer of layers) {
    const figure = figures.append("figure").attr("id", `map-${layer.key}`);
    const inLayers = mapped.some(variant => variant.map.grid?.[2] > 1);
    figure.append("figcaption").text(`${layer.title} `).append("span").text(layer.meaning + (inLayers ? ", at k = 0" : ""));
    const scale = layer.hue ? shades(layer.hue, d3.max(mapped, variant => d3.max(variant.map[layer.key]))) : ownerColour;
    const row = figure.append("div").attr("class", "row")
      .style("grid-template-columns", `repeat(${narrow ? 1 : Math.min(3, mapped.length)}, minmax(0, 1fr))`);
    const widths = mapped.map(variant => {
      const cell = row.append("div");
      if (variants.length > 1) {
        cell.append("p").text(variant.name);
      }
      return drawMap(cell, variant.map, layer, scale);
    });
    if (layer.hue) {
      drawLegend(figure.append("div").attr("class", "legend"), scale, Math.max(200, Math.min(300, widths[0] - 24)), layer.counts);
    }
  }
}

