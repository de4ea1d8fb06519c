// The keyboard in a drawing. Cards are links, so Enter needs nothing here.

import { boxOf, cardsIn, middleOf } from "./graph-cards.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The nearest card that way. Straying from the line counts double.
 *
 * @param {SVGGraphicsElement} from
 * @param {SVGGraphicsElement[]} cards
 * @param {[number, number]} direction
 */
function nextTo(from, cards, [across, down]) {
  const start = middleOf(boxOf(from));
  return cards
    .map((card) => {
      const { x, y } = middleOf(boxOf(card));
      const [dx, dy] = [x - start.x, y - start.y];
      return { card, ahead: dx * across + dy * down, aside: Math.abs(dx * down + dy * across) };
    })
    .filter(({ ahead }) => ahead > 20)
    .sort((one, other) => one.ahead + 2 * one.aside - (other.ahead + 2 * other.aside))[0]?.card;
}

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement} panel
 * @param {import("./graph-viewport.js").Viewport} viewport
 */
export function wireKeys(stage, panel, viewport) {
  const selected = () => cardsIn(stage).find((card) => card.classList.contains("selected"));

  /** @param {SVGGraphicsElement | undefined} card */
  function focus(card) {
    card?.focus({ preventScroll: true });
    viewport.reveal(card);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    "+": () => viewport.zoom(1),
    "-": () => viewport.zoom(-1),
    0: () => viewport.fit(),
    Escape: () => panel.focus(),
  };

  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    const current = event.target instanceof SVGGraphicsElement ? event.target : undefined;
    if (direction) focus(current ? nextTo(current, cardsIn(stage), direction) : selected());
    else if (event.key in actions) actions[event.key]();
    else return;
    event.preventDefault();
  });

  panel.addEventListener("keydown", (event) => {
    if (event.key === "Escape") focus(selected());
    if (event.key === " " && event.target instanceof HTMLAnchorElement) {
      event.preventDefault();
      event.target.click();
    }
  });
}
