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

interface Kind {
  name: string;
  style: { shape: string; hue: string };
  traits: string[];
}

interface Edge {
  type: string;
  from: Ref;
  to: Ref;
  bearing?: string;
  kind?: string;
  entry?: number;
}

interface Fold {
  at: Ref;
  direction: "up" | "down";
  count: number;
  end: Ref | null;
}

interface Subgraph {
  nodes: Summary[];
  edges: Edge[];
  folds?: Fold[];
  total?: number;
  truncated?: boolean;
}

interface InputError {
  file: string;
  pointer: string;
  line: number;
  column: number;
  message: string;
  excerpt: { before: string; from: string } | null;
}

interface Problem {
  detail: string;
  errors?: InputError[];
  mapping?: object;
}

interface ImportStatus {
  state: "running" | "done" | "failed" | "cancelled";
  id?: string;
  phase?: string | null;
  done?: number;
  total?: number;
  snapshot?: string | null;
  problem?: Problem | null;
}
