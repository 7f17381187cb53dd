import { InputError } from "../../solver/errors.js";
import { readOptions, readRun } from "../../solver/options.js";
import type { RunOptions } from "../../solver/types.js";
import { runCase } from "../case.js";
import { readExercise } from "./format.js";
import { type Outcome, score } from "./score.js";
import type { Marks, Submission } from "./types.js";

/** Runs a program on each case of an exercise. The time limit is for each case. A faulty program is a result. */
export async function mark(submission: Submission, run?: RunOptions): Promise<Marks> {
  const { exercise, language, code, lang, catalogue, sentences, ...others } = { ...submission };
  for (const name of Object.keys(others)) {
    throw new InputError(`mark has no option “${name}”. The puzzle's settings go in the exercise's cases.`);
  }
  const wording = { lang, catalogue, sentences };
  const { t } = (await readOptions(wording, readRun(run).signal)).language;
  const task = await readExercise(exercise);
  const { puzzle, answer } = task;
  const outcomes: Outcome[] = [];
  for (const { settings, call, input } of task.cases) {
    // Confirming a cause takes many runs, and one mistake fails most cases.
    const explain = outcomes.every(({ result }) => result !== "wrong");
    const asked = { puzzle, settings: { ...settings, ...wording }, language, code, call, input, answer, explain };
    outcomes.push(await runCase(asked, run));
  }
  return score(task, outcomes, t);
}
