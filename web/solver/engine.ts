// Runs jobs on this thread, in short slices that take turns with each other and with everything else.
import { SOLVER_REQUESTS, Status } from "../generated/solver.js";
import { nextTurn } from "../turn.js";
import { Core } from "./core.js";
import { decodeText } from "./decode.js";
import type { Order, Reply, Runner, Setup, Watcher } from "./protocol.js";
import { packSettings, unpackSettings } from "./wire.js";

const SLICE_MS = 12;
const PROGRESS_MS = 50;
/** Nobody frees a result, so only the latest jobs that could go on are kept. An older one starts again. */
const MOST_KEPT = { searches: 2, listings: 16 };

/** A job as the module holds it. */
interface Handle {
  core: Core;
  address: number;
  listing: boolean;
}

export class Engine implements Runner {
  readonly #setup: Setup;
  readonly #running = new Map<number, Handle>();
  readonly #kept = new Map<number, Handle>();
  #core: Core | undefined;
  /** The time that all jobs have spent in the module. */
  #busyMs = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async run(order: Order, watcher: Watcher): Promise<Reply> {
    let turnBegan = performance.now();
    let deadline = turnBegan + order.timeLimitMs;
    let nextReport = 0;
    let job = this.#kept.get(order.id) ?? this.#start(order);
    this.#kept.delete(order.id);
    try {
      for (;;) {
        // Another job may have broken the instance that they shared.
        if (job.core.broken) job = this.#start(order);
        this.#running.set(order.id, job);
        const { core, address } = job;
        core.speak(order.table);
        const slice = Math.min(SLICE_MS / this.#running.size, deadline - performance.now());
        let status = core.call((module) => module.run(address, slice));
        if (status === Status.working && performance.now() >= deadline) {
          status = core.call((module) => module.giveUp(address, order.timeLimitMs));
        }
        const now = performance.now();
        this.#busyMs += now - turnBegan;
        if (status !== Status.working) {
          const reply = core.reply(status);
          if (reply.resumable) this.#keep(order.id, job);
          return reply;
        }
        if (now >= nextReport) {
          nextReport = now + PROGRESS_MS;
          watcher(JSON.parse(core.text(status)), deadline - now);
        }
        const busyBefore = this.#busyMs;
        await nextTurn();
        if (this.#running.get(order.id) !== job) throw new Error("The job was cancelled.");
        // The turns of other jobs do not count against this one.
        deadline += this.#busyMs - busyBefore;
        turnBegan = performance.now();
      }
    } finally {
      if (this.#running.get(order.id) === job) this.cancel(order.id);
    }
  }

  cancel(id: number): void {
    const job = this.#running.get(id) ?? this.#kept.get(id);
    this.#running.delete(id);
    this.#kept.delete(id);
    if (this.#running.size + this.#kept.size === 0 && this.#core?.bloated) this.#core = undefined;
    if (job && job.core === this.#core && !job.core.broken) job.core.call((module) => module.drop(job.address));
  }

  #start({ kind, request, file, table }: Order): Handle {
    if (!this.#core || this.#core.broken) {
      this.#core = new Core(this.#setup.module);
      this.#core.call((module) => module.limitMemory(this.#setup.megabytes));
    }
    this.#core.speak(table);
    const input = file ? packSettings([...unpackSettings(request), ["graph", decodeText(file)]]) : request;
    const address = this.#core.call((module) => module.start(SOLVER_REQUESTS.indexOf(kind)), input);
    return { core: this.#core, address, listing: kind === "listTours" };
  }

  #keep(id: number, job: Handle): void {
    this.#running.delete(id);
    this.#kept.set(id, job);
    const alike = [...this.#kept].filter(([, other]) => other.listing === job.listing);
    for (const [old] of alike.slice(0, -(job.listing ? MOST_KEPT.listings : MOST_KEPT.searches))) this.cancel(old);
  }
}
