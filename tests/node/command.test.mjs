// The command, run as a shell runs it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { solveHanoi, solveKnight } from "../../dist/solver.js";
import { command, hanoi, parseCsv, RIGHT, shell } from "./support/command.mjs";
import { examplesOf, newFolder, writeFiles } from "./support/project.mjs";

test("the transcript in the docs is what it prints", () => {
  for (const [, line, out] of examplesOf("command", "solve")
    .in("console")[0]
    .matchAll(/^\$ (.+)\n([^$]*)/gm)) {
    assert.deepEqual(shell(line), { status: 0, out, err: "" }, line);
  }
});

test("a long solution is streamed, and is the API's text in every notation", async () => {
  const [tower, tour] = [await solveHanoi({ discs: 17 }), await solveKnight({ board: 320 })];
  const ended = (text) => text.replace(/\n?$/, "\n");
  assert.ok(command("solve hanoi --discs 17 --notation arrows").out === `${hanoi(17, "a", "b", "c").join("\n")}\n`);
  for (const notation of ["python", "csv"]) {
    assert.ok(command(`solve hanoi --discs 17 --notation ${notation}`).out === ended(tower.text(notation)), notation);
  }
  for (const notation of ["algebraic", "json", "csv", "grid"]) {
    assert.ok(command(`solve knight --board 320 --notation ${notation}`).out === ended(tour.text(notation)), notation);
  }
  const endless = command("solve knight --board 1000000 --closed --notation json | head -c 2");
  assert.deepEqual(endless, { status: 0, out: "[[", err: "" });
});

test("the status tells the verdict, and only moves go to standard output", () => {
  for (const [words, status, pattern] of [
    ["solve knight --board 5 --closed", 1, /^impossible: Every move changes colour/],
    ["solve knight --board 8 --start b2 --method backtrack --time-limit 0", 3, /^unknown: .*--time-limit/s],
    ["solve hanoi --discs 2.5", 2, /discs must be a whole number/],
    ["solve hanoi --disks 3", 2, /no option --disks.*solve --help/s],
    ["solve hanoi --board 3", 2, /hanoi has no setting --board/],
    ["solve hanoi --discs --json", 2, /--discs needs a value/],
    ["solve knight --holes a1 b2", 2, /“b2” is one word too many/],
    ["solve knight --time-limit soon", 2, /--time-limit must be a number/],
    ["solve graph absent.dot", 2, /“absent.dot” could not be read: no such file/],
    ["solve graph < /dev/null", 2, /“-” is empty/],
    ["solve graph --graph absent.dot", 2, /“absent.dot” could not be read/],
    ["solve hanoi > /dev/full", 2, /could not be written/],
    ["solve", 2, /Name a puzzle/],
    ["constructor", 2, /must be one of solve, check, render, copy/],
    ["", 2, /Usage/],
    ["check hanoi --discs 300 towers-and-tours", 2, /discs must be/],
    ["check graph towers-and-tours", 2, /Give the graph/],
    ["render 'knight?board=0'", 2, /board must be/],
    ["render step=1", 2, /must start with hanoi, knight or graph/],
  ]) {
    if (words.includes("/dev/full") && !existsSync("/dev/full")) continue;
    const result = command(words);
    assert.deepEqual([result.status, result.out], [status, ""], words);
    assert.match(result.err, pattern);
  }
});

test("--json gives the API's result, with exact numbers", () => {
  const json = (words) => JSON.parse(command(`solve ${words} --json`).out);
  assert.deepEqual(json("hanoi --discs 1 --lang en"), { length: 1, optimal: "proved", moves: [["a", "b"]] });
  assert.deepEqual(json("hanoi --discs 64"), { length: "18446744073709551615", optimal: "proved" });
  assert.equal(json("knight --board 4").reason.kind, "cut");
  assert.deepEqual(json("graph --graph b-a --closed=false --start a").path, ["a", "b"]);
});

test("a graph comes from a file or a program, and its path passes the check", () => {
  const folder = newFolder({
    "roads.gz": gzipSync('graph { "New York" -- Boston -- "a,b" }'),
    "sums.js": "const vertices = [1, 3, 6]; const joined = (a, b) => [4, 9].includes(a + b);",
  });
  const checked = shell("towers-and-tours solve graph roads.gz | towers-and-tours check graph --src roads.gz", folder);
  assert.match(checked.out, /^-: right: /);
  assert.equal(command("solve graph sums.js --start 6", folder).out, "6 3 1\n");
});

test("one line marks a folder of 100, whatever is in it", () => {
  const program = (name) => readFileSync(`tests/data/programs/hanoi/${name}`, "utf8");
  const odd = {
    "binary.txt": [Uint8Array.from({ length: 999 }, (_, index) => (index * 37) % 256), "unreadable"],
    "empty.txt": ["", "wrong"],
    "endless.js": ["for (;;) {}", "undecided", "endless"],
    "Hanoi.java": ["class Hanoi {}", "unreadable"],
    "illegal.txt": ["A -> C\nA -> C", "wrong"],
    "late/José.PY": [program("textbook.py"), "right"],
    "short.txt": ["A -> C", "wrong"],
    "syntax.js": ["let a;\nlet = (", "wrong", "syntax"],
    "windows.txt": [Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"), "right"],
  };
  const folder = newFolder({
    ...Object.fromEntries(Array.from({ length: 90 }, (_, index) => [`class/${index + 1}.txt`, RIGHT])),
    ...Object.fromEntries(Object.entries(odd).map(([name, [content]]) => [`class/${name}`, content])),
    "class/.DS_Store": "",
  });
  symlinkSync("nowhere", join(folder, "class/lost.txt"));
  const { status, out, err } = command("check hanoi --discs 3 --to c --time-limit 3 --csv class", folder);
  assert.deepEqual([status, err], [1, ""]);
  const rows = parseCsv(out);
  const rowOf = (name) => rows.find(({ file }) => file === `class/${name}`);
  assert.equal(rows.length, 100);
  assert.ok(rows.slice(0, 90).every((row, index) => row.file === `class/${index + 1}.txt` && row.result === "right"));
  for (const [name, [, result, fault = ""]] of Object.entries(odd)) {
    assert.deepEqual([rowOf(name).result, rowOf(name).fault], [result, fault], name);
  }
  assert.deepEqual(
    [rowOf("illegal.txt").step, rowOf("syntax.js").line, rowOf("lost.txt").result],
    ["2", "2", "unreadable"],
  );

  const inferred = command("check hanoi --to c --json class/1.txt class/2.txt", folder);
  assert.equal(inferred.status, 0);
  assert.equal(JSON.parse(inferred.out.split("\n")[1]).assumed.discs, 3);
});

test("names stay text in a spreadsheet and on a terminal", () => {
  const names = ["=1+1", "-2", "@sum", "007", "1-2", 'a,"b"', "a;=1", "two\nlines", "\x1b[2J"];
  const folder = newFolder(Object.fromEntries(names.map((name) => [name, RIGHT])));
  const words = names.map((name) => `'${name}'`).join(" ");
  assert.deepEqual(
    parseCsv(command(`check hanoi --csv -- ${words}`, folder).out).map(({ file }) => file),
    ["'=1+1", "'-2", "'@sum", "'007", "'1-2", 'a,"b"', "a;'=1", "two\nlines", "\x1b[2J"],
  );
  const { out, err } = command(`check hanoi -- ${words}`, folder);
  assert.deepEqual(
    [out.trim().split("\n").length, out.includes("\x1b"), err],
    [9, false, "9 right, 0 wrong, 0 unreadable.\n"],
  );
});

test("a terminal is shown progress, which is then wiped", { skip: process.platform !== "linux" }, () => {
  const { out } = shell(
    "script -qc 'towers-and-tours solve knight --start d4 --closed --method backtrack --time-limit 1' /dev/null",
  );
  const lines = out.split("\r\x1b[K");
  assert.match(lines[1], /… \d/);
  assert.match(lines.at(-1), /^unknown/);
});

test("the help has every setting of the schema", () => {
  const { status, out } = command("render --help");
  assert.equal(status, 0);
  for (const { name } of Object.values(JSON.parse(readFileSync("build/schema.json", "utf8"))).flat()) {
    assert.match(out, new RegExp(`^  --${name} `, "m"));
  }
  assert.doesNotMatch(command("solve hanoi --help").out, /--board|--view/);
});

test("render takes flags beside its link, and files from the current folder", () => {
  const folder = newFolder({ "roads.txt": "Oslo Bergen" });
  const { status, out } = command(
    "render 'graph?src=roads.txt&step=0' --trust-link --step end --width 300 --tag",
    folder,
  );
  assert.equal(status, 0);
  assert.match(out, /^<hamilton-graph src="roads.txt" step="end"><svg [^>]*viewBox="0 0 300 400".*Bergen.*\n$/);
});

test("copy updates its own files, and never replaces the user's", () => {
  const folder = newFolder({ "site/index.html": "mine" });
  const refused = command("copy site", folder);
  assert.deepEqual([refused.status, readdirSync(join(folder, "site"))], [2, ["index.html"]]);
  assert.match(refused.err, /would replace index.html/);

  const has = (name) => existsSync(join(folder, "site/lib", name));
  assert.equal(command("copy site/lib", folder).status, 0);
  assert.deepEqual(["viewer.wasm", "python/engine.js", "cli.js", "types"].map(has), [true, true, false, false]);
  writeFiles(folder, { "site/lib/python/mine.txt": "mine" });
  assert.equal(command("copy site/lib --no-python", folder).status, 0);
  assert.deepEqual(["viewer.wasm", "python/engine.js", "python/mine.txt"].map(has), [true, false, true]);
  writeFiles(folder, { "site/lib/recursion.html": "edited" });
  assert.deepEqual([command("copy site/lib", folder).status, command("copy site/lib --force", folder).status], [2, 0]);
});
