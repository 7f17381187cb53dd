// npm builds the package from its source when it comes from a repository. The commands are those of docs/installing.md.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { describePackage } from "../node/support/package.mjs";
import { copyOfCheckout, examplesOf, newFolder, run } from "../node/support/project.mjs";

const copy = copyOfCheckout();
run(copy, "git", "init");
run(copy, "git", "add", ".");
run(copy, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Snapshot");

/** What follows `npm install` in each line. */
const [inProject, globally] = examplesOf("installing", "From a git URL")
  .in("sh")[0]
  .trim()
  .split("\n")
  .map((line) =>
    line
      .replace(/git\+\S+/, `git+${pathToFileURL(copy)}`)
      .split(" ")
      .slice(2),
  );

describePackage("a git URL", () => inProject);

test("a global install gives the command, or says what it needs", () => {
  const prefix = newFolder();
  const install = (words) => run(prefix, "npm", "install", "--prefix", prefix, ...words);
  assert.throws(() => install(globally.filter((word) => word !== "--install-links")), /add --install-links/);
  install(globally);
  assert.equal(run(prefix, join(prefix, "bin/towers-and-tours"), "solve", "hanoi", "--discs", "1"), "[('a','b')]");
});
