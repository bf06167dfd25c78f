// Reads the data, and draws the page again whenever the variant, the theme or the width changes.

async function start() {
  const [summary, ...details] = readData();
  const ran = summary.variants.filter(variant => !variant.error);
  const variants = ran.map((variant, n) => ({...variant, ...details[n]}));
  for (const variant of variants) {
    await unpackTimeline(variant.timeline);
    if (variant.map) {
      variant.map.pixels = await unpack(variant.map.pixels);
    }
  }
  const several = variants.length > 1;
  const layers = new Set(LAYERS.map(layer => layer.key).filter(key => several || key !== "owner"));
  const view = {scale: 1, shift: 0};
  let chosen = variants[0];

  function drawChosen() {
    d3.select("#chooser").attr("hidden", several ? null : "").selectAll("button").data(variants).join("button")
      .attr("type", "button").attr("aria-pressed", variant => variant === chosen).text(variant => variant.name)
      .on("click", (event, variant) => {
        chosen = variant;
        drawChosen();
      });
    d3.selectAll("#findings, #script, #timeline, #bars, #matrix, #causes, #tree").attr("hidden", chosen ? null : "")
      .select("h2").selectAll("span").data(several ? [chosen.name] : []).join("span").text(name => ` · ${name}`);
    drawScript(chosen ?? {});
    if (chosen) {
      drawFindings(chosen);
      drawComponents(chosen, d3.max(variants, variant => variant.time_s));
      drawTimeline(chosen, d3.max(variants, variant => variant.timeline.length), view);
      drawBars(chosen, d3.max(variants, variant => variant.time_s));
      drawMatrix(chosen, d3.max(variants, variant => d3.max(variant.matrix.times)));
      drawCauses(chosen);
      drawTree(chosen);
    }
  }

  drawVariants(summary);
  if (summary.mpi) {
    drawReplay(summary.mpi, ran);
  }
  startPage(summary.name, summary.description, () => {
    drawMaps(variants, layers);
    drawChosen();
  });
  document.body.dataset.ready = "true";
}

start();
