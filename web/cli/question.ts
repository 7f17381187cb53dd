// What the flags of `check` ask of every file.
import type { Solvable } from "../puzzles.js";
import { messageOf } from "../solver/errors.js";
import {
  checkHanoi,
  checkTour,
  type RunOptions,
  readGraph,
  solveGraph,
  solveHanoi,
  solveKnight,
} from "../solver/index.js";
import { hasGraph, type Options, type Settings, withFiles } from "./files.js";
import { UsageError } from "./outcome.js";
import { tell } from "./terminal.js";

/** Where the files give the board, a square in a flag may lie beyond the default one. */
const ROOMY_BOARD = "100x100";

export const checkText = (puzzle: Solvable, options: object, moves: string | Uint8Array, run?: RunOptions) =>
  (puzzle === "hanoi" ? checkHanoi : checkTour)({ ...options, moves }, run);

const refusalOf = (call: Promise<unknown>): Promise<string> => call.then(() => "", messageOf);

/** Why no file could answer these settings, or nothing. */
async function faultIn(puzzle: Solvable, options: Options): Promise<string> {
  const solve = { hanoi: solveHanoi, knight: solveKnight, graph: solveGraph }[puzzle];
  const asked = (more: Options = {}) => refusalOf(solve({ ...more, ...options }, { timeLimitMs: 0 }));
  const refusal = await asked();
  const fitsLargerBoard = refusal !== "" && puzzle === "knight" && (await asked({ board: ROOMY_BOARD })) === "";
  return fitsLargerBoard ? "" : refusal;
}

/** The graph is read once, for all the files. */
async function withGraphRead(settings: Settings, run: RunOptions): Promise<Options> {
  if (!hasGraph(settings)) throw new UsageError("Give the graph with --src FILE, --graph TEXT or --preset NAME.");
  const { graph, src, preset, format, directed, header, index, ...question } = settings;
  const { lang, catalogue, sentences } = settings;
  const read = await readGraph(
    { graph, src, preset, format, directed, header, index, lang, catalogue, sentences },
    run,
  );
  read.warnings.forEach(tell);
  return { ...question, graph: read };
}

/** Settings that are bad are no file's fault. */
export async function readQuestion(puzzle: Solvable, flags: Settings, run: RunOptions): Promise<Options> {
  for (const [name, value] of Object.entries(flags)) {
    // An unset variable of the shell must not leave the task open.
    if (value.trim() === "") throw new UsageError(`--${name} needs a value.`);
  }
  const settings = await withFiles(flags);
  const options = puzzle === "graph" ? await withGraphRead(settings, run) : settings;
  const fault = await faultIn(puzzle, options);
  if (fault) throw new UsageError(fault);
  return options;
}
