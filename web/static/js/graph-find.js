// Finds cards by their words. Enter goes to the next one.

import { find } from "./dom.js";
import { boxOf, cardsIn, middleOf } from "./graph-cards.js";

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

/**
 * @param {HTMLElement} figure
 * @param {import("./graph-viewport.js").Viewport} viewport
 */
export function wireFind(figure, viewport) {
  const field = find(figure, "input[name=find]", HTMLInputElement);
  const status = find(figure, ".found", HTMLElement);
  let turn = 0;

  function search() {
    const words = folded(field.value).split(/\s+/).filter(Boolean);
    const cards = cardsIn(figure);
    const found = cards.filter((card) => {
      const text = folded(card.querySelector("title")?.textContent ?? "");
      return words.every((word) => text.includes(word));
    });
    const isFound = new Set(found);
    for (const card of cards) card.classList.toggle("unlit", !isFound.has(card));
    const current = words.length ? found[turn % found.length] : undefined;
    if (current) {
      viewport.centre(middleOf(boxOf(current)));
      // Tab then leads from the tools to this card.
      for (const card of cards) card.tabIndex = card === current ? 0 : -1;
      status.textContent = `${(turn % found.length) + 1} of ${found.length}`;
    } else {
      const folds = figure.querySelector(".fold") ? " Folds have their own search." : "";
      status.textContent = words.length ? `No card has that.${folds}` : "";
    }
  }

  figure.addEventListener("drawn", () => {
    field.value = "";
    status.textContent = "";
  });
  field.addEventListener("input", () => {
    turn = 0;
    search();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    turn++;
    search();
  });
}
