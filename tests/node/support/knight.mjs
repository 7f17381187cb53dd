// The known rules of knight's tours and a plain checker, which share nothing with the solver.
import assert from "node:assert/strict";
import { solveKnight } from "../../../dist/solver.js";

/** Seeded whole numbers below a bound. @param {number} seed */
export function randomNumbers(seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return (/** @type {number} */ bound) => Math.floor(next() * bound);
}

/**
 * Schwenk's rule for closed tours, and the rule for the starts of open ones.
 * @param {number} width @param {number} height @param {number[]} start @param {boolean} closed
 * @returns {boolean}
 */
export function hasTour(width, height, [x = 1, y = 1], closed) {
  if (width > height) return hasTour(height, width, [y, x], closed);
  const odd = (width * height) % 2 === 1;
  if (closed) return !odd && ![1, 2, 4].includes(width) && !(width === 3 && height < 10);
  if (width < 3) return height === 1;
  const board = `${width}x${height}`;
  if (["3x3", "3x5", "3x6", "4x4"].includes(board) || (odd && (x + y) % 2 === 1)) return false;
  if (width === 4) return x === 1 || x === 4;
  if (height === 4) return y === 1 || y === 4;
  return !["3x7 2,4", "3x8 2,3", "3x8 2,6"].includes(`${board} ${x},${y}`);
}

/**
 * What is wrong with a tour's coordinates, if anything.
 * @param {Int32Array} coordinates @param {number} width @param {number} height
 */
export function faultOf(coordinates, width, height, closed = false) {
  const length = coordinates.length / 2;
  if (length !== width * height) return `${length} squares`;
  const seen = new Uint8Array(length);
  let [lastX = 0, lastY = 0] = coordinates.subarray(-2);
  for (let step = 0; step < length; step++) {
    const x = coordinates[2 * step] ?? 0;
    const y = coordinates[2 * step + 1] ?? 0;
    if (x < 1 || x > width || y < 1 || y > height) return `square ${step + 1} is off the board`;
    if (seen[(y - 1) * width + x - 1]) return `square ${step + 1} is repeated`;
    if ((step > 0 || closed) && Math.abs((x - lastX) * (y - lastY)) !== 2)
      return `square ${step + 1} is not a move away`;
    seen[(y - 1) * width + x - 1] = 1;
    [lastX, lastY] = [x, y];
  }
  return undefined;
}

/** Checks the answer from every square of every board up to a size, open and closed. @param {number} largest */
export async function settleEveryStart(largest) {
  const tally = { found: 0, impossible: 0 };
  for (let size = 0; size < largest ** 2; size++) {
    const width = 1 + (size % largest);
    const height = 1 + Math.floor(size / largest);
    for (let round = 0; round < 2 * width * height; round++) {
      const start = [1 + ((round >> 1) % width), 1 + Math.floor((round >> 1) / width)];
      const options = { board: `${width}x${height}`, start, closed: round % 2 === 1 };
      const tour = await solveKnight(options);
      const verdict = hasTour(width, height, start, options.closed) ? "found" : "impossible";
      assert.equal(tour.verdict, verdict, JSON.stringify(options));
      tally[verdict]++;
      if (verdict === "impossible") continue;
      const coordinates = tour.coordinates();
      assert.deepEqual([coordinates[0], coordinates[1]], start);
      assert.equal(faultOf(coordinates, width, height, options.closed), undefined, JSON.stringify(options));
    }
  }
  return tally;
}
