// Puzzles with clues beside CP-SAT, making them, and longest paths.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { makePuzzle, readGraph, solveGraph, solveKnight, writeGraph } from "../dist/solver.js";
import { pythonWithOrTools } from "./exact/peers.mjs";

/** @typedef {import("./exact/baseline.mjs").Report} Report */

const PUZZLES = Number(process.env.TT_SAMPLE ?? 200);
const PEER_SECONDS = 5;
const NAMED = "../shared/data/named-g6/named";

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const spread = (times) => `${median(times).toFixed(1)} ms in the median, ${Math.max(...times).toFixed(0)} ms at worst`;

async function timed(times, call) {
  const start = performance.now();
  const result = await call();
  times.push(performance.now() - start);
  return result;
}

async function asTask({ board, piece, clues }) {
  const { vertices, edges } = await readGraph({ graph: await writeGraph({ board, piece }) });
  const numbered = [...clues.matchAll(/(\w+)=(\d+)/g)].map(([, square, place]) => [vertices.indexOf(square), +place]);
  return JSON.stringify({ size: vertices.length, edges, clues: numbered, seconds: PEER_SECONDS });
}

/** @param {Report} report */
async function solving(report) {
  const [ours, tasks] = [[], []];
  for (let seed = 0; seed < PUZZLES; seed++) {
    const board = { board: 6 + (seed % 10), piece: ["wazir", "king", "knight"][seed % 3] };
    const puzzle = await makePuzzle({ ...board, seed }, { timeLimitMs: 60_000 });
    assert.ok((await timed(ours, () => solveKnight(puzzle))).unique);
    tasks.push(await asTask(puzzle));
  }
  const python = pythonWithOrTools();
  const printed = python && execFileSync(python, ["bench/exact/numbered.py"], { input: tasks.join("\n") });
  const theirs =
    printed &&
    String(printed)
      .trim()
      .split("\n")
      .map((seconds) => seconds * 1000);
  report({
    what: `solving ${PUZZLES} made puzzles from 6×6 to 15×15, and proving each unique`,
    target: `5 times faster than CP-SAT, which is stopped at ${PEER_SECONDS} s`,
    measured: `${spread(ours)}; CP-SAT ${theirs ? spread(theirs) : "is not installed"}`,
    met: !!theirs && median(theirs) >= 5 * median(ours) && Math.max(...theirs) >= 5 * Math.max(...ours),
  });
}

/** A made puzzle with every second or third clue left out is sparser than any in print. @param {Report} report */
async function sparse(report) {
  const times = [];
  for (let seed = 0; seed < 60; seed++) {
    const puzzle = await makePuzzle({ board: 9, piece: "wazir", seed });
    const clues = puzzle.clues.split(" ").filter((_, index) => index % (1 + (seed % 3)) === 0);
    assert.equal((await timed(times, () => solveKnight({ ...puzzle, clues: clues.join(" ") }))).verdict, "found");
  }
  report({ what: "sparse 9×9 Numbrix", target: "< 1 s", measured: spread(times), met: Math.max(...times) < 1000 });
}

/** @param {Report} report */
async function making(report) {
  const kinds = [{ piece: "knight" }, { piece: "wazir" }, { piece: "king" }, { piece: "wazir", kind: "through" }];
  const times = [];
  for (let seed = 0; seed < 80; seed++) await timed(times, () => makePuzzle({ board: 8, ...kinds[seed % 4], seed }));
  report({ what: "making an 8×8 puzzle", target: "≤ 1 s", measured: spread(times), met: Math.max(...times) <= 1000 });
}

/** @param {Report} report */
async function longest(report) {
  const linesOf = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
  const [graphs, names] = [linesOf(`${NAMED}.g6`), linesOf(`${NAMED}.names`)];
  for (const closed of [false, true]) {
    const [times, open] = [[], []];
    for (const [index, graph] of graphs.entries()) {
      const question = { graph, closed };
      if ((await solveGraph(question)).verdict !== "impossible") continue;
      const { optimal, verdict } = await timed(times, () => solveGraph({ ...question, longest: true }));
      if (optimal !== "proved" && verdict !== "impossible") open.push(names[index]);
    }
    report({
      what: `the longest ${closed ? "cycle" : "path"} of the ${times.length} named graphs that have no Hamiltonian one`,
      target: "proved, ≤ 10 s each",
      measured:
        graphs.length > 0 ? `${spread(times)}; not proved: ${open.join(", ") || "none"}` : "the graphs are absent",
      met: times.length > 0 && open.length === 0,
    });
  }
}

/** @param {Report} report */
export default async function (report) {
  await solveKnight({ board: 5, clues: "a1=1" });
  for (const part of [sparse, making, longest, solving]) {
    if (process.env.TT_PARTS?.split(",").includes(part.name) !== false) await part(report);
  }
}
