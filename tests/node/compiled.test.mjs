// Programs in C and C++, as learners write them.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { mark, runHanoi, runProgram, runTour } from "../../dist/run.js";
import { fixture } from "./support/exercises.mjs";
import { PROGRAMS } from "./support/internals.mjs";

const c = (code, options, limits) => runHanoi({ language: "c", code, discs: 3, ...options }, limits);
const cpp = (code, options) => runHanoi({ language: "cpp", code, discs: 3, ...options });
const placeOf = ({ result, fault }) => `${result} ${fault?.kind} ${fault?.line}`;

const TURBO = `#include<stdio.h>
#include<conio.h>
void toh(int, char, char, char);
void main()
{
  int n;
  clrscr();
  printf("Enter the number of disks: ");
  scanf("%d", &n);
  toh(n, 'A', 'C', 'B');
  getch();
}
void toh(int n, char from, char to, char aux)
{
  if (n == 1) { printf("\\n Move disk 1 from %c to %c", from, to); return; }
  toh(n - 1, from, aux, to);
  printf("\\n Move disk %d from %c to %c", n, from, to);
  toh(n - 1, aux, to, from);
}`;

const STACKS = `#include <bits/stdc++.h>
using namespace std;
class Towers {
  stack<int> pegs[3];
 public:
  Towers(int n) { for (int d = n; d > 0; d--) pegs[0].push(d); }
  void carry(int n, int a, int b) {
    if (!n) return;
    carry(n - 1, a, 3 - a - b);
    pegs[b].push(pegs[a].top());
    pegs[a].pop();
    cout << a + 1 << " " << b + 1 << "\\n";
    carry(n - 1, 3 - a - b, b);
  }
};
int main() {
  ios::sync_with_stdio(false);
  int n;
  cout << "How many? ";
  cin >> n;
  Towers(n).carry(n, 0, 2);
  system("pause");
}`;

test("old C and modern C++ are judged, with their prompts and their calls", async () => {
  const old = await c(TURBO);
  assert.deepEqual([old.result, old.calls], ["right", 7], old.summary);
  assert.match(old.output, /^Enter the number of disks: 3\n/);
  const forWindows = TURBO.replace("#include<conio.h>", "").replace("scanf", "scanf_s");
  assert.equal((await c(forWindows)).result, "right");
  const modern = await cpp(STACKS);
  assert.deepEqual([modern.result, modern.calls], ["right", 16], modern.summary);
});

test("what GCC or Turbo C takes is taken, though Clang alone would refuse it", async () => {
  for (const [language, code] of [
    [
      "cpp",
      `#include <iostream>\nusing namespace std;\nint count, y1; struct stack { int top = 6; };\nint main() { stack s; cout << ++count + s.top + y1; }`,
    ],
    [
      "cpp",
      'int main() { int n = 3; int b[n][n] = {0}, c = 7; bool v[n] = {false}; printf("%d", b[2][2] + c + v[2]); }',
    ],
    ["cpp", "#include <bits/stdc++.h>\nint main() { std::ofstream log; std::cout << std::complex<int>(7).real(); }"],
    ["c", '#include <stdio.h>\nint main() { show(7); }\nvoid show(int n) { printf("%d", n); }'],
    [
      "c",
      '#include <time.h>\n#include <dos.h>\nvoid main() { gotoxy(1, 1); delay(5); printf("%d", 7 * (clock() > 0)); }',
    ],
    [
      "c",
      'int main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nchar s[9]; printf("%s", gets(s)); }',
    ],
  ]) {
    const { output, fault } = await runProgram({ language, code, input: "7\n" });
    assert.deepEqual([fault?.text, output.trim().at(-1)], [undefined, "7"], code);
  }
  const { fault } = await runProgram({
    language: "cpp",
    code: "#include <math.h>\nint y1;\nint main() {\n  y1++;\n  y2++;\n}",
  });
  assert.deepEqual([fault.kind, fault.line], ["syntax", 5]);
});

test("two numbers are not taken for the answer to a tower of several discs", async () => {
  const code = `void hanoi(int n) { if (n) hanoi(n - 1), hanoi(n - 1); }\nint main() { hanoi(5); printf("0.000 1.000"); }`;
  assert.notEqual((await runHanoi({ language: "c", code })).result, "right");
});

test("the starters in C solve their puzzles", async () => {
  assert.equal((await c(PROGRAMS.hanoi.c)).optimal, true);
  assert.equal((await runTour({ language: "c", code: PROGRAMS.knight.c, board: 8 })).complete, true);
});

test("an error, a crash and an index outside an array each have the learner's line", async () => {
  const main = (body) => `#include <stdio.h>\nint board[8][8];\nint main() {\n  int n = 8, *p = 0;\n  ${body}\n}`;
  for (const [body, place, text] of [
    ["n = m;", "syntax 5", /undeclared identifier 'm'/],
    ["if (n) { int f() { return 1; }", "syntax 5", /function definition is not allowed/],
    ["board[n][0] = 1;", "error 5", /index 8 is outside the array/],
    ["return board[0][n - 9];", "error 5", /index -1 is outside/],
    ["return *p;", "error 5", /null pointer/],
    ["return 1 / (n - 8);", "error 5", /division by zero/],
  ]) {
    const { fault } = await runProgram({ language: "c", code: main(body) });
    assert.equal(`${fault.kind} ${fault.line}`, place, fault.text);
    assert.match(fault.text, text);
  }
  const { fault } = await runProgram({
    language: "cpp",
    code: "#include <vector>\nint main() {\n  std::vector<int> v(3);\n  return v[3];\n}",
  });
  assert.deepEqual([fault.kind, fault.line], ["error", 4]);
});

test("what cannot run here is undecided, and is named", async () => {
  for (const [run, cause] of [
    [await c("#include <graphics.h>\nint main() {}"), /window for “graphics.h”/],
    [await c('#include <stdio.h>\nint main() { fopen("moves.txt", "w"); }'), /file “moves.txt”/],
    [await cpp("int main() { throw 1; }"), /try, throw/],
    [await cpp("int main() { return __gcd(4, 6); }"), /__gcd/],
    [await c("int main() { void move(int n) {} move(1); }"), /int g\(\)/],
    [await c("#include <windows.h>\nint main() { COORD place; }"), /windows.h/],
    [await c("int main() { for (;;); }", {}, { timeLimitMs: 200 }), /time ran out/],
  ]) {
    assert.equal(run.result, "undecided", run.summary);
    assert.match(run.fault.text, cause);
  }
});

test("a cause in C is confirmed by mending it", async () => {
  const run = await c(TURBO.replace("aux, to, from", "to, aux, from"));
  assert.equal(placeOf(run), "wrong wrong 18", run.fault.text);
  assert.match(run.fault.text, /once it reads “toh\(n - 1, aux, to, from\);”/);
});

test("an exercise calls a function in C or C++ with each case's arguments", async () => {
  const tower = { ...JSON.parse(fixture("tower")), function: "toh", answer: "either" };
  assert.equal((await mark({ exercise: tower, language: "c", code: TURBO })).score, 4);
  const code = `#include <string>
#include <vector>
using Moves = std::vector<std::pair<std::string, std::string>>;
Moves hanoi(int n, const std::string& a, std::string b, std::string c) {
  if (n == 0) return {};
  Moves all = hanoi(n - 1, a, c, b);
  all.push_back({a, b});
  for (auto& move : hanoi(n - 1, c, b, a)) all.push_back(move);
  return all;
}`;
  assert.equal((await mark({ exercise: fixture("tower"), language: "cpp", code })).score, 4);
  const exercise = { version: 1, puzzle: "calls", function: "sum", cases: [{ arguments: [[4, 5, 6], 3], expect: 15 }] };
  const sum = "int sum(int xs[], int n) { return n ? xs[0] + sum(xs + 1, n - 1) : 0; }";
  assert.equal((await mark({ exercise, language: "c", code: sum })).result, "right");
});

test("no file is too large for a static host, and the compiler is as large as the figure says", () => {
  const sizes = readdirSync("dist/clang").map((name) => statSync(`dist/clang/${name}`).size);
  assert.ok(Math.max(...sizes) < 25e6);
  assert.equal(Math.round(sizes.reduce((sum, size) => sum + size) / 1e6), 27);
});
