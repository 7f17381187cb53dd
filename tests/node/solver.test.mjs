// The solver API, call by call.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  checkHanoi,
  checkTour,
  countTours,
  listTours,
  readGraph,
  solveGraph,
  solveHanoi,
  solveKnight,
  writeGraph,
} from "../../dist/solver.js";

const inputError = (message) => ({ name: "InputError", message });

async function collect(tours, most = Infinity) {
  const all = [];
  for await (const tour of tours) if (all.push(tour) === most) break;
  return all;
}

function assertKnightsTour(path, squares, closed) {
  assert.equal(new Set(path.map(String)).size, squares);
  const steps = closed ? [...path, path[0]] : path;
  for (let i = 1; i < steps.length; i++) {
    assert.equal(Math.abs((steps[i][0] - steps[i - 1][0]) * (steps[i][1] - steps[i - 1][1])), 2);
  }
}

test("solveHanoi gives moves, positions and text", async () => {
  const tower = await solveHanoi({ discs: 3 });
  assert.deepEqual(tower, { length: 7n, optimal: "proved" });
  assert.deepEqual(tower.move(1), { disc: 1, from: "a", to: "b" });
  assert.equal(tower.position(4), "ccb");
  assert.equal(tower.text("haskell"), "[('a','b'),('a','c'),('b','c'),('a','b'),('c','a'),('c','b'),('a','b')]");
  assert.equal(tower.text(), tower.text("haskell"));
  assert.deepEqual(tower.text("arrows", 2, 2).trim().split("\n"), ["a -> c", "b -> c"]);
  assert.equal((await solveHanoi()).length, 7n);
  assert.equal((await solveHanoi({ discs: 0 })).text("json"), "[]");
  assert.equal((await solveHanoi({ discs: 1, notation: "json" })).text(), '[["a","b"]]');
  assert.equal((await solveHanoi({ discs: 6, pegs: 5 })).optimal, "presumed");
  assert.equal((await solveHanoi({ from: "abcd", to: "dcba", pegs: 4 })).optimal, "proved");
});

test("a tower takes numbers and bigints of any size, and refuses what is not a move", async () => {
  const tower = await solveHanoi({ discs: 100 });
  assert.equal(tower.length, 2n ** 100n - 1n);
  assert.deepEqual(tower.move(2n ** 99n), { disc: 100, from: "a", to: "b" });
  assert.deepEqual(tower.move(2 ** 99), tower.move(2n ** 99n));
  assert.equal(tower.position(tower.length), "b".repeat(100));
  for (const bad of [0, -1, 1.5, 2n ** 100n, 10n ** 90n, "x", NaN, undefined])
    assert.throws(() => tower.move(bad), inputError(/^move must be/));
  assert.throws(() => tower.text("latin"), inputError(/^notation must be/));
});

test("solveKnight gives a tour as pairs, in bulk and as text", async () => {
  const tour = await solveKnight({ board: "8x8", start: "a1", closed: true });
  assert.deepEqual(tour, { verdict: "found", length: 64 });
  const path = tour.path();
  assert.deepEqual(path[0], [1, 1]);
  assertKnightsTour(path, 64, true);
  assert.deepEqual(tour.path(60), path.slice(60));
  assert.deepEqual(tour.path(3, 2), path.slice(3, 5));
  assert.deepEqual(tour.path(63, 9), path.slice(63));
  assert.deepEqual(tour.path(64), []);
  assert.deepEqual(tour.coordinates(), Int32Array.from(path.flat()));
  assert.equal(tour.indexOf(path[40]), 40);
  assert.deepEqual(JSON.parse(tour.text("json", 1, 2)), path.slice(1, 3));
  for (const bad of [-1, 65, 0.5, "1"]) assert.throws(() => tour.path(bad), inputError(/^first must be/));
});

test("a trillion squares need no list", async () => {
  const tour = await solveKnight({ board: 1_000_000, start: [500_000, 3] });
  assert.equal(tour.length, 1e12);
  const stretch = tour.path(987_654_321_000, 20_000);
  assertKnightsTour(stretch, 20_000, false);
  assert.equal(tour.indexOf(stretch[17]), 987_654_321_017);
});

test("impossible comes with its reason, whatever the method", async () => {
  const cases = [
    [{ board: "3x3" }, "disconnected", [[2, 2]]],
    [{ board: "7x7", start: "b1" }, "colours", [[2, 1]]],
    [{ board: "5x5", closed: true }, "colours"],
    [
      { board: "4x4" },
      "cut",
      [
        [2, 2],
        [3, 2],
        [2, 3],
        [3, 3],
      ],
    ],
    [{ board: "4x12", closed: true }, "two-colourings"],
    [{ board: "9x4", start: "c2" }, "two-colourings"],
    [{ board: "999x999", closed: true }, "colours"],
    [{ piece: "camel" }, "disconnected"],
  ];
  for (const [options, kind, squares] of cases) {
    for (const method of ["auto", "warnsdorff", "greedy", "backtrack"]) {
      const { verdict, reason, length } = await solveKnight({ ...options, method });
      assert.deepEqual([verdict, reason.kind, length], ["impossible", kind, 0], JSON.stringify(options));
      assert.match(reason.text, /\w.*\.$/);
      if (squares) assert.deepEqual(reason.squares, squares);
    }
  }
  const none = await solveKnight({ board: 4 });
  assert.deepEqual([none.path(), none.indexOf("a1"), none.reason.groups.length], [[], -1, 6]);
  assert.equal((await solveGraph({ preset: "herschel", closed: true })).reason.kind, "colours");
  assert.equal((await solveGraph({ preset: "petersen", closed: true })).reason.kind, "exhausted");
});

test("the watched methods run as they are taught", async () => {
  const tour = await solveKnight({ board: "5x5", end: "a1", method: "warnsdorff" });
  assert.deepEqual(
    [tour.path(0, 3), tour.steps],
    [
      [
        [1, 3],
        [2, 5],
        [3, 3],
      ],
      24,
    ],
  );
  const greedy = await solveKnight({ board: "10x10", moves: "a1 b3", closed: true, method: "greedy" });
  assert.deepEqual([greedy.verdict, greedy.reason.kind], ["unknown", "stuck"]);
});

test("solveGraph speaks of vertices by name", async () => {
  const answer = await solveGraph({ graph: "a b\nb c", closed: false, start: "c" });
  assert.deepEqual(
    [answer.verdict, answer.length, answer.path(), answer.path(1, 1)],
    ["found", 3, ["c", "b", "a"], ["b"]],
  );
  const cycle = await solveGraph({ graph: "東京 -> Zürich\nZürich -> 東京", closed: true, end: "東京" });
  assert.deepEqual(cycle.path(), ["Zürich", "東京"]);
  const given = await solveGraph({
    graph: [
      [1, 2],
      [2, 3],
      [3, 4],
      [4, 1],
    ],
    moves: [3, 2],
  });
  assert.deepEqual(given.path(), ["3", "2", "1", "4"]);
  const { reason } = await solveGraph({ graph: "a b\nb c\nc a\nc d\nd e\ne c", closed: true });
  assert.deepEqual(
    [reason.kind, reason.vertices, reason.groups],
    [
      "cut",
      ["c"],
      [
        ["a", "b"],
        ["d", "e"],
      ],
    ],
  );
});

test("readGraph takes text, bytes, gzipped bytes, an address or a preset", async (context) => {
  const text = "a b\nb c\n";
  const folder = mkdtempSync(join(tmpdir(), "graph-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const src = pathToFileURL(join(folder, "line.gz"));
  writeFileSync(src, gzipSync(text));
  const bytes = new TextEncoder().encode(text);
  for (const source of [
    { graph: text },
    { graph: bytes },
    { graph: bytes.buffer },
    { graph: Buffer.from(text) },
    { graph: gzipSync(text) },
    { graph: new Blob([text]) },
    { src },
  ]) {
    assert.deepEqual(await readGraph(source), {
      vertices: ["a", "b", "c"],
      edges: [
        [0, 1],
        [1, 2],
      ],
      directed: false,
      format: "edges",
      warnings: [],
      graphs: 1,
    });
  }
  const utf16 = Buffer.from("Zoë\t東京", "utf16le");
  for (const graph of [utf16, Buffer.from(utf16).swap16(), Buffer.concat([Buffer.from([0xff, 0xfe]), utf16])]) {
    assert.deepEqual((await readGraph({ graph })).vertices, ["Zoë", "東京"]);
  }
  assert.deepEqual((await readGraph({ graph: Buffer.from("Zo\xEB;\x80", "latin1") })).vertices, ["Zoë", "€"]);
  assert.equal((await readGraph({ preset: "dodecahedron" })).edges.length, 30);
  await assert.rejects(readGraph({ graph: gzipSync(text).subarray(0, 15) }), inputError(/gzipped.*cut off/));
  await assert.rejects(readGraph({ src: `${src}.missing` }), inputError(/^src must be/));
});

test("writeGraph writes a board's graph so that it reads back", async () => {
  for (const notation of ["dot", "edges", "graphml"]) {
    const graph = await readGraph({ graph: await writeGraph({ board: "4x4", notation }) });
    assert.deepEqual([graph.vertices.length, graph.edges.length, graph.format], [16, 24, notation]);
  }
});

test("listTours is lazy and gives each tour once, in the order that `tour` counts", async () => {
  const options = { board: "5x5", end: "a1", method: "warnsdorff" };
  const tours = await collect(listTours(options));
  assert.deepEqual([tours.length, new Set(tours.map(String)).size], [304, 304]);
  for (const tour of [1, 2, 304]) assert.deepEqual((await solveKnight({ ...options, tour })).path(), tours[tour - 1]);
  await assert.rejects(solveKnight({ ...options, tour: 305 }), inputError(/at most 304/));
  assert.equal((await collect(listTours({ board: 8 }), 1000)).length, 1000);
  assert.equal((await collect(listTours({ preset: "dodecahedron", closed: true }))).length, 30);
  assert.deepEqual(await collect(listTours({ board: 999_999, closed: true })), []);
  await assert.rejects(collect(listTours({ board: 0 })), inputError(/^board/));
});

test("more listings than are kept can take turns", async () => {
  const options = { preset: "cube", closed: true };
  const expected = await collect(listTours(options));
  const listings = Array.from({ length: 20 }, () => listTours(options));
  for (const tour of [...expected, undefined]) {
    for (const listing of listings) assert.deepEqual((await listing.next()).value, tour);
  }
});

test("countTours counts boards and graphs", async () => {
  assert.equal(await countTours({ board: "6x6", closed: true }), 9862n);
  assert.equal(await countTours({ board: "5x5" }), 1728n);
  assert.equal(await countTours({ board: "5x5", start: "a1" }), 304n);
  assert.equal(await countTours({ board: 999_999, closed: true }), 0n);
  assert.equal(await countTours({ preset: "dodecahedron", closed: true }), 30n);
  assert.equal(await countTours({ graph: "a -> b\nb -> c\nc -> a\na -> c\nc -> b\nb -> a", closed: true }), 2n);
});

test("the checkers say what they assumed and ignored, and where it went wrong", async () => {
  const solved = await checkHanoi({ moves: "Solution:\nA -> B\nA -> C\nB -> C\n" });
  assert.deepEqual([solved.legal, solved.solved, solved.optimal, solved.ignored], [true, true, true, ["Solution:"]]);
  assert.deepEqual([solved.assumed.discs, solved.assumed.to, "error" in solved], [2, "c", false]);
  assert.equal(
    (
      await checkHanoi({
        discs: 2,
        moves: [
          ["a", "b"],
          ["a", "b"],
        ],
      })
    ).error.step,
    2,
  );

  const tour = await solveKnight({ board: 6, closed: true });
  const whole = await checkTour({ moves: tour.text("grid") });
  assert.deepEqual([whole.legal, whole.complete, whole.closed, whole.assumed], [true, true, true, { board: "6x6" }]);
  assert.equal((await checkTour({ board: 6, moves: tour.path() })).complete, true);
  assert.equal((await checkTour({ board: "5x5", moves: "a1 b3 b4" })).error.step, 3);

  const graph = "a b\nb c\nc a";
  assert.deepEqual(await checkTour({ graph, moves: "Found it\na -> b -> c -> a" }), {
    legal: true,
    complete: true,
    closed: true,
    result: "right",
    correct: true,
    summary: "This is a Hamiltonian cycle of all 3 vertices.",
    warnings: [],
    ignored: ["Found it"],
    assumed: {},
  });
  assert.equal((await checkTour({ graph, moves: "a b a" })).error.step, 3);
});

test("options are text or natural values, in any letter case", async () => {
  const expected = (await solveKnight({ board: "6x6", start: "c2", closed: true, holes: [] })).path();
  for (const options of [
    { board: 6, start: [3, 2], closed: "", end: undefined },
    { Board: " 6X6 ", start: "C2", closed: 1, surface: "Plane", view: "graph", end: null },
    { board: 6n, start: "3,2", closed: "TRUE", piece: [1, 2] },
  ]) {
    assert.deepEqual((await solveKnight(options)).path(), expected);
  }
  assert.equal((await solveKnight({ board: 5, closed: false })).verdict, "found");
  assert.equal((await solveKnight({ holes: ["a1", [8, 1]] })).length, 62);
});

test("bad input rejects with an InputError that names the cause", async () => {
  const cases = [
    [solveHanoi, { discs: -1 }, /^discs must be/],
    [solveHanoi, { discs: 2.5 }, /^discs must be/],
    [solveHanoi, { disks: 3 }, /“disks”.*discs/],
    [solveHanoi, { discs: () => 3 }, /^discs must be/],
    [solveHanoi, 3, /must be an object/],
    [solveKnight, { board: "0x5" }, /^board must be/],
    [solveKnight, { start: "z9" }, /^start must be/],
    [solveKnight, { method: "magic" }, /^method must be.*warnsdorff/],
    [solveKnight, { graph: "a b" }, /“graph”/],
    [solveGraph, {}, /graph, src or preset/],
    [solveGraph, { graph: "a b", preset: "cube" }, /one source/],
    [solveGraph, { graph: "a b", start: "c" }, /^start must be/],
    [solveGraph, { preset: "klein" }, /^preset must be/],
    [countTours, { board: 5, preset: "cube" }, /“board”/],
    [checkHanoi, {}, /moves/],
    [checkTour, { board: 5 }, /moves/],
  ];
  for (const [call, options, message] of cases)
    await assert.rejects(call(options), inputError(message), JSON.stringify(options));
  for (const run of [{ timeLimitMs: -1 }, { timeLimitMs: "5" }, { timeout: 5 }, { signal: {} }, { onProgress: 1 }, 5]) {
    await assert.rejects(solveHanoi({}, run), { name: "InputError" });
  }
});

test("results outlive each other", async () => {
  const sizes = Array.from({ length: 20 }, (_, index) => index + 5);
  const results = await Promise.all(
    sizes.map(async (size) => [await solveHanoi({ discs: size }), await solveKnight({ board: size })]),
  );
  for (const _round of [1, 2]) {
    for (const [index, [tower, tour]] of results.entries()) {
      assert.equal(tower.position(0).length, sizes[index]);
      assert.equal(tour.path().length, sizes[index] ** 2);
    }
  }
});

test("a Map or a Set is read as what it holds, and what JSON would empty is refused", async () => {
  const graph = new Map([
    ["a", new Set(["b"])],
    ['say "b"', ["b", "a"]],
  ]);
  const { vertices, edges } = await readGraph({ graph });
  assert.deepEqual([vertices, edges.length], [["a", 'say "b"', "b"], 3]);
  await assert.rejects(solveGraph({ graph: Promise.resolve("a b") }), { name: "InputError", message: /Promise/ });
  assert.equal((await solveKnight({ board: 5, counts: true })).verdict, "found");
});
