// towers-and-tours/run: runs a learner's program in a sandbox, and says what it did and what is wrong with it.
import { Request } from "../generated/solver.js";
import { InputError } from "../solver/errors.js";
import { readOptions, readRun } from "../solver/options.js";
import type { Graph, RunOptions } from "../solver/types.js";
import { packSettings } from "../solver/wire.js";
import { runAndJudge } from "./errand.js";
import type { Fault, HanoiProgram, HanoiRun, Program, TourProgram, TourRun } from "./types.js";

export { InputError, LimitError } from "../solver/errors.js";
export type { Graph, Progress, RunOptions } from "../solver/types.js";
export type * from "./types.js";

async function call(kind: Request, options: unknown, run: unknown) {
  const watching = readRun(run);
  const { settings, language } = await readOptions(options, watching.signal);
  return JSON.parse((await runAndJudge(kind, packSettings(settings), { ...watching, language }, false)).json);
}

/** Runs a program that prints or returns the moves of a tower. A faulty program is a result, with a `fault`. */
export function runHanoi(options: HanoiProgram, run?: RunOptions): Promise<HanoiRun> {
  return call(Request.runHanoi, options, run);
}

/** Runs a program that prints or returns a tour of a board. A faulty program is a result, with a `fault`. */
export function runTour(options: TourProgram, run?: RunOptions): Promise<TourRun> {
  return call(Request.runTour, options, run);
}

/**
 * Runs a program that defines `vertices` and `joined(a, b)`, or `start` and `neighbours(v)`. A faulty program gives no
 * graph, so it is an InputError, which has the `fault`.
 */
export async function runGraph(options: Program, run?: RunOptions): Promise<Graph & { output: string }> {
  const result = await call(Request.runGraph, options, run);
  const { fault, output }: { fault?: Fault; output: string } = result;
  if (fault) throw Object.assign(new InputError(fault.text), { fault, output });
  return result;
}
