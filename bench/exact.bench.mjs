// The exact solver on published hard graphs, on all small graphs, and beside two other solvers.
// TT_SAMPLE=10 takes every tenth FHCP graph; TT_PEER_SAMPLE=25 gives the peers every 25th; TT_PARTS=fhcp,tsplib picks parts.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { solveGraph } from "../dist/solver.js";
import { DATA, dimacs, fhcpFiles, isCycle, readEdges, shuffled, tsplibFiles } from "./exact/graphs.mjs";
import { allGraphs, findPeers } from "./exact/peers.mjs";

/** @typedef {(row: { what: string, target: string, measured: string, met: boolean }) => void} Report */
/** @typedef {import("./exact/graphs.mjs").Graph} Graph */

const LIMIT_MS = 10_000;
const SAMPLE = Number(process.env.TT_SAMPLE ?? 1);
const PEER_SAMPLE = Number(process.env.TT_PEER_SAMPLE ?? 40);

/** The milliseconds to read and solve a graph that has a cycle, or Infinity. @param {Graph} graph */
async function timeToCycle(graph) {
  const text = dimacs(graph);
  const start = performance.now();
  const answer = await solveGraph({ graph: text, closed: true }, { timeLimitMs: LIMIT_MS });
  const elapsed = performance.now() - start;
  if (answer.verdict === "unknown") return Infinity;
  if (!isCycle(graph, answer.path().map(Number))) throw new Error(`Wrong answer for ${graph.name}: ${answer.verdict}`);
  return elapsed <= LIMIT_MS ? elapsed : Infinity;
}

/** @param {Report} report */
async function fhcp(report) {
  const files = fhcpFiles(SAMPLE);
  const wanted = Math.ceil((475 * files.length) / 501);
  for (const shuffle of [false, true]) {
    const times = [];
    const unsolved = [];
    for (const file of files) {
      const graph = shuffle ? shuffled(readEdges(file)) : readEdges(file);
      times.push(await timeToCycle(graph));
      if (times.at(-1) === Infinity) unsolved.push(graph.name);
    }
    const what = `FHCP graphs${shuffle ? ", shuffled" : ""}`;
    const solved = files.length - unsolved.length;
    const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)] ?? Infinity;
    if (unsolved.length > 0) console.error(`Unsolved ${what}: ${unsolved.join(" ")}`);
    report({
      what: `${what}: solved in 10 s each`,
      target: `≥ ${wanted} of ${files.length}`,
      measured: `${solved}`,
      met: solved >= wanted,
    });
    report({ what: `${what}: median`, target: "≤ 150 ms", measured: `${median.toFixed(0)} ms`, met: median <= 150 });
  }
}

/** @param {Report} report */
async function tsplib(report) {
  let slowest = 0;
  for (const file of tsplibFiles()) slowest = Math.max(slowest, await timeToCycle(readEdges(file)));
  report({
    what: "the slowest TSPLIB graph",
    target: "≤ 100 ms",
    measured: `${slowest.toFixed(0)} ms`,
    met: slowest <= 100,
  });
}

/** @param {Report} report */
async function peers(report) {
  const graphs = [...fhcpFiles(PEER_SAMPLE), ...tsplibFiles().filter((_, i) => i % 4 === 0)].map(readEdges);
  let ours = 0;
  for (const graph of graphs) ours += (await timeToCycle(graph)) < Infinity ? 1 : 0;
  for (const { name, solves } of findPeers()) {
    const theirs = solves && graphs.filter((graph) => solves(graph, LIMIT_MS)).length;
    report({
      what: `solved of ${graphs.length} FHCP and TSPLIB graphs in 10 s each, beside ${name}`,
      target: "more",
      measured: theirs === undefined ? `${ours}; ${name} is not installed` : `${ours} against ${theirs}`,
      met: theirs !== undefined && ours > theirs,
    });
  }
}

/** @param {Report} report */
async function nineVertices(report) {
  const graphs = allGraphs(9);
  let cycles = 0;
  let paths = 0;
  for (const graph of graphs ?? []) {
    if ((await solveGraph({ graph, format: "graph6", closed: true })).verdict === "found") cycles++;
    if ((await solveGraph({ graph, format: "graph6" })).verdict === "found") paths++;
  }
  const target = "177083 and 248427 of 274668";
  const measured = graphs ? `${cycles} and ${paths} of ${graphs.length}` : "nauty-geng is not installed";
  report({ what: "graphs of 9 vertices with a cycle, and with a path", target, measured, met: measured === target });
}

/** Stops searches of the largest graphs at moments that fall in every stage. @param {Report} report */
async function stopping(report) {
  const texts = fhcpFiles(1)
    .slice(-12)
    .map((file) => dimacs(readEdges(file)));
  /** @type {[string, (ms: number) => object][]} */
  const ways = [
    ["a time limit", (ms) => ({ timeLimitMs: ms })],
    ["cancelling", (ms) => ({ signal: AbortSignal.timeout(ms) })],
  ];
  for (const [way, stopAfter] of ways) {
    let longest = 0;
    let stopped = 0;
    for (const [index, graph] of texts.entries()) {
      const ms = 50 * (1 + index);
      await sleep(0);
      const start = performance.now();
      const answer = await solveGraph({ graph, closed: true }, stopAfter(ms)).catch((error) => {
        if (error.name !== "TimeoutError") throw error;
      });
      if (answer?.verdict !== "found") stopped++;
      longest = Math.max(longest, performance.now() - start - ms);
    }
    report({
      what: `${way} in the exact search: the latest of ${stopped} stops`,
      target: "≤ 100 ms",
      measured: `${longest.toFixed(0)} ms`,
      met: stopped > 0 && longest <= 100,
    });
  }
}

/** @param {Report} report */
export default async function (report) {
  // Loading the module is no part of any target.
  await solveGraph({ preset: "petersen" });
  const parts = { fhcp, tsplib, stopping, peers, nine: nineVertices };
  for (const [name, part] of Object.entries(parts)) {
    if (process.env.TT_PARTS?.split(",").includes(name) === false) continue;
    if (part === nineVertices || existsSync(DATA)) await part(report);
    else report({ what: name, target: "the graphs in ../shared/data", measured: "they are absent", met: false });
  }
}
