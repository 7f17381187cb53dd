// What passes between a page or a program of Node's, and the sandbox in which a reader's program runs.

export type Language = "python" | "javascript" | "c" | "cpp";
/** A folder of dist/. */
export type EngineName = "python" | "javascript" | "clang";

/** A call of one of the program's functions. `Solution.move` is a method of a new instance. */
export interface Call {
  name: string;
  /** JSON values. */
  arguments: unknown[];
}

export interface Job {
  /**
   * `trace` records every step, and ends at the limit on steps. `bare` records none, and runs at the engine's own speed.
   * `model` gives the graph that the program describes. `outline` runs nothing, and gives an `Outline`.
   */
  task: "trace" | "bare" | "model" | "outline";
  language: Language;
  code: string;
  input: string;
  /** The words of its command line. */
  argv: string[];
  /** It is made once the top level has run, unrecorded. */
  call?: Call;
  /** For its random numbers, so that two runs take one course. */
  seed: number;
  limits: Limits;
}

export interface Limits {
  steps: number;
  /** As `Meter` counts it. */
  work?: number;
  outputBytes: number;
  memoryBytes: number;
  vertices: number;
  arcs: number;
}

/** As src/judge/program/recording.h reads it. Nothing in it is trusted. */
export interface Recording {
  /** An object whose first member is `ending`. */
  json: Uint8Array;
  events: Uint8Array;
}

export interface Outcome extends Recording {
  /** As `Meter` counts it. */
  work?: number;
  /** The sandbox has grown large, and should not be kept. */
  spent?: boolean;
}

/** The first message has the engine's files. Each has one reply, before which a run may report its `usedMs`. */
export type ToSandbox = { files: Uint8Array[] } | { job: Job; timeLimitMs: number };
export type FromSandbox = { outcome?: Outcome; failure?: string; usedMs?: number };

/** The recording of a run that left none. */
export function bareRecording(ending: string, line = 0, text = ""): Recording {
  return { json: new TextEncoder().encode(JSON.stringify({ ending, line, text })), events: new Uint8Array() };
}

/** A keyword of `Recording::ending`, without reading what may be megabytes. */
export function endingOf({ json }: Recording): string | undefined {
  return /^\{"ending": ?"([\w-]+)"/.exec(new TextDecoder().decode(json.subarray(0, 40)))?.[1];
}
