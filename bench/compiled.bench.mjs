// C and C++ beside the bare compiler, and beside the machine's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { commands } from "@yowasp/clang";
import { runHanoi, runProgram, runTour } from "../dist/run.js";
import { PROGRAMS } from "../tests/node/support/internals.mjs";

const TEXTBOOK = `#include <stdio.h>
int board[8][8];
int dx[] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[] = {1, 2, 2, 1, -1, -2, -2, -1};
int extend(int x, int y, int count) {
  if (count == 64) return 1;
  for (int k = 0; k < 8; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a >= 0 && a < 8 && b >= 0 && b < 8 && board[a][b] == 0) {
      board[a][b] = count + 1;
      if (extend(a, b, count + 1)) return 1;
      board[a][b] = 0;
    }
  }
  return 0;
}
int main() {
  board[0][0] = 1;
  extend(0, 0, 1);
  for (int x = 0; x < 8; x++)
    for (int y = 0; y < 8; y++) printf("%2d%c", board[x][y], y == 7 ? '\\n' : ' ');
}`;

/** Each round is given another comment to add, so that nothing compiled is used again. */
async function leastSeconds(action) {
  let least = Infinity;
  for (let round = 0; round < 4; round++) {
    const start = performance.now();
    await action(`\n// ${round}\n`);
    least = Math.min(least, (performance.now() - start) / 1000);
  }
  return least;
}

/** @param {import("./exact/baseline.mjs").Report} report */
export default async function (report) {
  const compare = (what, most, ours, theirs) =>
    report({
      what,
      target: `≤ ${most} times`,
      measured: `${(ours / theirs).toFixed(2)} times: ${ours.toFixed(2)} s against ${theirs.toFixed(2)} s`,
      met: ours <= most * theirs,
    });
  for (const [language, compiler, code, run] of [
    ["c", "clang", PROGRAMS.hanoi.c, runHanoi],
    ["cpp", "clang++", PROGRAMS["merge-sort"].cpp, runProgram],
  ]) {
    const file = `main.${language}`;
    const bare = await leastSeconds((end) =>
      commands[compiler](["-fno-exceptions", file], { [file]: code + end }, { fetchProgress() {} }),
    );
    const ours = await leastSeconds(async (end) => assert.ok(!(await run({ language, code: code + end })).fault));
    compare(`Run to verdict in ${language}, beside the bare compilation`, 1.3, ours, bare);
  }
  execFileSync("gcc", ["-O2", "-xc", "-", "-o", "build/textbook"], { input: TEXTBOOK });
  const native = await leastSeconds(() => execFileSync("build/textbook"));
  const searching = await leastSeconds(async () =>
    assert.equal((await runTour({ language: "c", code: TEXTBOOK })).result, "right"),
  );
  compare("the textbook's 8×8 search, once compiled, with judging, beside gcc -O2's", 4, searching, native);
  const withCompiling = await leastSeconds((end) => runTour({ language: "c", code: TEXTBOOK + end }));
  compare("the same with compiling, which gcc's time leaves out", 4, withCompiling, native);
}
