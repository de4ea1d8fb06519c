// Moving about in the drawing, and saving it.

import { find } from "./dom.js";
import { themed } from "./graph-style.js";

const PADDING = 30;
const HEIGHT = { least: 240, most: 640 };
const ZOOM = { step: 1.4, illegible: 0.2, legible: 0.7 };
const LARGEST_IMAGE = 8000;

/** @type {Record<string, {x: number, y: number}>} */
const PANS = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

/**
 * Gives the drawing the height that its shape asks for, and never enlarges it.
 *
 * @param {import("cytoscape").Core} view
 * @param {HTMLElement} canvas
 */
export function fit(view, canvas) {
  const { w, h } = view.elements().boundingBox();
  const zoom = Math.min(1, (canvas.clientWidth - 2 * PADDING) / w);
  canvas.style.height = `${Math.min(HEIGHT.most, Math.max(HEIGHT.least, h * zoom + 2 * PADDING))}px`;
  view.resize().fit(undefined, PADDING);
  if (view.zoom() > 1) view.zoom(1).center();
}

/**
 * A drawing that fits only as a sliver opens on its record instead.
 *
 * @param {import("cytoscape").Core} view
 */
export function keepLegible(view) {
  if (view.zoom() < ZOOM.illegible) view.zoom(ZOOM.legible).center(view.$(".focus"));
}

/**
 * @param {import("cytoscape").Core} view
 * @param {HTMLElement} canvas
 * @param {HTMLElement} tools
 */
export function wireViewport(view, canvas, tools) {
  /** @param {number} factor */
  const zoom = (factor) =>
    view.zoom({
      level: view.zoom() * factor,
      renderedPosition: { x: view.width() / 2, y: view.height() / 2 },
    });
  const commands = {
    "zoom-in": () => zoom(ZOOM.step),
    "zoom-out": () => zoom(1 / ZOOM.step),
    fit: () => fit(view, canvas),
    save: () => save(view),
  };
  for (const [name, command] of Object.entries(commands)) {
    find(tools, `button[name=${name}]`, HTMLButtonElement).addEventListener("click", command);
  }
  canvas.addEventListener("keydown", (event) => {
    if (Object.hasOwn(PANS, event.key)) {
      event.preventDefault();
      view.panBy(PANS[event.key]);
    }
  });
  tools.hidden = false;
}

/** @param {import("cytoscape").Core} view */
function save(view) {
  const { w, h } = view.elements().boundingBox();
  const image = view.png({
    full: true,
    bg: themed("--surface"),
    scale: Math.min(2, LARGEST_IMAGE / Math.max(w, h)),
  });
  Object.assign(document.createElement("a"), { href: image, download: "lineage.png" }).click();
}
