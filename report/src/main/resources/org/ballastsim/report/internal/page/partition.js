// The figures of each partition, and its maps.

async function start() {
  const [summary, ...variants] = readData();
  for (const variant of variants.filter(each => each.map)) {
    variant.map.pixels = await unpack(variant.map.pixels);
  }
  const body = addTable("#sizes", summary.rows[0]);
  summary.rows.slice(1).forEach(row => addRow(body, row));
  d3.select("#sizes").selectAll("p").data(summary.notes).join("p").attr("class", "note").text(note => note);
  const layers = new Set(LAYERS.map(layer => layer.key));
  startPage(summary.name, "", () => drawMaps(variants, layers));
  document.body.dataset.ready = "true";
}

start();
