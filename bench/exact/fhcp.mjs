// The graphs of the FHCP challenge, which all have a cycle.
import { availableParallelism } from "node:os";
import { baseline, beside, ours } from "./baseline.mjs";
import { dimacs, fhcpFiles, isCycle, readEdges, shuffled } from "./graphs.mjs";

/** @typedef {import("./baseline.mjs").Report} Report */
/** @typedef {import("./graphs.mjs").Graph} Graph */

export const LIMIT_MS = 10_000;
const SAMPLE = Number(process.env.TT_SAMPLE ?? 1);
const SHUFFLE = Number(process.env.TT_SHUFFLE ?? 1);

/** The graphs that one thread did not solve. @type {Graph[]} */
const missed = [];

/** The milliseconds to read and solve a graph that has a cycle, or Infinity. @param {Graph} graph */
export async function timeToCycle(graph, solver = ours, options = {}, run = {}) {
  const text = dimacs(graph);
  const start = performance.now();
  const answer = await solver.solveGraph({ graph: text, closed: true, ...options }, { timeLimitMs: LIMIT_MS, ...run });
  const elapsed = performance.now() - start;
  if (answer.verdict === "unknown") return Infinity;
  if (!isCycle(graph, answer.path().map(Number))) throw new Error(`Wrong answer for ${graph.name}: ${answer.verdict}`);
  return elapsed <= LIMIT_MS ? elapsed : Infinity;
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Infinity;
/** @param {number[]} times */
const solved = (times) => times.filter(Number.isFinite).length;

/** @param {Report} report */
export async function fhcp(report) {
  const files = fhcpFiles(SAMPLE);
  const wanted = Math.floor((496 * files.length) / 501);
  for (const shuffle of [false, true]) {
    const what = `FHCP graphs${shuffle ? ", shuffled" : ""}`;
    const times = [];
    const before = [];
    for (const file of files) {
      const graph = shuffle ? shuffled(readEdges(file), SHUFFLE) : readEdges(file);
      // Whichever goes first also collects the garbage of making the graph, so they take turns.
      const oursFirst = times.length % 2 === 0;
      if (oursFirst) times.push(await timeToCycle(graph));
      if (baseline) before.push(await timeToCycle(graph, baseline));
      if (!oursFirst) times.push(await timeToCycle(graph));
      if (times.at(-1) < Infinity) continue;
      missed.push(graph);
      console.error(`Unsolved among the ${what}: ${graph.name}`);
    }
    report({
      what: `${what}: solved in 10 s each, on one thread`,
      target: `≥ ${wanted} of ${files.length}`,
      measured: beside(`${solved(times)}`, baseline && `${solved(before)}`),
      met: solved(times) >= wanted,
    });
    report({
      what: `${what}: median`,
      target: baseline ? "≤ the baseline's" : "≤ 150 ms",
      measured: beside(`${median(times).toFixed(1)} ms`, baseline && `${median(before).toFixed(1)} ms`),
      met: median(times) <= (baseline ? median(before) : 150),
    });
  }
}

/** Races one seed on each thread, on what the part `fhcp` left unsolved. @param {Report} report */
export async function racing(report) {
  const threads = Math.min(availableParallelism(), 6);
  let won = 0;
  for (const graph of missed) {
    const race = new AbortController();
    const runOne = async (/** @type {number} */ seed) => {
      if ((await timeToCycle(graph, ours, { seed }, { signal: race.signal })) < Infinity) race.abort();
    };
    for (const outcome of await Promise.allSettled(Array.from({ length: threads }, (_, index) => runOne(1 + index)))) {
      if (outcome.status === "rejected" && outcome.reason !== race.signal.reason) throw outcome.reason;
    }
    won += race.signal.aborted ? 1 : 0;
  }
  report({
    what: `of the runs that one thread missed, those solved by racing ${threads} seeds for 10 s`,
    target: "none set",
    measured: `${won} of ${missed.length}`,
    met: true,
  });
}
