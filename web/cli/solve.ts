// towers-and-tours solve
import { stdout } from "node:process";
import {
  type GraphAnswer,
  type KnightAnswer,
  type RunOptions,
  solveGraph,
  solveHanoi,
  solveKnight,
} from "../solver/index.js";
import { hasGraph, languageOf, type Options, readBytes, STANDARD_INPUT, withFiles } from "./files.js";
import { readPuzzle, readTimeLimit, refuseExtra, type Words } from "./flags.js";
import type { Command } from "./help.js";
import { Status, UsageError } from "./outcome.js";
import { print, showProgress, tell, toJson } from "./terminal.js";

const ITEMS_AT_ONCE = 50_000n;
const MOST_ITEMS_IN_JSON = 1_000_000;
const STATUSES = { found: Status.good, impossible: Status.bad, unknown: Status.unknown };

const endingOf = (text: string): string => (text === "" || text.endsWith("\n") ? "" : "\n");

/** Prints a list of any length, given the whole text of any part of it. */
async function printInParts(length: bigint, textOf: (first: bigint, count: bigint) => string): Promise<void> {
  if (length <= ITEMS_AT_ONCE) {
    const text = textOf(0n, length);
    await print(text + endingOf(text));
    return;
  }
  // The notation's punctuation shows in its shortest lists.
  const [, opening = "", closing = ""] = /^(.*?)(]?)$/s.exec(textOf(0n, 0n)) ?? [];
  const items = (first: bigint, count: bigint): string =>
    textOf(first, count).slice(opening.length, -closing.length || undefined);
  const separator = items(0n, 2n).slice(items(0n, 1n).length, -items(1n, 1n).length);
  let part = "";
  for (let first = 0n; first < length; first += ITEMS_AT_ONCE) {
    part = items(first, ITEMS_AT_ONCE);
    if (!(await print((first === 0n ? opening : separator) + part))) return;
    if (!stdout.isTTY) showProgress({ stage: "writing", fraction: Number(first) / Number(length) });
  }
  await print(closing + endingOf(closing || part));
}

async function solveTower(options: Options, run: RunOptions, json: boolean): Promise<Status> {
  const tower = await solveHanoi(options, run);
  if (json) {
    const moves = tower.length <= MOST_ITEMS_IN_JSON ? JSON.parse(tower.text("json")) : undefined;
    await print(`${toJson({ ...tower, moves })}\n`);
    return Status.good;
  }
  if (tower.optimal === "presumed") tell("This solution is presumed to be the shortest. That has not been proved.");
  if (tower.optimal === "unknown") tell("This solution is legal, but there may be a shorter one.");
  await printInParts(tower.length, (first, count) => tower.text(undefined, first + 1n, count));
  return Status.good;
}

async function report(
  answer: KnightAnswer | GraphAnswer,
  json: boolean,
  printPath: () => Promise<unknown>,
): Promise<Status> {
  if (json) {
    const path = answer.length <= MOST_ITEMS_IN_JSON ? answer.path() : undefined;
    await print(`${toJson({ ...answer, path })}\n`);
  } else if (answer.reason) {
    tell(`${answer.verdict}: ${answer.reason.text}`);
    if (answer.reason.kind === "time-limit") tell("Give it longer with --time-limit SECONDS.");
  } else {
    if (answer.why) tell(`This has ${answer.length}, and leaves out ${answer.missed?.length}. ${answer.why}`);
    if (answer.unique !== undefined) tell(answer.unique ? "It is the only one." : "It is not the only one.");
    await printPath();
  }
  return STATUSES[answer.verdict];
}

async function solveBoard(options: Options, run: RunOptions, json: boolean): Promise<Status> {
  const tour = await solveKnight(options, run);
  // Every part of a grid is as large as the board.
  const isGrid = /^\s*grid\s*$/i.test(String(options.notation));
  return report(tour, json, () =>
    isGrid
      ? print(tour.text())
      : printInParts(BigInt(tour.length), (first, count) => tour.text(undefined, first, count)),
  );
}

async function graphIn(file: string, run: RunOptions): Promise<object> {
  const [bytes, language] = [await readBytes(file), languageOf(file)];
  if (bytes.length === 0) throw new Error(`“${file}” is empty.`);
  return language ? (await import("../run/index.js")).runGraph({ language, code: bytes }, run) : bytes;
}

async function solveAnyGraph(
  options: Options,
  file: string | undefined,
  run: RunOptions,
  json: boolean,
): Promise<Status> {
  if (hasGraph(options) && file !== undefined)
    throw new UsageError("Give one graph: a file, --graph, --src or --preset.");
  const source = hasGraph(options) ? {} : { graph: await graphIn(file ?? STANDARD_INPUT, run) };
  const answer = await solveGraph({ ...options, ...source }, run);
  if (!json) answer.warnings.forEach(tell);
  return report(answer, json, () => {
    const names = answer.path();
    return print(`${names.every((name) => /^[\p{L}\p{M}\p{N}_]+$/u.test(name)) ? names.join(" ") : toJson(names)}\n`);
  });
}

export const solve: Command = {
  usage: "solve hanoi|knight [OPTION…]\n       towers-and-tours solve graph [OPTION…] [FILE]",
  about: "Prints the moves, and nothing else. A graph comes from a file or from standard input.",
  flags: [
    { name: "json", help: "Prints the API's result as JSON." },
    { name: "time-limit", value: "SECONDS", help: "How long to search before the answer is unknown. By default 10." },
  ],
  uses: ({ name, figureOnly }) => (figureOnly ? name === "lang" : !/^(pin|construction|recursion|input)$/.test(name)),
  async run(words: Words) {
    const [puzzle, files] = readPuzzle(words);
    refuseExtra(files.slice(puzzle === "graph" ? 1 : 0));
    const run = { ...readTimeLimit(words), onProgress: showProgress };
    const options = await withFiles(words.settings);
    const json = words.own.has("json");
    if (puzzle === "graph") return solveAnyGraph(options, files[0], run, json);
    return (puzzle === "hanoi" ? solveTower : solveBoard)(options, run, json);
  },
};
