// towers-and-tours/run in Node: ordinary programs, their faults, the limits, and what a program cannot reach.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { InputError, runGraph, runHanoi, runTour } from "../../dist/run.js";
import { checkHanoi, checkTour, countTours, readGraph, solveGraph, writeGraph } from "../../dist/solver.js";
import { escapes } from "./support/escapes.mjs";
import { mutantsOf, nativeOutput, programs, tryMutant } from "./support/programs.mjs";

const PATIENT = { timeLimitMs: 120_000 };
const scratch = mkdtempSync(join(tmpdir(), "run-"));
after(() => rmSync(scratch, { recursive: true }));
process.env.TT_TEST_SECRET = "swordfish";

const run = ({ puzzle, options }, code = options.code) =>
  (puzzle === "hanoi" ? runHanoi : runTour)({ ...options, code }, PATIENT);
const python = (code, options, limits = PATIENT) => runHanoi({ language: "python", code, ...options }, limits);
const javascript = (code, options, limits = PATIENT) => runHanoi({ language: "javascript", code, ...options }, limits);
const program = (name) => programs.find((one) => `${one.puzzle}/${one.name}` === name);
const text = (name) => program(name).options.code;
const placeOf = ({ fault }) => `${fault?.kind} ${fault?.line}`;

test("every right program is accepted, and prints what it prints elsewhere", async () => {
  for (const one of programs) {
    const result = await run(one);
    assert.deepEqual([result.fault, result.solved ?? result.complete], [undefined, true], one.name);
    const prompts = /input\("|prompt\(|question\(/.test(one.options.code);
    if (result.output !== "" && !prompts) assert.equal(result.output, await nativeOutput(one), one.name);
  }
});

test("a result has all that the checker gives for the output, and the number of calls", async () => {
  const { output, calls, ...check } = await javascript(text("hanoi/textbook.js"), { discs: 4 });
  assert.deepEqual(check, await checkHanoi({ moves: output, discs: 4 }));
  assert.equal(calls, 31);
  const { output: grid, calls: _, ...tour } = await run(program("knight/sorted.py"));
  assert.deepEqual(tour, await checkTour({ moves: grid, board: 5 }));
});

for (const [puzzle, every, leastTried, leastNamed] of [
  ["hanoi", 37, 40, 0.85],
  ["knight", 211, 10, 0.6],
]) {
  test(`mutants of ${puzzle}: none that misbehaves is right, none that behaves is wrong, and each cause is true`, async () => {
    const all = programs
      .filter((one) => one.puzzle === puzzle)
      .flatMap((one) => mutantsOf(one).map((mutant) => [one, mutant]));
    const named = [];
    for (const [one, mutant] of all.filter((_, index) => index % every === 7)) {
      const tried = await tryMutant(puzzle === "hanoi" ? runHanoi : runTour, one, mutant, { timeLimitMs: 2000 });
      assert.notEqual(tried.result, tried.behaves ? "wrong" : "right", `${tried.code}\n${tried.summary}`);
      assert.equal(tried.hasFalseCause, false, `${tried.code}\n${tried.fault?.text}`);
      if (!tried.behaves) named.push(tried.isNamed);
    }
    assert.ok(named.length >= leastTried, `only ${named.length} misbehave`);
    const share = named.filter(Boolean).length / named.length;
    assert.ok(share >= leastNamed, `the edited line is named for only ${share} of them`);
  });
}

test("input is the size unless it is given, however it is asked for", async () => {
  assert.equal((await python('print(input("A? "), input())', { input: "x\r\ny" })).output, "A? x\nx y\n");
  assert.equal(
    (await python("import sys\nprint(open(0).read().split(), sys.argv[1])", { discs: 7 })).output,
    "['7'] 7\n",
  );
  assert.equal((await runTour({ language: "python", code: "print(input(), input())", board: "5x6" })).output, "5 6\n");
  for (const code of [
    'let all = ""; process.stdin.on("data", (part) => (all += part)).on("end", () => console.log(+all));',
    'require("readline").createInterface({}).on("line", (line) => console.log(+line))',
    'import readline from "node:readline/promises";\nconsole.log(+(await readline.createInterface({}).question("")))',
    'import * as readline from "readline"; for await (const line of readline.createInterface({})) console.log(line)',
    'const prompt = require("prompt-sync")(); setTimeout(() => document.write(prompt() + "<br>"), 60000)',
    "#!/usr/bin/env node\nif (require.main === module) console.log('%d', process.argv[2])",
  ]) {
    assert.equal((await javascript(code, { discs: 7 })).output, "7\n", code);
  }
  assert.match((await python("input()\ninput()")).fault.text, /more input/);
  assert.equal(placeOf(await javascript("prompt()\nprompt()")), "needs undefined");
});

test("where the size is left open, a faulty program is held to its own", async () => {
  const tower = text("hanoi/helper.py").replace("height - 1, start", "height, start");
  assert.equal(placeOf(await python(tower)), "endless 7");
  const tour = text("knight/class.js").replace("ligne >= 0", "ligne > 0");
  assert.equal((await runTour({ language: "javascript", code: tour }, PATIENT)).fault.line, 19);
});

test("a program that was copied from a page runs as it was written", async () => {
  const lines = [
    "```python",
    ...text("hanoi/helper.py").replace("start, spare, finish", "start, finish, spare").split("\n"),
    "```",
  ];
  const pasted = `\ufeff${lines.map((line) => `  ${line}`.replaceAll(" ", "\u00a0")).join("\r\n")}`;
  assert.equal(placeOf(await python(pasted, { discs: 4 })), "wrong 8");
});

test("tracing changes nothing in what a program does", async () => {
  for (const name of ["tricky.py", "tricky.js"]) {
    const options = {
      language: name.endsWith("py") ? "python" : "javascript",
      code: readFileSync(`tests/data/programs/${name}`, "utf8"),
    };
    const { output, fault } = await runHanoi(options, PATIENT);
    assert.equal(output, await nativeOutput({ options }), fault?.text);
  }
});

test("each kind of fault has its line, and is never solved", async () => {
  const right = text("hanoi/textbook.js");
  for (const [result, place] of [
    [await python("x = 1\nif x\n  pass"), "syntax 2"],
    [await python("x = 1\nreturn x"), "syntax 2"],
    [await javascript("let x = 1;\nlet y = ;"), "syntax 2"],
    [await python("def f():\n  return 1 / 0\nf()"), "error 2"],
    [await javascript("function f() {\n  throw 'no';\n}\nf();"), "error 2"],
    [await javascript(`${right}null.x;`, { discs: 4 }), "error 12"],
    [await python("def f(n):\n  return f(n)\nf(1)"), "endless 2"],
    [await python("import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(1)"), "endless 3"],
    [await javascript("function f(n) {\n  return f(n);\n}\nf(1);"), "endless 2"],
    [await python("def hanoi(n):\n  pass\n"), "no-output undefined"],
    [await javascript(""), "no-output 1"],
    [await javascript("console.log('a -> b');\nconsole.log('a -> b');", { discs: 2 }), "wrong 2"],
    [await javascript(right, { discs: 4, to: "b" }), "wrong 11"],
  ]) {
    assert.deepEqual([placeOf(result), result.solved], [place, false], result.fault?.text);
  }
  assert.equal((await python(`${text("hanoi/helper.py")}raise SystemExit`)).solved, true);
  assert.equal((await javascript(`${right}process.exit(0); throw 1;`)).solved, true);
});

test("a program cannot catch its limits, and the next run is unharmed", async () => {
  const brief = { timeLimitMs: 300 };
  for (const [result, pattern] of [
    [await python("print('hi')\nwhile True:\n  try:\n    while True: pass\n  except: pass", {}, brief), /time ran out/],
    [await javascript("console.log('hi');\nfor (;;) try { for (;;); } catch {}", {}, brief), /time ran out/],
    [await javascript("console.log('hi'); setInterval(() => {}, 1)", {}, brief), /time ran out/],
    [await python("print('hi')\nall = []\nwhile True: all.append(bytes(range(256)) * 10**5)"), /512 MB/],
    [await javascript("console.log('hi'); const all = []; for (;;) all.push(new Uint8Array(2e7));"), /512 MB/],
    [await python("print('hi')\nwhile True: print('x' * 10**6)"), /printing 32 MB/],
    [await javascript("console.log('hi'); for (;;) try { console.log('x'.repeat(1e6)); } catch {}"), /printing 32 MB/],
  ]) {
    assert.deepEqual([result.fault.kind, result.output.slice(0, 3)], ["endless", "hi\n"], result.fault.text);
    assert.match(result.fault.text, pattern);
  }
  assert.equal((await javascript("/(a+)+b/.test('a'.repeat(99))", {}, brief)).fault.kind, "endless");
  await python("import builtins, json, math; math.pi = 3; builtins.len = json.dumps = None");
  assert.equal((await python("import math; print(len(str(math.pi)))")).output, "17\n");
});

test("past the limit on steps a program runs on, and says so", async () => {
  const result = await javascript(`for (let i = 0; i < 1.1e6; i++) {\ni;\n}\n${text("hanoi/arrow.js")}`, { discs: 4 });
  assert.deepEqual([result.solved, result.calls], [true, 31]);
  assert.match(result.unrecorded, /ran on unrecorded/);
});

test("Stop rejects with its reason, and the next run works", async () => {
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === "running" && setTimeout(() => controller.abort("enough"), 50);
  const endless = javascript("for (;;);", {}, { timeLimitMs: Infinity, signal: controller.signal, onProgress });
  await assert.rejects(endless, (reason) => reason === "enough");
  const results = await Promise.all([1, 2, 3, 4].map((discs) => javascript(text("hanoi/judge.js"), { discs })));
  assert.deepEqual(
    results.map(({ solved, calls }) => solved && calls),
    [3, 7, 15, 31],
  );
});

test("bad options are refused", async () => {
  await assert.rejects(runHanoi({ code: "" }), /Give language/);
  await assert.rejects(runHanoi({ language: "java", code: "" }), InputError);
  await assert.rejects(runHanoi({ language: "python" }), /Give code/);
  await assert.rejects(python("", { discs: -1 }), /discs must be/);
  await assert.rejects(runTour({ language: "python", code: "", bord: 5 }), /bord/);
  await assert.rejects(python("#".repeat(100_001)), { name: "LimitError" });
});

test("a program reaches no network, file or environment", async (context) => {
  let connections = 0;
  const server = createServer((socket) => socket.destroy(void connections++));
  context.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const file = join(scratch, "secret.txt");
  writeFileSync(file, "swordfish");
  for (const attempt of escapes(`http://127.0.0.1:${server.address().port}/`, file)) {
    const { fault, output } = await runHanoi(attempt, PATIENT);
    assert.match(fault.kind, /error|needs/, attempt.code);
    assert.doesNotMatch(output + fault.text, /swordfish/, attempt.code);
  }
  assert.deepEqual([connections, readFileSync(file, "utf8")], [0, "swordfish"]);
});

test("without Python's files there is a clear message, and JavaScript still runs", async () => {
  const copy = join(scratch, "dist");
  for (const name of ["run.js", "solver.wasm", "javascript"])
    cpSync(join("dist", name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
  const light = await import(pathToFileURL(join(copy, "run.js")));
  await assert.rejects(
    light.runHanoi({ language: "python", code: "" }),
    /Python cannot be run here.*left out the folder python/,
  );
  assert.equal((await light.runHanoi(program("hanoi/arrow.js").options)).solved, true);
});

test("a program describes a graph, which every call takes", async () => {
  const graph = await runGraph({
    language: "python",
    code: "vertices = [3, 1, 2, 0]\ndef joined(a, b): return abs(a - b) == 1",
  });
  assert.deepEqual(
    [graph.vertices, graph.edges, graph.directed],
    [
      ["3", "1", "2", "0"],
      [
        [0, 2],
        [1, 2],
        [1, 3],
      ],
      false,
    ],
  );
  assert.deepEqual((await solveGraph({ graph, start: 0 })).path(), ["0", "1", "2", "3"]);
  assert.equal(await countTours({ graph }), 2n);
  assert.equal((await checkTour({ graph, moves: "3 2 1 0" })).complete, true);
  const again = await readGraph({ graph: await readGraph({ graph: await writeGraph({ graph }) }) });
  assert.deepEqual([again.vertices, again.edges], [graph.vertices, graph.edges]);

  for (const [language, code] of [
    ["python", "start = (0, 'a')\ndef neighbors(v): return [((v[0] + 1) % 3, 'a')]"],
    ["javascript", "export const start = [0, 'a'];\nconst neighbours = ([n]) => [[(n + 1) % 3, 'a']];"],
  ]) {
    const ring = await runGraph({ language, code });
    assert.deepEqual([ring.vertices, ring.directed], [["0,a", "1,a", "2,a"], true]);
    assert.deepEqual((await solveGraph({ graph: ring, start: "1,a" })).path(), ["1,a", "2,a", "0,a"]);
  }
  const lonely = await runGraph({ language: "javascript", code: "vertices = ['a', 'b']; joined = () => false" });
  assert.equal((await solveGraph({ graph: lonely })).reason.kind, "disconnected");
});

test("a program that describes a graph may print, wherever it likes", async () => {
  for (const [language, code] of [
    [
      "python",
      "import sys\nvertices = [1, 2]\nprint('top')\nsys.stderr.write('aside\\n')\njoined = lambda a, b: not print(a)",
    ],
    [
      "javascript",
      "const vertices = [1, 2];\nconsole.log('top');\nconsole.error('aside');\nconst joined = (a) => !console.log(a);",
    ],
  ]) {
    const { edges, output } = await runGraph({ language, code }, PATIENT);
    assert.deepEqual([edges, output], [[[0, 1]], "top\naside\n1\n2\n"], language);
  }
});

test("a program that describes no graph is an error that says why", async () => {
  for (const [language, code, kind, pattern] of [
    ["python", "x = 1", "no-output", /must define vertices/],
    ["python", "vertices = [1, 2]\ndef joined(a, b):\n  return a / 0", "error", /line 3/],
    ["javascript", "const vertices = [1, 2];\nconst joined = (a) =>\n  a.b.c;", "error", /line 3/],
    ["python", "vertices = [{}]\njoined = max", "wrong", /A vertex must be/],
    ["javascript", "const start = 1; function neighbours() {}", "wrong", /must give a list/],
    ["javascript", "const vertices = [1, '1'], joined = () => true", "wrong", /both written “1”/],
    ["python", "start = 0\nneighbours = lambda v: [v + 1]", "endless", /more than 200,000 vertices/],
  ]) {
    await assert.rejects(runGraph({ language, code }, PATIENT), (error) => {
      assert.deepEqual([error.name, error.fault?.kind], ["InputError", kind], error.message);
      assert.match(error.message, pattern);
      return true;
    });
  }
});

test("the starters work, and each preset's path answers its problem", async () => {
  const { PROGRAMS } = await import("./support/internals.mjs");
  const differences = (a, b) => [...a].filter((letter, at) => letter !== b[at]).length;
  const distance = (a, b) => a.split(",").reduce((sum, part, at) => sum + (part - b.split(",")[at]) ** 2, 0);
  const rules = {
    graph: [6, (a, b) => Math.max(a, b) % Math.min(a, b) === 0],
    "square-sum": [15, (a, b) => [4, 9, 16, 25].includes(Number(a) + Number(b))],
    "gray-code": [16, (a, b) => differences(a, b) === 1],
    "word-chain": [15, (a, b) => a.endsWith(b[0])],
    "knight-3d": [24, (a, b) => distance(a, b) === 5],
    "hanoi-positions": [27, (a, b) => differences(a, b) === 1],
  };
  for (const language of ["python", "javascript"]) {
    assert.equal(
      (await runHanoi({ language, code: PROGRAMS.hanoi[language], discs: 5, from: "a", to: "b" })).optimal,
      true,
    );
    for (const board of [5, 6, 8, 20]) {
      assert.equal((await runTour({ language, code: PROGRAMS.knight[language], board }, PATIENT)).complete, true);
    }
    for (const [name, [size, follows]] of Object.entries(rules)) {
      const graph = await runGraph({ language, code: PROGRAMS[name][language] });
      const path = (await solveGraph({ graph })).path();
      assert.equal(new Set(path).size, size, name);
      assert.ok(
        path.slice(1).every((next, at) => follows(path[at], next)),
        name,
      );
      if (name === "hanoi-positions") assert.equal(graph.edges.length, 39);
    }
  }
});
