// towers-and-tours check
import type { Puzzle } from "../puzzles.js";
import { messageOf } from "../solver/errors.js";
import type { RunOptions } from "../solver/index.js";
import { languageOf, type Options, readBytes } from "./files.js";
import { readPuzzle, readTimeLimit, type Words } from "./flags.js";
import type { Command } from "./help.js";
import { findSubmissions, type Submission } from "./homework.js";
import { csv, JSON_LINES, type Mark, PLAIN, type Table } from "./marks.js";
import { Status, UsageError } from "./outcome.js";
import { checkText, readQuestion } from "./question.js";
import { print, showProgress, tell } from "./terminal.js";

/** As many as web/run/engines.ts runs at once, so that an endless program holds up only itself. */
const FILES_AT_ONCE = 2;
const ONLY_FOR_SOLVING = /^(moves|method|tour|order|notation|recursion|pin|construction)$/;
const OTHER_PROGRAMS = /\.(c|cc|cpp|cs|go|hs|ipynb|java|kt|rb|rs|ts)$/i;

interface Assignment {
  puzzle: Puzzle;
  options: Options;
  /** What programs read. */
  input?: string;
  run: RunOptions;
}

async function checkFile(assignment: Assignment, file: string) {
  const { puzzle, options, input, run } = assignment;
  const [bytes, language] = [await readBytes(file), languageOf(file)];
  if (OTHER_PROGRAMS.test(file)) throw new Error("Only .py and .js files are run. Check what this program prints.");
  if (!language) return checkText(puzzle, options, bytes, run);
  const { runHanoi, runTour } = await import("../run/index.js");
  return (puzzle === "hanoi" ? runHanoi : runTour)({ ...options, language, code: bytes, input }, run);
}

async function markOf(assignment: Assignment, { file, barred }: Submission): Promise<Mark> {
  if (barred) return { file, result: "unreadable", summary: barred };
  try {
    const check = await checkFile(assignment, file);
    return { file, ...check };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return { file, result: "unreadable", summary: messageOf(error) };
  }
}

async function readAssignment(puzzle: Puzzle, words: Words): Promise<Assignment> {
  const { input, ...flags } = words.settings;
  for (const name of Object.keys(flags)) {
    if (ONLY_FOR_SOLVING.test(name)) throw new UsageError(`check has no option --${name}.`);
  }
  const run = readTimeLimit(words);
  return { puzzle, options: await readQuestion(puzzle, flags, run), input, run };
}

function tableFor(puzzle: Puzzle, { own }: Words): Table {
  if (own.has("csv") && own.has("json")) throw new UsageError("Choose one of --csv and --json.");
  if (own.has("bom") && !own.has("csv")) throw new UsageError("--bom goes with --csv.");
  return own.has("csv") ? csv(puzzle) : own.has("json") ? JSON_LINES : PLAIN;
}

/** Prints each row as soon as those before it are known. */
async function markAll(assignment: Assignment, files: Submission[], table: Table): Promise<Mark["result"][]> {
  const results: Mark["result"][] = [];
  const queue = files.values();
  let printing: Promise<unknown> = Promise.resolve();
  const work = async (): Promise<void> => {
    for (const submission of queue) {
      const onProgress = (): void =>
        showProgress({ stage: `checking ${submission.file}`, fraction: results.length / files.length });
      onProgress();
      const marking = markOf({ ...assignment, run: { ...assignment.run, onProgress } }, submission);
      printing = Promise.all([marking, printing]).then(([mark]) => print(table.row(mark)));
      // Whatever goes wrong is heard at the end.
      printing.catch(() => {});
      results.push((await marking).result);
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  await printing;
  return results;
}

export const check: Command = {
  usage: "check hanoi|knight|graph [OPTION…] [FILE|FOLDER…]",
  about: "Marks what programs printed, a row a file. Files that end in .py or .js are run first.",
  flags: [
    { name: "csv", help: "Prints a table for a spreadsheet." },
    { name: "bom", help: "Starts the table with the mark that Excel needs to read accented letters." },
    { name: "json", help: "Prints the API's result for each file as a line of JSON." },
    { name: "time-limit", value: "SECONDS", help: "How long each program may run. By default 10." },
  ],
  uses: ({ name, figureOnly }) => (figureOnly ? ["lang", "input"].includes(name) : !ONLY_FOR_SOLVING.test(name)),
  async run(words) {
    const [puzzle, paths] = readPuzzle(words);
    const table = tableFor(puzzle, words);
    if ("moves" in words.settings) throw new UsageError("The moves to check come from files, or from standard input.");
    const files = findSubmissions(paths);
    if (files.length === 0) throw new Error(`There are no files in “${paths.join("”, “")}”.`);
    const assignment = await readAssignment(puzzle, words);
    await print((words.own.has("bom") ? "\ufeff" : "") + table.header);
    const results = await markAll(assignment, files, table);
    const count = (wanted: Mark["result"]): number => results.filter((result) => result === wanted).length;
    if (files.length > 1 && (table === PLAIN || process.stderr.isTTY)) {
      const undecided = count("undecided") > 0 ? `${count("undecided")} undecided, ` : "";
      tell(`${count("right")} right, ${count("wrong")} wrong, ${undecided}${count("unreadable")} unreadable.`);
    }
    if (count("wrong") + count("unreadable") > 0) return Status.bad;
    return count("undecided") > 0 ? Status.unknown : Status.good;
  },
};
