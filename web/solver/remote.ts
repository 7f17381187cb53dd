// The page's side of the worker.
import { reviveError } from "./errors.js";
import type { FromWorker, Order, Reply, Runner, ToWorker } from "./protocol.js";
import type { Progress } from "./types.js";

/** A worker that the browser kills sends no event, but a live one that has a job reports many times a second. */
const MOST_SILENT_SECONDS = 15;

interface Waiter {
  resolve(reply: Reply): void;
  reject(error: Error): void;
  onProgress(progress: Progress): void;
}

export class Remote implements Runner {
  /** False if this page may not start the worker, or cannot hand it the module. */
  readonly ready: Promise<boolean>;
  dead = false;
  readonly #worker: Worker;
  readonly #waiters = new Map<number, Waiter>();
  #setReady: (ready: boolean) => void = () => {};
  #starting = true;
  #silentSeconds = 0;
  #watch: ReturnType<typeof setInterval> | undefined;

  /** A worker's script must have the page's origin, which a blob has wherever this script came from. */
  constructor(module: WebAssembly.Module, source: string) {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#worker = new Worker(address, { name: "Towers & Tours solver" });
    this.ready = new Promise((resolve) => {
      this.#setReady = resolve;
    });
    this.ready.then(() => URL.revokeObjectURL(address));
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die();
    };
    try {
      this.#send({ module });
    } catch {
      this.#die();
    }
  }

  run(order: Order, onProgress: (progress: Progress) => void): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiters.set(order.id, { resolve, reject, onProgress });
      this.#send({ order });
    });
  }

  cancel(id: number): void {
    this.#waiters.delete(id);
    this.#send({ cancel: id });
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
    this.#updateWatch();
  }

  #receive(message: FromWorker): void {
    this.#silentSeconds = 0;
    if ("ready" in message) {
      this.#starting = false;
      if (message.ready) this.#setReady(true);
      else this.#die();
    } else if ("progress" in message) {
      this.#waiters.get(message.id)?.onProgress(message.progress);
    } else {
      const waiter = this.#waiters.get(message.id);
      this.#waiters.delete(message.id);
      if ("reply" in message) waiter?.resolve(message.reply);
      else waiter?.reject(reviveError(message.error.name, message.error.message));
    }
    this.#updateWatch();
  }

  /** Ticks are counted rather than time, so that a computer waking from sleep does not look like a dead worker. */
  #updateWatch(): void {
    if (!this.dead && (this.#starting || this.#waiters.size > 0)) {
      this.#watch ??= setInterval(() => ++this.#silentSeconds > MOST_SILENT_SECONDS && this.#die(), 1000);
    } else {
      clearInterval(this.#watch);
      this.#watch = undefined;
      this.#silentSeconds = 0;
    }
  }

  #die(): void {
    this.dead = true;
    this.#worker.terminate();
    this.#setReady(false);
    const error = new Error("The solver stopped unexpectedly. It will restart for the next request.");
    for (const waiter of this.#waiters.values()) waiter.reject(error);
    this.#waiters.clear();
    this.#updateWatch();
  }
}
