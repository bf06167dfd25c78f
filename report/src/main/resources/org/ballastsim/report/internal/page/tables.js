// Tables, and scripts before and after a change.

/** The first of the rows has the headings, and the `left` columns are text. A column with nothing in it is left out. */
function drawTable(section, {title, meaning = "", rows, left, note = "", best}) {
  const [headings, ...body] = rows;
  const columns = d3.range(d3.max(rows, row => row.length)).filter(n => n === 0 || body.some(row => row[n]));
  const isText = n => n < left || (n >= headings.length);
  addHeading(section, title, meaning, {CSV: () => saveCsv(title, rows.map(row => columns.map(n => row[n] ?? "")))});
  const table = section.append("table");
  table.append("thead").append("tr").selectAll("th").data(columns).join("th")
    .attr("scope", "col").classed("text", isText).text(n => headings[n]);
  table.append("tbody").selectAll("tr").data(body).join("tr").classed("best", row => body.length > 1 && row[0] === best)
    .selectAll("td").data(row => columns.map(n => [n, row[n] ?? ""])).join("td")
    .classed("text", ([n]) => isText(n)).attr("data-heading", ([n]) => headings[n]).text(([, text]) => text);
  section.append("p").attr("class", "note").text(note);
  fitTable(table);
  return table;
}

/** No number may lie beyond the edge of the page. */
function fitTable(table) {
  const room = table.node().previousElementSibling.clientWidth;
  for (const name of room < 500 ? ["stacked"] : ["tight", "stacked"]) {
    if (table.node().offsetWidth > room + 1) {
      table.attr("class", name);
    }
  }
}

/** Some changes, what they require, and the script before and after them. */
function drawScript(section, {title, meaning = "", changes, script_before: before, script_after: after}) {
  addHeading(section, title, meaning);
  const list = section.append("ul");
  for (const [requires, alike] of d3.group(changes, entry => entry.requires)) {
    const item = list.append("li");
    item.selectAll("div").data(alike).join("div").attr("class", "code").text(entry => entry.change);
    item.append("span").attr("class", "note").text(`To be legal, ${requires}.`);
  }
  const sides = section.append("div").attr("class", "columns");
  for (const [name, lines] of [["Before", before], ["After", after]]) {
    const side = sides.append("div").attr("class", "half");
    addHeading(side, name, "");
    side.append("pre").text(lines.join("\n"));
  }
}

