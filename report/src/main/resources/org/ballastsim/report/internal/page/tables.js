// The findings and the tables.

/** Starts a table afresh. A heading that is a list of keys is that of a column of bars. */
function addTable(id, headings) {
  const holder = d3.select(id).select(".scroll");
  holder.selectChildren().remove();
  const table = holder.append("table");
  const row = table.append("thead").append("tr");
  for (const heading of headings) {
    const cell = row.append("th");
    if (Array.isArray(heading)) {
      drawKeys(cell.attr("class", "wide keys"), heading);
    } else {
      cell.text(heading);
    }
  }
  return table.append("tbody");
}

/** A cell that is a list of [colour, fraction] is drawn as a stacked bar. */
function addRow(body, cells) {
  const row = body.append("tr");
  for (const content of cells) {
    const cell = row.append("td");
    if (Array.isArray(content)) {
      cell.attr("class", "wide").append("div").attr("class", "stack").selectAll("i").data(content).join("i")
        .style("background", ([name]) => `var(--${name})`).style("width", ([, fraction]) => `${100 * fraction || 0}%`);
    } else {
      cell.text(content);
    }
  }
  return row;
}

function drawVariants({variants, bound}) {
  const speedup = variant => ratio(variant.speedup) + (variant.speedup_low
    ? ` (${variant.speedup_low.toFixed(2)}–${variant.speedup_high.toFixed(2)}${variant.tie ? ", a tie" : ""})` : "");
  const longest = d3.max(variants, variant => variant.time_s);
  const body = addTable("#variants", ["variant", "ranks", "steps", "time", "speedup", PARTS, "compute", "waiting", "transfer"]);
  for (const variant of variants) {
    if (variant.error) {
      addRow(body, [variant.name]).append("td").attr("colspan", 8).attr("class", "wide").text(`could not run: ${variant.error}`);
      continue;
    }
    const parts = [variant.compute_s, variant.wait_s, variant.transfer_s];
    addRow(body, [variant.name, count(variant.ranks), count(variant.steps), time(variant.time_s), speedup(variant),
      PARTS.map(([name], n) => [name, parts[n] / longest]), ...parts.map(time)]);
  }
  if (bound) {
    addRow(body, ["perfect balance, free network", "", "", time(bound.time_s), ratio(bound.speedup),
      [["faint", bound.time_s / longest]], "", "", ""]).style("color", "var(--faint)");
  }
}

function drawReplay(mpi, variants) {
  d3.select("#variants h2").text(`Run time measured with ${mpi}`);
  d3.select("#variants").selectAll("p").data(variants.filter(variant => !variant.conclusive)).join("p")
    .style("font-weight", "bold").text(variant => `“${variant.name}” is inconclusive: ${variant.doubts.join("; ")}.`);
  d3.select("#replay").attr("hidden", null);
  const body = addTable("#replay", ["", "predicted", "measured", "error", "fastest", "slowest", "predicted speedup", "measured speedup"]);
  const add = (name, predicted, measured, more) =>
    addRow(body, [name, time(predicted), time(measured), percent(predicted / measured - 1), ...more]);
  for (const variant of variants) {
    add(variant.name + (variant.conclusive ? "" : " (inconclusive)"), variant.predicted_time_s, variant.time_s,
      [...d3.extent(variant.times_s).map(time), ratio(variant.predicted_speedup), ratio(variant.speedup)]).style("font-weight", "bold");
    variant.phases.forEach(phase => add(phase.path, phase.predicted_mean_s, phase.mean_s, ["", "", "", ""]));
  }
}

function drawFindings({findings, efficiency}) {
  const section = d3.select("#findings");
  section.select("ul").selectAll("li").data(findings).join("li").text(finding => finding);
  const tiles = section.select(".tiles");
  tiles.selectChildren().remove();
  for (const [share, name, meaning] of [
    [efficiency.parallel, "parallel efficiency", "the product of the other three"],
    [efficiency.load_balance, "load balance", "falls with unequal totals of work"],
    [efficiency.serialisation, "serialisation", "falls if ranks take turns at being slow"],
    [efficiency.transfer, "transfer", "falls with the cost of the network"]]) {
    const tile = tiles.append("div");
    tile.append("b").text(percent(share));
    tile.append("span").text(name);
    tile.append("p").attr("class", "note").style("margin", 0).text(meaning);
  }
}

function drawCauses({causes}) {
  const caused = d3.sum(causes, cause => cause.shortTerm + cause.longTerm);
  const shown = d3.sum(causes, cause => cause.waiting);
  const body = addTable("#causes", ["phase", [["direct", "causes, short-term"], ["indirect", "long-term"]], "",
    [["waiting", "shows in its timer"]], "", "critical path", "critical imbalance"]);
  for (const {path, shortTerm, longTerm, waiting, onPath, imbalance} of causes) {
    addRow(body, [path, [["direct", shortTerm / caused], ["indirect", longTerm / caused]], percent((shortTerm + longTerm) / caused),
      [["waiting", waiting / shown]], percent(waiting / shown), time(onPath), time(imbalance)]);
  }
  d3.selectAll("#causes .wide").style("width", "25%");
}

function drawTree(variant, folded = new Set()) {
  const {tree, linesLeftOut} = variant;
  const whole = d3.sum(tree, line => (line.depth === 0 ? line.mean : 0));
  const body = addTable("#tree", ["", PARTS, "share", "mean", "min", "max", "calls", "messages", "mean size", "unbalance"]);
  let hiddenBelow = Infinity;
  tree.forEach((line, n) => {
    if (line.depth > hiddenBelow) {
      return;
    }
    hiddenBelow = folded.has(n) ? line.depth : Infinity;
    const parts = [line.compute, line.waiting, line.mean - line.compute - line.waiting];
    const name = addRow(body, ["", PARTS.map(([part], k) => [part, Math.max(0, parts[k]) / whole]), ...line.figures])
      .select("td").style("padding-left", `${20 + 18 * line.depth}px`);
    if (tree[n + 1]?.depth > line.depth) {
      name.append("button").attr("type", "button").attr("aria-expanded", !folded.has(n)).text(folded.has(n) ? "▸" : "▾")
        .on("click", () => drawTree(variant, folded.delete(n) ? folded : folded.add(n)));
    }
    name.append("span").text(line.name);
  });
  d3.selectAll("#tree .wide").style("width", "24%");
  d3.select("#tree .note").text("Calls are for one rank, and messages for all. Unbalance is the sum of max − mean over the"
    + ` compute phases inside.${linesLeftOut ? ` ${count(linesLeftOut)} more lines are left out.` : ""}`);
}

/** Some changes, what they require, and the script before and after them. */
function drawScript({changes, script_before: before, script_after: after}) {
  const section = d3.select("#script").attr("hidden", changes?.length ? null : "");
  section.selectChildren(":not(h2)").remove();
  const list = section.append("ul");
  for (const [requires, alike] of d3.group(changes ?? [], entry => entry.requires)) {
    const item = list.append("li");
    item.selectAll("div").data(alike).join("div").attr("class", "code").text(entry => entry.change);
    item.append("span").attr("class", "note").text(`To be legal, ${requires}.`);
  }
  const sides = section.append("div").attr("class", "sides");
  for (const [title, lines] of [["Before", before], ["After", after]]) {
    const side = sides.append("figure");
    side.append("figcaption").text(title);
    side.append("pre").text(lines?.join("\n"));
  }
}

