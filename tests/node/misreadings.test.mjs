// A text gets the right verdict or a refusal, and never a verdict on something that it does not say.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { graphCase, randomFrom, tourCase, towerCase, walkCase } from "./support/printouts.mjs";

// TT_SOLVER measures another build, and TT_CASES and TT_SEED other cases.
const solver = await import(process.env.TT_SOLVER ?? "../../dist/solver.js");
const { checkHanoi, checkTour, readGraph, solveGraph, solveKnight } = solver;
const CASES = Number(process.env.TT_CASES ?? 1000);
const SEED = Number(process.env.TT_SEED ?? 1);

const orRefusal = (promise) =>
  promise.catch((error) => {
    if (error.name !== "InputError") throw error;
  });

/** Reports the shares, and fails on a wrong result or on too many refusals. */
async function tally(context, call, cases, mostRefused) {
  const wrong = [];
  const refused = [];
  for (const { options, isRight } of cases) {
    const result = await orRefusal(call(options));
    if (!result) refused.push(options);
    else if (!isRight(result)) wrong.push({ options, result });
  }
  const right = cases.length - refused.length - wrong.length;
  context.diagnostic(`${cases.length} texts: ${right} right, ${refused.length} refused, ${wrong.length} wrong`);
  assert.deepEqual(wrong.slice(0, 3), []);
  assert.ok(refused.length <= mostRefused * cases.length, JSON.stringify(refused.slice(0, 3)));
}

function generated(make) {
  const random = randomFrom(SEED);
  return Array.from({ length: CASES }, () => make(random));
}

test("the samples of texts that were once misread", async () => {
  for (const { name, call, options, expect, refuse, orRefuse } of JSON.parse(
    readFileSync("tests/data/misreadings.json"),
  )) {
    const result = await orRefusal(solver[call](options));
    assert.ok(refuse ? !result : result || orRefuse, name);
    if (!result) continue;
    const facts = {
      ...result,
      vertices: result.vertices?.length,
      edges: result.edges?.length,
      discs: options.discs ?? result.assumed?.discs,
      errorStep: result.error?.step,
    };
    for (const [key, value] of Object.entries(expect)) assert.equal(facts[key], value, `${name}: ${key}`);
  }
});

test("towers in random styles", (context) => tally(context, checkHanoi, generated(towerCase), 0.02));
test("graphs in random styles", (context) => tally(context, readGraph, generated(graphCase), 0.16));
test("paths in random styles", (context) => tally(context, checkTour, generated(walkCase), 0.01));

test("tours in random styles", async (context) => {
  const tours = [];
  for (const board of ["5x5", "6x6", "8x8", "4x3", "5x6", "7x4"]) tours.push((await solveKnight({ board })).path());
  await tally(
    context,
    checkTour,
    generated((random) => tourCase(random, tours)),
    0.01,
  );
});

test("our own source files and docs are refused", async (context) => {
  const files = execFileSync("git", ["ls-files", "src", "web", "docs/*.md", "scripts", "bench", "cmake", "README.md"], {
    encoding: "utf8",
  });
  const texts = files
    .trim()
    .split("\n")
    .map((file) => readFileSync(file, "utf8"));
  const cases = (options) => texts.map((text) => ({ options: options(text), isRight: () => false }));
  await tally(
    context,
    readGraph,
    cases((graph) => ({ graph })),
    1,
  );
  await tally(
    context,
    checkHanoi,
    cases((moves) => ({ moves })),
    1,
  );
  await tally(
    context,
    checkTour,
    cases((moves) => ({ moves })),
    1,
  );
  await tally(
    context,
    checkTour,
    cases((moves) => ({ preset: "petersen", moves })),
    1,
  );
});

test("every verdict says what was read", async () => {
  const answer = await solveGraph({ graph: "a: b\nb: c\nc: c" });
  assert.deepEqual(answer.read, { format: "adjacency", vertices: 3, edges: 2, directed: false });
  assert.match(answer.doubts.join(), /^Each edge is listed at one end only/);
  assert.deepEqual(answer.warnings, [...answer.doubts, "Ignored 1 loop."]);
  assert.match((await checkHanoi({ moves: "A B\nA C\nB C" })).summary, /^This solves 2 discs, from A to C\./);
  assert.match((await checkTour({ moves: "3 8 5\n6 # 2\n1 4 7" })).summary, /closed tour .* 3×3 board/);
});

test("a line of numbers that parts into threes and into twos alike is refused", async () => {
  const doubts = async (moves) => (await checkHanoi({ moves })).warnings.join();
  await assert.rejects(doubts("1 2 1 2 1 2"), { name: "InputError" });
  assert.equal(await doubts("1 1 2 2 1 3 1 2 3"), "");
  assert.equal(await doubts("1 2 1 3 2 3"), "");
});

test("“No solution” is right where there is none", async () => {
  const says = async (options, moves = "No solution exists") => {
    const { correct, legal } = await checkTour({ ...options, moves });
    assert.equal(legal, correct);
    return correct;
  };
  for (const options of [
    { board: 4 },
    { board: 5, closed: true },
    { board: 5, start: "b1" },
    { board: 3, piece: "camel" },
  ]) {
    assert.equal(await says(options), true, JSON.stringify(options));
  }
  assert.equal(await says({}, "Tamaño del tablero: 4x4\nNo existe solución"), true);
  assert.equal(await says({ board: 5 }), false);
  assert.equal(await says({ preset: "petersen", closed: true }, "None"), true);
  assert.equal(await says({ preset: "petersen" }), false);
  await assert.rejects(checkTour({ moves: "No solution" }), /set board/);
});

test("a closed tour may end where it starts", async () => {
  assert.equal((await solveKnight({ board: 6, closed: true, start: "b2", end: "b2" })).verdict, "found");
  const options = { graph: "a b\nb c\nc a", closed: true, start: "a", end: "a" };
  assert.equal((await checkTour({ ...options, moves: "a b c a" })).correct, true);
});

test("a program that loops is read only as far as its fault, or refused at the limit", async () => {
  const { error, warnings } = await checkTour({ moves: "a1 b3 ".repeat(5_000_000) });
  assert.equal(error.step, 3);
  assert.match(warnings.join(), /its end was not read/);
  const circles = "a->b b->a ".repeat(9_900_000);
  await assert.rejects(checkHanoi({ moves: circles }), { name: "LimitError", message: /round in circles/ });
  await assert.rejects(readGraph({ graph: circles }), { name: "LimitError" });
});

test("a question names the settings that answer it, and each gives its own verdict", async () => {
  const options = { discs: 2, to: "c", moves: "A -> B\nthen from A to C quickly now\nB -> C" };
  await assert.rejects(checkHanoi(options), /Line 2.*Choose reading=skip or reading=all\./);
  assert.equal((await checkHanoi({ ...options, reading: "skip" })).result, "wrong");
  assert.equal((await checkHanoi({ ...options, reading: "all" })).result, "right");
});
