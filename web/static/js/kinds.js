// What the snapshot's format says of each kind of record.
import { find } from "./dom.js";

/** @type {Kind[]} */
const declared = JSON.parse(find(document, "figure.graph", HTMLElement).dataset.kinds ?? "[]");
const byName = new Map(declared.map((kind) => [kind.name, kind]));

export const hues = [...new Set(declared.map((kind) => kind.style.hue))];

/** @param {string} kind */
export const styleOf = (kind) => byName.get(kind)?.style ?? { shape: "triangle", hue: "grey" };

/** @param {string} kind */
export const isLayered = (kind) => byName.get(kind)?.traits.includes("LAYERED") ?? false;

/** @param {Summary} record */
export const captionOf = ({ kind, id, title }) =>
  byName.get(kind)?.traits.includes("CAPTIONED") ? title : id;
