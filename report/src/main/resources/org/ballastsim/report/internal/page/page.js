// Reads the data, and draws the page again whenever the variant, the theme or the width changes.

/** What has nothing to show is left out. Two charts of points that follow each other stand side by side. */
function drawEvidence(evidence) {
  const parts = evidence.filter(part => ({
    points: () => part.series.some(one => one.style !== "ideal" && one.points.some(point => canPlot(part, point))),
    bars: () => part.bars.length, table: () => part.rows.length > 1, script: () => true,
  })[part.type]());
  const holder = d3.select("#evidence").html("");
  let hasPartner = false;
  parts.forEach((part, n) => {
    const opensPair = !hasPartner && part.type === "points" && parts[n + 1]?.type === "points";
    const section = holder.append("section").classed("half", opensPair || hasPartner);
    hasPartner = opensPair;
    ({points: drawPoints, bars: drawBars, table: drawTable, script: drawScript})[part.type](section, part);
  });
}

async function start() {
  const [, body, ...runs] = [...document.querySelectorAll("script[type='application/json']")].map(script => JSON.parse(script.textContent));
  const maps = [...body.maps, ...runs.flatMap(run => run.maps)];
  for (const map of maps) {
    map.pixels = await unpack(map.pixels);
  }
  for (const run of runs) {
    await unpackTimeline(run.timeline);
  }
  colourPhases(runs);
  if (maps.length === 1 && runs.length) {
    hiddenLayers.add("owner");
  }
  const view = {from: 0, to: d3.max(runs, run => run.timeline.length)};
  let chosen = runs[0];

  function drawChosen() {
    d3.select("#run").attr("hidden", null);
    d3.select("#chooser").attr("hidden", runs.length > 1 ? null : "").selectAll("button").data(runs).join("button")
      .attr("type", "button").attr("aria-pressed", run => run === chosen).text(run => run.name)
      .on("click", (event, run) => {
        chosen = run;
        drawChosen();
      });
    drawRun(chosen, runs, view);
  }

  const root = document.documentElement;
  const main = document.querySelector("main");
  let width;
  function draw(theme = root.dataset.theme) {
    const scrolled = scrollY;
    root.dataset.theme = theme;
    hideTip();
    drawEvidence(body.evidence);
    drawMaps(maps);
    if (chosen) {
      drawChosen();
    }
    width = main.clientWidth;
    scrollTo(0, scrolled);
  }

  d3.select("#assumed").attr("hidden", body.assumptions.length ? null : "")
    .select("ul").selectAll("li").data(body.assumptions).join("li").text(sentence => sentence);
  d3.select("#loading").remove();
  draw();
  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen = root.dataset.theme;
    root.classList.add("printing");
    draw("light");
  });
  addEventListener("afterprint", () => {
    root.classList.remove("printing");
    draw(onScreen);
  });
  addEventListener("resize", () => main.clientWidth !== width && draw());
  prefersDark.addEventListener("change", () => root.classList.contains("printing") || draw(prefersDark.matches ? "dark" : "light"));
  d3.select("#theme").on("click", () => draw(isDark() ? "light" : "dark"));
  d3.select("#print").on("click", () => print());
  document.body.dataset.ready = "true";
}

// The browser gets a moment to paint the answer first.
setTimeout(start, 50);
