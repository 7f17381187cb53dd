// One case of an exercise: one call of a named function, or one run of the whole program.
import type { RunOptions } from "../solver/types.js";
import { type Case, judgeCase } from "./inquiry.js";
import { openBench } from "./request.js";
import type { Fault, HanoiRun, Program, TourRun } from "./types.js";

export interface CaseOptions extends Case, Pick<Program, "language" | "code" | "input"> {
  /** With `calls` no answer is judged, and a run is right if it ends well. */
  puzzle: "hanoi" | "knight" | "graph" | "calls";
  /** The options of `checkHanoi` or `checkTour`. */
  settings?: object;
  /** Look for the cause if it is wrong, which may take some seconds. */
  explain?: boolean;
}

export interface CaseRun extends Partial<Omit<HanoiRun, "assumed"> & Omit<TourRun, "assumed">> {
  result: "right" | "wrong" | "undecided";
  summary: string;
  fault?: Fault;
  output: string;
  calls: number;
  /** One of its functions was called while a call of it was running. */
  recursed: boolean;
  /** What the call returned, if that is a JSON value. */
  returned?: unknown;
}

const REQUESTS = { hanoi: "runHanoi", knight: "runTour", graph: "runTour", calls: "runGraph" } as const;

/** The program wrote it, so it may be anything. */
function returnedIn(json: string): { returned?: unknown } {
  try {
    return { returned: JSON.parse(json) };
  } catch {
    return {};
  }
}

export async function runCase(options: CaseOptions, run?: RunOptions): Promise<CaseRun> {
  const { puzzle, settings, language, code, input, explain = false } = options;
  const bench = await openBench(REQUESTS[puzzle], { ...settings, language, code, input }, run);
  const { verdict, leads } = await judgeCase(bench, options, explain);
  return { ...(verdict as CaseRun), recursed: leads.recursed, ...returnedIn(leads.returned) };
}
