import { InputError } from "../../solver/errors.js";
import { readOptions, readRun } from "../../solver/options.js";
import type { RunOptions } from "../../solver/types.js";
import { CaseRunner } from "../case.js";
import type { ProgramOptions } from "../trial.js";
import { readExercise } from "./format.js";
import { type Outcome, score } from "./score.js";
import type { Marks, Submission, Task } from "./types.js";

/** Runs a program on each case of an exercise. The time limit is for each case. A faulty program is a result. */
export async function mark(submission: Submission, run?: RunOptions): Promise<Marks> {
  const { exercise, language, code, lang, catalogue, sentences, ...others } = { ...submission };
  for (const name of Object.keys(others)) {
    throw new InputError(`mark has no option “${name}”. The puzzle's settings go in the exercise's cases.`);
  }
  const watching = readRun(run);
  const wording = (await readOptions({ lang, catalogue, sentences }, watching.signal)).language;
  return markTask(await readExercise(exercise), { language, code }, { ...watching, language: wording });
}

export async function markTask(
  task: Task,
  program: Pick<Submission, "language" | "code">,
  options: ProgramOptions,
): Promise<Marks> {
  const runner = new CaseRunner(task, program, options);
  const outcomes: Outcome[] = [];
  for (const one of task.cases) {
    // Confirming a cause takes many runs, and one mistake fails most cases.
    const explain = outcomes.every(({ result }) => result !== "wrong");
    const bench = await runner.open(one);
    const { verdict, leads } = await (explain ? runner.explain(bench, one) : runner.run(bench, one));
    outcomes.push({ ...verdict, recursed: leads.recursed });
  }
  return score(task, outcomes, options.language.t);
}
