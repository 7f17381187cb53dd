// The general solver on boards, and how soon a search stops.
import assert from "node:assert/strict";
import { countTours, listTours, solveGraph, solveKnight, writeGraph } from "../dist/solver.js";

/** The milliseconds that `action` takes. @param {() => Promise<unknown>} action */
async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** As a graph, a board gets no help from theorems or constructions. @param {string} board */
const graphOf = (board) => writeGraph({ board, notation: "dot" });

/** @param {object} options */
const settle = (options) => timed(async () => assert.notEqual((await solveGraph(options)).verdict, "unknown"));

async function slowestSmallBoard() {
  let slowest = 0;
  for (let files = 1; files <= 12; files++) {
    for (let ranks = 1; ranks <= files; ranks++) {
      const graph = await graphOf(`${files}x${ranks}`);
      for (let square = 0; square < files * ranks; square++) {
        const start = `${"abcdefghijkl"[square % files]}${Math.floor(square / files) + 1}`;
        for (const closed of [false, true]) slowest = Math.max(slowest, await settle({ graph, start, closed }));
      }
    }
  }
  return slowest;
}

/** @typedef {(run: import("../dist/solver.js").RunOptions) => Promise<unknown>} LongCall */

/** @type {LongCall[]} */
const LONG_CALLS = [
  (run) => solveKnight({ board: 30, closed: true, method: "backtrack" }, run),
  (run) => countTours({ board: "7x8", closed: true }, run),
  (run) => listTours({ board: 8, tour: 1e9 }, run).next(),
];

/** How long after 300 ms the slowest call ends. @param {(ms: number) => object} stopAfter */
async function longestOverrun(stopAfter) {
  let longest = 0;
  for (const call of LONG_CALLS)
    longest = Math.max(longest, (await timed(() => call(stopAfter(300)).catch(() => {}))) - 300);
  return longest;
}

/** @param {(row: { what: string, target: string, measured: string, met: boolean }) => void} report */
export default async function (report) {
  /** @type {(what: string, most: number, ms: number) => void} */
  const row = (what, most, ms) =>
    report({ what, target: `≤ ${most} ms`, measured: `${ms.toFixed(1)} ms`, met: ms <= most });
  const graph = await graphOf("100x100");
  await settle({ graph });
  row("an open tour of 100×100, read and solved as a graph", 200, await settle({ graph, start: "w40" }));
  row("a closed tour of 100×100, read and solved as a graph", 200, await settle({ graph, closed: true }));
  row("the slowest board to 12×12 as a graph, from every start, open and closed", 100, await slowestSmallBoard());
  row(
    "a time limit in a watched search, a count or a listing",
    100,
    await longestOverrun((ms) => ({ timeLimitMs: ms })),
  );
  row(
    "cancelling a watched search, a count or a listing",
    100,
    await longestOverrun((ms) => ({ signal: AbortSignal.timeout(ms) })),
  );
}
