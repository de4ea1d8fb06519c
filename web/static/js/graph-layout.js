// Places records in layers, sources on the left, and bends long links around what lies between.

/** Below this width in pixels, the layers go down the screen instead. */
const NARROW = 520;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {import("cytoscape").Core} view
 * @param {boolean} asLoop whether to put the records in a ring instead, in their given order
 */
export function layOut(view, asLoop) {
  const records = view.nodes().not(".area");
  if (asLoop) {
    const radius = Math.max(90, 24 * records.length);
    records.positions((_, index) => {
      const angle = (2 * Math.PI * index) / records.length;
      return { x: 1.5 * radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    });
    return;
  }

  const layers = new dagre.graphlib.Graph({ multigraph: true, compound: true });
  layers.setGraph({
    rankdir: view.width() < NARROW ? "BT" : "RL",
    nodesep: 22,
    edgesep: 16,
    ranksep: 72,
  });
  for (const node of view.nodes()) {
    layers.setNode(node.id(), node.isParent() ? {} : { width: 110, height: 46 });
    if (node.isChild()) layers.setParent(node.id(), node.data("parent"));
  }
  const links = view.edges().filter((edge) => !edge.isLoop());
  for (const edge of links) {
    const [right, left] = endsOf(edge);
    layers.setEdge(right.id(), left.id(), {}, edge.id());
  }
  dagre.layout(layers);

  view.batch(() => {
    for (const node of records) {
      const { x, y } = layers.node(node.id());
      node.position({ x, y });
    }
    for (const edge of links) {
      const [right, left] = endsOf(edge);
      const route = layers.edge(right.id(), left.id(), edge.id()).points.slice(1, -1);
      if (!right.same(edge.source())) route.reverse();
      if (route.length > 1) {
        edge.data("bends", relativeTo(edge.source().position(), edge.target().position(), route));
      }
    }
  });
}

/**
 * The right and the left end of a link. A claim is what its evaluations lead up to, so it goes to
 * their right, against the arrow.
 *
 * @param {import("cytoscape").EdgeSingular} edge
 */
function endsOf(edge) {
  return edge.hasClass("EVALUATES")
    ? [edge.target(), edge.source()]
    : [edge.source(), edge.target()];
}

/**
 * Points as Cytoscape wants them: how far along a straight link, and how far to its side.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} points
 */
function relativeTo(from, to, points) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy);
  return {
    weights: points.map(({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2),
    distances: points.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  };
}
