// Gives a figure's values to the mouse, to a finger and to the keyboard alike. A spot is {x, y, lines} in its box.

const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

function hideTip() {
  d3.select("#tip").attr("hidden", "");
  d3.selectAll(".cursor").attr("visibility", "hidden");
}

/** `at` finds the spot for a place, `move` the one that an arrow key leads to, and `choose` acts on a click or Enter. */
function explore(figure, box, {at, move, choose}) {
  const cursor = figure.ink.append("circle").attr("class", "cursor").attr("r", 6).attr("fill", "none")
    .attr("stroke", colour("ink")).attr("stroke-width", 2).attr("visibility", "hidden");
  const area = setBox(figure.ink.append("rect"), box).attr("class", "area").attr("fill", "transparent").attr("tabindex", 0)
    .attr("role", "application").attr("aria-label", `${figure.title}. The arrow keys read its values.`);
  let spot;
  const show = found => {
    spot = found;
    hideTip();
    if (!spot) {
      return;
    }
    cursor.attr("cx", box.x + spot.x).attr("cy", box.y + spot.y).attr("visibility", null);
    const {right, bottom} = cursor.node().getBoundingClientRect();
    const tip = d3.select("#tip").attr("hidden", null).text(spot.lines.join("\n"));
    tip.style("left", `${scrollX + clamp(right + 4, 0, document.documentElement.clientWidth - tip.node().offsetWidth - 4)}px`)
      .style("top", `${scrollY + bottom + 4}px`);
  };
  const point = event => {
    const [x, y] = d3.pointer(event, area.node());
    show(at(clamp(x - box.x, 0, box.width - 1e-6), clamp(y - box.y, 0, box.height - 1e-6)));
  };
  area.on("pointermove.tip", point).on("blur", hideTip)
    .on("pointerleave.tip", event => event.pointerType === "mouse" && hideTip())
    .on("focus", () => area.node().matches(":focus-visible") && show(spot ?? at(box.width / 2, box.height / 2)))
    .on("click", event => {
      point(event);
      choose?.(spot);
    })
    .on("keydown.tip", event => {
      if (ARROWS[event.key] && spot) {
        event.preventDefault();
        show(move(spot, ...ARROWS[event.key].map(step => step * (event.shiftKey ? 10 : 1))));
      } else if (event.key === "Enter" && spot) {
        choose?.(spot);
      } else if (event.key === "Escape") {
        hideTip();
      }
    });
  return area;
}

/** For a picture with a value at every place. An arrow key moves by a step of `across` or `down`. */
function everywhere(box, across, down, describe) {
  const at = (x, y) => ({x, y, lines: describe(x / box.width, y / box.height)});
  return {at, move: ({x, y}, dx, dy) => at(clamp(x + dx * across, 0, box.width - 1e-6), clamp(y + dy * down, 0, box.height - 1e-6))};
}

/** For marks of {x, y, width, height, describe} round their centres. Of those that cover a place, the last drawn counts. */
function nearest(marks) {
  const spotOf = n => marks[n] && {n, x: marks[n].x, y: marks[n].y, lines: marks[n].describe()};
  const distance = (mark, x, y) => Math.hypot(
    Math.max(0, Math.abs(x - mark.x) - (mark.width ?? 0) / 2), Math.max(0, Math.abs(y - mark.y) - (mark.height ?? 0) / 2));
  return {
    at: (x, y) => spotOf(d3.least(d3.range(marks.length).reverse(), n => distance(marks[n], x, y))),
    move: ({n}, dx, dy) => spotOf(((n + dx + dy) % marks.length + marks.length) % marks.length),
  };
}

