// Gives each run a sandbox to itself, and keeps the sandbox for the next run, since Python takes seconds to start.
import type { Progress } from "../solver/types.js";
import { fetchEngine } from "./assets.js";
import { bareRecording, type EngineName, type Job, type Outcome } from "./protocol.js";
import { Sandbox } from "./sandbox.js";

export interface Watchers {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** A long run says now and then how much time it has used. */
  onUse?(usedMs: number): void;
}

/** Further runs wait their turn, and their time has not begun. */
const MOST_AT_ONCE = 2;
/**
 * An engine stops by itself at the time limit, and then needs time to write its recording. It is killed only if it says
 * nothing for longer than that, so a busy machine changes no result.
 */
const GRACE_MS = 1500;
/** A compiler cannot be interrupted, so this is the limit of each compilation. */
const COMPILING_MS = 40_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

class Pool {
  #files?: Promise<Uint8Array[]>;
  readonly #downloading = new Set<(fraction: number) => void>();
  readonly #idle: Sandbox[] = [];
  readonly #queue: (() => void)[] = [];
  #busy = 0;

  constructor(private readonly engine: EngineName) {}

  async run(
    job: Job,
    timeLimitMs: number,
    stop: AbortSignal,
    report: (progress: Progress) => void,
    onUse: Watchers["onUse"],
  ): Promise<Outcome> {
    if (this.#busy++ >= MOST_AT_ONCE) await new Promise<void>((resolve) => this.#queue.push(resolve));
    try {
      stop.throwIfAborted();
      return await this.#runNow(job, timeLimitMs, stop, report, onUse);
    } finally {
      this.#busy--;
      this.#queue.shift()?.();
    }
  }

  /** The download goes on after a Stop, for the next run's sake. */
  async #download(report: (progress: Progress) => void): Promise<Uint8Array[]> {
    const listener = (fraction: number) => report({ stage: "downloading", fraction });
    this.#downloading.add(listener);
    this.#files ??= fetchEngine(this.engine, (fraction) => {
      for (const each of this.#downloading) each(fraction);
    });
    try {
      return await this.#files;
    } catch (error) {
      this.#files = undefined;
      throw error;
    } finally {
      this.#downloading.delete(listener);
    }
  }

  async #runNow(
    job: Job,
    timeLimitMs: number,
    stop: AbortSignal,
    report: (progress: Progress) => void,
    onUse: Watchers["onUse"],
  ) {
    let sandbox = this.#idle.pop();
    if (!sandbox || sandbox.ended) {
      const files = await this.#download(report);
      stop.throwIfAborted();
      report({ stage: "starting" });
      sandbox = new Sandbox();
      await sandbox.open(files);
    }
    report({ stage: "running" });
    let late = false;
    const end = sandbox.end.bind(sandbox, undefined);
    const expire = () => {
      late = true;
      end();
    };
    const watch = (usedMs: number) => {
      const compilingMs = this.engine === "clang" && usedMs === 0 ? COMPILING_MS : 0;
      return setTimeout(expire, Math.min(timeLimitMs * 1.25 + GRACE_MS + compilingMs, LONGEST_TIMER_MS));
    };
    let timer = watch(0);
    const onSignOfLife = (usedMs: number) => {
      clearTimeout(timer);
      timer = watch(usedMs);
      if (usedMs > 0) onUse?.(usedMs);
    };
    stop.addEventListener("abort", end);
    const { outcome } = stop.aborted ? { outcome: undefined } : await sandbox.ask({ job, timeLimitMs }, onSignOfLife);
    stop.removeEventListener("abort", end);
    clearTimeout(timer);
    if (outcome?.spent) end();
    if (!sandbox.ended) this.#idle.push(sandbox);
    return outcome ?? bareRecording(late ? "time" : "crash");
  }
}

const clang = new Pool("clang");
const pools = { python: new Pool("python"), javascript: new Pool("javascript"), c: clang, cpp: clang };

/** Rejects as soon as the signal aborts or `onProgress` throws, whatever the program is doing. */
export function record(job: Job, timeLimitMs: number, { signal, onProgress, onUse }: Watchers): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const stop = (reason: unknown) => {
      reject(reason);
      controller.abort();
    };
    const abort = () => stop(signal?.reason);
    const report = (progress: Progress) => {
      try {
        if (!controller.signal.aborted) onProgress?.(progress);
      } catch (error) {
        stop(error);
      }
    };
    signal?.addEventListener("abort", abort);
    pools[job.language]
      .run(job, timeLimitMs, controller.signal, report, onUse)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
