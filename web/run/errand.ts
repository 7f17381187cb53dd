// A figure's runs. They go on for as long as the reader lets them.
import type { Language } from "../language/language.js";
import type { Progress } from "../solver/types.js";
import { type Case, judgeCase, judgeProgram } from "./inquiry.js";
import { Bench, lastEnding, type RunRequest } from "./trial.js";

/** After this a program is judged by what it has done so far. If that shows nothing, it goes on. */
const FIRST_LIMIT_MS = 5000;

/**
 * Runs a figure's errand RunProgram, or one case of an exercise. A faulty
 * program is a reply. It rejects with an Error whose message is for the reader if the settings are bad or there is no
 * engine.
 */
export async function runForFigure(
  task: RunRequest,
  request: Uint8Array,
  signal: AbortSignal,
  report: (words: string) => void,
  language: Language,
  given?: Case,
): Promise<Uint8Array> {
  const { t } = language;
  let usedBefore: number | undefined;
  const onProgress = ({ stage, fraction = 0 }: Progress): void => {
    if (stage === "downloading")
      report(t("Fetching the language: {percent}%.", { percent: Math.floor(fraction * 100) }));
    else report(stage === "starting" ? t("Starting the language.") : stage === "judging" ? t("Checking.") : "");
  };
  const onUse = (usedMs: number): void => {
    const seconds = Math.floor(((usedBefore ?? 0) + usedMs) / 1000);
    if (usedBefore === undefined) return;
    report(t("{seconds} s so far, and no mistake seen. It goes on until you press Stop.", { seconds }));
  };
  const options = { signal, timeLimitMs: FIRST_LIMIT_MS, onProgress, onUse, language };
  const bench = await Bench.open(task, request, options, true);
  const endless = { ...bench.whole, timeLimitMs: Infinity };
  if (task === "runGraph") return (await bench.model()).data;
  const run = await (given ? judgeCase(bench, given, true) : judgeProgram(bench));
  if (run.verdict.result !== "undecided" || lastEnding(run) !== "time") return run.data;
  usedBefore = FIRST_LIMIT_MS;
  return (await bench.judge(await bench.runOn(run, endless))).data;
}
