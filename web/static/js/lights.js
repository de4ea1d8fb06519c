// Pointing at a member or an origin, in the matrix, the paths or the graph, lights it in all three.
import { typed } from "./graph-elements.js";

/**
 * Each row and column of a matrix lists its path, its own record first.
 *
 * @param {Element} holder
 * @returns {string[]}
 */
const pathOf = (holder) => JSON.parse(holder.getAttribute("data-path") ?? "[]");

/** @param {Element} link */
function recordOf(link) {
  const query = new URL(link.getAttribute("href") ?? "", location.href).searchParams;
  return typed({ kind: query.get("kind") ?? "", id: query.get("id") ?? "" });
}

/** @param {EventTarget | null} target */
function recordAt(target) {
  const part = target instanceof Element ? target.closest("[data-path], .paths a") : null;
  return part ? (pathOf(part)[0] ?? recordOf(part)) : undefined;
}

/**
 * The matrix is looked up each time, since a large one arrives after the page.
 *
 * @param {import("cytoscape").Core} view
 */
export function wireLights(view) {
  /** @type {string | undefined} */
  let current;

  /** @param {string} [record] */
  function light(record) {
    const holders = [...document.querySelectorAll("[data-path]")];
    if (record === current || holders.length === 0) return;
    current = record;
    const lit = new Set(
      holders
        .map(pathOf)
        .filter((path) => path[0] === record)
        .flat(),
    );
    for (const holder of holders) holder.classList.toggle("lit", lit.has(pathOf(holder)[0]));
    for (const box of document.querySelectorAll(".paths a")) {
      box.classList.toggle("unlit", lit.size > 0 && !lit.has(recordOf(box)));
    }
    const nodes = view.nodes(".record").filter((node) => lit.has(typed(node.data("record"))));
    view.batch(() => {
      view.elements().toggleClass("unlit", nodes.nonempty());
      nodes.union(nodes.edgesWith(nodes)).removeClass("unlit");
    });
  }

  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => light(recordAt(event.target)));
  }
  view.on("mouseover", ".record", ({ target }) => light(typed(target.data("record"))));
  view.on("mouseout", ".record", () => light());
}
