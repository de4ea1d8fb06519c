// How records and links look. Shape carries the kind and line style the bearing, so that neither
// depends on colour alone.

import { hues } from "./kinds.js";

/** @param {string} name a custom property of the page's theme */
export function themed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/** @returns {import("cytoscape").StylesheetJson} */
export function stylesheet() {
  // Asked once here: asking for each of a thousand nodes would be slow.
  const colours = new Map(hues.map((hue) => [hue, themed(`--hue-${hue}`)]));
  const label = {
    label: "data(label)",
    "font-family": themed("--sans"),
    "text-background-color": themed("--surface"),
    "text-background-opacity": 0.9,
    "text-background-padding": "2px",
    "min-zoomed-font-size": 5,
  };
  /** @param {string} name */
  const line = (name) => ({ "line-color": themed(name), "target-arrow-color": themed(name) });
  return [
    {
      selector: "node.record",
      style: {
        ...label,
        width: 26,
        height: 26,
        shape: (node) => node.data("shape"),
        "background-color": (node) => colours.get(node.data("hue")) ?? "",
        color: themed("--ink"),
        "font-size": 13,
        "text-valign": "bottom",
        "text-margin-y": 5,
        "text-wrap": "ellipsis",
        "text-max-width": "130px",
      },
    },
    {
      selector: "node.missing",
      style: {
        "background-opacity": 0,
        "border-width": 2,
        "border-style": "dashed",
        "border-color": themed("--error"),
      },
    },
    {
      selector: "node.focus",
      style: {
        "outline-width": 3,
        "outline-offset": 3,
        "outline-color": themed("--ink"),
        "font-weight": "bold",
        "text-margin-y": 9,
      },
    },
    {
      selector: "node.inspected",
      style: {
        "underlay-color": themed("--accent"),
        "underlay-opacity": 0.3,
        "underlay-padding": 9,
      },
    },
    {
      selector: "node.fold",
      style: {
        ...label,
        shape: "round-rectangle",
        width: 96,
        height: 26,
        "background-color": themed("--surface"),
        "border-width": 1.5,
        "border-style": "dashed",
        "border-color": themed("--link"),
        color: themed("--link"),
        "font-size": 12,
        "text-valign": "center",
      },
    },
    {
      selector: "node.area",
      style: {
        ...label,
        shape: "round-rectangle",
        "background-color": themed("--sunken"),
        "border-color": themed("--line"),
        padding: "14px",
        color: themed("--muted"),
        "font-size": 12,
        "text-valign": "top",
      },
    },
    {
      selector: "edge",
      style: {
        ...label,
        ...line("--line-strong"),
        width: 1.4,
        "curve-style": "bezier",
        "target-arrow-shape": "triangle",
        color: themed("--muted"),
        "font-size": 10,
      },
    },
    {
      selector: "edge[bends]",
      style: {
        "curve-style": "unbundled-bezier",
        "edge-distances": "node-position",
        "control-point-weights": (edge) => edge.data("bends").weights,
        "control-point-distances": (edge) => edge.data("bends").distances,
      },
    },
    { selector: "edge.supports", style: { ...line("--good"), width: 2 } },
    {
      selector: "edge.contradicts",
      style: { ...line("--error"), width: 2, "line-style": "dashed", "target-arrow-shape": "tee" },
    },
    { selector: "edge.ATTRIBUTED_TO, edge.not_relevant", style: { "line-style": "dotted" } },
    { selector: "edge.folded", style: { ...line("--link"), "line-style": "dashed" } },
    {
      selector: "edge.faulty",
      style: {
        ...line("--error"),
        width: 3,
        color: themed("--error"),
        "font-size": 12,
        "font-weight": "bold",
      },
    },
    { selector: ".unlit", style: { opacity: 0.2 } },
  ];
}
