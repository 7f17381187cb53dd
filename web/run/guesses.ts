// A program that gives no answer, or one for another size, may still have a function that does. Each is called with the
// usual shapes of arguments. One that then solves two sizes is right, and a guess that fails shows nothing.
import type { Scope } from "./outline.js";
import type { Bench, Judged, Plan, Trial } from "./trial.js";

const GLANCE = { steps: 20_000, work: 3000 };
/** All the guesses for one program. */
const MOST_WORK = 8000;
const MOST_FUNCTIONS = 8;

type Shape = (size: number[]) => unknown[];

function towerShapes({ pegs = [] }: Plan): Shape[] {
  const [from, one, other] = pegs;
  const tower = (discs = 0) => Array.from({ length: discs }, (_, index) => discs - index);
  const named = [
    [from, other, one],
    [from, one, other],
    [one, from, other],
    ["A", "C", "B"],
    [1, 3, 2],
    [1, 2, 3],
    [0, 2, 1],
  ];
  return [
    ([discs]) => [discs],
    ...named.flatMap((names): Shape[] => [
      ([discs]) => [discs, ...names],
      ([discs]) => [...names, discs],
      ([discs]) => [discs, ...names.slice(0, 2)],
      ([discs]) => [...names.slice(0, 2), discs],
      ([discs]) => [discs, ...names, []],
    ]),
    ([discs]) => [discs, tower(discs), [], []],
    ([discs]) => [tower(discs), [], [], discs],
    ([discs]) => [tower(discs), [], []],
  ];
}

function boardShapes({ start = [0, 0], size: asked }: Plan): Shape[] {
  const startOn = (size: number[]) => (size === asked ? start : [0, 0]);
  return [
    ([side]) => [side],
    ([width, height]) => [height, width],
    (size) => [size[0], ...startOn(size)],
    (size) => [...startOn(size), size[0]],
    (size) => [size[0], startOn(size)],
    (size) => [startOn(size), size[0]],
    (size) => [size[1], size[0], ...startOn(size)],
  ];
}

function graphShapes({ neighbours, vertices = [] }: Plan): unknown[][] {
  if (!neighbours) return [];
  const matrix = neighbours.map((near) => neighbours.map((_, other) => Number(near.includes(other))));
  const named = Object.fromEntries(vertices.map((name, at) => [name, neighbours[at]?.map((to) => vertices[to])]));
  const starts = new Map<unknown, unknown>([
    [neighbours, 0],
    [matrix, 0],
    [named, vertices[0]],
  ]);
  const { length } = neighbours;
  return [...starts].flatMap(([graph, start]) => [
    [graph],
    [graph, start],
    [graph, length],
    [graph, length, start],
    [graph, start, length],
    [length, graph],
  ]);
}

/** The size that was asked for comes last. */
function sizesToTry({ puzzle, size = [], isOpen }: Plan): number[][] {
  if (puzzle === "hanoi") return [[size[0] === 4 ? 3 : 4], size];
  if (isOpen) return [5, 6].map((side) => [side, side]);
  return [size.join() === "5,5" ? [6, 6] : [5, 5], size];
}

/** A count or a yes must tell these sizes apart. */
function sizesToClaim({ puzzle, size = [], isOpen }: Plan): number[][] {
  if (puzzle === "hanoi") return [[2], [5], size];
  return [[4, 4], [5, 5], ...(isOpen ? [] : [size])];
}

/** The trials of one guess, all of which it must pass. A function that `isAlone` may give a count, a yes or a no. */
function guessesFor(bench: Bench, { path: name = "", parameters, required }: Scope, isAlone: boolean): Trial[][] {
  const { plan } = bench;
  const trialOf = (given: unknown[], size?: number[]): Trial => {
    const text = JSON.stringify(given).slice(1, -1).replaceAll(",", ", ");
    const call = `${name}(${text.length > 60 ? "…" : text})`;
    const note = bench.options.language.t("It was judged by the call {call}.", { call });
    const empty = { input: "", argv: [], madeUpInput: false };
    return { code: plan.code, ...empty, call: { name, arguments: given }, strict: true, size, note };
  };
  const shapes = plan.puzzle === "hanoi" ? towerShapes(plan) : plan.puzzle === "knight" ? boardShapes(plan) : [];
  const sized = shapes.map((shape) => sizesToTry(plan).map((size) => trialOf(shape(size), size)));
  // These functions have the size within them.
  const unsized = [[], ...(plan.puzzle === "knight" ? [plan.start ?? []] : graphShapes(plan))];
  const claims = (isAlone ? shapes : []).map((shape) =>
    sizesToClaim(plan).map((size) => ({ ...trialOf(shape(size), size), strict: false })),
  );
  return [...sized, ...unsized.map((given) => [trialOf(given)]), ...claims].filter(([first]) => {
    const count = first?.call?.arguments.length ?? 0;
    return count >= required && count <= parameters.length;
  });
}

/** Any function that returns nothing would pass for saying that there is no tour, so it must also find one. */
async function passing(bench: Bench, trials: Trial[]): Promise<Judged | undefined> {
  let run: Judged | undefined;
  let hasFound = false;
  for (const trial of trials.length > 1 ? trials : [...trials, ...trials]) {
    run = await bench.run(trial, run && trial === trials.at(-1) ? bench.whole : GLANCE);
    hasFound ||= run.verdict.complete !== false || run.leads.source === "claim";
    if (run.verdict.result !== "right" || (trial.strict && !hasFound)) return undefined;
  }
  return hasFound ? run : undefined;
}

/** The call that shows the program to be right, if there is one. */
export async function withGuessedCall(bench: Bench): Promise<Judged | undefined> {
  const scopes = (await bench.outline())?.scopes ?? [];
  // The last is the likeliest to be the one that uses the others.
  const functions = scopes.filter(({ path }) => path).slice(-MOST_FUNCTIONS);
  const mostWork = bench.work + MOST_WORK;
  for (const trials of functions.reverse().flatMap((scope) => guessesFor(bench, scope, functions.length === 1))) {
    if (bench.work > mostWork) break;
    const run = await passing(bench, trials);
    if (run) return run;
  }
  return undefined;
}
