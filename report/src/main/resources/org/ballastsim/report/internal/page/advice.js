// The ranked changes, on one scale.

const VERDICTS = {gains: "", will_not_matter: "will not matter", tie: "a tie, within the noise", loses: "makes it slower"};

function drawTrials(id, trials, today, largest) {
  const body = addTable(id, ["", [["transfer", "saves"], ["direct", "costs"]], "saves", "time", "speedup", ""]);
  for (const trial of trials) {
    const moves = trial.waiting_moves;
    const remarks = [VERDICTS[trial.verdict], moves ? `${time(moves.wait_s)} of waiting moves to ${moves.to}` : ""];
    const row = addRow(body, [trial.change.replace(/^\{(.*)\}$/, "$1"),
      [[trial.saving_s < 0 ? "direct" : "transfer", Math.min(1, Math.abs(trial.saving_s) / largest)]],
      percent(trial.saving_s / today), time(trial.time_s), ratio(trial.speedup), remarks.filter(Boolean).join("; ")]);
    row.classed("faint", trial.verdict !== "gains").select("td").attr("class", "code");
    row.select("td:last-child").attr("class", "faint remark");
    onHover(row, () => (trial.requires ? [trial.change, `To be legal, ${trial.requires}.`,
      ...trial.alternatives.map(other => `${other.change} saves ${percent(other.saving_s / today)}`)] : []));
  }
  d3.selectAll(`${id} .wide`).style("width", "22%");
}

const [advice] = readData();
const largest = d3.max([...advice.changes, ...advice.bounds], trial => trial.saving_s);
startPage(advice.name, `The variant “${advice.variant}” takes ${time(advice.time_s)} today.`, () => {});
drawTrials("#changes", advice.changes, advice.time_s, largest);
drawTrials("#bounds", advice.bounds, advice.time_s, largest);
d3.select("#changes .note").text(["Hover over a change for what it requires, and its alternatives.",
  ...advice.skipped.map(skipped => `Not tried: ${skipped}`)].join(" "));
d3.select("#script h2").append("span").text(` · ${time(advice.best.time_s)}, ${ratio(advice.best.speedup)} as fast`);
drawScript(advice.best);
d3.select("#paste").attr("hidden", advice.best.changes.length ? null : "").select("pre").text(advice.best.yaml);
document.body.dataset.ready = "true";
