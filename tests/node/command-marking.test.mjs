// `check` with an exercise, with the teacher's own command, and with files that leave the task open.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, hanoi, parseCsv, RIGHT } from "./support/command.mjs";
import { fixture, GRAPH_JS, PRINTER_JS, SWAPPED_JS, TOWER_JS } from "./support/exercises.mjs";
import { newFolder, run } from "./support/project.mjs";

const ODD_NAME = "class/d<&\"'\x01.js";
const school = newFolder({
  "class/task.json": fixture("tower"),
  "class/ann.js": TOWER_JS,
  "class/bob.js": SWAPPED_JS,
  "class/cy.js": `const drawing = require("canvas");\n${TOWER_JS}`,
  [ODD_NAME]: 'function hanoi() {\n  throw new Error("]]></failure><b>\\u0000\\ud800");\n}',
  "class/notes.txt": RIGHT,
});
const marking = (words) => command(`check --exercise class/task.json ${words}`, school);

test("an exercise is marked as a table, as JSON and as plain lines, which agree", () => {
  const table = marking("--csv class");
  assert.deepEqual([table.status, table.err], [1, ""]);
  const rows = parseCsv(table.out);
  const shown = ["file", "result", "score", "outOf", "fault", "line", "discs=1", "discs=9"];
  assert.deepEqual(
    rows.map((row) => shown.map((name) => row[name]).join("|")),
    [
      "class/ann.js|right|4|4|||1|2",
      "class/bob.js|wrong|1|4|wrong|4|1|0",
      "class/cy.js|undecided|0|4|needs|||",
      `${ODD_NAME}|wrong|0|4|error|2|0|0`,
      "class/notes.txt|unreadable||||||",
    ],
  );
  const marks = marking("--json class").out.trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    marks.map(({ file, result }) => [file, result]),
    rows.map(({ file, result }) => [file, result]),
  );
  assert.deepEqual(
    marks[1].cases.map(({ score }) => score),
    [1, 0, 0],
  );
  const plain = marking("class");
  assert.match(plain.out, /^class\/ann.js: right: 4 of 4.\nclass\/bob.js:4: wrong: 1 of 4. discs=4 from=c to=a: \S/);
  assert.equal(plain.err, "1 right, 2 wrong, 1 undecided, 1 unreadable.\n");
});

test("the status is 3 only if something is undecided and nothing is worse", () => {
  const statuses = ["ann.js", "{ann,cy}.js", "{bob,cy}.js"].map((names) => marking(`class/${names}`).status);
  assert.deepEqual(statuses, [0, 3, 1]);
  const { status, out } = command("check hanoi --discs 3 --csv class/cy.js", school);
  assert.deepEqual([status, parseCsv(out)[0].result], [3, "undecided"]);
});

test("JUnit XML is well formed whatever a student writes, and its totals add up", () => {
  const folder = newFolder({
    "marks.xml": marking("--junit class").out,
    "read.py": `import json, xml.etree.ElementTree as tree
root = tree.parse("marks.xml").getroot()
suites = [[suite.attrib, [[outcome.tag for outcome in case] for case in suite]] for suite in root]
print(json.dumps([root.attrib, suites, root[3][0][0].text]))`,
  });
  const [totals, suites, message] = JSON.parse(run(folder, "python3", "read.py"));
  assert.deepEqual(totals, { tests: "15", failures: "5", errors: "3" });
  assert.deepEqual(suites[1], [
    { name: "class/bob.js", tests: "3", failures: "2", errors: "0", skipped: "0" },
    [[], ["failure"], ["failure"]],
  ]);
  assert.deepEqual([suites[2][0].skipped, suites[2][1][0], suites[4][1][0]], ["3", ["skipped"], ["error"]]);
  assert.match(message, /^class\/d<&"'\ufffd.js:2: .*]]><\/failure><b>/);
  assert.match(command("check hanoi --junit class/notes.txt", school).out, /<testcase name="hanoi" [^>]+\/>/);
});

test("Gradescope gets results for one submission, even one with no program or with two", () => {
  const results = (files) => {
    const folder = newFolder({ "task.json": fixture("tower"), "in/.keep": "", ...files });
    return JSON.parse(command("check --exercise task.json --gradescope in", folder).out);
  };
  const { score, tests, test_output_format } = results({ "in/deep/hanoi.js": SWAPPED_JS, "in/README.md": "Hello" });
  assert.deepEqual([score, test_output_format], [1, "text"]);
  assert.deepEqual(
    tests.map((one) => [one.name, one.score, one.max_score, one.status]),
    [
      ["discs=1", 1, 1, "passed"],
      ["discs=4 from=c to=a", 0, 1, "failed"],
      ["discs=9", 0, 2, "failed"],
    ],
  );
  assert.match(tests[1].output, /^Line 4: /);
  for (const files of [{}, { "in/a.js": TOWER_JS, "in/b.js": TOWER_JS }]) {
    const refused = results(files);
    assert.deepEqual([refused.score, refused.tests.length], [0, 3]);
    assert.match(refused.tests[0].output, /Hand in one program/);
  }
});

test("--run passes any name as one argument, and checks what is printed", () => {
  const names = ["$(touch hit).cjs", "a b;touch hit.cjs", "--version.cjs", 'it\'s "{}".cjs'];
  const folder = newFolder({
    ...Object.fromEntries(names.map((name) => [name, PRINTER_JS])),
    ".task": fixture("tower-printed"),
  });
  for (const words of ["hanoi --discs 4 --run 'node {}'", `--exercise .task --run "sh -c 'node \\"\\$1\\"' sh {}"`]) {
    const { status, out } = command(`check ${words} --csv .`, folder);
    assert.deepEqual([status, parseCsv(out).length], [0, 4], out);
  }
  assert.equal(existsSync(join(folder, "hit")), false);
  assert.equal(command("check hanoi --discs 2 --to b --input '2 A B C' --run 'node {}' .", folder).status, 0);
});

test("--run tells a wrong answer from a crash and from what it cannot judge, and leaves nothing running", () => {
  const scripts = {
    "crash.sh": ["echo 'No such thing' >&2; exit 4", "wrong", /status 4. No such thing/],
    "flood.sh": ["yes", "undecided", /more than 32 MB/],
    "odd-status.sh": [`echo '${RIGHT}'; exit 9`, "undecided", /solves 3 discs.*status 9/],
    "right.sh": [`sleep 60 & echo '${RIGHT}'`, "right", /solves 3 discs/],
    "short.sh": ["echo 'A -> C'", "wrong", /./],
    "slow.sh": ["sleep 60 & echo $! > pid; wait", "undecided", /--time-limit/],
  };
  const folder = newFolder(Object.fromEntries(Object.entries(scripts).map(([name, [text]]) => [`in/${name}`, text])));
  const rows = parseCsv(command("check hanoi --discs 3 --time-limit 3 --run 'sh {}' --csv in", folder).out);
  for (const [index, [name, [, result, summary]]] of Object.entries(scripts).entries()) {
    assert.equal(rows[index].result, result, name);
    assert.match(rows[index].summary, summary);
  }
  const state = run(folder, "sh", "-c", `ps -o stat= -p ${readFileSync(join(folder, "pid"), "utf8").trim()} || true`);
  assert.match(state, /^(Z.*)?$/);
});

test("a bad exercise, or flags that do not go together, mark no file", () => {
  const folder = newFolder({
    "task.json": fixture("tower"),
    "bad.json": '{"version": 1, "puzzle": "hanoi"}',
    "a.js": "",
  });
  for (const [words, cause] of [
    ["--exercise bad.json a.js", /bad.json: The exercise's “cases” is missing/],
    ["--exercise absent.json a.js", /“absent.json” could not be read/],
    ["--exercise task.json", /Name the programs/],
    ["--exercise task.json --discs 3 a.js", /--discs does not go with --exercise/],
    ["knight --exercise task.json a.js", /is for hanoi, not knight/],
    ["--exercise task.json --csv --junit a.js", /Choose one of/],
    ["--exercise task.json --run 'node {}' a.js", /cannot mark the exercise's “function”/],
    ["hanoi --run node a.js", /needs \{\} as a word/],
    [`hanoi --run 'sh -c "node {}"' a.js`, /needs \{\} as a word/],
    ["hanoi --run 'cc {} && ./a.out' a.js", /uses no shell/],
    [`hanoi --run 'node "{}' a.js`, /not closed/],
    ["hanoi --run 'no-such-program {}' --csv a.js", /“no-such-program” could not be started/],
    ["hanoi --run 'node {}'", /Name the files/],
  ]) {
    const { status, out, err } = command(`check ${words}`, folder);
    assert.deepEqual([status, out], [2, ""], words);
    assert.match(err, cause);
  }
});

test("several files answer one task, or the flag that would settle it is named", () => {
  const moves = (...task) => hanoi(...task).join("\n");
  const folder = newFolder({
    "three.txt": RIGHT,
    "three.js": `console.log(${JSON.stringify(RIGHT)});`,
    "two.txt": moves(2, "A", "C", "B"),
    "to-b.txt": moves(3, "A", "B", "C"),
    "from-b.txt": moves(3, "B", "C", "A"),
    "illegal.txt": "A -> C\nA -> C",
    "most-of-four.txt": hanoi(4, "A", "C", "B").slice(0, -1).join("\n"),
    "3x4.txt": command("solve knight --board 3x4").out,
    "5x5.txt": command("solve knight --board 5").out,
  });
  for (const [words, flag] of [
    ["hanoi three.txt two.txt", "discs"],
    ["hanoi two.txt three.js", "discs"],
    ["hanoi three.txt most-of-four.txt", "discs"],
    ["hanoi --discs 3 three.txt to-b.txt", "to"],
    ["hanoi --discs 3 --to c three.txt from-b.txt", "from"],
    ["knight 3x4.txt 5x5.txt", "board"],
  ]) {
    const { status, out, err } = command(`check ${words} --csv`, folder);
    assert.deepEqual([status, out], [2, ""], words);
    assert.match(err, new RegExp(`different tasks.*--${flag}\\.`));
  }
  const results = (words) => parseCsv(command(`check ${words} --csv`, folder).out).map(({ result }) => result);
  assert.deepEqual(results("hanoi three.txt three.js illegal.txt"), ["right", "right", "wrong"]);
  assert.deepEqual(results("hanoi --discs 3 three.txt two.txt"), ["right", "wrong"]);
});

test("a program that searches a graph is run", () => {
  const folder = newFolder({ "path.js": `${GRAPH_JS}\nconsole.log(path([[1], [0, 2], [1]], 0).join(" "));` });
  assert.match(command("check graph --graph '0-1, 1-2' path.js", folder).out, /^path.js: right/);
});
