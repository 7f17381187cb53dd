// Constructed tours, odd boards, play and counting.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { countTours, solveKnight } from "../dist/solver.js";
import { faultOf, randomNumbers, settleEveryStart } from "../tests/node/support/knight.mjs";

/** @typedef {(row: { what: string, target: string, measured: string, met: boolean }) => void} Report */

/** @type {[number, number][]} */
const LEAPS = [
  [2, 1],
  [2, -1],
  [1, 2],
  [1, -2],
  [-1, 2],
  [-1, -2],
  [-2, 1],
  [-2, -1],
];

/** The milliseconds of each run, in rising order. @param {number} runs @param {(run: number) => unknown} action */
async function times(runs, action) {
  const taken = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await action(run);
    taken.push(performance.now() - start);
  }
  return taken.sort((a, b) => a - b);
}

/** @param {number[]} sorted @param {number} fraction */
const quantile = (sorted, fraction) => sorted[Math.ceil(fraction * sorted.length) - 1] ?? Number.NaN;

/** @param {Report} report @param {string} what @param {number} most @param {number} ms */
function reportTime(report, what, most, ms) {
  report({ what, target: `≤ ${most} ms`, measured: `${Number(ms.toPrecision(3))} ms`, met: ms <= most });
}

/** One pass of Warnsdorff's rule from a corner, with the onward counts kept up to date. @param {number} side */
function greedyPass(side) {
  const stride = side + 4;
  const offsets = Int32Array.from(LEAPS, ([dx, dy]) => dy * stride + dx);
  const free = new Uint8Array(stride * stride);
  const onward = new Int8Array(stride * stride);
  for (let cell = 0; cell < side * side; cell++) {
    const square = (2 + Math.floor(cell / side)) * stride + 2 + (cell % side);
    free[square] = 1;
    for (const offset of offsets) onward[square + offset] = (onward[square + offset] ?? 0) + 1;
  }
  let visited = 0;
  for (let square = 2 * stride + 2; square >= 0; visited++) {
    free[square] = 0;
    let [best, fewest] = [-1, 9];
    for (const offset of offsets) {
      const count = (onward[square + offset] ?? 0) - 1;
      onward[square + offset] = count;
      if (free[square + offset] && count < fewest) [best, fewest] = [square + offset, count];
    }
    square = best;
  }
  return visited;
}

/** @param {Report} report */
async function verdicts(report) {
  const below = randomNumbers(1);
  const taken = await times(3000, async (run) => {
    // Mostly huge boards, which have the most blocks; then strips, and small boards.
    const width = 1 + below([1e6, 1e6, 1e6, 6, 40][run % 5] ?? 0);
    const height = 1 + below(run % 5 === 4 ? 40 : 1e6);
    const start = [1 + below(width), 1 + below(height)];
    const tour = await solveKnight({ board: `${width}x${height}`, start, closed: run % 4 === 0 });
    assert.notEqual(tour.verdict, "unknown");
    tour.path(0, 10);
  });
  reportTime(report, "a verdict and first squares, median of 3,000 rectangles and starts", 2, quantile(taken, 0.5));
  reportTime(report, "the same, at worst", 20, quantile(taken, 1));
}

/** @param {Report} report */
async function bulk(report) {
  const tour = await solveKnight({ board: 1000, start: "sf500" });
  const coordinates = tour.coordinates();
  assert.equal(faultOf(coordinates, 1000, 1000), undefined);
  const ours = quantile(await times(41, () => tour.coordinates()), 0.5);
  const copy = quantile(await times(41, () => coordinates.slice()), 0.5);
  const greedy = quantile(await times(5, () => greedyPass(1000)), 0.5);
  const share = Math.round(greedyPass(1000) / 1e4);
  report({
    what: "all coordinates of a 1000×1000 tour",
    target: "≤ 3 times a copy",
    measured: `${(ours / copy).toFixed(1)} times (${ours.toFixed(1)} ms); ${(greedy / ours).toFixed(0)} times faster than a greedy pass in JavaScript, which covers ${share}%`,
    met: ours <= 3 * copy,
  });
}

/** The megabytes of all wasm memories together, in a process that has only read from a huge tour. */
function memoryForHugeTour() {
  const script = `
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) { super(...parts); memories.push(this.exports.memory); }
    };
    const { solveKnight } = await import(${JSON.stringify(new URL("../dist/solver.js", import.meta.url).href)});
    (await solveKnight({ board: 1e6, start: [456789, 654321] })).path(5e11, 1000);
    console.log(memories.reduce((bytes, memory) => bytes + memory.buffer.byteLength, 0));`;
  const bytes = Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
  assert.ok(bytes > 0);
  return bytes / 2 ** 20;
}

/** @param {Report} report */
async function stretches(report) {
  const below = randomNumbers(2);
  const tour = await solveKnight({ board: 1e6, start: [456_789, 654_321] });
  const taken = await times(1000, () => tour.path(below(tour.length - 1000), 1000));
  reportTime(report, "1,000 squares from anywhere in a 1,000,000² tour, 99 times in 100", 1, quantile(taken, 0.99));
  const megabytes = memoryForHugeTour();
  report({
    what: "the wasm memory for that",
    target: "< 32 MB",
    measured: `${megabytes.toFixed(1)} MB`,
    met: megabytes < 32,
  });
}

/** @param {Report} report */
async function oddBoards(report) {
  const below = randomNumbers(3);
  // Holes side by side keep the colours in balance.
  const dominoes = () =>
    [0, 1, 2].flatMap((third) => {
      const [x, y] = [4 + below(43), 4 + 15 * third + below(14)];
      return [
        [x, y],
        [x + 1, y],
      ];
    });
  /** @type {[string, () => object][]} */
  const boards = [
    ["a 100×100 torus", () => ({ board: 100, surface: "torus", start: [1 + below(100), 1 + below(100)] })],
    [
      "a closed 30×30 zebra tour",
      () => ({ board: 30, piece: "zebra", closed: true, start: [1 + below(30), 1 + below(30)] }),
    ],
    ["50×50 with six holes", () => ({ board: 50, holes: dominoes(), closed: below(2) })],
  ];
  for (const [what, options] of boards) {
    const taken = await times(5, async () => assert.equal((await solveKnight(options())).verdict, "found"));
    reportTime(report, `${what}, slowest of 5`, 1000, quantile(taken, 1));
  }
}

/** Every position of some games in which each move is chosen at random. @param {number} games */
function randomPositions(games) {
  const below = randomNumbers(4);
  const positions = [];
  for (let game = 0; game < games; game++) {
    /** @type {number[][]} */
    const moves = [];
    let choices = [[1 + below(8), 1 + below(8)]];
    while (choices.length > 0) {
      const [x = 0, y = 0] = choices[below(choices.length)] ?? [];
      moves.push([x, y]);
      positions.push([...moves]);
      choices = LEAPS.map(([dx, dy]) => [x + dx, y + dy]).filter(
        (square) => square.every((line) => line >= 1 && line <= 8) && !moves.some((move) => `${move}` === `${square}`),
      );
    }
  }
  return positions;
}

/** @param {Report} report */
async function play(report) {
  const positions = randomPositions(60);
  const taken = await times(positions.length, async (run) => {
    assert.notEqual((await solveKnight({ board: 8, moves: positions[run] })).verdict, "unknown");
  });
  reportTime(report, "can 8×8 still be finished? 99 positions in 100 of random play", 50, quantile(taken, 0.99));
}

/** @param {Report} report */
async function counting(report) {
  /** @type {[string, object, bigint, number][]} */
  const counts = [
    ["closed 6×6", { board: 6, closed: true }, 9862n, 200],
    ["closed 6×8", { board: "6x8", closed: true }, 55_488_142n, 2000],
    ["closed 8×6", { board: "8x6", closed: true }, 55_488_142n, 2000],
    ["all of 6×6", { board: 6 }, 6_637_920n, 5000],
  ];
  for (const [what, options, count, most] of counts) {
    const taken = await times(3, async () => assert.equal(await countTours(options), count));
    reportTime(report, `counting ${what}`, most, quantile(taken, 0.5));
  }
}

/** @param {Report} report */
export default async function (report) {
  // The first call loads and compiles the module.
  (await solveKnight({ board: 50 })).path();
  for (const part of [verdicts, bulk, stretches, oddBoards, play, counting]) await part(report);
  // To 40×40 takes some 20 minutes. TT_LARGEST=20 stops sooner.
  const largest = Number(process.env.TT_LARGEST ?? 40);
  const { found, impossible } = await settleEveryStart(largest);
  report({
    what: `every start of every board to ${largest}×${largest}, open and closed`,
    target: "all right",
    measured: `${found.toLocaleString("en")} tours checked, ${impossible.toLocaleString("en")} impossible`,
    met: found + impossible === 2 * ((largest * (largest + 1)) / 2) ** 2,
  });
}
