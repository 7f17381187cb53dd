// towers-and-tours check
import { resolve } from "node:path";
import { messageOf } from "../solver/errors.js";
import type { RunOptions } from "../solver/index.js";
import { requireAgreement } from "./agreement.js";
import { type Assignment, ONLY_FOR_SOLVING, readAssignment } from "./assignment.js";
import { readTimeLimit, type Words } from "./flags.js";
import type { Command } from "./help.js";
import { findSubmissions, type Submission, soleSubmission } from "./homework.js";
import type { Marker } from "./markers.js";
import type { Mark } from "./marks.js";
import { Status, UsageError } from "./outcome.js";
import { csv } from "./reports/csv.js";
import { gradescope } from "./reports/gradescope.js";
import { junit } from "./reports/junit.js";
import { JSON_LINES, PLAIN } from "./reports/lines.js";
import type { Report } from "./reports/report.js";
import { print, showProgress, tell } from "./terminal.js";

/** As many as web/run/engines.ts runs at once, so that an endless program holds up only itself. */
const FILES_AT_ONCE = 2;
const FORMATS = ["csv", "json", "junit", "gradescope"];

function reportFor({ own }: Words, { puzzle, cases }: Assignment): Report {
  if (FORMATS.filter((name) => own.has(name)).length > 1) {
    throw new UsageError("Choose one of --csv, --json, --junit and --gradescope.");
  }
  if (own.has("bom") && !own.has("csv")) throw new UsageError("--bom goes with --csv.");
  const tests = cases ?? [{ name: puzzle, points: 1 }];
  if (own.has("csv")) return csv(puzzle, cases, own.has("bom"));
  if (own.has("junit")) return junit(tests);
  if (own.has("gradescope")) return gradescope(tests);
  return own.has("json") ? JSON_LINES : PLAIN;
}

function submissionsFor({ own }: Words, { paths }: Assignment): Submission[] {
  const exercise = own.get("exercise");
  const found = findSubmissions(paths).filter(({ file }) => !exercise || resolve(file) !== resolve(exercise));
  if (own.has("gradescope")) return [soleSubmission(found, paths)];
  if (found.length === 0) throw new Error(`There are no files in “${paths.join("”, “")}”.`);
  return found;
}

async function markOf(marker: Marker, { file, barred }: Submission, run: RunOptions): Promise<Mark> {
  if (barred) return { file, result: "unreadable", summary: barred };
  try {
    const { result, ...rest } = await marker(file, run);
    return { file, result, ...rest };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return { file, result: "unreadable", summary: messageOf(error) };
  }
}

/** In the order of the files. The next few are marked meanwhile, however long one takes. */
async function* marksOf(marker: Marker, files: Submission[], run: RunOptions): AsyncGenerator<Mark> {
  const marking: Promise<Mark>[] = [];
  let done = 0;
  const startNext = (): void => {
    const submission = files[marking.length];
    if (!submission) return;
    const onProgress = (): void =>
      showProgress({ stage: `checking ${submission.file}`, fraction: done / files.length });
    onProgress();
    const mark = markOf(marker, submission, { ...run, onProgress });
    marking.push(mark);
    // Whatever goes wrong is heard in its turn.
    mark.then(
      () => {
        done++;
        startNext();
      },
      () => {},
    );
  };
  for (let lane = 0; lane < FILES_AT_ONCE; lane++) startNext();
  yield* marking;
}

function conclude(marks: Mark[], tellsTotals: boolean): Status {
  const count = (wanted: Mark["result"]): number => marks.filter(({ result }) => result === wanted).length;
  const undecided = count("undecided") > 0 ? `${count("undecided")} undecided, ` : "";
  if (tellsTotals)
    tell(`${count("right")} right, ${count("wrong")} wrong, ${undecided}${count("unreadable")} unreadable.`);
  if (count("wrong") + count("unreadable") > 0) return Status.bad;
  return count("undecided") > 0 ? Status.unknown : Status.good;
}

export const check: Command = {
  usage:
    "check hanoi|knight|graph [OPTION…] [FILE|FOLDER…]\n       towers-and-tours check --exercise FILE [OPTION…] FILE|FOLDER…",
  about: "Marks programs or what they printed, a row a file. Python, JavaScript, C and C++ run in a sandbox.",
  flags: [
    { name: "exercise", value: "FILE", help: "Marks each program on the cases of this exercise." },
    { name: "run", value: "COMMAND", help: "Runs each file by your own command, such as 'java {}', with no sandbox." },
    { name: "csv", help: "Prints a table for a spreadsheet." },
    { name: "bom", help: "Starts the table with the mark that Excel needs to read accented letters." },
    { name: "json", help: "Prints the API's result for each file as a line of JSON." },
    { name: "junit", help: "Prints JUnit XML." },
    { name: "gradescope", help: "Prints Gradescope's results.json, for one student's submission." },
    { name: "time-limit", value: "SECONDS", help: "How long each program may run, on each case. By default 10." },
  ],
  uses: ({ name, figureOnly }) => (figureOnly ? ["lang", "input"].includes(name) : !ONLY_FOR_SOLVING.test(name)),
  async run(words) {
    const assignment = await readAssignment(words);
    const report = reportFor(words, assignment);
    const files = submissionsFor(words, assignment);
    // No row may be printed while the files could still disagree.
    const holdsRows = files.length > 1 && assignment.open.length > 0;
    const marks: Mark[] = [];
    let unprinted = report.header ?? "";
    for await (const mark of marksOf(assignment.marker, files, readTimeLimit(words))) {
      marks.push(mark);
      unprinted += report.row?.(mark) ?? "";
      // It may be megabytes.
      delete mark.output;
      if (holdsRows) continue;
      await print(unprinted);
      unprinted = "";
    }
    requireAgreement(marks, assignment.open);
    await print(unprinted + (report.document?.(marks) ?? ""));
    return conclude(marks, files.length > 1 && (report === PLAIN || process.stderr.isTTY));
  },
};
