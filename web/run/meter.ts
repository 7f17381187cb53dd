// What a run has used. No limit is reached sooner because the machine is busy with other things.

const REPORT_EVERY_MS = 250;

export class Meter {
  /** The engine's own steps, weighted so that one unit takes about a millisecond. It is the same on every machine. */
  work = 0;
  #began = 0;
  #processorAtStart = 0;
  #nextReport = REPORT_EVERY_MS;

  /** A page cannot know its processor time, so there `processorMs` is the clock. */
  constructor(
    private readonly limits: { ms: number; work: number },
    private readonly processorMs: () => number,
    private readonly report: (usedMs: number) => void,
  ) {
    this.start();
  }

  /** Says that the engine is alive, though the program has not begun. */
  compiling(): void {
    this.report(0);
  }

  /** An engine calls this again once it has compiled, since the time is the program's. */
  start(): void {
    this.#began = performance.now();
    this.#processorAtStart = this.processorMs();
  }

  /** False once a limit has been passed. */
  spend(work: number): boolean {
    this.work += work;
    if (this.work > this.limits.work) return false;
    const elapsed = performance.now() - this.#began;
    if (elapsed < Math.min(this.#nextReport, this.limits.ms)) return true;
    // The processor's time includes that of the engine's compiler, on other threads.
    const used = Math.min(elapsed, this.processorMs() - this.#processorAtStart);
    if (elapsed >= this.#nextReport) {
      this.#nextReport = elapsed + REPORT_EVERY_MS;
      this.report(used);
    }
    return used <= this.limits.ms;
  }
}
