// The Tower of Hanoi through the public API, and the listings that the figure shows, run as programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkHanoi, solveHanoi } from "../../dist/solver.js";

const readData = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));
const pairs = async (options) => JSON.parse((await solveHanoi(options)).text("json"));

/** The JavaScript listing that holds `marker`, without the lines that have those tags, as a function. */
function runListing(marker, leftOut, helpers = {}) {
  const source = readFileSync(new URL("../../src/puzzles/hanoi/rules/listings/returning.cpp", import.meta.url), "utf8");
  const listings = [...source.matchAll(/R"\(\n(h function .*?)\)"/gs)].map(([, text]) => text);
  const lines = listings.find((text) => text.includes(marker)).split("\n");
  const code = lines.filter((line) => !leftOut.includes(line[0])).map((line) => line.slice(2));
  return new Function(...Object.keys(helpers), `return ${code.join("\n")}`)(...Object.values(helpers));
}

test("the listings for three pegs return the moves that the solver gives", async () => {
  const next = (peg) => ({ a: "b", b: "c", c: "a" })[peg];
  for (const [rule, hanoi] of [
    ["classic", runListing("hanoi(1,", "2")],
    ["classic", runListing("hanoi(1,", "ok")],
    ["classic", runListing("hanoi(1,", "zk")],
    ["cyclic", runListing("MIDDLE", "j", { next })],
    ["adjacent", runListing("MIDDLE", "c", { MIDDLE: "b" })],
  ]) {
    for (const [from, to, via] of ["abc", "acb", "bac", "cba"]) {
      assert.deepEqual(hanoi(5, from, to, via), await pairs({ discs: 5, rule, from, to }));
    }
  }
});

test("the listing for more pegs returns the moves that the solver gives", async () => {
  const length = (n, spares) =>
    n < 2 ? n : spares === 0 ? Infinity : cost(n, spares, bestSplit(n, { length: spares }));
  const cost = (n, spares, k) =>
    spares === 1 && k < n - 1 ? Infinity : 2 * length(k, spares) + length(n - k, spares - 1);
  function bestSplit(n, spare) {
    const costs = Array.from({ length: n - 1 }, (_, i) => cost(n, spare.length, i + 1));
    return costs.indexOf(Math.min(...costs)) + 1;
  }
  const hanoi = runListing("bestSplit", "", { bestSplit });
  assert.deepEqual(hanoi(7, "a", "b", ["c", "d"]), await pairs({ discs: 7, pegs: 4 }));
  assert.deepEqual(hanoi(7, "a", "b", ["c", "d", "e"]), await pairs({ discs: 7, pegs: 5 }));
});

test("the listing for any two positions returns the moves that the solver gives", async () => {
  const on = (peg) => peg.repeat(10);
  const third = (one, other) => "abc".replace(one, "").replace(other, "");
  const straightIsBest = (n, now, goal) => {
    const by = (first, last) => route(n - 1, now, on(first)).length + route(n - 1, on(last), goal).length;
    const via = third(now[n], goal[n]);
    return by(via, via) <= by(goal[n], now[n]) + 2 ** (n - 1);
  };
  const route = runListing("straightIsBest", "", { on, third, straightIsBest });
  for (const [from, to] of [
    ["bbac", "aabc"],
    ["cabca", "bbcac"],
    ["ba", "ab"],
  ]) {
    assert.deepEqual(route(from.length, ` ${from}`, ` ${to}`), await pairs({ from, to }));
  }
});

test("published moves and positions of 64 discs", async () => {
  const tower = await solveHanoi({ discs: 64 });
  for (const { k, move, position } of readData("known-values.json").hanoi.kth_move_n64.value) {
    assert.equal(tower.position(BigInt(k)), position);
    if (move) assert.deepEqual(tower.move(BigInt(k)), move);
  }
});

test("the whole text of 64 discs is refused, and a range of it is not", async () => {
  const tower = await solveHanoi({ discs: 64, names: ["left", "middle", "right"] });
  assert.throws(() => tower.text("arrows"), { name: "LimitError", message: /250 MB/ });
  assert.equal(tower.text("sentences", 2n ** 63n, 1), "Move disc 64 from left to middle.");
});

test("a route between positions on four pegs is searched for while that is feasible", async () => {
  const near = { pegs: 4, from: "abcdabcda", to: "ddccbbaab" };
  const far = { pegs: 4, from: "abcd".repeat(10), to: "dcba".repeat(10) };
  for (const [options, optimal] of [
    [near, "proved"],
    [far, "unknown"],
  ]) {
    const tower = await solveHanoi(options);
    assert.equal(tower.optimal, optimal);
    const checked = await checkHanoi({ ...options, moves: tower.text("csv") });
    assert.deepEqual([checked.solved, checked.optimal], [true, optimal === "proved"]);
  }
});

test("what real programs print", async () => {
  const samples = readData("program-outputs.json").filter(({ puzzle }) => puzzle === "hanoi");
  assert.ok(samples.length >= 8);
  for (const { text, settings, expect } of samples) {
    const { legal, solved, optimal, error } = await checkHanoi({ ...settings, moves: text });
    assert.deepEqual({ legal, solved, optimal, ...(error && { error: { step: error.step } }) }, expect, text);
  }
});

test("a check says what it assumed and ignored, and takes arrays too", async () => {
  const { assumed, ignored } = await checkHanoi({ moves: "3\n1 2\n1 3\n2 3\nBye!" });
  assert.deepEqual(assumed, { discs: 2, pegs: 3, from: "a", to: "c", names: ["1", "2", "3"] });
  assert.deepEqual(ignored, ["3", "Bye!"]);
  const tower = await solveHanoi({ discs: 2 });
  for (const moves of [["ac", "ab", "cb"], JSON.parse(tower.text("json")), [1, 2, 3].map((k) => tower.move(k))]) {
    assert.equal((await checkHanoi({ moves })).optimal, true);
  }
});
