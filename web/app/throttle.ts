/** Safari refuses more than a hundred changes of address in half a minute. */
const PAUSE_MS = 320;

type Action = (leaving: boolean) => void;

/** Runs the latest action at once, or after a pause that grows with what the last one cost, or as the page is left. */
export class Throttle {
  #pending: Action | undefined;
  #held: Action | undefined;
  #resting = false;

  constructor() {
    addEventListener("pagehide", () => this.flush(true));
  }

  run(action: Action): void {
    this.#pending = action;
    if (!this.#resting) this.#tick();
  }

  /** For an action that is not worth its cost until the next `flush`. */
  hold(action: Action): void {
    this.#held = action;
  }

  flush(leaving = false): void {
    const action = this.#pending ?? this.#held;
    this.#pending = this.#held = undefined;
    action?.(leaving);
  }

  #tick(): void {
    this.#resting = this.#pending !== undefined;
    if (!this.#resting) return;
    const start = performance.now();
    this.flush();
    setTimeout(() => this.#tick(), Math.max(PAUSE_MS, (performance.now() - start) * 4));
  }
}
