// Marking: one submission with the engine loaded, and a class by the command.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { mark } from "../dist/run.js";
import { fixture, SWAPPED_JS, TOWER, TOWER_JS } from "../tests/node/support/exercises.mjs";
import { newFolder } from "../tests/node/support/project.mjs";

/** @typedef {(row: { what: string, target: string, measured: string, met: boolean }) => void} Report */

const EXERCISE = { ...JSON.parse(fixture("tower")), cases: [1, 2, 3, 5, 8].map((discs) => ({ discs })) };
const CLASS_SIZE = 200;

/** @param {Report} report @param {string} language @param {string} code */
async function oneSubmission(report, language, code) {
  const times = [];
  for (let round = 0; round < 6; round++) {
    const start = performance.now();
    const { result } = await mark({ exercise: EXERCISE, language, code });
    if (result !== "right") throw new Error(`A right program in ${language} was marked ${result}.`);
    times.push(performance.now() - start);
  }
  // The first round loads the engine.
  const median = times.slice(1).sort((a, b) => a - b)[2] ?? Infinity;
  const measured = `${median.toFixed(0)} ms`;
  report({ what: `five cases of a tower, ${language}`, target: "≤ 300 ms", measured, met: median <= 300 });
}

/** Three in four are in Python, and one in five is wrong. @param {Report} report */
function wholeClass(report) {
  const files = Array.from({ length: CLASS_SIZE }, (_, index) => {
    const isWrong = index % 5 === 0;
    const python = isWrong ? TOWER.replace("c, b, a", "b, c, a") : TOWER;
    return index % 4 === 0 ? [`in/${index}.js`, isWrong ? SWAPPED_JS : TOWER_JS] : [`in/${index}.py`, python];
  });
  const cwd = newFolder({ ...Object.fromEntries(files), "task.json": JSON.stringify(EXERCISE) });
  const start = performance.now();
  const words = [resolve("dist/cli.js"), "check", "--exercise", "task.json", "in"];
  const { stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (!stderr.startsWith("160 right, 40 wrong")) throw new Error(`The class was marked wrongly: ${stderr}`);
  const what = `${CLASS_SIZE} submissions of five cases, by the command`;
  report({ what, target: "≤ 60 s", measured: `${seconds.toFixed(1)} s`, met: seconds <= 60 });
}

/** @param {Report} report */
export default async function (report) {
  await oneSubmission(report, "python", TOWER);
  await oneSubmission(report, "javascript", TOWER_JS);
  wholeClass(report);
}
