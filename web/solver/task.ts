import type { Language } from "../language/language.js";
import type { Reply } from "./protocol.js";
import type { Progress } from "./types.js";

export interface TaskOptions {
  signal: AbortSignal;
  language: Language;
  timeLimitMs: number;
  onProgress(progress: Progress): void;
}

/** A figure's request, which may be run again to go on from where it ran out of time. */
export interface Task<Answer = Pick<Reply, "data" | "resumable">> {
  run(options: TaskOptions): Promise<Answer>;
  forget(): void;
}
