// Loads the module once, and takes each job through the pool.
import type { SolverRequest } from "../generated/solver.js";
import { ENGLISH, type Language } from "../language/language.js";
import { copyOf } from "../turn.js";
import { compileSolver, workerSource } from "./assets.js";
import { IN_PAGE, measureDevice } from "./device.js";
import { Engine } from "./engine.js";
import { failure, reworded } from "./errors.js";
import { IN_NODE } from "./node.js";
import { Pool, type Ticket } from "./pool.js";
import { nodeThread, pageWorker } from "./ports.js";
import type { Order, Reply, Setup } from "./protocol.js";
import { Remote } from "./remote.js";
import type { RunOptions } from "./types.js";

export interface Handling extends Omit<RunOptions, "timeLimitMs"> {
  language?: Language;
  /** It must stop on time even in the middle of a long slice. */
  punctual?: boolean;
  /** A reader is waiting for it, so it does not queue behind a batch. */
  urgent?: boolean;
  /** Told how much time the job has left: when it begins, and then with its progress. */
  onClock?(leftMs: number): void;
  /** The reply to an earlier order of this job, which nobody waited for. */
  after?: Promise<Reply | undefined>;
}

const MOST_BYTES_IN_SHORT_SLICES = 100_000;

let compiling: Promise<WebAssembly.Module> | undefined;
let opened: { engine: Engine; pool: Pool } | undefined;
let lastId = 0;

export const newJobId = (): number => ++lastId;

export function loadModule(): Promise<WebAssembly.Module> {
  compiling ??= compileSolver().catch((error) => {
    compiling = undefined;
    throw failure(Error, "The solver could not be loaded: {cause}.", { cause: error });
  });
  return compiling;
}

async function openWorker(setup: Setup): Promise<Remote | undefined> {
  try {
    const remote = new Remote(setup, IN_PAGE ? pageWorker(workerSource) : await nodeThread(workerSource));
    if (await remote.ready) return remote;
  } catch {
    // No worker is allowed here.
  }
  return undefined;
}

async function openPool(): Promise<{ engine: Engine; pool: Pool }> {
  if (opened) return opened;
  const [module, { threads, megabytes }] = await Promise.all([loadModule(), measureDevice()]);
  const engine = new Engine({ module, megabytes });
  opened ??= { engine, pool: new Pool(threads, engine, () => openWorker({ module, megabytes }), !IN_PAGE) };
  return opened;
}

/** How many jobs can run at once. */
export const threadCount = async (): Promise<number> => (await openPool()).pool.threads;

async function hasLongSlices({ request }: Order, here: Engine): Promise<boolean> {
  if (request.length > MOST_BYTES_IN_SHORT_SLICES) return true;
  const question: Order = { id: newJobId(), kind: "isLargeBoard", request, timeLimitMs: Infinity };
  return JSON.parse((await here.run(question, () => {})).json);
}

/** Frees a job that was left resumable. */
export function forget(id: number): void {
  opened?.pool.cancel(id);
}

/** Rejects as soon as the signal aborts or `onProgress` throws, whatever the job is doing. */
export function submit<Kind extends SolverRequest>(order: Order<Kind>, handling: Handling): Promise<Reply<Kind>>;
export function submit(order: Order, handling: Handling): Promise<Reply> {
  const { signal, onProgress, punctual = false, urgent = false, onClock, after, language = ENGLISH } = handling;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const ticket: Ticket = { id: order.id, needsWorker: IN_PAGE, urgent };
    const end = () => {
      signal?.removeEventListener("abort", abort);
      opened?.pool.leave(ticket);
    };
    const stop = (reason: unknown) => {
      reject(reason);
      forget(order.id);
      end();
    };
    const abort = () => stop(signal?.reason);
    const run = async () => {
      const { engine, pool } = await openPool();
      // A page has a main thread to keep free. In Node a lone call is worth a thread only to stop on time.
      if (IN_NODE && punctual && (await hasLongSlices(order, engine))) ticket.needsWorker = true;
      signal?.throwIfAborted();
      const lane = await pool.enter(ticket);
      // A worker takes its request away, and the order may be given again.
      const { request: kept } = order;
      const request = lane.inWorker ? await copyOf(kept.length, (from, to) => kept.subarray(from, to)) : kept;
      // A worker that is started for punctuality must not be the cause of lateness.
      if (IN_PAGE || !ticket.needsWorker) await lane.opening;
      onClock?.(order.timeLimitMs);
      const [earlier] = await Promise.all([after, lane.opening]);
      signal?.throwIfAborted();
      if (earlier && !earlier.resumable) return earlier;
      return lane.run({ ...order, request, table: language.table }, (progress, leftMs) => {
        try {
          onClock?.(leftMs);
          onProgress?.(progress);
        } catch (error) {
          stop(error);
        }
      });
    };
    signal?.addEventListener("abort", abort);
    run()
      .finally(end)
      .then(resolve, (error) => reject(reworded(error, language.t)));
  });
}
