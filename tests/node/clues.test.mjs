// Clues, stops in order, edges to use and to avoid, and the longest path, through the API.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkProof,
  checkTour,
  countTours,
  listTours,
  makePuzzle,
  prove,
  solveGraph,
  solveKnight,
} from "../../dist/solver.js";

const NUMBRIX = { piece: "wazir", clues: "1 . .\n. 5 .\n7 . 9" };
const namesOf = (answer) => answer.text("algebraic").trim();

test("a grid reads alike from a newspaper, a spreadsheet and box-drawing characters", async () => {
  const plain = namesOf(await solveKnight({ board: 3, piece: "wazir", clues: "a3=1 b2=5 a1=7 c1=9" }));
  for (const clues of [
    NUMBRIX.clues,
    "\ufeffToday's Numbrix\r\n\r\n01 __ __\r\n__ 05 __\r\n07 __ 09\r\n",
    "1\t\t\n\t5\n7\t\t9",
    "1,,\n,5,\n7,,9",
    "1;0;0\n0;5;0\n7;0;9",
    "┌───┬───┬───┐\n│ 1 │   │   │\n├───┼───┼───┤\n│   │ 5 │   │\n├───┼───┼───┤\n│ 7 │   │ 9 │\n└───┴───┴───┘",
    "+--+--+--+\n| 1|  |  |\n+--+--+--+\n|  | 5|  |\n+--+--+--+\n| 7|  | 9|\n+--+--+--+",
    "1 . . / . 5 . / 7 . 9",
    [
      [1, 0, 0],
      [0, 5, null],
      [7, 0, 9],
    ],
  ]) {
    assert.equal(namesOf(await solveKnight({ piece: "wazir", clues })), plain, String(clues));
  }
  for (const clues of [{ a3: 1, b2: 5, a1: 7, c1: 9 }, "A3 = 1, B2 = 5, A1 = 7, C1 = 9"]) {
    assert.equal(namesOf(await solveKnight({ board: 3, piece: "wazir", clues })), plain);
  }
  assert.equal((await solveKnight({ clues: "1 . .\n. # .\n. . ." })).length, 8);
});

test("an answer says whether it is the only one, and gives another if it is not", async () => {
  assert.equal((await solveKnight(NUMBRIX)).unique, true);
  const loose = { board: 3, piece: "wazir", clues: "a3=1 c1=9" };
  const { unique, other, path } = await solveKnight(loose);
  assert.equal(unique, false);
  assert.notDeepEqual(other, path());
  assert.equal(await countTours(loose), 2n);
  const listed = [];
  for await (const tour of listTours(loose)) listed.push(tour);
  assert.deepEqual(listed, [path(), other]);
});

test("a conflict names the fewest clues, and why", async () => {
  for (const [clues, squares, why] of [
    ["a1=1 c2=2 h8=4 d4=30", 2, /shortest way between them has 5 steps, and their numbers allow 2/],
    ["a1=1 d4=20 h8=41", 2, /changes colour/],
    ["a1=5 b3=20 d4=33", 2, /no place/],
  ]) {
    const { verdict, reason } = await solveKnight({ clues });
    assert.deepEqual([verdict, reason.kind, reason.squares.length], ["impossible", "clues", squares], reason.text);
    assert.match(reason.text, why);
  }
});

test("a bad clue or edge is an error that names it", async () => {
  for (const [options, cause] of [
    [{ clues: "z9=1" }, /z9/],
    [{ clues: "a1=65" }, /a1 must be a number from 1 to 64/],
    [{ clues: "a1=3 b2=3" }, /number 3 twice/],
    [{ clues: "a1=3 a1=4" }, /two numbers for a1/],
    [{ clues: "1 . .\n. ." }, /Row 2/],
    [{ board: 5, clues: "1 .\n. ." }, /grid is 2×2/],
    [{ use: "a1-b2" }, /“a1-b2”, but there is no such/],
    [{ avoid: "a1" }, /avoid must be/],
    [{ through: "a1 b2 a1" }, /“a1” twice/],
    [{ clues: "a1=1", method: "greedy" }, /method must be auto/],
    [{ clues: "c2=2", moves: "a1 b3" }, /Number 2 has to be at c2/],
  ]) {
    await assert.rejects(solveKnight(options), { name: "InputError", message: cause });
  }
  await assert.rejects(solveKnight({ board: 40, clues: "a1=1" }), { name: "LimitError" });
  await assert.rejects(solveGraph({ preset: "petersen", clues: "nowhere=1" }), /nowhere/);
});

test("checking holds a tour to every constraint", async () => {
  const moves = "a b c d";
  const graph = "a b\nb c\nc d\nd a\na c";
  for (const [options, step] of [
    [{ clues: "c=3", through: "b d", use: "b-c", avoid: "a-c" }],
    [{ clues: "c=2" }, 2],
    [{ through: "c b" }, 2],
    [{ use: "a-c" }, 2],
    [{ avoid: "d-c" }, 4],
  ]) {
    assert.equal((await checkTour({ graph, moves, ...options })).error?.step, step, JSON.stringify(options));
  }
  assert.equal((await checkTour({ ...NUMBRIX, moves: "1 2 3\n6 5 4\n7 8 9" })).result, "right");
  assert.match((await checkTour({ ...NUMBRIX, moves: "1 6 7\n2 5 8\n3 4 9" })).error.text, /Number 7 has to be/);
  assert.equal((await checkTour({ board: 5, clues: "a1=2", moves: "No solution" })).result, "right");
});

test("TSPLIB's fixed edges are used, and a proof knows of walls", async () => {
  const graph = (fixed) =>
    `TYPE: HCP\nDIMENSION: 4\nEDGE_DATA_FORMAT: EDGE_LIST\nEDGE_DATA_SECTION\n1 2\n2 3\n3 4\n4 1\n1 3\n-1\nFIXED_EDGES_SECTION\n${fixed}\n-1\nEOF`;
  assert.equal((await solveGraph({ graph: graph("1 2"), closed: true })).verdict, "found");
  assert.deepEqual((await solveGraph({ graph: graph("1 3"), closed: true })).reason.edges, [["1", "3"]]);
  const walled = { board: 6, closed: true, avoid: "a1-b3" };
  const { proof } = await prove(walled);
  assert.equal((await checkProof({ ...walled, proof })).valid, true);
  assert.equal((await checkProof({ board: 6, closed: true, proof })).valid, false);
});

/** Each shares a corner with the next. A path has one side corner of each, and both of the first and of the last. */
const squaresInChain = (count) =>
  Array.from({ length: count }, (_, at) => `c${at} a${at}\nc${at} b${at}\na${at} c${at + 1}\nb${at} c${at + 1}`).join(
    "\n",
  );

test("the longest paths are the published ones, and are proved", async () => {
  for (const [answer, length] of [
    [await solveKnight({ board: 3, longest: true }), 8],
    [await solveKnight({ board: 4, longest: true }), 15],
    [await solveKnight({ board: 5, closed: true, longest: true }), 24],
    [await solveKnight({ board: 8, longest: true }), 64],
    [await solveGraph({ preset: "petersen", closed: true, longest: true }), 9],
    [await solveGraph({ preset: "tutte", closed: true, longest: true }), 45],
    [await solveGraph({ graph: squaresInChain(40), longest: true }), 2 * 40 + 3],
  ]) {
    assert.deepEqual([answer.length, answer.optimal, answer.bound], [length, "proved", length]);
    assert.equal(answer.why === undefined, answer.missed.length === 0);
  }
  await assert.rejects(countTours({ board: 4, longest: true }), /only for solving/);
});

test("a made puzzle has one tour, and its seed makes it again", async () => {
  for (const options of [
    { board: 6 },
    { board: 7, piece: "wazir" },
    { board: 5, piece: "king" },
    { board: 6, piece: "wazir", kind: "through" },
  ]) {
    const puzzle = await makePuzzle({ ...options, seed: 3 });
    assert.equal(await countTours(puzzle), 1n, JSON.stringify(puzzle));
    assert.deepEqual(await makePuzzle({ ...options, seed: 3 }), puzzle);
    assert.notDeepEqual(await makePuzzle({ ...options, seed: 4 }), puzzle);
  }
  await assert.rejects(makePuzzle({ board: 4 }), /no tour/);
});

test("each board up to 8×8 with no tour has a reason that can be counted, or a proof of two cases", async () => {
  for (let width = 1; width <= 8; width++) {
    for (let height = width; height <= 8; height++) {
      for (const closed of [false, true]) {
        const { reason } = await solveKnight({ board: `${width}x${height}`, closed });
        if (!/no-cover|exhausted/.test(reason?.kind)) continue;
        assert.deepEqual([width, height, closed], [3, 8, true]);
        assert.ok((await prove({ board: "3x8", closed })).cases <= 2);
      }
    }
  }
  assert.match((await solveKnight({ board: "3x6" })).reason.text, /8 pieces.*at most 7 pieces/);
});
