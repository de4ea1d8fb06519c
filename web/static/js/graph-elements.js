// Turns the API's graph into what Cytoscape draws, and names its parts in words.

import { lookOf } from "./graph-style.js";

/** @param {Ref} ref */
export const typed = ({ kind, id }) => `${kind}/${id}`;

/** @param {string} word */
export const spoken = (word) => word.toLowerCase().replaceAll("_", " ");

/** @param {Edge} edge */
export function verbOf(edge) {
  return edge.entry ? `entry ${edge.entry} cites` : spoken(edge.bearing ?? edge.kind ?? edge.type);
}

/** @param {Fold} fold */
export function labelOf(fold) {
  return `${fold.count.toLocaleString("en")} ${fold.end ? "steps" : "more"}`;
}

/**
 * @param {Subgraph} graph
 * @param {string} focus the record that the page is about, as kind/id
 * @param {boolean} showsFault whether the links of that record are what a finding is about
 * @returns {import("cytoscape").ElementDefinition[]}
 */
export function elementsOf(graph, focus, showsFault) {
  // Cytoscape gets numbers for ids, since it reads some ids as selectors.
  const numbers = new Map(graph.nodes.map((node, index) => [typed(node), `n${index}`]));
  /** @param {Ref} ref */
  const numberOf = (ref) => numbers.get(typed(ref));
  const subjects = [...new Set(graph.nodes.flatMap((node) => node.subject ?? []))];
  const areas = subjects.length > 1 ? subjects : [];
  const subjectOf = new Map(graph.nodes.map((node) => [typed(node), node.subject]));

  const nodes = graph.nodes.map((node) => ({
    data: {
      id: numberOf(node),
      parent: node.subject && areas.length ? `s${areas.indexOf(node.subject)}` : undefined,
      label: node.id,
      record: node,
      ...lookOf(node.kind),
    },
    classes: ["record", node.missing ? "missing" : "", typed(node) === focus ? "focus" : ""].join(
      " ",
    ),
  }));
  const edges = graph.edges.map((edge, index) => {
    const [from, to] = [edge.from, edge.to].map((end) => subjectOf.get(typed(end)));
    const faulty =
      (showsFault && typed(edge.from) === focus) ||
      (from && to && from !== to) ||
      (edge.type === "DERIVED_FROM" && edge.from.kind !== edge.to.kind);
    return {
      data: {
        id: `e${index}`,
        source: numberOf(edge.from),
        target: numberOf(edge.to),
        label: `${faulty ? "✕ " : ""}${verbOf(edge)}`,
      },
      classes: `${edge.type} ${edge.bearing ?? ""} ${faulty ? "faulty" : ""}`,
    };
  });
  const folds = (graph.folds ?? []).flatMap((fold, index) => {
    const stops = [numberOf(fold.at), `f${index}`, ...(fold.end ? [numberOf(fold.end)] : [])];
    if (fold.direction === "down") stops.reverse();
    return [
      { data: { id: `f${index}`, label: labelOf(fold), fold }, classes: "fold" },
      ...stops.slice(1).map((target, i) => ({
        data: { id: `f${index}-${i}`, source: stops[i], target, label: "" },
        classes: "folded",
      })),
    ];
  });
  return [
    ...areas.map((subject, index) => ({
      data: { id: `s${index}`, label: `about ${subject}` },
      classes: "area",
    })),
    ...nodes,
    ...edges,
    ...folds,
  ];
}
