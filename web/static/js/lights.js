// Pointing at a member or an origin in the matrix lights its path there and in the drawing.

import { cardsIn } from "./graph-cards.js";

/**
 * Each row and column of a matrix lists its path, its own record first.
 *
 * @param {Element} holder
 * @returns {string[]}
 */
const pathOf = (holder) => JSON.parse(holder.getAttribute("data-path") ?? "[]");

/**
 * The matrix is looked up each time, since a large one arrives after the page.
 *
 * @param {Element} stage
 */
export function wireLights(stage) {
  /** @type {string | undefined} */
  let current;

  /** @param {Event} event */
  function light({ target }) {
    const holder = target instanceof Element ? target.closest("[data-path]") : null;
    const record = holder ? pathOf(holder)[0] : undefined;
    if (record === current) return;
    current = record;
    const holders = [...document.querySelectorAll("[data-path]")];
    const lit = new Set(
      holders
        .map(pathOf)
        .filter((path) => path[0] === record)
        .flat(),
    );
    for (const each of holders) each.classList.toggle("lit", lit.has(pathOf(each)[0]));
    for (const card of cardsIn(stage)) {
      card.classList.toggle("unlit", lit.size > 0 && !lit.has(card.dataset.card ?? ""));
    }
  }

  document.addEventListener("pointerover", light);
  document.addEventListener("focusin", light);
}
