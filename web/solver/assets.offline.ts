// assets.ts for the offline script, which has the module inside it.
import bytes from "solver.wasm";

declare const SOLVER_WORKER_SOURCE: string;

export const workerSource: string = SOLVER_WORKER_SOURCE;

export function compileSolver(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes);
}
