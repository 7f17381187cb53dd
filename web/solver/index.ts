// towers-and-tours/solver: the solvers with no UI, for a page, a worker or Node.
import { ResultData, rangeOf } from "./accessors.js";
import { forget, loadModule, newJobId, submit } from "./client.js";
import { packSettings, readRun, readSettings } from "./options.js";
import { Accessor, Call, type Reply, ResultKind } from "./protocol.js";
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
  RunOptions,
  Square,
  TourCheck,
  Tower,
} from "./types.js";

export { InputError, LimitError } from "./errors.js";
export type * from "./types.js";

const MOST_PAIRS = 4_000_000;
const MOST_COORDINATES = 100_000_000;

async function requestOf(options: unknown, run: unknown): Promise<Uint8Array> {
  return packSettings(await readSettings(options, readRun(run).signal));
}

function send(kind: number, request: Uint8Array, run: unknown, id = newJobId()): Promise<Reply> {
  const { timeLimitMs, ...watchers } = readRun(run);
  return submit({ id, kind, request, timeLimitMs }, watchers);
}

const call = async (kind: number, options: unknown, run: unknown) => send(kind, await requestOf(options, run), run);

function pairsOf(numbers: Int32Array): [number, number][] {
  const pairs = new Array<[number, number]>(numbers.length / 2);
  for (let i = 0; i < pairs.length; i++) pairs[i] = [numbers[2 * i] as number, numbers[2 * i + 1] as number];
  return pairs;
}

/** Methods are hidden, so that a result prints, compares and clones as the plain data that it is. */
function withMethods<Result>(data: object, methods: Partial<Result>): Result {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(data, name, { value });
  return data as Result;
}

/** Searches for a tour, and gives the answer that `present` makes its `resume`. */
async function search<Answer>(
  kind: number,
  request: Uint8Array,
  run: unknown,
  present: (reply: Reply, module: WebAssembly.Module) => Answer,
  id = newJobId(),
): Promise<Answer> {
  const reply = await send(kind, request, run, id);
  const answer = present(reply, await loadModule());
  const unused = reply.resumable ? [id] : [];
  const again = reply.resumable ? request : undefined;
  // Only the first to resume has the search. A second starts its own.
  const resume = async (more?: RunOptions) => (again ? search(kind, again, more, present, unused.pop()) : answer);
  return Object.defineProperty(answer, "resume", { value: resume });
}

/** Plans the moves of a tower. None are stored: each is worked out when it is asked for. */
export async function solveHanoi(options?: HanoiOptions, run?: RunOptions): Promise<Tower> {
  const { json, data } = await call(Call.solveHanoi, options, run);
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
  return search(Call.solveKnight, await requestOf(options, run), run, ({ json, data }, module) => {
    const answer: { length: number } = JSON.parse(json);
    const { length } = answer;
    const tour = new ResultData(module, ResultKind.tour, data);
    return withMethods<KnightAnswer>(answer, {
      path: (first, count) => pairsOf(tour.coordinates(...rangeOf(length, first, count, MOST_PAIRS))),
      coordinates: (first, count) => tour.coordinates(...rangeOf(length, first, count, MOST_COORDINATES)),
      indexOf: (square) => Number(tour.ask(Accessor.indexOf, { square })),
      text(notation, from, most) {
        const [first, count] = rangeOf(length, from, most);
        return tour.ask(Accessor.text, { notation, first, count });
      },
    });
  });
}

/** Finds a Hamiltonian path or cycle, or the reason why there is none. */
export async function solveGraph(options: GraphOptions, run?: RunOptions): Promise<GraphAnswer> {
  return search(Call.solveGraph, await requestOf(options, run), run, ({ json }) => {
    const { path: names, ...answer } = JSON.parse(json);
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
  const { json, data } = await call(Call.readGraph, options, run);
  const [facts = "", names = ""] = json.split("\n");
  const plain = names !== "[]" && !names.includes("\\");
  const vertices = plain ? names.slice(2, -2).split('","') : JSON.parse(names);
  return { vertices, ...JSON.parse(facts), edges: pairsOf(new Int32Array(data.buffer)) };
}

/** Writes a graph, or a board's graph, as DOT, an edge list or GraphML. */
export async function writeGraph(
  options: (GraphSource | Board) & { notation?: GraphNotation },
  run?: RunOptions,
): Promise<string> {
  return new TextDecoder().decode((await call(Call.writeGraph, options, run)).data);
}

/** Every tour once, lazily. The time limit applies to each wait for the next one. */
export function listTours(options?: KnightOptions, run?: RunOptions): AsyncGenerator<Square[], void>;
export function listTours(options: GraphOptions, run?: RunOptions): AsyncGenerator<string[], void>;
export async function* listTours(options?: unknown, run?: RunOptions): AsyncGenerator<unknown[], void> {
  const { signal } = readRun(run);
  const settings = await readSettings(options, signal);
  const id = newJobId();
  try {
    for (;;) {
      const { tours, next } = JSON.parse((await send(Call.listTours, packSettings(settings), run, id)).json);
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
  return BigInt(JSON.parse((await call(Call.countTours, options, run)).json));
}

/** Replays the moves that a program printed. */
export async function checkHanoi(options: HanoiOptions, run?: RunOptions): Promise<HanoiCheck> {
  return JSON.parse((await call(Call.checkHanoi, options, run)).json);
}

/** Replays the tour of a board or a graph that a program printed. */
export async function checkTour(options: KnightOptions | GraphOptions, run?: RunOptions): Promise<TourCheck> {
  return JSON.parse((await call(Call.checkTour, options, run)).json);
}
