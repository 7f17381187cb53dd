// towers-and-tours/solver: the solvers with no UI, for a page, a worker or Node.
import { Accessor, type Move, ResultKind, type SolverRequests } from "../generated/solver.js";
import type { Language } from "../language/language.js";
import { nextTurn } from "../turn.js";
import { ResultData, rangeOf } from "./accessors.js";
import { type Question, search, send } from "./calls.js";
import { forget, loadModule, newJobId } from "./client.js";
import { readOptions, readRun } from "./options.js";
import { type ApiRequest, answerOf } from "./protocol.js";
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
  Proof,
  ProofCheck,
  ProofOptions,
  Proved,
  PuzzleOptions,
  RunOptions,
  Square,
  TourCheck,
  Tower,
} from "./types.js";
import { packSettings, unpackText } from "./wire.js";

export { InputError, LimitError } from "./errors.js";
export type * from "./types.js";

const MOST_PAIRS = 4_000_000;
const PAIRS_AT_ONCE = 20_000;
const MOST_COORDINATES = 100_000_000;

async function questionOf(options: unknown, run: unknown): Promise<Question> {
  const { settings, language } = await readOptions(options, readRun(run).signal);
  return { request: packSettings(settings), language };
}

const call = async <Kind extends ApiRequest>(kind: Kind, options: unknown, run: unknown) =>
  send(kind, await questionOf(options, run), run);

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
function withMethods<Data extends object, Methods extends object>(data: Data, methods: Methods): Data & Methods {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(data, name, { value });
  return data as Data & Methods;
}

type Given<Kind extends ApiRequest> = SolverRequests[Kind]["gives"];

const outOfTime = ({ t }: Language) => ({
  verdict: "unknown" as const,
  length: 0,
  reason: {
    kind: "time-limit" as const,
    text: t("The time ran out before the search had an answer."),
    vertices: [],
    edges: [],
    groups: [],
  },
});

/** Plans the moves of a tower. None are stored: each is worked out when it is asked for. */
export async function solveHanoi(options?: HanoiOptions, run?: RunOptions): Promise<Tower> {
  const reply = await call("solveHanoi", options, run);
  const { length, optimal } = answerOf(reply);
  const plan = new ResultData(await loadModule(), ResultKind.tower, reply.data);
  const methods: Pick<Tower, "move" | "position" | "text"> = {
    move: (move): Move => JSON.parse(plan.ask(Accessor.move, "move", move)),
    position: (position) => plan.ask(Accessor.position, "position", position),
    text: (notation, first, count) => plan.ask(Accessor.text, "first", first, count, notation),
  };
  return withMethods({ length: BigInt(length), optimal }, methods);
}

/** Finds a tour of a board, or the reason why there is none. */
export async function solveKnight(options?: KnightOptions, run?: RunOptions): Promise<KnightAnswer> {
  const question = await questionOf(options, run);
  return search("solveKnight", question, run, (reply, module) => {
    const { reason, ...answer }: Given<"solveKnight"> = reply ? answerOf(reply) : outOfTime(question.language);
    const { length } = answer;
    const tour = new ResultData(module, ResultKind.tour, reply?.data ?? new Uint8Array());
    const methods: Pick<KnightAnswer, "path" | "coordinates" | "indexOf" | "text"> = {
      path: (first, count) => pairsOf(tour.coordinates(...rangeOf(length, first, count, MOST_PAIRS))),
      coordinates: (first, count) => tour.coordinates(...rangeOf(length, first, count, MOST_COORDINATES)),
      indexOf: (square) => Number(tour.ask(Accessor.indexOf, "square", square)),
      text(notation, from, most) {
        const [first, count] = rangeOf(length, from, most);
        return reply ? tour.ask(Accessor.text, "first", first, count, notation) : "";
      },
    };
    if (!reason) return withMethods(answer, methods);
    const { vertices: squares, ...rest } = reason;
    return withMethods({ ...answer, reason: { ...rest, squares } }, methods);
  });
}

/** Finds a Hamiltonian path or cycle, or the reason why there is none. */
export async function solveGraph(options: GraphOptions, run?: RunOptions): Promise<GraphAnswer> {
  const question = await questionOf(options, run);
  return search("solveGraph", question, run, (reply) => {
    const unread = { notes: { warnings: [] }, read: { format: "", vertices: 0, edges: 0, directed: false } };
    const { answer, path, source }: Given<"solveGraph"> = reply
      ? answerOf(reply)
      : { answer: outOfTime(question.language), path: [], source: unread };
    const methods: Pick<GraphAnswer, "path"> = {
      path(from, most) {
        const [first, count] = rangeOf(path.length, from, most);
        return path.slice(first, first + count);
      },
    };
    return withMethods({ ...answer, ...source.notes, read: source.read }, methods);
  });
}

/** Reads a graph file of any supported format. */
export async function readGraph(options: GraphSource, run?: RunOptions): Promise<Graph> {
  const reply = await call("readGraph", options, run);
  const { source, graphs } = answerOf(reply);
  const numbers = new Int32Array(reply.data.buffer, 0, 2 * source.read.edges);
  const names = new TextDecoder().decode(reply.data.subarray(numbers.byteLength));
  const plain = names !== "[]" && !names.includes("\\");
  const vertices: string[] = plain ? names.slice(2, -2).split('","') : JSON.parse(names);
  const { directed, format } = source.read;
  return { vertices, directed, format, ...source.notes, graphs, edges: await edgesOf(numbers, run?.signal) };
}

/** Writes a graph, or a board's graph, as DOT, an edge list, GraphML or Mermaid. */
export async function writeGraph(
  options: (GraphSource | Board) & { notation?: GraphNotation },
  run?: RunOptions,
): Promise<string> {
  return unpackText((await call("writeGraph", options, run)).data);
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
      const { tours, next } = answerOf(await send("listTours", question, run, id));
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
  return BigInt(answerOf(await call("countTours", options, run)));
}

/** The settings of a board that has exactly one tour. The same seed gives the same puzzle. */
export async function makePuzzle(options?: PuzzleOptions, run?: RunOptions): Promise<Record<string, string>> {
  return answerOf(await call("makePuzzle", options, run));
}

/** A proof that a board or a graph has no such tour. It has passed `checkProof`. */
export async function prove(options?: KnightOptions | GraphOptions, run?: RunOptions): Promise<Proved> {
  const { cases, proof, source } = answerOf(await call("prove", options, run));
  return { cases, proof: proof as Proof, ...(source && { ...source.notes, read: source.read }) };
}

/** Whether `proof` is sound, and is about this very question. */
export async function checkProof(options: ProofOptions, run?: RunOptions): Promise<ProofCheck> {
  return answerOf(await call("checkProof", options, run));
}

/** Replays the moves that a program printed. */
export async function checkHanoi(options: HanoiOptions, run?: RunOptions): Promise<HanoiCheck> {
  return answerOf(await call("checkHanoi", options, run));
}

/** Replays the tour of a board or a graph that a program printed. */
export async function checkTour(options: KnightOptions | GraphOptions, run?: RunOptions): Promise<TourCheck> {
  return answerOf(await call("checkTour", options, run));
}
