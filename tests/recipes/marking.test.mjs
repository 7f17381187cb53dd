// The recipes for marking, in folders that are laid out as the services lay them out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fixture, TOWER } from "../node/support/exercises.mjs";
import { examplesOf, newFolder, packed, run, writeFiles } from "../node/support/project.mjs";

const SUBMISSIONS = [
  [TOWER, 4],
  [TOWER.replace("c, b, a", "b, c, a"), 1],
];

test("Gradescope", () => {
  const [, script] = examplesOf("recipes", "Gradescope").in("bash");
  const folder = newFolder({ run_autograder: script, "source/task.json": fixture("tower"), "results/stdout": "" });
  run(folder, "npm", "install", "-g", "--prefix", folder, packed());
  const grade = () => run(folder, "env", `PATH=${folder}/bin:${process.env.PATH}`, "bash", "run_autograder");
  for (const [code, score] of SUBMISSIONS) {
    writeFiles(folder, { "submission/hanoi.py": code });
    grade();
    assert.equal(JSON.parse(readFileSync(join(folder, "results/results.json"), "utf8")).score, score);
  }
  writeFiles(folder, { "source/task.json": "{}" });
  assert.throws(grade, /“version” is missing/);
});

test("GitHub Classroom", () => {
  const [workflow] = examplesOf("recipes", "GitHub Classroom").in("yaml");
  const folder = newFolder({
    "classroom.yml": workflow,
    ".github/task.json": fixture("tower"),
    [`.github/${basename(packed())}`]: readFileSync(packed()),
  });
  assert.equal(run(folder, "actionlint", "classroom.yml"), "");
  const [, script] = /run: \|\n((?: {10}.*\n)+)/.exec(workflow);
  for (const [code, score] of SUBMISSIONS) {
    writeFiles(folder, { "hanoi.py": code, output: "" });
    run(folder, "env", "GITHUB_OUTPUT=output", "bash", "-ec", script);
    const [, encoded] = /^result=(\S+)\n$/.exec(readFileSync(join(folder, "output"), "utf8"));
    const { status, max_score, tests } = JSON.parse(Buffer.from(encoded, "base64"));
    const earned = tests.reduce((sum, one) => sum + one.score, 0);
    assert.deepEqual([status, earned, max_score, tests[0].status], [score === 4 ? "pass" : "fail", score, 4, "pass"]);
  }
});
