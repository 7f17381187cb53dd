// What passes between a page or a program of Node's, and the sandbox in which a reader's program runs.

export type Language = "python" | "javascript";

/** What src/solver/running.cpp asks to have run. */
export interface Job {
  language: Language;
  code: string;
  input: string;
  /** The program describes a graph, and is not traced. */
  models: boolean;
  limits: { steps: number; outputBytes: number; memoryBytes: number; vertices: number; arcs: number };
}

/** As src/judge/program/recording.h reads it. Nothing in it is trusted. */
export interface Recording {
  json: Uint8Array;
  events: Uint8Array;
}

export interface Outcome extends Recording {
  /** The sandbox has grown large, and should not be kept. */
  spent?: boolean;
}

/** The first message has the engine's files. Each has one reply. */
export type ToSandbox = { files: Uint8Array[] } | { job: Job; timeLimitMs: number };
export type FromSandbox = { outcome?: Outcome; failure?: string };

export interface Engine {
  run(job: Job, deadline: number): Outcome | Promise<Outcome>;
}

/** The recording of a run that left none. */
export function bareRecording(ending: string, line = 0, text = ""): Recording {
  return { json: new TextEncoder().encode(JSON.stringify({ ending, line, text })), events: new Uint8Array() };
}
