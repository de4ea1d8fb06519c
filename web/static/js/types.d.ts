// What the API answers, and the libraries that pages load as plain scripts.

declare const cytoscape: typeof import("cytoscape");
declare const dagre: typeof import("dagre");

interface Ref {
  kind: string;
  id: string;
}

interface Summary extends Ref {
  subject: string | null;
  title: string;
  missing: boolean;
}

interface Edge {
  type: string;
  from: Ref;
  to: Ref;
  bearing?: string;
  kind?: string;
  entry?: number;
}

interface Subgraph {
  nodes: Summary[];
  edges: Edge[];
  total: number;
  truncated: boolean;
}
