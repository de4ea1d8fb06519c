// Turns the API's graph into what Cytoscape draws, and names its parts in words.

import { captionOf, isLayered, styleOf } from "./kinds.js";

/**
 * An arrow leads from a conclusion to what it assesses.
 *
 * @type {Record<string, string>}
 */
const ALONG_THE_ARROW = { supports: "supported by", contradicts: "contradicted by" };

/** @param {Ref} ref */
export const typed = ({ kind, id }) => `${kind}/${id}`;

/** @param {string} word */
export const spoken = (word) => word.toLowerCase().replaceAll("_", " ");

/**
 * The links that cross subjects or layers, and all those of the record that holds a finding.
 *
 * @param {Subgraph} graph
 * @param {string} holder as kind/id, or empty
 */
export function faultyLinks(graph, holder) {
  const subjectOf = new Map(graph.nodes.map((node) => [typed(node), node.subject]));
  return new Set(
    graph.edges.filter(({ type, from, to }) => {
      const subjects = new Set([from, to].flatMap((end) => subjectOf.get(typed(end)) ?? []));
      return (
        typed(from) === holder ||
        (isLayered(from.kind) &&
          (subjects.size > 1 || (type === "DERIVED_FROM" && from.kind !== to.kind)))
      );
    }),
  );
}

/**
 * @param {Edge} edge
 * @param {Set<Edge>} faulty
 */
export function verbOf(edge, faulty) {
  const verb = edge.entry
    ? `entry ${edge.entry} cites`
    : spoken(edge.kind ?? ALONG_THE_ARROW[edge.bearing ?? ""] ?? edge.bearing ?? edge.type);
  return faulty.has(edge) ? `✕ ${verb}` : verb;
}

/** @param {Fold} fold */
export function labelOf(fold) {
  return `${fold.count.toLocaleString("en")} ${fold.end ? "steps" : "more"}`;
}

/**
 * @param {Subgraph} graph
 * @param {string} focus the record that the page is about, as kind/id
 * @param {Set<Edge>} faulty
 * @returns {import("cytoscape").ElementDefinition[]}
 */
export function elementsOf(graph, focus, faulty) {
  // Cytoscape gets numbers for ids, since it reads some ids as selectors.
  const numbers = new Map(graph.nodes.map((node, index) => [typed(node), `n${index}`]));
  /** @param {Ref} ref */
  const numberOf = (ref) => numbers.get(typed(ref));
  const subjects = [...new Set(graph.nodes.flatMap((node) => node.subject ?? []))];
  const areas = subjects.length > 1 ? subjects : [];

  const nodes = graph.nodes.map((node) => ({
    data: {
      id: numberOf(node),
      parent: node.subject && areas.length ? `s${areas.indexOf(node.subject)}` : undefined,
      label: captionOf(node),
      record: node,
      ...styleOf(node.kind),
    },
    classes: ["record", node.missing ? "missing" : "", typed(node) === focus ? "focus" : ""].join(
      " ",
    ),
  }));
  const edges = graph.edges.map((edge, index) => ({
    data: {
      id: `e${index}`,
      source: numberOf(edge.from),
      target: numberOf(edge.to),
      label: verbOf(edge, faulty),
    },
    classes: `${edge.type} ${edge.bearing ?? ""} ${faulty.has(edge) ? "faulty" : ""}`,
  }));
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
