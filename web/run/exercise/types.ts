// The public types of an exercise and its marks. docs/exercises.md defines the format.
import type { Wording } from "../../solver/types.js";
import type { Fault, Program } from "../types.js";

export type ExercisePuzzle = "hanoi" | "knight" | "graph" | "calls";
export type Requirement = "shortest" | "recursive";
export type Answering = "returned" | "printed" | "either";
export type Result = "right" | "wrong" | "undecided";

/** As its author writes it. Keywords are plain strings, so that an imported JSON file fits. */
export interface Exercise {
  version: number;
  puzzle: string;
  function?: string;
  arguments?: readonly string[];
  answer?: string;
  require?: readonly string[];
  starter?: Readonly<Record<string, string>>;
  /** Each is the puzzle's settings, and perhaps `points`, `name` and `input`. */
  cases: readonly object[];
}

/** An exercise, or the text or bytes of its file. */
export type ExerciseSource = Exercise | string | Uint8Array | ArrayBuffer;

export interface Case {
  name: string;
  points: number;
  /** What the answer is checked against. */
  settings: Record<string, unknown>;
  /** The call that is made, if the exercise names a function. */
  call?: { name: string; arguments: unknown[] };
  /** Its standard input. */
  input?: string;
  /** For `calls`: the JSON of the value that is to be returned, or printed. */
  expect?: string;
}

/** An exercise that has been checked, with its cases worked out. */
export interface Task {
  puzzle: ExercisePuzzle;
  answer: Answering;
  require: Requirement[];
  starter: Record<string, string>;
  cases: Case[];
}

export interface Submission extends Wording, Pick<Program, "language" | "code"> {
  exercise: ExerciseSource;
}

export interface CaseMark {
  name: string;
  result: Result;
  /** What the case is worth. */
  points: number;
  /** What it earned: all of its points, or none. */
  score: number;
  summary: string;
  fault?: Fault;
  /** The answer is right, but misses this. */
  unmet?: Requirement;
}

export interface Marks {
  /** Wrong if any case is, and otherwise undecided if any is. */
  result: Result;
  score: number;
  outOf: number;
  cases: CaseMark[];
}
