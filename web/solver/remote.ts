// The caller's side of a worker.
import { failure, reviveError } from "./errors.js";
import type { OpenPort, Port } from "./ports.js";
import type { FromWorker, Order, Reply, Runner, Setup, ToWorker, Watcher } from "./protocol.js";

/** A live worker that has a job reports many times a second, except while it reads its input. */
const MOST_SILENT_SECONDS = 15;
const FEWEST_BYTES_READ_A_SECOND = 1_000_000;

interface Waiter {
  resolve(reply: Reply): void;
  reject(error: Error): void;
  watcher: Watcher;
}

export class Remote implements Runner {
  /** False if the worker may not start, or cannot be handed the module. */
  readonly ready: Promise<boolean>;
  dead = false;
  readonly #port: Port;
  readonly #waiters = new Map<number, Waiter>();
  #setReady: (ready: boolean) => void = () => {};
  #starting = true;
  #silentSeconds = 0;
  #watch: ReturnType<typeof setInterval> | undefined;

  constructor(setup: Setup, open: OpenPort) {
    this.ready = new Promise((resolve) => {
      this.#setReady = resolve;
    });
    this.#port = open(
      (message) => this.#receive(message),
      () => this.close(),
    );
    try {
      this.#send(setup);
    } catch {
      this.close();
    }
  }

  /** The order's request and file are moved to the worker. */
  run(order: Order, watcher: Watcher): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiters.set(order.id, { resolve, reject, watcher });
      const parts = order.file ? [order.request, order.file] : [order.request];
      for (const part of parts) this.#silentSeconds -= part.length / FEWEST_BYTES_READ_A_SECOND;
      this.#send(
        { order },
        parts.map((part) => part.buffer as ArrayBuffer),
      );
    });
  }

  cancel(id: number): void {
    if (this.dead) return;
    this.#waiters.get(id)?.reject(new Error("The job was cancelled."));
    this.#waiters.delete(id);
    this.#send({ cancel: id });
  }

  #send(message: ToWorker, moved: ArrayBuffer[] = []): void {
    this.#port.send(message, moved);
    this.#updateWatch();
  }

  #receive(message: FromWorker): void {
    this.#silentSeconds = 0;
    if ("ready" in message) {
      this.#starting = false;
      if (message.ready) this.#setReady(true);
      else this.close();
    } else if ("progress" in message) {
      this.#waiters.get(message.id)?.watcher(message.progress, message.leftMs);
    } else {
      const waiter = this.#waiters.get(message.id);
      this.#waiters.delete(message.id);
      if ("reply" in message) waiter?.resolve(message.reply);
      else waiter?.reject(reviveError(message.error));
    }
    this.#updateWatch();
  }

  /** Ticks are counted rather than time, so that a computer waking from sleep does not look like a dead worker. */
  #updateWatch(): void {
    const busy = !this.dead && (this.#starting || this.#waiters.size > 0);
    this.#port.hold(busy);
    if (busy && this.#port.diesSilently) {
      this.#watch ??= setInterval(() => ++this.#silentSeconds > MOST_SILENT_SECONDS && this.close(), 1000);
    } else {
      clearInterval(this.#watch);
      this.#watch = undefined;
      this.#silentSeconds = 0;
    }
  }

  close(): void {
    this.dead = true;
    this.#port.end();
    this.#setReady(false);
    const error = failure(Error, "The solver stopped unexpectedly. It will restart for the next request.");
    for (const waiter of this.#waiters.values()) waiter.reject(error);
    this.#waiters.clear();
    this.#updateWatch();
  }
}
