// The parts of the explorer that are text: its legend, its table and its side panel.

import { element } from "./dom.js";
import { labelOf, spoken, typed, verbOf } from "./graph-elements.js";
import { captionOf, styleOf } from "./kinds.js";

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function action(label, onClick) {
  const button = element("button", "", label);
  button.addEventListener("click", onClick);
  return button;
}

/** @param {Summary[]} nodes */
export function legendOf(nodes) {
  const kinds = new Set(nodes.map((node) => (node.missing ? "missing" : node.kind)));
  return [...kinds].sort().map((kind) => {
    const item = element("li", kind === "missing" ? kind : styleOf(kind).shape, spoken(kind));
    item.style.setProperty("--hue", `var(--hue-${styleOf(kind).hue})`);
    return item;
  });
}

/**
 * A row for each record, from which the keyboard reaches all that the pointer does in the drawing.
 *
 * @param {Subgraph} graph
 * @param {Set<Edge>} faulty
 * @param {(record: Summary) => void} inspect
 * @param {(fold: Fold) => void} open
 */
export function rowsOf(graph, faulty, inspect, open) {
  const cells = new Map(graph.nodes.map((node) => [typed(node), element("td", "")]));
  const captions = new Map(graph.nodes.map((node) => [typed(node), captionOf(node)]));
  for (const edge of graph.edges) {
    cells
      .get(typed(edge.from))
      ?.append(
        element(
          "div",
          "",
          `${verbOf(edge, faulty)} ${spoken(edge.to.kind)} ${captions.get(typed(edge.to))}`,
        ),
      );
  }
  for (const fold of graph.folds ?? []) {
    const side = fold.direction === "up" ? "towards the sources" : "resting on it";
    cells
      .get(typed(fold.at))
      ?.append(
        action(
          `Open ${labelOf(fold)} ${fold.end ? `to ${captions.get(typed(fold.end))}` : side}`,
          () => open(fold),
        ),
      );
  }
  return graph.nodes.map((node) =>
    element(
      "tr",
      "",
      element(
        "td",
        "",
        action(`${spoken(node.kind)} ${captionOf(node)}`, () => inspect(node)),
        node.missing ? " missing" : node.subject ? ` about ${node.subject}` : "",
      ),
      cells.get(typed(node)) ?? "",
    ),
  );
}

/**
 * @param {Summary} record
 * @param {string} address its page
 * @param {HTMLElement[]} actions
 */
export function panelOf(record, address, actions) {
  const link = element("a", "", captionOf(record));
  link.setAttribute("href", address);
  const about = record.subject ? ` about ${record.subject}` : "";
  const says = record.missing ? "No file of the snapshot holds it." : record.title;
  return [
    element("p", "meta", spoken(record.kind) + about),
    element("p", "", element("strong", "", link)),
    element("p", "", says === captionOf(record) ? "" : says),
    element("div", "actions", ...actions),
  ];
}

/**
 * @param {string} type
 * @param {boolean} isFollowed
 * @param {() => void} onChange
 */
export function linkTypeSwitch(type, isFollowed, onChange) {
  const box = Object.assign(document.createElement("input"), {
    type: "checkbox",
    checked: isFollowed,
    name: type,
  });
  box.addEventListener("change", onChange);
  return element("label", "", box, ` ${spoken(type)}`);
}

/** @param {Subgraph} graph */
export function statusOf({ nodes, folds = [], truncated, total = 0 }) {
  const shown = `${nodes.length.toLocaleString("en")} ${nodes.length === 1 ? "record" : "records"}`;
  const rest = truncated
    ? ` of ${total.toLocaleString("en")}`
    : folds.length
      ? ", and more in the folds"
      : "";
  return `${shown}${rest}. Click one to inspect it, or double-click to go there.`;
}
