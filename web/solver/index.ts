// towers-and-tours/solver: the solvers with no UI, for a page, a worker or Node.
import { Accessor, Request, ResultKind } from "../generated/solver.js";
import { nextTurn } from "../turn.js";
import { ResultData, rangeOf } from "./accessors.js";
import { type Question, search, send } from "./calls.js";
import { forget, loadModule, newJobId } from "./client.js";
import { readOptions, readRun } from "./options.js";
import type {
  Board,
  Graph,
  GraphAnswer,
  GraphNotation,
  GraphOptions,
  GraphSource,
  HanoiCheck,
  HanoiOptions,
  KnightAnswer,
  KnightOptions,
  ProofCheck,
  ProofOptions,
  Proved,
  RunOptions,
  Square,
  TourCheck,
  Tower,
} from "./types.js";
import { packSettings } from "./wire.js";

export { InputError, LimitError } from "./errors.js";
export type * from "./types.js";

const MOST_PAIRS = 4_000_000;
const PAIRS_AT_ONCE = 20_000;
const MOST_COORDINATES = 100_000_000;

async function questionOf(options: unknown, run: unknown): Promise<Question> {
  const { settings, language } = await readOptions(options, readRun(run).signal);
  return { request: packSettings(settings), language };
}

const call = async (kind: Request, options: unknown, run: unknown) => send(kind, await questionOf(options, run), run);

type Pair = [number, number];

/** Fills in `pairs` from `start` up to `end`. */
function pairsOf(
  numbers: Int32Array,
  pairs = new Array<Pair>(numbers.length / 2),
  start = 0,
  end = pairs.length,
): Pair[] {
  for (let i = start; i < end; i++) pairs[i] = [numbers[2 * i] as number, numbers[2 * i + 1] as number];
  return pairs;
}

/** A million pairs take a noticeable time to make, so a signal is heard in between. */
async function edgesOf(numbers: Int32Array, signal?: AbortSignal): Promise<Pair[]> {
  if (!signal) return pairsOf(numbers);
  const edges = new Array<Pair>(numbers.length / 2);
  for (let start = 0; start < edges.length; start += PAIRS_AT_ONCE) {
    pairsOf(numbers, edges, start, Math.min(start + PAIRS_AT_ONCE, edges.length));
    await nextTurn();
    signal.throwIfAborted();
  }
  return edges;
}

/** Methods are hidden, so that a result prints, compares and clones as the plain data that it is. */
function withMethods<Result>(data: object, methods: Partial<Result>): Result {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(data, name, { value });
  return data as Result;
}

/** Plans the moves of a tower. None are stored: each is worked out when it is asked for. */
export async function solveHanoi(options?: HanoiOptions, run?: RunOptions): Promise<Tower> {
  const { json, data } = await call(Request.solveHanoi, options, run);
  const { length, optimal } = JSON.parse(json);
  const plan = new ResultData(await loadModule(), ResultKind.tower, data);
  return withMethods<Tower>(
    { length: BigInt(length), optimal },
    {
      move: (move) => JSON.parse(plan.ask(Accessor.move, { move })),
      position: (position) => plan.ask(Accessor.position, { position }),
      text: (notation, first, count) => plan.ask(Accessor.text, { notation, first, count }),
    },
  );
}

/** Finds a tour of a board, or the reason why there is none. */
export async function solveKnight(options?: KnightOptions, run?: RunOptions): Promise<KnightAnswer> {
  return search(Request.solveKnight, await questionOf(options, run), run, ({ json, data }, module) => {
    const answer: { length: number; reason?: { squares?: unknown[] } } = JSON.parse(json);
    if (answer.reason) answer.reason.squares ??= [];
    const { length } = answer;
    const tour = new ResultData(module, ResultKind.tour, data);
    return withMethods<KnightAnswer>(answer, {
      path: (first, count) => pairsOf(tour.coordinates(...rangeOf(length, first, count, MOST_PAIRS))),
      coordinates: (first, count) => tour.coordinates(...rangeOf(length, first, count, MOST_COORDINATES)),
      indexOf: (square) => Number(tour.ask(Accessor.indexOf, { square })),
      text(notation, from, most) {
        const [first, count] = rangeOf(length, from, most);
        return data.length === 0 ? "" : tour.ask(Accessor.text, { notation, first, count });
      },
    });
  });
}

/** Finds a Hamiltonian path or cycle, or the reason why there is none. */
export async function solveGraph(options: GraphOptions, run?: RunOptions): Promise<GraphAnswer> {
  return search(Request.solveGraph, await questionOf(options, run), run, ({ json }) => {
    const { path: names = [], source, ...answer } = JSON.parse(json);
    Object.assign(answer, source);
    if (answer.reason) answer.reason.vertices ??= [];
    return withMethods<GraphAnswer>(answer, {
      path(from, most) {
        const [first, count] = rangeOf(names.length, from, most);
        return names.slice(first, first + count);
      },
    });
  });
}

/** Reads a graph file of any supported format. */
export async function readGraph(options: GraphSource, run?: RunOptions): Promise<Graph> {
  const { json, data } = await call(Request.readGraph, options, run);
  const edges = await edgesOf(new Int32Array(data.buffer), run?.signal);
  const [facts = "", names = ""] = json.split("\n");
  const plain = names !== "[]" && !names.includes("\\");
  const vertices = plain ? names.slice(2, -2).split('","') : JSON.parse(names);
  return { vertices, ...JSON.parse(facts), edges };
}

/** Writes a graph, or a board's graph, as DOT, an edge list, GraphML or Mermaid. */
export async function writeGraph(
  options: (GraphSource | Board) & { notation?: GraphNotation },
  run?: RunOptions,
): Promise<string> {
  return new TextDecoder().decode((await call(Request.writeGraph, options, run)).data);
}

/** Every tour once, lazily. The time limit applies to each wait for the next one. */
export function listTours(options?: KnightOptions, run?: RunOptions): AsyncGenerator<Square[], void>;
export function listTours(options: GraphOptions, run?: RunOptions): AsyncGenerator<string[], void>;
export async function* listTours(options?: unknown, run?: RunOptions): AsyncGenerator<unknown[], void> {
  const { signal } = readRun(run);
  const { settings, language } = await readOptions(options, signal);
  const id = newJobId();
  try {
    for (;;) {
      const question = { request: packSettings(settings), language };
      const { tours, next } = JSON.parse((await send(Request.listTours, question, run, id)).json);
      for (const tour of tours) {
        signal?.throwIfAborted();
        yield tour;
      }
      if (next === undefined) return;
      // In case the job is no longer kept, and has to start again.
      settings.set("tour", String(next));
    }
  } finally {
    forget(id);
  }
}

/** The exact number of tours. */
export async function countTours(options?: KnightOptions | GraphOptions, run?: RunOptions): Promise<bigint> {
  return BigInt(JSON.parse((await call(Request.countTours, options, run)).json));
}

/** A proof that a board or a graph has no such tour. It has passed `checkProof`. */
export async function prove(options?: KnightOptions | GraphOptions, run?: RunOptions): Promise<Proved> {
  const { source, ...proved } = JSON.parse((await call(Request.prove, options, run)).json);
  return { ...proved, ...source };
}

/** Whether `proof` is sound, and is about this very question. */
export async function checkProof(options: ProofOptions, run?: RunOptions): Promise<ProofCheck> {
  return JSON.parse((await call(Request.checkProof, options, run)).json);
}

/** Replays the moves that a program printed. */
export async function checkHanoi(options: HanoiOptions, run?: RunOptions): Promise<HanoiCheck> {
  return JSON.parse((await call(Request.checkHanoi, options, run)).json);
}

/** Replays the tour of a board or a graph that a program printed. */
export async function checkTour(options: KnightOptions | GraphOptions, run?: RunOptions): Promise<TourCheck> {
  return JSON.parse((await call(Request.checkTour, options, run)).json);
}
