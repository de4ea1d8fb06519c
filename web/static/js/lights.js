// Pointing at a member or an origin, in the matrix, the paths or the graph, lights it in all three.

import { typed } from "./graph-elements.js";

/** Each row and column of a matrix lists its path, its own record first. */
const paths = [...document.querySelectorAll("[data-path]")].map((holder) => ({
  holder,
  records: /** @type {string[]} */ (JSON.parse(holder.getAttribute("data-path") ?? "[]")),
}));

/** @param {Element} link */
function recordOf(link) {
  const query = new URL(link.getAttribute("href") ?? "", location.href).searchParams;
  return typed({ kind: query.get("kind") ?? "", id: query.get("id") ?? "" });
}

/**
 * @param {import("cytoscape").Core} view
 */
export function wireLights(view) {
  if (paths.length === 0) return;
  const boxes = [...document.querySelectorAll(".paths a")];

  /** @param {string} [record] */
  function light(record) {
    const lit = new Set(
      paths.filter(({ records }) => records[0] === record).flatMap(({ records }) => records),
    );
    for (const { holder, records } of paths) holder.classList.toggle("lit", lit.has(records[0]));
    for (const box of boxes) box.classList.toggle("unlit", lit.size > 0 && !lit.has(recordOf(box)));
    const nodes = view.nodes(".record").filter((node) => lit.has(typed(node.data("record"))));
    view.batch(() => {
      view.elements().toggleClass("unlit", nodes.nonempty());
      nodes.union(nodes.edgesWith(nodes)).removeClass("unlit");
    });
  }

  const pointable = [
    ...paths.map(({ holder, records }) => ({ holder, record: records[0] })),
    ...boxes.map((holder) => ({ holder, record: recordOf(holder) })),
  ];
  for (const { holder, record } of pointable) {
    for (const type of ["pointerenter", "focusin"])
      holder.addEventListener(type, () => light(record));
    for (const type of ["pointerleave", "focusout"]) holder.addEventListener(type, () => light());
  }
  view.on("mouseover", ".record", ({ target }) => light(typed(target.data("record"))));
  view.on("mouseout", ".record", () => light());
}
