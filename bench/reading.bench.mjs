// Reading a million edges in each format, and the growth from a tenth of that. Each reading has its own process, so
// that its peak memory can be measured, and the median run counts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const MILLION = 1_000_000;
const MOST_GROWTH = 15;
const RUNS = 5;

/** A graph of degree 8, with its vertices scattered so that caches do not flatter it. @param {number} edgeCount */
function makeGraph(edgeCount) {
  const size = edgeCount / 4;
  const scatter = (index) => 1 + (((index % size) * 7919) % size);
  const vertices = Array.from({ length: size }, (_, index) => scatter(index));
  const lists = vertices.map((_, index) => [1, 17, 301, 4999].map((stride) => scatter(index + stride)));
  return { vertices, lists, edges: lists.flatMap((list, index) => list.map((to) => [vertices[index], to])) };
}

const lines = (items, write) => items.map(write).join("\n");

/** @type {Record<string, (graph: ReturnType<typeof makeGraph>) => string>} */
const WRITERS = {
  "edge list": ({ edges }) => lines(edges, ([a, b]) => `${a} ${b}`),
  CSV: ({ edges }) => `source,target,weight\r\n${lines(edges, ([a, b]) => `"v ${a}","v ${b}",1.5\r`)}`,
  arrows: ({ edges }) => lines(edges, ([a, b]) => `v${a} -> v${b}`),
  "Python pairs": ({ edges }) => `[${edges.map(([a, b]) => `(${a}, ${b})`).join(", ")}]`,
  "adjacency list": ({ vertices, lists }) => lines(vertices, (vertex, index) => `${vertex}: ${lists[index].join(" ")}`),
  DOT: ({ edges }) => `graph {\n${lines(edges, ([a, b]) => `  "${a}" -- "${b}";`)}\n}`,
  DIMACS: ({ vertices, edges }) =>
    `p edge ${vertices.length} ${edges.length}\n${lines(edges, ([a, b]) => `e ${a} ${b}`)}`,
  "node-link JSON": ({ vertices, edges }) =>
    JSON.stringify({
      nodes: vertices.map((id) => ({ id })),
      links: edges.map(([source, target]) => ({ source, target })),
    }),
  GraphML: ({ vertices, edges }) =>
    `<graphml><graph edgedefault="undirected">${lines(vertices, (id) => `<node id="n${id}"/>`)}
${lines(edges, ([a, b]) => `<edge source="n${a}" target="n${b}"/>`)}</graph></graphml>`,
  GML: ({ vertices, edges }) =>
    `graph [${lines(vertices, (id) => `node [ id ${id} ]`)} ${lines(edges, ([a, b]) => `edge [ source ${a} target ${b} ]`)}]`,
};

/** @param {string} path */
async function measure(path) {
  const { readGraph } = await import("../dist/solver.js");
  await readGraph({ graph: "a b" });
  const graph = readFileSync(path);
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  const { edges } = await readGraph({ graph });
  return {
    ms: performance.now() - start,
    megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6,
    edges: edges.length,
  };
}

/** Stops at moments that fall in the reading, and in the first stages of the search. @param {Uint8Array} graph */
async function stopping(report, graph) {
  const { solveGraph } = await import("../dist/solver.js");
  await solveGraph({ graph: "a b" });
  const ways = {
    "a time limit": (ms) => ({ timeLimitMs: ms }),
    cancelling: (ms) => ({ signal: AbortSignal.timeout(ms) }),
  };
  for (const [way, stopAfter] of Object.entries(ways)) {
    let longest = 0;
    for (const ms of [50, 200, 400, 700]) {
      const start = performance.now();
      await solveGraph({ graph, closed: true }, stopAfter(ms)).catch((error) => {
        if (error.name !== "TimeoutError") throw error;
      });
      longest = Math.max(longest, performance.now() - start - ms);
      await sleep(2000);
    }
    report({
      what: `${way} with a million edges, at worst`,
      target: "≤ 100 ms late",
      measured: `${longest.toFixed(0)} ms`,
      met: longest <= 100,
    });
  }
}

export default async function (report) {
  const folder = mkdtempSync(join(tmpdir(), "reading-"));
  const graphs = [MILLION / 10, MILLION].map(makeGraph);
  for (const [format, write] of Object.entries(WRITERS)) {
    const [small, large] = graphs.map((graph) => {
      writeFileSync(join(folder, "graph"), write(graph));
      const run = () =>
        JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), join(folder, "graph")]));
      return Array.from({ length: RUNS }, run).sort((a, b) => a.ms - b.ms)[RUNS >> 1];
    });
    const [time, memory] = [large.ms / small.ms, large.megabytes / small.megabytes];
    report({
      what: `reading a million edges: ${format}`,
      target: `≤ 1 s; ≤ ${MOST_GROWTH} times the time and memory of a tenth`,
      measured: `${large.ms.toFixed(0)} ms, ${large.megabytes.toFixed(0)} MB; ${time.toFixed(1)} and ${memory.toFixed(1)} times`,
      met: large.edges === MILLION && large.ms <= 1000 && Math.max(time, memory) <= MOST_GROWTH,
    });
  }
  rmSync(folder, { recursive: true });
  await stopping(report, Buffer.from(WRITERS["edge list"](graphs[1])));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(await measure(process.argv[2])));
