// The ways to mark one file.
import type { Translate } from "../language/translate.js";
import type { Solvable } from "../puzzles.js";
import { type Outcome, score } from "../run/exercise/score.js";
import type { Task } from "../run/exercise/types.js";
import { messageOf } from "../solver/errors.js";
import type { RunOptions } from "../solver/index.js";
import { languageOf, type Options, readBytes, requireReadable, type Settings } from "./files.js";
import type { Finding } from "./marks.js";
import { UsageError } from "./outcome.js";
import { type Execution, execute } from "./own-command.js";
import { checkText } from "./question.js";

/** It rejects if the file cannot be marked. */
export type Marker = (file: string, run: RunOptions) => Promise<Finding>;

const DEFAULT_TIME_LIMIT_MS = 10_000;
const OTHER_PROGRAMS = /\.(cs|go|hs|ipynb|java|kt|rb|rs|ts)$/i;
const NOT_RUN = "Only .py, .js, .c and .cpp files are run. For another language, give your own command with --run.";

/** A program is run in the sandbox, and any other file is what one printed. */
export function questionMarker(puzzle: Solvable, options: Options, input?: string): Marker {
  return async (file, run) => {
    const [bytes, language] = [await readBytes(file), languageOf(file)];
    if (OTHER_PROGRAMS.test(file)) throw new Error(NOT_RUN);
    if (!language) return checkText(puzzle, options, bytes, run);
    const { runHanoi, runTour } = await import("../run/index.js");
    return (puzzle === "hanoi" ? runHanoi : runTour)({ ...options, language, code: bytes, input }, run);
  };
}

export function exerciseMarker(exercise: string, wording: Settings): Marker {
  return async (file, run) => {
    const [code, language] = [await readBytes(file), languageOf(file)];
    if (!language) throw new Error(NOT_RUN);
    const { mark } = await import("../run/index.js");
    return mark({ ...wording, exercise, language, code }, run);
  };
}

const undecided = (text: string): Outcome => ({ result: "undecided", summary: text });

async function judge(puzzle: Solvable, options: object, execution: Execution): Promise<Outcome> {
  const { output, stopped, failure } = execution;
  if (stopped) return { ...undecided(stopped), fault: { kind: "endless", text: stopped } };
  const check = await checkText(puzzle, options, output).catch((error) => undecided(messageOf(error)));
  if (!failure) return check;
  const fault = { kind: "error", text: failure } as const;
  // Some compilers give a program that ends well an arbitrary status.
  if (check.result === "right") return { ...undecided(`${check.summary} ${failure}`), fault };
  return { ...check, result: "wrong", summary: failure, fault };
}

async function runAndJudge(
  command: string[],
  file: string,
  { timeLimitMs = DEFAULT_TIME_LIMIT_MS }: RunOptions,
  question: { puzzle: Solvable; options: object; input: string },
): Promise<Outcome> {
  requireReadable(file);
  return judge(question.puzzle, question.options, await execute(command, file, question.input, timeLimitMs));
}

export function commandMarker(command: string[], puzzle: Solvable, options: Options, input: string): Marker {
  return (file, run) => runAndJudge(command, file, run, { puzzle, options, input });
}

export function commandExerciseMarker(command: string[], task: Task, wording: Settings, t: Translate): Marker {
  const { puzzle } = task;
  const unseen = [
    task.cases.some(({ call }) => call) && "function",
    task.answer === "returned" && "answer",
    task.require.includes("recursive") && "require",
  ].find(Boolean);
  if (unseen || puzzle === "calls") {
    throw new UsageError(`--run sees only what a whole program prints, so it cannot mark the exercise's “${unseen}”.`);
  }
  return async (file, run) => {
    const outcomes: Outcome[] = [];
    for (const { settings, input = "" } of task.cases) {
      const options = { ...settings, ...wording };
      outcomes.push(await runAndJudge(command, file, run, { puzzle, options, input }));
    }
    return score(task, outcomes, t);
  };
}
