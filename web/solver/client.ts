// Loads the module once, and sends each job to the best place that there is to run it.
import { compileSolver, workerSource } from "./assets.js";
import { Engine } from "./engine.js";
import { messageOf } from "./errors.js";
import type { Order, Reply, Runner } from "./protocol.js";
import { Remote } from "./remote.js";
import type { RunOptions } from "./types.js";

let compiling: Promise<WebAssembly.Module> | undefined;
let choosing: Promise<Runner> | undefined;
let chosen: Runner | undefined;
let lastId = 0;

export const newJobId = (): number => ++lastId;

export function loadModule(): Promise<WebAssembly.Module> {
  compiling ??= compileSolver().catch((error) => {
    compiling = choosing = undefined;
    throw new Error(`The solver could not be loaded: ${messageOf(error)}.`, { cause: error });
  });
  return compiling;
}

/** Only a page has a main thread to keep free. */
async function chooseRunner(): Promise<Runner> {
  const module = await loadModule();
  if (typeof document === "undefined") return new Engine(module);
  try {
    const remote = new Remote(module, workerSource);
    if (await remote.ready) return remote;
  } catch {
    // This page allows no worker.
  }
  return new Engine(module);
}

async function currentRunner(): Promise<Runner> {
  if (chosen instanceof Remote && chosen.dead) chosen = choosing = undefined;
  choosing ??= chooseRunner();
  chosen = await choosing;
  return chosen;
}

/** Frees a job that was left resumable. */
export function forget(id: number): void {
  chosen?.cancel(id);
}

/** Rejects as soon as the signal aborts or `onProgress` throws, whatever the job is doing. */
export function submit(order: Order, { signal, onProgress }: RunOptions): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = (reason: unknown) => {
      reject(reason);
      forget(order.id);
      signal?.removeEventListener("abort", abort);
    };
    const abort = () => stop(signal?.reason);
    signal?.addEventListener("abort", abort);
    currentRunner()
      .then((runner) => {
        signal?.throwIfAborted();
        return runner.run(order, (progress) => {
          try {
            onProgress?.(progress);
          } catch (error) {
            stop(error);
          }
        });
      })
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
