// What `check` is asked to mark, and against what.
import { existsSync } from "node:fs";
import { loadLanguage, wishIn } from "../language/language.js";
import type { Puzzle, Solvable } from "../puzzles.js";
import type { Case } from "../run/exercise/types.js";
import { messageOf } from "../solver/errors.js";
import { type Options, readText, STANDARD_INPUT, withFiles } from "./files.js";
import { puzzleNamed, readPuzzle, readTimeLimit, type Words } from "./flags.js";
import { commandExerciseMarker, commandMarker, exerciseMarker, type Marker, questionMarker } from "./markers.js";
import { UsageError } from "./outcome.js";
import { endCommandsOnExit, readCommand } from "./own-command.js";
import { readQuestion } from "./question.js";

export interface Assignment {
  puzzle: Puzzle;
  paths: string[];
  marker: Marker;
  /** Those of an exercise. */
  cases?: Case[];
  /** The settings of the task that the flags leave to the files. */
  open: string[];
}

export const ONLY_FOR_SOLVING = /^(moves|method|longest|tour|order|notation|recursion|pin|construction)$/;
const WORDING = ["lang", "catalogue", "sentences"];
const TASK_SETTINGS: Record<Solvable, string[]> = { hanoi: ["discs", "from", "to"], knight: ["board"], graph: [] };

function commandIn({ own }: Words, paths: string[]): string[] | undefined {
  const line = own.get("run");
  if (line === undefined) return undefined;
  if (paths.length === 0 || paths.includes(STANDARD_INPUT))
    throw new UsageError("Name the files that --run is to run.");
  const command = readCommand(line);
  endCommandsOnExit();
  return command;
}

/** As in the sandbox, a program reads the number of discs or the board's sides. */
async function usualInput(puzzle: Solvable, options: Options): Promise<string> {
  if (puzzle === "graph") return "";
  const { readExercise } = await import("../run/index.js");
  const question = Object.entries(options).filter(([name]) => !WORDING.includes(name));
  const { cases } = await readExercise({ version: 1, puzzle, cases: [Object.fromEntries(question)] });
  return cases[0]?.input ?? "";
}

async function readFlagged(words: Words): Promise<Assignment> {
  const [puzzle, paths] = readPuzzle(words);
  const { input, ...flags } = words.settings;
  if ("moves" in flags) throw new UsageError("The moves to check come from files, or from standard input.");
  for (const name of Object.keys(flags)) {
    if (ONLY_FOR_SOLVING.test(name)) throw new UsageError(`check has no option --${name}.`);
  }
  const command = commandIn(words, paths);
  const options = await readQuestion(puzzle, flags, readTimeLimit(words));
  const marker = command
    ? commandMarker(command, puzzle, options, input?.replace(/\n?$/, "\n") ?? (await usualInput(puzzle, options)))
    : questionMarker(puzzle, options, input);
  return { puzzle, paths, marker, open: TASK_SETTINGS[puzzle].filter((name) => !(name in options)) };
}

async function readExercised(words: Words, file: string): Promise<Assignment> {
  for (const name of Object.keys(words.settings)) {
    if (!WORDING.includes(name)) throw new UsageError(`--${name} does not go with --exercise. Put it in the cases.`);
  }
  const exercise = await readText(file);
  const { readExercise } = await import("../run/index.js");
  const task = await readExercise(exercise).catch((error) => {
    throw new Error(`${file}: ${messageOf(error)}`);
  });
  const [first = "", ...rest] = words.positionals;
  const named = existsSync(first) ? undefined : puzzleNamed(first);
  if (named && named !== task.puzzle) throw new UsageError(`The exercise is for ${task.puzzle}, not ${named}.`);
  const paths = named ? rest : words.positionals;
  if (paths.length === 0) throw new UsageError("Name the programs to mark, or their folder.");
  const command = commandIn(words, paths);
  const wording = await withFiles(words.settings);
  const { t } = await loadLanguage(wishIn((name) => wording[name]));
  const marker = command ? commandExerciseMarker(command, task, wording, t) : exerciseMarker(exercise, wording);
  return { puzzle: task.puzzle, paths, marker, cases: task.cases, open: [] };
}

/** Whatever is wrong with the flags or the exercise is found here, and is no file's fault. */
export function readAssignment(words: Words): Promise<Assignment> {
  const exercise = words.own.get("exercise");
  return exercise === undefined ? readFlagged(words) : readExercised(words, exercise);
}
