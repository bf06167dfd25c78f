// Reads the data, and draws the page again whenever the variant, the theme or the width changes.

async function start() {
  const read = kind => [...document.querySelectorAll(`script.${kind}`)].map(script => JSON.parse(script.textContent));
  const [summary] = read("summary");
  const ran = summary.variants.filter(variant => !variant.error);
  const variants = read("variant").map((details, n) => ({...ran[n], ...details}));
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
    d3.selectAll("#findings, #timeline, #bars, #matrix, #causes, #tree").attr("hidden", chosen ? null : "")
      .select("h2").selectAll("span").data(several ? [chosen.name] : []).join("span").text(name => ` · ${name}`);
    if (chosen) {
      drawFindings(chosen);
      drawTimeline(chosen, d3.max(variants, variant => variant.timeline.length), view);
      drawBars(chosen, d3.max(variants, variant => variant.time_s));
      drawMatrix(chosen, d3.max(variants, variant => d3.max(variant.matrix.times)));
      drawCauses(chosen);
      drawTree(chosen);
    }
  }

  function drawAll(dark = isDark()) {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    drawMaps(variants, layers);
    drawChosen();
  }

  document.title = `${summary.name} · Ballast`;
  d3.select("h1").text(summary.name);
  d3.select("#description").text(summary.description);
  drawVariants(summary);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => drawAll(prefersDark.matches));
  d3.select("#theme").on("click", () => drawAll(!isDark()));
  drawAll(prefersDark.matches);
  const main = document.querySelector("main");
  let width = main.clientWidth;
  addEventListener("resize", () => {
    if (main.clientWidth !== width) {
      width = main.clientWidth;
      drawAll();
    }
  });
  document.body.dataset.ready = "true";
}

start();
