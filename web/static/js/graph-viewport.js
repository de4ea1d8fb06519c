// Moves and zooms a drawing within its stage.

import { find } from "./dom.js";
import { around, boxOf, cardsIn, middleOf } from "./graph-cards.js";
import { Minimap } from "./graph-minimap.js";

const LARGEST_ZOOM = 3;
const LARGEST_OPENING_ZOOM = 1.25;

const READABLE_ZOOM = 0.8;

/** To show what matters, text is shrunk to no less than this. */
const SMALLEST_OPENING_ZOOM = 0.62;
const ZOOM_STEP = 1.25;

/** A pointer that moves less than this many pixels is clicking. */
const DRAG_BEGINS = 4;

/** Kept free beside a card that is brought into view. */
const MARGIN = 16;

const KEPT_IN_VIEW = 80;

export class Viewport {
  #x = 0;
  #y = 0;
  #zoom = 1;
  #size = new DOMRect();
  #figure;
  #stage;
  #sheet;
  #minimap;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#stage = find(figure, ".graph-stage", HTMLElement);
    this.#sheet = find(figure, ".graph-sheet", HTMLElement);
    this.#minimap = new Minimap(find(figure, ".minimap", HTMLCanvasElement), (point) =>
      this.centre(point),
    );
    /** @type {Record<string, () => void>} */
    const buttons = {
      "zoom-in": () => this.zoom(1),
      "zoom-out": () => this.zoom(-1),
      fit: () => this.fit(),
    };
    for (const [name, action] of Object.entries(buttons)) {
      find(figure, `button[name=${name}]`, HTMLElement).addEventListener("click", action);
    }
    this.#wireEntering();
    this.#wireDragging();
    new ResizeObserver(() => this.#moveTo(this.#x, this.#y)).observe(this.#stage);
    this.#wireResizing();
  }

  /**
   * Where a card is on the stage.
   *
   * @param {SVGGraphicsElement | undefined} card
   */
  placeOf(card) {
    if (!card) return undefined;
    const { e, f } = card.transform.baseVal.getItem(0).matrix;
    return new DOMPoint(this.#x + e * this.#zoom, this.#y + f * this.#zoom);
  }

  /**
   * Takes in a new drawing, with a card at the place that it had, or else as a page opens.
   *
   * @param {SVGGraphicsElement} [card]
   * @param {DOMPoint} [place]
   */
  redrawn(card, place) {
    const { width, height } = find(this.#sheet, "svg", SVGSVGElement).viewBox.baseVal;
    this.#size = new DOMRect(0, 0, width, height);
    this.#minimap.show(this.#size, cardsIn(this.#stage));
    const now = this.placeOf(card);
    if (place && now) this.#moveTo(this.#x + place.x - now.x, this.#y + place.y - now.y);
    else this.#open();
  }

  /** What does not fit opens on what matters most: the record, the origin in the sentence, and the folds. */
  #open() {
    const across = Math.min(1, this.#stage.clientWidth / this.#size.width);
    const height = this.#size.height * Math.max(SMALLEST_OPENING_ZOOM, across);
    this.#figure.style.setProperty("--drawing-height", `${Math.ceil(height) + 2}px`);
    const fitting = Math.min(LARGEST_OPENING_ZOOM, this.#fittingZoom());
    this.#zoom = Math.max(fitting, READABLE_ZOOM);
    this.centre(middleOf(this.#size));
    // The condensed figure is read from its headings down.
    if (this.#figure.dataset.view === "origins") this.#moveTo(this.#x, Math.max(0, this.#y));
    const cards = cardsIn(this.#stage);
    /** @param {string} sort */
    const all = (sort) => cards.filter((card) => card.matches(sort));
    this.revealAll([
      ...all(".selected"),
      ...all(".focus"),
      ...all(".origin").slice(0, 1),
      ...all(".fold"),
    ]);
  }

  /**
   * Brings as many cards into view as can be read there, the first ones first. It moves and zooms no further than that takes.
   *
   * @param {(SVGGraphicsElement | undefined)[]} cards
   */
  revealAll(cards) {
    /** @param {DOMRect} box */
    const zoomFor = (box) =>
      Math.min(
        (this.#stage.clientWidth - MARGIN) / box.width,
        (this.#stage.clientHeight - MARGIN) / box.height,
      );
    const [first, ...others] = cards.flatMap((card) => (card ? [boxOf(card)] : []));
    if (!first) return;
    const smallest = Math.min(this.#zoom, SMALLEST_OPENING_ZOOM);
    const wanted = others.reduce(
      (kept, box) => (zoomFor(around(kept, box)) >= smallest ? around(kept, box) : kept),
      first,
    );
    if (zoomFor(wanted) < this.#zoom) {
      const anchor = new DOMPoint(this.#x + first.x * this.#zoom, this.#y + first.y * this.#zoom);
      this.zoom(Math.log(zoomFor(wanted) / this.#zoom) / Math.log(ZOOM_STEP), anchor);
    }
    this.#revealBox(wanted);
  }

  #fittingZoom() {
    return Math.min(
      this.#stage.clientWidth / this.#size.width,
      this.#stage.clientHeight / this.#size.height,
    );
  }

  fit() {
    this.#zoom = Math.min(LARGEST_OPENING_ZOOM, this.#fittingZoom());
    this.centre(middleOf(this.#size));
  }

  /**
   * @param {number} steps
   * @param {DOMPoint} [about] the point of the stage that stays where it is
   */
  zoom(steps, about = new DOMPoint(this.#stage.clientWidth / 2, this.#stage.clientHeight / 2)) {
    const smallest = Math.min(0.5, this.#fittingZoom());
    const zoom = Math.max(smallest, Math.min(LARGEST_ZOOM, this.#zoom * ZOOM_STEP ** steps));
    const growth = zoom / this.#zoom;
    this.#zoom = zoom;
    this.#moveTo(about.x - (about.x - this.#x) * growth, about.y - (about.y - this.#y) * growth);
  }

  /** @param {DOMPoint} point of the drawing */
  centre(point) {
    this.#moveTo(
      this.#stage.clientWidth / 2 - point.x * this.#zoom,
      this.#stage.clientHeight / 2 - point.y * this.#zoom,
    );
  }

  /**
   * Moves no further than it takes for a card to be in view.
   *
   * @param {SVGGraphicsElement | undefined} card
   */
  reveal(card) {
    if (card) this.#revealBox(boxOf(card));
  }

  /** @param {DOMRect} box */
  #revealBox(box) {
    /** @type {(now: number, start: number, end: number, room: number) => number} */
    const within = (now, start, end, room) => {
      if (now + start * this.#zoom < 0) return MARGIN / 2 - start * this.#zoom;
      return now + end * this.#zoom > room ? room - MARGIN / 2 - end * this.#zoom : now;
    };
    this.#moveTo(
      within(this.#x, box.left, box.right, this.#stage.clientWidth),
      within(this.#y, box.top, box.bottom, this.#stage.clientHeight),
    );
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #moveTo(x, y) {
    this.#x = x;
    this.#y = y;
    const zoom = this.#zoom;
    this.#sheet.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${zoom})`;
    this.#minimap.mark(
      new DOMRect(
        -x / zoom,
        -y / zoom,
        this.#stage.clientWidth / zoom,
        this.#stage.clientHeight / zoom,
      ),
    );
  }

  /**
   * No further than leaves some of the drawing in view.
   *
   * @param {number} x
   * @param {number} y
   */
  #panTo(x, y) {
    /** @type {(wanted: number, length: number, room: number) => number} */
    const within = (wanted, length, room) =>
      Math.max(KEPT_IN_VIEW - length * this.#zoom, Math.min(room - KEPT_IN_VIEW, wanted));
    this.#moveTo(
      within(x, this.#size.width, this.#stage.clientWidth),
      within(y, this.#size.height, this.#stage.clientHeight),
    );
  }

  /** A phone that is turned could lose the drawing from view. Its height changes at each scroll, and does not count. */
  #wireResizing() {
    let width = innerWidth;
    addEventListener("resize", () => {
      if (innerWidth !== width) this.#open();
      width = innerWidth;
    });
  }

  /** The wheel belongs to the page until the drawing has been clicked or tabbed into. */
  #wireEntering() {
    const stage = this.#stage;
    stage.addEventListener("focusin", () => stage.classList.add("entered"));
    stage.addEventListener("focusout", () => stage.classList.remove("entered"));
    stage.addEventListener(
      "wheel",
      (event) => {
        if (!stage.classList.contains("entered")) return;
        event.preventDefault();
        const corner = stage.getBoundingClientRect();
        if (event.ctrlKey || event.metaKey) {
          this.zoom(
            -Math.sign(event.deltaY) / 2,
            new DOMPoint(event.clientX - corner.x, event.clientY - corner.y),
          );
        } else {
          this.#panTo(this.#x - event.deltaX, this.#y - event.deltaY);
        }
      },
      { passive: false },
    );
  }

  #wireDragging() {
    const stage = this.#stage;
    /** @type {{ pointer: DOMPoint, x: number, y: number } | undefined} */
    let start;
    stage.addEventListener("dragstart", (event) => event.preventDefault());
    stage.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || event.target instanceof HTMLCanvasElement) return;
      start = { pointer: new DOMPoint(event.clientX, event.clientY), x: this.#x, y: this.#y };
    });
    stage.addEventListener("pointermove", (event) => {
      if (!start || !event.buttons) return;
      const [dx, dy] = [event.clientX - start.pointer.x, event.clientY - start.pointer.y];
      if (!stage.classList.contains("dragged") && Math.hypot(dx, dy) < DRAG_BEGINS) return;
      // Once captured, the click that ends the drag goes to the stage, and not to a card.
      stage.setPointerCapture(event.pointerId);
      stage.classList.add("dragged");
      this.#panTo(start.x + dx, start.y + dy);
    });
    for (const type of ["pointerup", "pointercancel"]) {
      stage.addEventListener(type, () => {
        start = undefined;
        stage.classList.remove("dragged");
      });
    }
  }
}
