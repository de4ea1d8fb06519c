// The explorer in figure.graph. What it shows is in the page's URL, so Back and a pasted link work.

import { find } from "./dom.js";
import { elementsOf, faultyLinks, typed } from "./graph-elements.js";
import { layOut } from "./graph-layout.js";
import { stylesheet } from "./graph-style.js";
import { action, legendOf, linkTypeSwitch, panelOf, rowsOf, statusOf } from "./graph-text.js";
import { fit, keepLegible, wireViewport } from "./graph-viewport.js";
import { wireLights } from "./lights.js";

/** The page's parameters that the outline route takes too. */
const OUTLINE_STATE = ["up", "down", "step", "origins", "hide"];

const figure = find(document, "figure.graph", HTMLElement);
const canvas = find(figure, ".graph-canvas", HTMLElement);
const panel = find(figure, ".graph-panel", HTMLElement);
const status = find(figure, ".graph-status", HTMLElement);
const { source = "", recordPage = "", focus = "", mode = "" } = figure.dataset;
const isOutline = mode === "outline";

const view = cytoscape({
  container: canvas,
  style: stylesheet(),
  maxZoom: 2.5,
  autounselectify: true,
  textureOnViewport: true,
});

/** Counts drawings, so that a slow answer cannot overwrite a later one. */
let latest = 0;

const state = () => new URLSearchParams(location.search);

/** @param {Ref} ref */
const pageOf = ({ kind, id }) => `${recordPage}?${new URLSearchParams({ kind, id })}`;

/** @param {(state: URLSearchParams) => void} change */
function go(change) {
  const next = state();
  change(next);
  history.pushState(null, "", `?${next}`);
  draw();
}

/** @param {Fold} fold */
function open(fold) {
  if (isOutline) go((next) => next.append(fold.direction, typed(fold.at)));
  else go((next) => next.set("drawn", String(2 * view.nodes(".record").length)));
}

/** @param {Summary} [record] none closes the panel */
function inspect(record) {
  const next = state();
  if (record) next.set("selected", typed(record));
  else next.delete("selected");
  history.replaceState(
    null,
    "",
    `${location.pathname}${next.size ? "?" : ""}${next}${location.hash}`,
  );
  const wasHidden = panel.hidden;
  showSelection();
  if (panel.hidden !== wasHidden) fit(view, canvas);
  (record ? panel : canvas).focus({ preventScroll: !record });
}

function showSelection() {
  const selected = state().get("selected");
  const node = view.nodes(".record").filter((each) => typed(each.data("record")) === selected);
  view.nodes().removeClass("inspected");
  node.addClass("inspected");
  panel.hidden = node.empty();
  if (selected && node.nonempty()) {
    const expansions = [
      action("Expand one step", () => go((next) => next.append("step", selected))),
      action("Expand to the origins", () => go((next) => next.append("origins", selected))),
    ];
    const record = node.data("record");
    panel.replaceChildren(
      ...panelOf(record, pageOf(record), [
        ...(isOutline ? expansions : []),
        action("Close", () => inspect()),
      ]),
    );
  }
}

/** @param {Subgraph} graph */
function showLinkTypes(graph) {
  const hidden = state().getAll("hide");
  const switches = find(figure, ".link-types", HTMLElement);
  const offered = [...switches.querySelectorAll("input")].map((box) => box.name);
  const types = [
    ...new Set([...offered, ...graph.edges.map((edge) => edge.type), ...hidden]),
  ].sort();
  const focused = switches.querySelector(":focus")?.getAttribute("name");
  switches.replaceChildren(
    ...types.map((type) =>
      linkTypeSwitch(type, !hidden.includes(type), () =>
        go((next) =>
          hidden.includes(type) ? next.delete("hide", type) : next.append("hide", type),
        ),
      ),
    ),
  );
  if (focused) find(switches, `[name=${focused}]`, HTMLElement).focus();
}

/** @returns {Promise<Subgraph>} */
async function load() {
  if (figure.dataset.graph) return JSON.parse(figure.dataset.graph);
  const address = new URL(source, location.href);
  for (const [name, value] of state()) {
    if (name === "drawn") address.searchParams.set("limit", value);
    if (isOutline && OUTLINE_STATE.includes(name)) address.searchParams.append(name, value);
  }
  const response = await fetch(address);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** @param {Subgraph} graph */
function show(graph) {
  // The button that asked for this drawing is about to be replaced.
  const focusedPart = document.activeElement?.closest(".graph-table .scrolling, .graph-panel");
  view.elements().remove();
  const faulty = faultyLinks(graph, mode === "fault" ? focus : "");
  view.add(elementsOf(graph, focus, faulty));
  layOut(view, mode === "loop");
  showSelection();
  if (isOutline) showLinkTypes(graph);
  // After all that can move the canvas, since Cytoscape remembers where it is.
  fit(view, canvas);
  // Who has opened a fold wants to see what came out of it.
  if (!/[?&](up|down|step|origins|drawn)=/.test(location.search)) keepLegible(view);
  figure.dispatchEvent(new Event("drawn"));

  find(figure, ".legend", HTMLElement).replaceChildren(...legendOf(graph.nodes));
  find(figure, ".graph-table tbody", HTMLElement).replaceChildren(
    ...rowsOf(graph, faulty, inspect, open),
  );
  find(figure, ".graph-table", HTMLElement).hidden = false;
  const download = find(figure, ".graph-download", HTMLAnchorElement);
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(
    new Blob([JSON.stringify(graph)], { type: "application/json" }),
  );
  download.hidden = false;
  status.textContent = statusOf(graph);
  if (focusedPart instanceof HTMLElement) focusedPart.focus({ preventScroll: true });
}

async function draw() {
  const mine = ++latest;
  status.textContent = "Drawing…";
  figure.setAttribute("aria-busy", "true");
  try {
    const graph = await load();
    if (mine === latest) show(graph);
  } catch (error) {
    status.textContent = `The graph could not be drawn. ${error instanceof Error ? error.message : ""} Reload the page to try again.`;
  }
  if (mine === latest) figure.setAttribute("aria-busy", "false");
}

view.on("onetap", ".record", ({ target }) => inspect(target.data("record")));
view.on("dbltap", ".record", ({ target }) => location.assign(pageOf(target.data("record"))));
view.on("tap", ".fold", ({ target }) => open(target.data("fold")));
view.on("mouseover mouseout", ".record, .fold", ({ type }) =>
  canvas.classList.toggle("pointing", type === "mouseover"),
);
panel.addEventListener("keydown", (event) => event.key === "Escape" && inspect());
window.addEventListener("popstate", draw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  view.style(stylesheet()),
);
wireViewport(view, canvas, find(figure, ".graph-tools", HTMLElement));
wireLights(view);
draw();
