// Draws each figure.graph from the graph that it carries, or the API route that it names.

import { layOut } from "./graph-layout.js";
import { lookOf, stylesheet } from "./graph-style.js";

const PADDING = 30;
const HEIGHT = { least: 180, most: 640 };

/** @param {Ref} ref */
const keyOf = ({ kind, id }) => JSON.stringify([kind, id]);

/** @param {string} word */
const spoken = (word) => word.toLowerCase().replaceAll("_", " ");

/**
 * @param {Subgraph} graph
 * @param {Ref} focus
 * @returns {import("cytoscape").ElementDefinition[]}
 */
function elementsOf(graph, focus) {
  // Cytoscape gets numbers for ids, since it reads some ids as selectors.
  const numbers = new Map(graph.nodes.map((node, index) => [keyOf(node), `n${index}`]));
  const nodes = graph.nodes.map((node) => ({
    data: { id: numbers.get(keyOf(node)), label: node.id, record: node, ...lookOf(node.kind) },
    classes: [node.missing ? "missing" : "", keyOf(node) === keyOf(focus) ? "focus" : ""].join(" "),
  }));
  const edges = graph.edges.map((edge, index) => ({
    data: {
      id: `e${index}`,
      source: numbers.get(keyOf(edge.from)),
      target: numbers.get(keyOf(edge.to)),
      label: edge.entry
        ? `entry ${edge.entry} cites`
        : spoken(edge.bearing ?? edge.kind ?? edge.type),
    },
    classes: `${edge.type} ${edge.bearing ?? ""}`,
  }));
  return [...nodes, ...edges];
}

/** @param {Summary[]} nodes */
function legendOf(nodes) {
  const kinds = new Set(nodes.map((node) => (node.missing ? "missing" : node.kind)));
  return [...kinds].sort().map((kind) => {
    const item = document.createElement("li");
    item.textContent = spoken(kind);
    item.className = kind === "missing" ? kind : lookOf(kind).shape;
    item.style.setProperty("--hue", `var(${lookOf(kind).hue})`);
    return item;
  });
}

/**
 * Gives the drawing the height that its shape asks for, and never enlarges it.
 *
 * @param {import("cytoscape").Core} view
 * @param {HTMLElement} canvas
 */
function fit(view, canvas) {
  const { w, h } = view.elements().boundingBox();
  const zoom = Math.min(1, (canvas.clientWidth - 2 * PADDING) / w);
  canvas.style.height = `${Math.min(HEIGHT.most, Math.max(HEIGHT.least, h * zoom + 2 * PADDING))}px`;
  view.resize().fit(undefined, PADDING);
  if (view.zoom() > 1) view.zoom(1).center();
}

/**
 * @param {HTMLElement} figure
 * @returns {Promise<Subgraph>}
 */
async function graphOf(figure) {
  const { source = "", graph } = figure.dataset;
  if (graph) return JSON.parse(graph);
  const response = await fetch(source);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLElement} status
 */
async function draw(figure, status) {
  const { recordPage = "", kind = "", id = "" } = figure.dataset;
  const graph = await graphOf(figure);

  const canvas = /** @type {HTMLElement} */ (figure.querySelector(".graph-canvas"));
  const view = cytoscape({
    container: canvas,
    elements: elementsOf(graph, { kind, id }),
    style: stylesheet(),
    layout: { name: "preset" },
    maxZoom: 2.5,
    autounselectify: true,
  });
  layOut(view);
  fit(view, canvas);
  view.on("tap", "node", ({ target }) => {
    const record = target.data("record");
    location.assign(`${recordPage}?${new URLSearchParams({ kind: record.kind, id: record.id })}`);
  });
  view.on("mouseover mouseout", "node", ({ type, target }) => {
    canvas.style.cursor = type === "mouseover" ? "pointer" : "";
    canvas.title = type === "mouseover" ? target.data("record").title : "";
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
    view.style(stylesheet()),
  );

  figure.querySelector(".legend")?.replaceChildren(...legendOf(graph.nodes));
  status.textContent = graph.truncated
    ? `The nearest ${graph.nodes.length} of ${graph.total.toLocaleString("en")} records. Click one to go on from there.`
    : `${graph.total} ${graph.total === 1 ? "record" : "records"}. Click one to open it.`;
}

for (const figure of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("figure.graph")
)) {
  const status = /** @type {HTMLElement} */ (figure.querySelector(".graph-status"));
  status.textContent = "Drawing…";
  draw(figure, status).catch((error) => {
    status.textContent = `The graph could not be drawn. ${error.message}`;
  });
}
