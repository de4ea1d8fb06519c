// Finds the cards of a drawing, and where they lie.

/**
 * The record that the drawing is about comes first.
 *
 * @param {Element} stage
 * @returns {SVGGraphicsElement[]}
 */
export const cardsIn = (stage) =>
  [...stage.querySelectorAll("[data-card]")].filter((card) => card instanceof SVGGraphicsElement);

/**
 * @param {Element} stage
 * @param {string | undefined} id
 */
export const cardWith = (stage, id) => cardsIn(stage).find((card) => card.dataset.card === id);

/**
 * In the drawing's own pixels.
 *
 * @param {SVGGraphicsElement} card
 */
export function boxOf(card) {
  const { e, f } = card.transform.baseVal.getItem(0).matrix;
  const { x, y, width, height } = card.getBBox();
  return new DOMRect(e + x, f + y, width, height);
}

/** @param {DOMRect} box */
export const middleOf = (box) => new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
export function around(one, other) {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  return new DOMRect(
    left,
    top,
    Math.max(one.right, other.right) - left,
    Math.max(one.bottom, other.bottom) - top,
  );
}
