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
  const [column, row] = [Math.floor(x * map.width), map.height - 1 - Math.floor(y * map.height)];
  const value = map.pixels[row * map.width + column];
  const n = (value >> 1) - 1;
  const place = map.grid ? ` at i = ${cellOf(map, 0, column)}, j = ${cellOf(map, 1, row)}` : "";
  if (n < 0) {
    return [`no rank${place}`];
  }
  return [`rank ${map.owner[n]}${place}${value & 1 ? "" : " (land)"}`,
    ...LAYERS.filter(layer => layer.hue && map[layer.key])
      .map(layer => `${layer.title.toLowerCase()}: ${(layer.counts ? count : time)(map[layer.key][n])}`),
    ...(map.hops?.[n] > 0 ? [`its waiting has travelled ${map.hops[n].toFixed(1)} ranks`] : [])];
}

/** The index of the cell that a pixel shows, along one axis. */
const cellOf = (map, axis, pixel) => Math.floor((pixel + 0.5) * map.grid[axis] / [map.width, map.height][axis]);
const isSampled = map => !map.grid || map.grid[0] > map.width || map.grid[1] > map.height;
const isTime = layer => layer.hue && !layer.counts;

function drawMap(figure, box, map, layer, scale) {
  const {width, height} = box;
  const context = addCanvas(figure, box);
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
  explore(figure, box, everywhere(box, Math.max(width / map.width, 4), Math.max(height / map.height, 4), (x, y) => describePixel(map, x, y)));
}

function mapRows(maps, layer) {
  return [["map", "i, or the pixel's column", "j, or its row", "wet", "rank", layer.key + (isTime(layer) ? " (s)" : "")],
    ...maps.flatMap(map => Array.from(map.pixels, (value, pixel) => [map.name,
      ...[pixel % map.width, Math.floor(pixel / map.width)].map((at, axis) => (map.grid ? cellOf(map, axis, at) : at)),
      value & 1, map.owner[(value >> 1) - 1], map[layer.key][(value >> 1) - 1]]))];
}

function mapArrays(maps, layer) {
  return maps.map((map, n) => ({
    name: layer.key + (maps.length > 1 ? `_${n + 1}` : ""), units: isTime(layer) ? "s" : "1", width: map.width, height: map.height,
    meaning: `${layer.title} of ${map.name}${isSampled(map) ? ", at the page's resolution" : ""}`,
    values: Float32Array.from(map.pixels, value => (value & 1 ? map[layer.key][(value >> 1) - 1] : NaN)),
  }));
}

/** One figure, with a panel for each map. */
function drawLayer(parent, maps, layer) {
  const meaning = layer.meaning + (maps.some(map => map.grid?.[2] > 1) ? ", at k = 0" : "")
    + (isTime(layer) && maps.some(map => map.rebalanced) ? ", over all of its partitions" : "");
  const figure = addFigure(parent, layer.title, meaning, () => mapRows(maps, layer),
    {NetCDF: () => saveNetCdf(layer.title, mapArrays(maps, layer))});
  figure.root.attr("id", `map-${layer.key}`);
  const scale = layer.hue ? shades(layer.hue, d3.max(maps, map => d3.max(map[layer.key]))) : ownerColour;
  if (layer.hue) {
    addScale(figure, scale, layer.counts ? layer.title.toLowerCase() : "time", layer.counts);
  }
  const gap = 12;
  const across = clamp(Math.floor(figure.width / 210), 1, maps.length === 4 ? 2 : Math.min(3, maps.length));
  const room = (figure.width + gap) / across - gap;
  // A line of cells is drawn as a band.
  const shapeOf = map => clamp(map.height / map.width, 0.12, 4);
  const heightOf = map => Math.min(400, room * shapeOf(map));
  const pitch = d3.max(maps, heightOf) + 26;
  maps.forEach((map, n) => {
    const [x, y] = [n % across * (room + gap), figure.top + Math.floor(n / across) * pitch + 18];
    figure.ink.append("text").attr("x", x).attr("y", y - 5).attr("fill", colour("ink")).text(shorten(map.name, room));
    drawMap(figure, {x, y, width: heightOf(map) / shapeOf(map), height: heightOf(map)}, map, layer, scale);
  });
  setHeight(figure, figure.top + Math.ceil(maps.length / across) * pitch);
}

const hiddenLayers = new Set();

function drawMaps(maps) {
  const section = d3.select("#maps").attr("hidden", maps.length ? null : "");
  const offered = LAYERS.filter(layer => maps.length && maps.every(map => map[layer.key]));
  section.select(".chips").selectAll("button").data(offered).join("button")
    .attr("type", "button").attr("aria-pressed", layer => !hiddenLayers.has(layer.key)).text(layer => layer.title)
    .on("click", (event, layer) => {
      if (!hiddenLayers.delete(layer.key)) {
        hiddenLayers.add(layer.key);
      }
      drawMaps(maps);
    });
  const figures = section.select(".columns").html("");
  for (const layer of offered.filter(each => !hiddenLayers.has(each.key))) {
    drawLayer(figures.append("div").classed("half", maps.length === 1), maps, layer);
  }
  section.select(".note").text(maps.some(isSampled) ? "The maps show a sample of the cells; export --as netcdf writes them all." : "");
}

