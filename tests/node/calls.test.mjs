// Any program, with no puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mark, runProgram } from "../../dist/run.js";
import { PROGRAMS } from "./support/internals.mjs";

test("each example gives its answer in every language", async () => {
  for (const [name, answer, depth] of [
    ["factorial", "120", 6],
    ["fibonacci", "5", 5],
    ["merge-sort", "1 2 3 4 5 6", 4],
    ["permutations", "abc acb bac bca cab cba", 4],
    ["queens", "1 3 5 0 2 4", 7],
  ]) {
    assert.deepEqual(Object.keys(PROGRAMS[name]).sort(), ["c", "cpp", "javascript", "python"]);
    for (const [language, code] of Object.entries(PROGRAMS[name])) {
      const run = await runProgram({ language, code });
      assert.deepEqual(
        [run.fault, run.output.match(/\w+/g).join(" "), run.depth],
        [undefined, answer, depth],
        `${name} ${language}`,
      );
      if (name === "fibonacci") assert.equal(run.calls, 15);
    }
  }
});

test("a recursion that never ends is shown by its first repeat, or by the argument that passes its base case", async () => {
  for (const [code, cause] of [
    ["function f(n) {\n  return f(n % 3 + 1);\n}\nf(7);", /^f\(2\) is called again while it is still running/],
    ["function f(n) {\n  return n === 0 ? 1 : f(n - 2);\n}\nf(5);", /^n goes 3, 1, -1, -3 and on down/],
  ]) {
    const { fault } = await runProgram({ language: "javascript", code });
    assert.deepEqual([fault.kind, fault.line], ["endless", 2]);
    assert.match(fault.text, cause);
  }
});

test("an exercise may be about any function", async () => {
  const cases = [
    { arguments: [0], expect: 1 },
    { arguments: [5], expect: 120 },
  ];
  const exercise = { version: 1, puzzle: "calls", function: "factorial", require: ["recursive"], cases };
  const marked = (code, more) => mark({ exercise: { ...exercise, ...more }, language: "python", code });
  const right = PROGRAMS.factorial.python;
  assert.equal((await marked(right)).score, 2);
  const {
    score,
    cases: [, second],
  } = await marked(right.replace("n * ", "n + "));
  assert.deepEqual([score, second.fault.line], [1, 4]);
  assert.match(second.fault.text, /returns “16”, and should return “120”.*once it reads “return n \* /);
  assert.equal((await marked("from math import factorial")).cases[1].unmet, "recursive");
  const whole = { function: undefined, require: [], cases: [{ input: "2", expect: "a\nb" }] };
  assert.equal((await marked("print(*'abc'[:int(input())])", whole)).result, "right");
  assert.equal((await marked("print('a')", whole)).result, "wrong");
});
