// Other people's programs: nauty from the system, and OR-tools from conda-forge. Each runs natively on one thread.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isCycle } from "./graphs.mjs";

/** @typedef {import("./graphs.mjs").Graph} Graph */
/** Without `solves` it is not installed. @typedef {{ name: string, solves?: (graph: Graph, limitMs: number) => boolean }} Peer */

const ORTOOLS_VERSION = "9.6";

/** @param {string[]} commands */
const firstInstalled = (commands) => commands.find((command) => !spawnSync(command, ["--help"]).error);

/** Debian puts a prefix on nauty's programs. @param {string} tool */
const nauty = (tool) => firstInstalled([`nauty-${tool}`, tool]);

/** Every graph of that size, in graph6. @param {number} size */
export function allGraphs(size) {
  const geng = nauty("geng");
  if (!geng) return undefined;
  return spawnSync(geng, ["-q", `${size}`], { encoding: "utf8", maxBuffer: Infinity })
    .stdout.trim()
    .split("\n");
}

/** @param {Graph} graph */
function graph6({ size, edges }) {
  const sextets = new Uint8Array(4 + Math.ceil((size * (size - 1)) / 12));
  sextets.set([63, size >> 12, (size >> 6) & 63, size & 63]);
  for (const edge of edges) {
    const high = Math.max(...edge) - 1;
    const bit = (high * (high - 1)) / 2 + Math.min(...edge) - 1;
    const place = 4 + Math.floor(bit / 6);
    sextets[place] = (sextets[place] ?? 0) | (32 >> (bit % 6));
  }
  return Buffer.concat([sextets.map((sextet) => sextet + 63), Buffer.from("\n")]);
}

/** @returns {Peer} */
function hamheuristic() {
  const name = "nauty-hamheuristic";
  const command = nauty("hamheuristic");
  if (!command) return { name };
  return {
    name,
    // It tries until it succeeds or is stopped, and prints only a graph on which it fails.
    solves(graph, limitMs) {
      const run = spawnSync(command, ["-q", "-s", "-t1000000000"], { input: graph6(graph), timeout: limitMs });
      return run.status === 0 && run.stdout.length === 0;
    },
  };
}

export function pythonWithOrTools() {
  if (!process.env.TT_CACHE) return undefined;
  const prefix = `${process.env.TT_CACHE}/ortools-${ORTOOLS_VERSION}`;
  const python = `${prefix}/bin/python`;
  const client = existsSync(python) ? undefined : firstInstalled(["micromamba", "mamba", "conda"]);
  if (client) {
    console.error(`Installing OR-tools ${ORTOOLS_VERSION} from conda-forge`);
    spawnSync(client, [
      "create",
      "-y",
      "-q",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      `ortools-python=${ORTOOLS_VERSION}`,
    ]);
  }
  return spawnSync(python, ["-c", "from ortools.sat.python import cp_model"]).status === 0 ? python : undefined;
}

/** @returns {Peer} */
function cpSat() {
  const name = `OR-tools ${ORTOOLS_VERSION} CP-SAT`;
  const python = pythonWithOrTools();
  if (!python) return { name };
  const script = fileURLToPath(new URL("circuit.py", import.meta.url));
  return {
    name,
    // Starting Python and building the model do not count against its time.
    solves(graph, limitMs) {
      const input = JSON.stringify({ edges: graph.edges, seconds: limitMs / 1000 });
      const run = spawnSync(python, [script], { input, encoding: "utf8", timeout: 4 * limitMs });
      if (run.status && !run.error) throw new Error(`${name} failed on ${graph.name}: ${run.stderr}`);
      return run.status === 0 && isCycle(graph, JSON.parse(run.stdout));
    },
  };
}

export const findPeers = () => [hamheuristic(), cpSat()];
