// What passes between the API, the worker and the module. The numbers are those of src/solver.
import type { Progress } from "./types.js";

export const Call = {
  solveHanoi: 32,
  checkHanoi: 33,
  solveKnight: 34,
  solveGraph: 35,
  listTours: 36,
  countTours: 37,
  checkTour: 38,
  readGraph: 39,
  writeGraph: 40,
  isLargeBoard: 41,
} as const;
export const ResultKind = { tower: 0, tour: 1 } as const;
export const Accessor = { move: 0, position: 1, text: 2, indexOf: 3 } as const;

export interface Order {
  /** An order with the id of a job that was left resumable goes on with it, if it is still kept. */
  id: number;
  /** A call, or a figure's task. */
  kind: number;
  request: Uint8Array;
  timeLimitMs: number;
}

export interface Reply {
  json: string;
  data: Uint8Array;
  resumable: boolean;
}

/** Somewhere to run jobs: this thread, or a worker. */
export interface Runner {
  run(order: Order, onProgress: (progress: Progress) => void): Promise<Reply>;
  /** Ends a job, running or kept. What becomes of its promise is not defined. */
  cancel(id: number): void;
}

export type ToWorker = { module: WebAssembly.Module } | { order: Order } | { cancel: number };

export type FromWorker =
  | { ready: boolean }
  | { id: number; progress: Progress }
  | { id: number; reply: Reply }
  | { id: number; error: { name: string; message: string } };
