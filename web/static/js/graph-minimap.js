// A small map of a drawing that is not all in view. It is stretched to its frame, since a fan of a
// thousand cards is a hundred times as long as it is wide.

import { boxOf } from "./graph-cards.js";

/** Of the canvas. Its style shows it at half this size. */
const WIDTH = 224;
const HEIGHT = 160;

export class Minimap {
  #canvas;
  #cards = new Path2D();
  #whole = new DOMRect(0, 0, 1, 1);

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(point: DOMPoint) => void} onChoice gets the point of the drawing that was chosen
   */
  constructor(canvas, onChoice) {
    this.#canvas = Object.assign(canvas, { width: WIDTH, height: HEIGHT });
    /** @param {PointerEvent} event */
    const choose = ({ buttons, offsetX, offsetY }) => {
      if (!buttons) return;
      const { width, height } = this.#whole;
      onChoice(
        new DOMPoint(
          (offsetX / canvas.clientWidth) * width,
          (offsetY / canvas.clientHeight) * height,
        ),
      );
    };
    canvas.addEventListener("pointerdown", choose);
    canvas.addEventListener("pointermove", choose);
  }

  /**
   * @param {DOMRect} whole
   * @param {SVGGraphicsElement[]} cards
   */
  show(whole, cards) {
    this.#whole = whole;
    this.#cards = new Path2D();
    for (const card of cards) this.#cards.rect(...this.#scaled(boxOf(card)));
  }

  /** @param {DOMRect} view the part of the drawing that is on the stage */
  mark(view) {
    const slack = 12;
    const whole = this.#whole;
    this.#canvas.hidden =
      view.left <= slack &&
      view.top <= slack &&
      view.right >= whole.right - slack &&
      view.bottom >= whole.bottom - slack;
    const pen = this.#canvas.getContext("2d");
    if (!pen || this.#canvas.hidden) return;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.fillStyle = "#9a9183";
    pen.fill(this.#cards);
    pen.strokeStyle = getComputedStyle(this.#canvas).color;
    pen.lineWidth = 3;
    pen.strokeRect(...this.#scaled(view));
  }

  /**
   * @param {DOMRect} box
   * @returns {[number, number, number, number]}
   */
  #scaled({ x, y, width, height }) {
    const [across, down] = [WIDTH / this.#whole.width, HEIGHT / this.#whole.height];
    return [x * across, y * down, Math.max(1, width * across), Math.max(1, height * down)];
  }
}
