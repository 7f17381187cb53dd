// towers-and-tours/run: runs a learner's program in a sandbox, and says what it did and what is wrong with it.
import { InputError } from "../solver/errors.js";
import { answerOf } from "../solver/protocol.js";
import type { Graph, RunOptions } from "../solver/types.js";
import { judgeProgram } from "./inquiry.js";
import { openBench } from "./request.js";
import type { RunRequest } from "./trial.js";
import type { HanoiProgram, HanoiRun, Program, ProgramRun, TourProgram, TourRun, WalkProgram } from "./types.js";

export { InputError, LimitError } from "../solver/errors.js";
export type { Graph, Progress, RunOptions } from "../solver/types.js";
export { readExercise } from "./exercise/format.js";
export { mark } from "./exercise/mark.js";
export type * from "./exercise/types.js";
export type * from "./types.js";

async function judged<Run>(kind: RunRequest, options: unknown, run: unknown): Promise<Run> {
  return (await judgeProgram(await openBench(kind, options, run))).verdict as Run;
}

/** Runs a program that prints or returns the moves of a tower. A faulty program is a result, with a `fault`. */
export function runHanoi(options: HanoiProgram, run?: RunOptions): Promise<HanoiRun> {
  return judged("runHanoi", options, run);
}

/** Runs a program that prints or returns a tour of a board or a graph. A faulty program is a result, with a `fault`. */
export function runTour(options: TourProgram | WalkProgram, run?: RunOptions): Promise<TourRun> {
  return judged("runTour", options, run);
}

/** Runs any program, and judges nothing. It has a `fault` if it did not end well. */
export async function runProgram(options: Program, run?: RunOptions): Promise<ProgramRun> {
  const { result, summary, ...rest } = await judged<ProgramRun & Record<"result" | "summary", string>>(
    "runProgram",
    options,
    run,
  );
  return rest;
}

/**
 * Runs a program that defines `vertices` and `joined(a, b)`, or `start` and `neighbours(v)`. A faulty program gives no
 * graph, so it is an InputError, which has the `fault`.
 */
export async function runGraph(options: Program, run?: RunOptions): Promise<Graph & { output: string }> {
  const bench = await openBench("runGraph", options, run);
  const { vertices, edges, source, output, fault } = answerOf(await bench.model());
  if (fault) throw Object.assign(new InputError(fault.text), { fault, output });
  const { directed, format } = source.read;
  return { vertices, edges, directed, format, ...source.notes, graphs: 1, output };
}
