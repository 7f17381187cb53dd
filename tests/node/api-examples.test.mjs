// Runs the examples of the README and of the docs of the API. A line that ends in `// → value` must give that value.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { settingsPage } from "../../scripts/settings-page.mjs";

const page = ["README.md", "docs/api.md", "docs/running.md", "docs/exercises.md"]
  .map((name) => readFileSync(name, "utf8"))
  .join("\n");
const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const solver = new URL("../../dist/solver.js", import.meta.url);

test("the page has examples", () => assert.ok(examples.length >= 8));

for (const code of examples) {
  test(`the example that begins ${code.split("\n")[0]}`, async () => {
    const checked = code
      .replaceAll("towers-and-tours/solver", solver)
      .replaceAll("towers-and-tours/run", new URL("run.js", solver))
      .replace(/^(.+);\s*\/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.match(checked, /assert\.deepEqual/);
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${checked}`)}`);
  });
}

test("the tables of settings are those of the schema; if not, run ./build.sh docs", () => {
  assert.equal(readFileSync("docs/settings.md", "utf8"), settingsPage());
});
