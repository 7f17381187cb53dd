// The graph that a program describes. src/judge/program/modelling.cpp says what is wrong with one that cannot be had.
import type { Job } from "../../protocol.js";
import { inspect } from "./inspect.js";

/** Ends the run with a keyword of `Recording::ending`, and the text of the value at fault. */
type Unfit = (ending: string, text?: string) => never;

export function explore(names: Record<string, unknown>, limits: Job["limits"], unfit: Unfit) {
  const vertices: unknown[] = [];
  const indexes = new Map<string, number>();
  const titles: string[] = [];
  const arcs: number[] = [];

  const nameOf = (vertex: unknown, inner = false): string => {
    if (["number", "string", "bigint", "boolean"].includes(typeof vertex)) return String(vertex);
    if (!Array.isArray(vertex)) return unfit("bad-vertex", inspect(vertex));
    const text = vertex.map((part) => nameOf(part, true)).join();
    return inner ? `(${text})` : text;
  };
  const indexOf = (vertex: unknown) => {
    const title = nameOf(vertex);
    const key = inspect(vertex, 1);
    if (!indexes.has(key)) {
      indexes.set(key, vertices.push(vertex) - 1);
      if (titles.push(title) > limits.vertices) unfit("too-large");
    }
    return indexes.get(key) as number;
  };
  const itemsOf = (collection: unknown, problem: string) =>
    Symbol.iterator in Object(collection) ? (collection as Iterable<unknown>) : unfit(problem, inspect(collection));
  const join = (source: number, target: number) => {
    if (arcs.push(source, target) > 2 * limits.arcs) unfit("too-large");
  };

  const { vertices: given, start, neighbours = names.neighbors } = names;
  let joined = typeof names.joined === "function" ? names.joined : undefined;
  if (given !== undefined && (joined || (typeof neighbours === "function" && start === undefined))) {
    for (const vertex of itemsOf(typeof given === "function" ? given() : given, "bad-vertices")) indexOf(vertex);
  } else if (start !== undefined && typeof neighbours === "function") {
    joined = undefined;
    indexOf(start);
  } else {
    unfit("no-model");
  }
  for (const [source, a] of vertices.entries()) {
    if (joined) {
      for (let target = 0; target < vertices.length; target++) {
        if (target !== source && joined(a, vertices[target])) join(source, target);
      }
    } else {
      for (const b of itemsOf((neighbours as (vertex: unknown) => unknown)(a), "bad-neighbours"))
        join(source, indexOf(b));
    }
  }
  return { vertices: titles, arcs };
}
