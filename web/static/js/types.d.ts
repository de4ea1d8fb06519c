// What the API answers.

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
