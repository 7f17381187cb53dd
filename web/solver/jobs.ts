/** How far a long job has come. */
export interface Progress {
  stage: string;
  fraction?: number;
}

export interface TaskOptions {
  signal: AbortSignal;
  timeLimitMs: number;
  onProgress(progress: Progress): void;
}

/** Runs a task of src/base/task.h in the solver. It rejects with an Error whose message is for the reader. */
export function runTask(_task: number, _request: Uint8Array, _options: TaskOptions): Promise<Uint8Array> {
  return Promise.reject(new Error("The solver is not part of this build."));
}
