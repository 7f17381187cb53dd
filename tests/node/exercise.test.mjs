// An exercise's file, and `mark`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mark, readExercise } from "../../dist/run.js";
import { BOARD_JS, fixture, GRAPH_JS, PRINTER_JS, SWAPPED_JS, TOWER, TOWER_JS } from "./support/exercises.mjs";

const tower = JSON.parse(fixture("tower"));
const marked = (exercise, code, more, run) => mark({ exercise, language: "javascript", code, ...more }, run);
const brief = ({ result, score, outOf, cases }) => `${result} ${score}/${outOf}: ${cases.map((one) => one.result)}`;
const argumentsOf = async (exercise) => (await readExercise(exercise)).cases.map(({ call }) => call.arguments);

test("the stored exercises open, and give their functions the same arguments as ever", async () => {
  assert.deepEqual(await argumentsOf(fixture("tower")), [
    [1, "a", "b", "c"],
    [4, "c", "a", "b"],
    [9, "a", "b", "c"],
  ]);
  assert.deepEqual(await argumentsOf(fixture("board")), [
    [4, 3, 0, 0],
    [5, 4, 3, 4],
    [5, 5, 2, 2],
    [3, 3, 0, 0],
  ]);
  const [roads, arrows] = await argumentsOf(fixture("graph"));
  assert.deepEqual(roads, [
    [[1], [0, 2], [1]],
    2,
    [
      [0, 1, 0],
      [1, 0, 1],
      [0, 1, 0],
    ],
    [
      [0, 1],
      [1, 2],
    ],
  ]);
  assert.deepEqual(arrows, [
    [[1], [], [0]],
    2,
    [
      [0, 1, 0],
      [0, 0, 0],
      [1, 0, 0],
    ],
    [
      [2, 0],
      [0, 1],
    ],
  ]);
  const { cases } = await readExercise(fixture("tower-printed"));
  assert.deepEqual(
    cases.map(({ name, points, input }) => [name, points, input]),
    [
      ["discs=2 to=c", 0.1, "2\n"],
      ["Five, to the middle", 0.2, "5 A B C\n"],
    ],
  );
});

test("a right program earns every point of each stored exercise", async () => {
  assert.equal(brief(await marked(tower, TOWER, { language: "python" })), "right 4/4: right,right,right");
  assert.equal(brief(await marked(fixture("tower-printed"), PRINTER_JS)), "right 0.3/0.3: right,right");
  assert.equal(brief(await marked(fixture("board"), BOARD_JS)), "right 4/4: right,right,right,right");
  assert.equal(brief(await marked(fixture("graph"), GRAPH_JS)), "right 4/4: right,right,right,right");
});

test("every pair of pegs, under any names, is asked as it is checked", async () => {
  for (const names of [undefined, ["left", "middle", "right"], "A C B"]) {
    const pegs = typeof names === "string" ? names.split(" ") : (names ?? ["a", "b", "c"]);
    const pairs = pegs.flatMap((from) => pegs.flatMap((to) => (from === to ? [] : [{ discs: 3, names, from, to }])));
    const exercise = { ...tower, cases: [...pairs, { discs: 0, names }, { names }] };
    assert.equal((await marked(exercise, TOWER_JS)).score, 8, String(names));
    const toTheSpare = `${TOWER_JS.replaceAll("hanoi", "move")} const hanoi = (n, a, b, c) => move(n, a, c, b);`;
    assert.equal((await marked({ ...exercise, cases: pairs }, toTheSpare)).score, 0, String(names));
  }
});

test("a wrong program earns only its right cases, and the first wrong one names the line", async () => {
  const marks = await marked(tower, SWAPPED_JS);
  assert.equal(brief(marks), "wrong 1/4: right,wrong,wrong");
  assert.deepEqual(
    marks.cases.map(({ name, points, score }) => [name, points, score]),
    [
      ["discs=1", 1, 1],
      ["discs=4 from=c to=a", 1, 0],
      ["discs=9", 2, 0],
    ],
  );
  assert.equal(marks.cases[1].fault.line, 4);

  const memorised = 'console.log("A -> B\\nA -> C\\nB -> C");';
  assert.equal(brief(await marked(fixture("tower-printed"), memorised)), "wrong 0.1/0.3: right,wrong");
  assert.equal(brief(await marked(fixture("board"), "const tour = () => null;")), "wrong 1/4: wrong,wrong,wrong,right");
  const fromTheCorner = `${BOARD_JS.replaceAll("tour", "from")} const tour = (w, h) => from(w, h, 0, 0);`;
  assert.equal((await marked(fixture("board"), fromTheCorner)).cases[2].result, "wrong");
  assert.equal((await marked(fixture("graph"), "const path = (lists) => lists.map((_, i) => i);")).score, 0);
  assert.match((await marked(tower, "function other() {}")).cases[0].fault.text, /hanoi/);
  const printing = `${TOWER_JS.replaceAll("hanoi", "move")} function hanoi(...all) { console.log(move(...all).join("\\n")); }`;
  assert.equal((await marked(tower, printing)).score, 0);
  assert.equal((await marked({ ...tower, answer: "either" }, printing)).score, 4);
});

test("what is required is required, and only then", async () => {
  const looping = `function hanoi(n, a, b, c) {
    const pegs = n % 2 ? [a, c, b] : [a, b, c];
    return Array.from({ length: 2 ** n - 1 }, (_, i) => [pegs[((i + 1) & i) % 3], pegs[(((i + 1) | i) + 1) % 3]]);
  }`;
  const detour = `${TOWER_JS.replaceAll("hanoi", "move")} const hanoi = (n, a, b, c) => [...move(n, a, c, b), ...move(n, c, b, a)];`;
  for (const [code, lacks, cause] of [
    [looping, "recursive", /asks for recursion/],
    [detour, "shortest", /asks for the shortest/],
  ]) {
    const marks = await marked(tower, code);
    assert.equal(brief(marks), "wrong 0/4: wrong,wrong,wrong");
    assert.match(marks.cases[1].fault.text, cause);
    assert.doesNotMatch((await marked(tower, code, { lang: "de" })).cases[1].summary, /asks|exercise/);
    assert.equal((await marked({ ...tower, require: tower.require.filter((word) => word !== lacks) }, code)).score, 4);
  }
  assert.equal((await marked({ ...tower, cases: [{ discs: 1 }] }, looping)).result, "right");
});

test("a case that has not ended is undecided, and earns nothing yet", async () => {
  const slow = `${TOWER_JS.replaceAll("hanoi", "move")}
    function hanoi(n, a, b, c) { for (let i = 0; n === 9; i++); return move(n, a, b, c); }`;
  assert.equal(brief(await marked(tower, slow, {}, { timeLimitMs: 500 })), "undecided 2/4: right,right,undecided");
});

test("an untidy file reads like a clean one", async () => {
  const clean = await readExercise(tower);
  const windows = `\ufeff${fixture("tower").replaceAll("\n", "\r\n")}`;
  const shouting = fixture("tower").replace(/"(puzzle|cases|returned|shortest|points|spare)"/g, (word) =>
    word.toUpperCase(),
  );
  for (const source of [windows, Buffer.from(windows), Buffer.from(windows, "utf16le"), shouting]) {
    assert.deepEqual(await readExercise(source), clean);
  }
  const twins = await readExercise({ ...tower, cases: [{}, { discs: 2 }, { discs: 2 }] });
  assert.deepEqual(
    twins.cases.map(({ name }) => name),
    ["#1", "discs=2", "discs=2 #3"],
  );
});

test("a bad exercise is refused by the name of its member", async () => {
  const board = JSON.parse(fixture("board"));
  const graph = JSON.parse(fixture("graph"));
  for (const [exercise, cause] of [
    ["{", /must be JSON/],
    ["[]", /must be a JSON object/],
    [undefined, /must be a JSON object/],
    [{ ...tower, version: undefined }, /“version” is missing/],
    [{ ...tower, version: 2, hints: [] }, /“version” is 2, but this release/],
    [{ ...tower, case: [] }, /“case” is not a member/],
    [{ ...tower, puzzle: "queens" }, /“puzzle” must be hanoi, knight, graph or calls, not "queens"/],
    [{ version: 1, puzzle: "calls", function: "f", cases: [{ arguments: [1] }] }, /“cases\[0\].expect” is missing/],
    [{ version: 1, puzzle: "calls", function: "f", cases: [{ arguments: 1, expect: 1 }] }, /must be a list/],
    [{ ...tower, function: "f(); g" }, /“function” must be/],
    [{ ...tower, function: undefined }, /“function” is missing/],
    [{ ...tower, arguments: undefined }, /“arguments” is missing/],
    [{ ...tower, arguments: ["discs", "row"] }, /“arguments\[1\]” must be discs, from, to or spare/],
    [{ ...tower, answer: true }, /“answer” must be/],
    [{ ...tower, require: "shortest" }, /“require” must be a list/],
    [{ ...board, require: ["shortest"] }, /“require” has shortest/],
    [{ ...tower, starter: "def" }, /“starter” must be an object/],
    [{ ...tower, starter: { pyton: "" } }, /“starter.pyton”/],
    [{ ...tower, starter: { python: [] } }, /“starter.python” must be text/],
    [{ ...tower, cases: [] }, /“cases” must be a list of at least one/],
    [{ ...tower, cases: Array(201).fill({}) }, /“cases” may have at most 200/],
    [{ ...tower, cases: [{}, 3] }, /“cases\[1\]” must be an object/],
    [{ ...tower, cases: [{ points: -1 }] }, /“cases\[0\].points” must be/],
    [{ ...tower, cases: [{ points: "2" }] }, /“cases\[0\].points” must be/],
    [{ ...tower, cases: [{ name: 1 }] }, /“cases\[0\].name” must be text/],
    [{ ...tower, cases: [{ input: [] }] }, /“cases\[0\].input” must be text/],
    [{ ...tower, cases: [{}, { discs: 2.5 }] }, /“cases\[1\]”.*discs must be/],
    [{ ...tower, cases: [{ disks: 3 }] }, /“cases\[0\]”.*disks/],
    [{ ...tower, cases: [{ from: "b" }] }, /“cases\[0\]”.*Give to/],
    [{ ...tower, cases: [{ " Catalogue": "own.po" }] }, /“cases\[0\].catalogue” is not a setting/],
    [{ ...graph, cases: [{ SRC: "roads.txt" }] }, /“cases\[0\].src” is not a setting/],
    [{ ...graph, cases: [{}] }, /“cases\[0\]”.*no graph/],
    [{ ...graph, cases: [{ preset: "cube", start: "nowhere" }] }, /“cases\[0\]”.*start/],
    [{ ...board, cases: [{ board: 5, start: "f6" }] }, /“cases\[0\]”.*start/],
    [{ ...board, arguments: ["side"] }, /“cases\[0\]”.*not square/],
  ]) {
    await assert.rejects(marked(exercise, TOWER_JS), { name: "InputError", message: cause }, String(cause));
  }
  await assert.rejects(marked(tower, TOWER_JS, { discs: 3 }), /no option “discs”/);
  await assert.rejects(marked(tower, TOWER_JS, { language: "cobol" }), { name: "InputError", message: /language/ });
  await assert.rejects(marked(tower, TOWER_JS, {}, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
