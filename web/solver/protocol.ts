// What passes between the API, the worker and the module.
import type { SolverRequest, SolverRequests } from "../generated/solver.js";
import type { PlainError } from "./errors.js";
import type { Progress } from "./types.js";

export interface Order<Kind extends SolverRequest = SolverRequest> {
  /** An order with the id of a job that was left resumable goes on with it, if it is still kept. */
  id: number;
  kind: Kind;
  request: Uint8Array;
  /** Its text is added to the request's settings as `graph`, where the order runs, since it may take long to decode. */
  file?: Uint8Array;
  timeLimitMs: number;
  /** The table of its language; none is English. */
  table?: string;
}

export interface Reply<Kind extends SolverRequest = SolverRequest> {
  json: JsonText<SolverRequests[Kind]["gives"]>;
  data: Uint8Array;
  resumable: boolean;
}

/** Text that parses as a `Value`. The member is never there: it only carries the type. */
type JsonText<Value> = string & { readonly parsed?: Value };

export const answerOf = <Kind extends SolverRequest>({ json }: Reply<Kind>): SolverRequests[Kind]["gives"] =>
  JSON.parse(json);

/** The requests that take settings, as the API's do. */
export type ApiRequest = {
  [Kind in SolverRequest]: SolverRequests[Kind]["takes"] extends "settings" ? Kind : never;
}[SolverRequest];

/** What a thread needs to run jobs. `megabytes` is the memory that one search or count may use. */
export interface Setup {
  module: WebAssembly.Module;
  megabytes: number;
}

/** Told about a job as it runs, and how much of its time is left. */
export type Watcher = (progress: Progress, leftMs: number) => void;

/** Somewhere to run jobs: this thread, or a worker. */
export interface Runner {
  /** It has stopped for good. */
  readonly dead?: boolean;
  run(order: Order, watcher: Watcher): Promise<Reply>;
  /** Ends a job, running or kept. The promise of a running one rejects. */
  cancel(id: number): void;
  close?(): void;
}

export type ToWorker = Setup | { order: Order } | { cancel: number };

export type FromWorker =
  | { ready: boolean }
  | { id: number; progress: Progress; leftMs: number }
  | { id: number; reply: Reply }
  | { id: number; error: PlainError };
