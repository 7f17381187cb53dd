/** Safari refuses more than a hundred changes of address in half a minute. */
const PAUSE_MS = 320;

/** Runs the latest action at once, or after a pause that grows with what the last one cost. */
export class Throttle {
  #pending: (() => void) | undefined;
  #held: (() => void) | undefined;
  #resting = false;

  run(action: () => void): void {
    this.#pending = action;
    if (!this.#resting) this.#tick();
  }

  /** For an action that is not worth its cost until the next `flush`. */
  hold(action: () => void): void {
    this.#held = action;
  }

  flush(): void {
    const action = this.#pending ?? this.#held;
    this.#pending = this.#held = undefined;
    action?.();
  }

  #tick(): void {
    this.#resting = this.#pending !== undefined;
    if (!this.#resting) return;
    const start = performance.now();
    this.flush();
    setTimeout(() => this.#tick(), Math.max(PAUSE_MS, (performance.now() - start) * 4));
  }
}
