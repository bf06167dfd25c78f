// Saves a figure as a picture, and its data as CSV or NetCDF.

function download(title, extension, ...parts) {
  const href = URL.createObjectURL(new Blob(parts));
  const name = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 80);
  Object.assign(document.createElement("a"), {href, download: `${name}.${extension}`}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** No text can be taken for a formula by a spreadsheet. */
function saveCsv(title, rows) {
  const plain = cell => (typeof cell === "string" && /^([\t\r]|\s*[-+=@])/.test(cell) && !/^[-+][\d.,]+%?$/.test(cell) ? `'${cell}` : cell);
  const field = cell => (typeof cell === "string" && /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  download(title, "csv", rows.map(row => `${row.map(plain).map(field).join(",")}\n`).join(""));
}

/** The figure as one picture that stands alone, under its title and the name of the study. */
function pictureOf({svg, width, height, title, meaning, canvases}) {
  const margin = 14;
  const whole = d3.create("svg").attr("font-family", FONT);
  whole.append("rect").attr("width", "100%").attr("height", "100%").attr("fill", colour("card"));
  let top = margin;
  for (const [text, size, ink] of [[title, 16, "ink"], [[opening.name, meaning].filter(Boolean).join(" · "), 12, "faint"]]) {
    for (const line of wrap(text, width, size)) {
      whole.append("text").attr("x", margin).attr("y", top + size).attr("font-size", size).attr("fill", colour(ink)).text(line);
      top += 1.4 * size;
    }
  }
  const body = whole.append("g").attr("transform", `translate(${margin},${top + 6})`);
  for (const {node, box} of canvases) {
    setBox(body.append("image"), box).attr("preserveAspectRatio", "none").attr("xlink:href", node.toDataURL());
  }
  body.append(() => svg.node().firstChild.cloneNode(true)).selectAll(".area, .cursor").remove();
  const [wide, tall] = [width + 2 * margin, Math.ceil(top + height + margin)];
  whole.attr("width", wide).attr("height", tall).attr("viewBox", [0, 0, wide, tall].join(" "));
  return new XMLSerializer().serializeToString(whole.node());
}

async function savePng(figure) {
  const image = Object.assign(new Image(), {src: `data:image/svg+xml,${encodeURIComponent(pictureOf(figure))}`});
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {width: 2 * image.width, height: 2 * image.height});
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(blob => download(figure.title, "png", blob));
}

/** Writes arrays of {name, meaning, units, width, height, values} in NetCDF's classic format. NaN is no value. */
function saveNetCdf(title, arrays) {
  const [DIMENSIONS, VARIABLES, ATTRIBUTES, TEXT, FLOAT, NAN] = [10, 11, 12, 2, 5, 0x7fc00000];
  const numbers = (...all) => all.flatMap(number => [24, 16, 8, 0].map(shift => number >>> shift & 255));
  const text = string => {
    const bytes = new TextEncoder().encode(string);
    return [...numbers(bytes.length), ...bytes, ...Array(-bytes.length & 3).fill(0)];
  };
  const attribute = (name, value) => [text(name), numbers(TEXT), text(value)];
  const shapeOf = array => [array.height, array.width].join();
  const shapes = [...new Set(arrays.map(shapeOf))];
  const header = start => [67, 68, 70, 1, numbers(0, DIMENSIONS, 2 * shapes.length),
    shapes.map((shape, n) => shape.split(",").map((size, axis) => [text("yx"[axis] + (n || "")), numbers(Number(size))])),
    numbers(ATTRIBUTES, 1), attribute("title", `${opening.name}: ${title}`), numbers(VARIABLES, arrays.length),
    arrays.map((array, n) => [text(array.name), numbers(2, ...[0, 1].map(axis => 2 * shapes.indexOf(shapeOf(array)) + axis)),
      numbers(ATTRIBUTES, 3), attribute("long_name", array.meaning), attribute("units", array.units),
      text("_FillValue"), numbers(FLOAT, 1, NAN),
      numbers(FLOAT, 4 * array.values.length, start + 4 * d3.sum(arrays.slice(0, n), before => before.values.length))]),
  ].flat(Infinity);
  download(title, "nc", Uint8Array.from(header(header(0).length)), ...arrays.map(({values}) => {
    const data = new DataView(new ArrayBuffer(4 * values.length));
    values.forEach((value, n) => data.setFloat32(4 * n, value));
    return data;
  }));
}

