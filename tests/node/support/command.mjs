// The command, run as a shell runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { newFolder } from "./project.mjs";

const bin = newFolder();
symlinkSync(resolve("dist/cli.js"), join(bin, "towers-and-tours"));

export function shell(line, cwd = bin) {
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", line], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, out: stdout, err: stderr };
}
export const command = (words, cwd) => shell(`towers-and-tours ${words}`, cwd);

export function parseCsv(text) {
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^,\n"]*))(,|\n)/g)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") rows.push([]);
  }
  const [header, ...body] = rows.slice(0, -1);
  return body.map((cells) => {
    assert.equal(cells.length, header.length);
    return Object.fromEntries(header.map((name, index) => [name, cells[index]]));
  });
}

export const hanoi = (n, from, to, by) =>
  n === 0 ? [] : [...hanoi(n - 1, from, by, to), `${from} -> ${to}`, ...hanoi(n - 1, by, to, from)];
export const RIGHT = hanoi(3, "A", "C", "B").join("\n");
