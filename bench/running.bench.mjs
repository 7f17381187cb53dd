// Running readers' programs: speed, Stop, and how often the edited line of a mutant is named.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { runHanoi, runTour } from "../dist/run.js";
import { startBrowser } from "../tests/browser/support/browser.mjs";
import { htmlPage } from "../tests/browser/support/site.mjs";
import { answerFigure, ENGLISH, PROGRAMS, packSettings, record } from "../tests/node/support/internals.mjs";
import { behaves, mutantsOf, programs, tryMutant } from "../tests/node/support/programs.mjs";

/** @typedef {(row: { what: string, target: string, measured: string, met: boolean }) => void} Report */

const LANGUAGES = ["python", "javascript"];
const MUTANT_LIMIT_MS = 3000;
/** One mutant in so many is tried. */
const SAMPLE = { hanoi: Number(process.env.TT_SAMPLE ?? 3), knight: Number(process.env.TT_SAMPLE ?? 11) };
const NAMED_SHARE = { hanoi: 0.9, knight: 0.8 };

/** Runs in a page: the time to start, the median time of a run of 8 discs, and the time that Stop takes. */
async function timeInPage({ language, code }) {
  const run = await import("/lib/run.js");
  const timed = async (action) => {
    const start = performance.now();
    const result = await action();
    return { ms: performance.now() - start, result };
  };
  const solve = () => run.runHanoi({ language, code, discs: 8 });
  const first = await timed(solve);
  const times = [];
  for (let round = 0; round < 9; round++) times.push((await timed(solve)).ms);
  const controller = new AbortController();
  const endless = { language, code: language === "python" ? "while True: pass" : "for (;;);" };
  const running = run.runHanoi(endless, { signal: controller.signal }).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, 500));
  const stop = await timed(() => Promise.all([controller.abort(), running]));
  return { first: first.ms, run: times.sort((a, b) => a - b)[4], stop: stop.ms, next: (await solve()).solved };
}

/** @param {Report} report */
async function measurePage(report) {
  const browser = await startBrowser();
  const { page } = await browser.visit(browser.site.publish(htmlPage("", "")));
  for (const language of LANGUAGES) {
    const { first, run, stop, next } = await page.evaluate(timeInPage, { language, code: PROGRAMS.hanoi[language] });
    const measured = `${run.toFixed(0)} ms (the first, from localhost: ${first.toFixed(0)} ms)`;
    report({ what: `Run to the judged trace, 8 discs, ${language}`, target: "≤ 300 ms", measured, met: run <= 300 });
    report({
      what: `Stop, ${language}`,
      target: "≤ 100 ms, and the next run works",
      measured: `${stop.toFixed(1)} ms`,
      met: stop <= 100 && next,
    });
  }
  await browser.close();
}

/** @param {Report} report */
async function measureSeeking(report) {
  execFileSync("cmake", ["--build", "build/wasm", "--target", "seek"]);
  for (const language of LANGUAGES) {
    const start = performance.now();
    const request = packSettings(Object.entries({ language, code: PROGRAMS.hanoi[language], discs: "17" }));
    const data = await answerFigure("runHanoi", request, {
      signal: new AbortController().signal,
      report() {},
      language: ENGLISH,
    });
    writeFileSync("build/seek.reply", data);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const input = openSync("build/seek.reply");
    const [calls, steps, unpacking, longest] = String(
      execFileSync("node", ["build/wasm/seek.cjs"], { stdio: [input] }),
    ).split(" ");
    closeSync(input);
    report({
      what: `the slowest of 1,000 random steps of ${calls} calls and ${steps} steps, ${language}`,
      target: "≤ 16 ms",
      measured: `${longest} ms (${seconds} s to run and judge, ${unpacking} ms to unpack)`,
      met: Number(longest) <= 16 && Number(calls) >= 200_000,
    });
  }
}

/** @param {Report} report @param {string} puzzle */
async function measureMutants(report, puzzle) {
  const run = puzzle === "hanoi" ? runHanoi : runTour;
  const all = programs.filter((program) => program.puzzle === puzzle);
  let accepted = 0;
  for (const program of all) {
    assert.ok(await behaves(program));
    if ((await run(program.options, { timeLimitMs: 60_000 })).result === "right") accepted++;
  }
  const mutants = all.flatMap((program) => mutantsOf(program).map((mutant) => ({ program, mutant })));
  const tried = [];
  for (const { program, mutant } of mutants.filter((_, index) => index % SAMPLE[puzzle] === 0))
    tried.push(await tryMutant(run, program, mutant, { timeLimitMs: MUTANT_LIMIT_MS }));
  const faulty = tried.filter((one) => !one.behaves);
  const harmless = tried.filter((one) => one.behaves);
  const explained = tried.filter((one) => one.hasCause);
  const add = (what, target, group, test, isMet) => {
    const count = group.filter(test).length;
    const measured = `${count} of ${group.length} (${((100 * count) / group.length).toFixed(1)}%)`;
    report({ what: `${puzzle}: ${what}`, target, measured, met: isMet(count / group.length) });
  };
  const [isNone, least] = [(share) => share === 0, NAMED_SHARE[puzzle]];
  const measured = `${accepted} of ${all.length}`;
  report({ what: `${puzzle}: right programs accepted`, target: "all", measured, met: accepted === all.length });
  add("misbehaving mutants called right", "none", faulty, ({ result }) => result === "right", isNone);
  add(
    "misbehaving mutants left undecided",
    "",
    faulty,
    ({ result }) => result === "undecided",
    () => true,
  );
  add("harmless mutants called wrong", "none", harmless, ({ result }) => result === "wrong", isNone);
  add("stated causes that are false", "none", explained, (one) => one.hasFalseCause, isNone);
  add(
    "the edited line named",
    `≥ ${100 * least}%`,
    faulty,
    (one) => one.isNamed,
    (share) => share >= least,
  );
}

async function secondsFor(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** @param {Report} report */
async function measureCauses(report) {
  for (const { program, name, change } of JSON.parse(readFileSync("tests/data/mistakes.json", "utf8"))) {
    if (!change) continue;
    const { puzzle, options } = programs.find((one) => `${one.puzzle}/${one.name}` === program);
    const run = puzzle === "hanoi" ? runHanoi : runTour;
    await run(options);
    const seconds = await secondsFor(() => run({ ...options, code: options.code.replace(...change) }));
    report({ what: `the verdict on ${name}`, target: "≤ 2 s", measured: `${seconds.toFixed(2)} s`, met: seconds <= 2 });
  }
}

/** The same search by the same engine, with nothing added to it, is how a model is run. @param {Report} report */
async function measureRunningOn(report) {
  for (const language of LANGUAGES) {
    const { code } = programs.find(
      ({ puzzle, name, options }) =>
        puzzle === "knight" && name.startsWith("textbook") && options.language === language,
    ).options;
    const limits = { steps: 0, outputBytes: 1e6, memoryBytes: 2 ** 29 };
    const job = { language, code: code.replace(/\bN = .*/, "N = 6"), input: "6\n", argv: [], seed: 1, limits };
    const best = { bare: Infinity, model: Infinity };
    for (let round = 0; round < 5; round++) {
      for (const task of ["bare", "model"])
        best[task] = Math.min(best[task], await secondsFor(() => record({ ...job, task }, 120_000, {})));
    }
    const ratio = best.bare / best.model;
    const measured = `${ratio.toFixed(2)}, of ${best.model.toFixed(1)} s`;
    report({
      what: `an unrecorded search, times the bare engine, ${language}`,
      target: "≤ 1.25",
      measured,
      met: ratio <= 1.25,
    });
  }
}

/** @param {Report} report */
export default async function measure(report) {
  await measurePage(report);
  await measureSeeking(report);
  await measureRunningOn(report);
  await measureCauses(report);
  await measureMutants(report, "hanoi");
  await measureMutants(report, "knight");
}
