// The workflows run only on GitHub, so here they are linted.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { run } from "../node/support/project.mjs";

test("actionlint finds nothing in our workflows", () => {
  const files = readdirSync(".github/workflows").map((name) => `.github/workflows/${name}`);
  assert.equal(run(".", "actionlint", ...files), "");
});
