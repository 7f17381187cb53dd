// What a figure asks about a program. Its runs go on for as long as the reader lets them.
import type { Language } from "../language/language.js";
import { readOptions } from "../solver/options.js";
import type { Progress } from "../solver/types.js";
import { packLists, packTexts, unpackSettings, unpackText } from "../solver/wire.js";
import { CaseRunner } from "./case.js";
import { readExercise } from "./exercise/format.js";
import { markTask } from "./exercise/mark.js";
import type { Case, CaseMark, Marks } from "./exercise/types.js";
import { judgeProgram } from "./inquiry.js";
import { PROGRAMS } from "./programs.js";
import { Bench, lastEnding, type ProgramOptions, type RunRequest } from "./trial.js";
import type { Program } from "./types.js";

export interface Asker {
  signal: AbortSignal;
  language: Language;
  report(words: string): void;
  onDownload?(fraction?: number): void;
  onMarks?(marks: Marks): void;
}

/** After this a program is judged by what it has done so far. If that shows nothing, it goes on. */
const FIRST_LIMIT_MS = 5000;
/** In the order of `Language` in src/base/listing.h. */
const LANGUAGES = ["haskell", "python", "javascript", "cpp", "java", "c"];
const LONGEST_ARGUMENTS = 60;
const NOTHING = new Uint8Array();

const byLanguage = (texts: Record<string, string>): string[] => LANGUAGES.map((language) => texts[language] ?? "");

function watching({ signal, language, report, onDownload }: Asker): ProgramOptions {
  const { t } = language;
  const onProgress = ({ stage, fraction = 0 }: Progress): void => {
    onDownload?.(stage === "downloading" ? fraction : undefined);
    if (stage === "downloading")
      report(t("Fetching the language: {percent}%.", { percent: Math.floor(fraction * 100) }));
    else report(stage === "starting" ? t("Starting the language.") : stage === "judging" ? t("Checking.") : "");
  };
  return { signal, language, timeLimitMs: FIRST_LIMIT_MS, onProgress };
}

function callText({ call }: Case): string {
  const given = call?.arguments.map((one) => JSON.stringify(one)).join(", ") ?? "";
  return call ? `${call.name}(${given.length > LONGEST_ARGUMENTS ? "…" : given})` : "";
}

async function describeExercise(text: string): Promise<Uint8Array> {
  const { puzzle, starter, cases } = await readExercise(text);
  const questions = await Promise.all(cases.map(({ settings }) => readOptions(settings)));
  const links = questions.map(({ settings }) => String(new URLSearchParams([...settings] as string[][])));
  return packLists(
    packTexts(puzzle),
    byLanguage(starter),
    cases.map(({ name }) => name),
    cases.map(callText),
    links,
  );
}

/** A keyword of `CaseResult` in src/trace/exercise.h. */
const resultOf = ({ result, unmet }: CaseMark): string =>
  unmet ? { shortest: "longer", recursive: "loops" }[unmet] : result;

async function markExercise(request: Uint8Array, asker: Asker): Promise<Uint8Array> {
  const { exercise = "", language = "", code = "" } = Object.fromEntries(unpackSettings(request));
  const marks = await markTask(await readExercise(exercise), { language, code }, watching(asker));
  asker.onMarks?.(marks);
  return packLists(NOTHING, marks.cases.map(resultOf));
}

async function run(kind: RunRequest, request: Uint8Array, asker: Asker): Promise<Uint8Array> {
  let usedBefore: number | undefined;
  const onUse = (usedMs: number): void => {
    if (usedBefore === undefined) return;
    const seconds = Math.floor((usedBefore + usedMs) / 1000);
    asker.report(
      asker.language.t("{seconds} s so far, and no mistake seen. It goes on until you press Stop.", { seconds }),
    );
  };
  const options = { ...watching(asker), onUse };
  const { exercise, case: number, language, code } = Object.fromEntries(unpackSettings(request));
  const task = exercise ? await readExercise(exercise) : undefined;
  const given = task?.cases[Number(number) - 1];
  const runner = task && given && new CaseRunner(task, { language, code } as Program, options);
  const bench = await (runner ? runner.open(given, true) : Bench.open(kind, request, options, true));
  if (kind === "runGraph") return (await bench.model()).data;
  const judged = await (runner ? runner.explain(bench, given) : judgeProgram(bench));
  if (judged.verdict.result !== "undecided" || lastEnding(judged) !== "time") return judged.data;
  usedBefore = FIRST_LIMIT_MS;
  return (await bench.judge(await bench.runOn(judged, { ...bench.whole, timeLimitMs: Infinity }))).data;
}

/**
 * Answers a request of src/trace, or a puzzle's RunProgram. A faulty program is a reply. It rejects with an Error whose
 * message is for the reader if the settings are bad or there is no engine.
 */
export async function answerFigure(
  kind: RunRequest | "example" | "readExercise" | "markExercise",
  request: Uint8Array,
  asker: Asker,
): Promise<Uint8Array> {
  if (kind === "example") return packLists(NOTHING, byLanguage(PROGRAMS[unpackText(request)] ?? {}));
  if (kind === "readExercise") return describeExercise(unpackText(request));
  return kind === "markExercise" ? markExercise(request, asker) : run(kind, request, asker);
}
