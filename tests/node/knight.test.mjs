// The knight on every board, through the solver API.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTour, countTours, solveKnight } from "../../dist/solver.js";
import { faultOf, hasTour, randomNumbers, settleEveryStart } from "./support/knight.mjs";

test("every start of every board to 16×16, open and closed, follows the known rules", async () => {
  const { found, impossible } = await settleEveryStart(16);
  assert.equal(found + impossible, 2 * 136 ** 2);
  assert.ok(found > 0 && impossible > 0);
});

test("the tests' own checker can fail", () => {
  const tour = Int32Array.of(1, 1, 3, 2, 1, 3);
  assert.equal(faultOf(tour, 3, 3), "3 squares");
  assert.equal(faultOf(Int32Array.of(1, 1, 1, 1), 2, 1), "square 2 is repeated");
  assert.equal(faultOf(Int32Array.of(1, 1, 2, 1), 2, 1), "square 2 is not a move away");
});

test("a million squares are a whole tour, and long strips are too", async () => {
  for (const [width, height, start, closed] of [
    [1000, 1000, [377, 912], true],
    [999, 1001, [501, 501], false],
    [3, 100_000, [2, 54_321], true],
    [100_001, 3, [50_000, 2], false],
    [100_000, 4, [77_777, 4], false],
    [5, 99_999, [3, 99_999], false],
  ]) {
    const tour = await solveKnight({ board: `${width}x${height}`, start, closed });
    assert.deepEqual(tour.path(0, 1), [start]);
    assert.equal(faultOf(tour.coordinates(), width, height, closed), undefined);
  }
});

test("a huge board is settled from any start or to any end, and any stretch of it is at hand", async () => {
  const below = randomNumbers(1);
  for (let round = 0; round < 200; round++) {
    const width = round % 2 ? 1 + below(6) : 1 + below(1e6);
    const height = 1 + below(1e6);
    const square = [1 + below(width), 1 + below(height)];
    const closed = round % 3 === 0;
    const side = round % 5 ? "start" : "end";
    const tour = await solveKnight({ board: `${width}x${height}`, [side]: square, closed });
    assert.equal(tour.verdict, hasTour(width, height, square, closed) ? "found" : "impossible");
    if (tour.verdict !== "found") continue;
    assert.equal(tour.indexOf(square), side === "start" ? 0 : width * height - 1);
    const first = below(tour.length - 20);
    assert.deepEqual(
      tour.path(first, 20).map((visited) => tour.indexOf(visited)),
      Array.from({ length: 20 }, (_, index) => first + index),
    );
  }
});

test("with both ends given, boards to 300×300 are settled", async () => {
  const below = randomNumbers(2);
  for (let round = 0; round < 300; round++) {
    const width = round % 10 ? 3 + below(4) : 300;
    const height = round % 2 ? 3 + below(12) : 300 - below(2);
    const [start, end] = [0, 1].map(() => [1 + below(width), 1 + below(height)]);
    const options = { board: `${width}x${height}`, start, end };
    const tour = await solveKnight(options, { timeLimitMs: Infinity });
    if (tour.verdict === "found") {
      assert.deepEqual([tour.path(0, 1), tour.path(tour.length - 1)], [[start], [end]]);
      assert.equal(faultOf(tour.coordinates(), width, height), undefined);
    } else {
      assert.equal(tour.verdict, "impossible");
      if (width * height < 50) assert.equal(await countTours(options), 0n);
    }
  }
});

test("a theorem says why, at any size", async () => {
  for (const [options, kind, text] of [
    [{ board: "2x1000000" }, "disconnected", /four sets/],
    [{ board: 999_999, closed: true }, "colours", /499,999,000,001 squares/],
    [{ board: 1e6, start: "a1", end: "b2" }, "colours", /a1 and b2 have the same/],
    [{ board: "1000000x4", closed: true }, "two-colourings", /outer ranks/],
    [{ board: "4x1000000", start: "b7" }, "two-colourings", /an end on b7/],
    [{ board: 1e6, start: "a1", end: "a2", closed: true }, "ends", /one move from its start/],
  ]) {
    const { verdict, reason } = await solveKnight(options);
    assert.deepEqual([verdict, reason.kind], ["impossible", kind]);
    assert.match(reason.text, text);
  }
});

test("odd boards get a tour that the checker accepts in every notation", async () => {
  for (const board of [
    { board: "300x300", surface: "torus" },
    { board: "12x4", surface: "mobius" },
    { board: "7x3", surface: "klein" },
    { board: "10x10", piece: "zebra" },
    { holes: "#....#\n......\n......\n......\n......\n#....#" },
  ]) {
    const tour = await solveKnight({ ...board, closed: true }, { timeLimitMs: Infinity });
    for (const notation of ["algebraic", "pairs", "grid", "json", "csv"]) {
      const check = await checkTour({ ...board, moves: tour.text(notation) });
      assert.deepEqual([check.legal, check.complete, check.closed], [true, true, true], notation);
    }
  }
  assert.equal((await solveKnight({ board: 100, piece: "camel" })).reason.kind, "disconnected");
});

test("counts are the published ones", async () => {
  assert.equal(await countTours({ board: 6, closed: true }), 9862n);
  assert.equal(await countTours({ board: 6 }), 6_637_920n);
  assert.equal(await countTours({ board: 5, end: "a1" }), 304n);
  assert.equal(await countTours({ board: "20x5", closed: true }, { timeLimitMs: Infinity }), 53034853662012222798n);
  assert.equal(await countTours({ board: 4, surface: "klein", closed: true }), 352_184n);
  assert.equal(await countTours({ board: 999_999, closed: true }), 0n);
  await assert.rejects(countTours({ board: 100, closed: true }), { name: "LimitError", message: /memory/ });
});
