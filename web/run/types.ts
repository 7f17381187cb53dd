// The public types of towers-and-tours/run.
import type { GraphOptions, HanoiCheck, HanoiOptions, KnightOptions, TourCheck, Wording } from "../solver/types.js";

export interface Program extends Wording {
  language: "python" | "javascript" | "c" | "cpp" | (string & {});
  code: string | Uint8Array | ArrayBuffer;
  /** What the program reads from standard input. By default the number of discs, or the board's side. */
  input?: string | number;
}

export interface HanoiProgram extends Program, Omit<HanoiOptions, "moves"> {}
export interface TourProgram extends Program, Omit<KnightOptions, "moves"> {}
export interface WalkProgram extends Program, Omit<GraphOptions, "moves"> {}

export interface Fault {
  /**
   * `error` means that it threw, and `endless` that it ran out of time, stack or memory, or printed without end. It
   * `needs` a module, a window, a file, other input or Python 2.
   */
  kind: "syntax" | "error" | "endless" | "no-output" | "wrong" | "needs";
  /** From 1. It is absent if the result is undecided. */
  line?: number;
  text: string;
}

interface Run {
  output: string;
  /** How many calls of the program's own functions it made. */
  calls: number;
  /** A sentence, if the program passed the limit on recorded steps and ran on unrecorded. */
  unrecorded?: string;
  fault?: Fault;
}

export interface ProgramRun extends Run {
  /** The most calls that were under way at once, as far as the run was recorded. */
  depth: number;
}

export interface HanoiRun extends HanoiCheck, Run {}
export interface TourRun extends TourCheck, Run {}
