// The command line: the schema's settings as flags, and each command's own.
import { parseArgs } from "node:util";
import { SCHEMA, type Setting } from "../generated/schema.js";
import type { Puzzle, Solvable } from "../puzzles.js";
import { UsageError } from "./outcome.js";

export interface Flag {
  name: string;
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  help: string;
}

export interface Words {
  /** The command's own flags. A switch that is on is "true". */
  own: Map<string, string>;
  settings: Record<string, string>;
  positionals: string[];
}

export const PUZZLES = Object.keys(SCHEMA) as Puzzle[];

const PLACEHOLDERS: Record<string, string> = {
  integer: "N",
  decimal: "N",
  step: "N",
  keyword: "WORD",
  keywords: "LIST",
  list: "LIST",
};

export function flagOf({ name, type, values, help }: Setting): Flag {
  const choices = values.length > 0 ? ` ${type === "line" ? "For example" : "Values"}: ${values.join(", ")}.` : "";
  return { name, value: type.endsWith("flag") ? undefined : (PLACEHOLDERS[type] ?? "TEXT"), help: help + choices };
}

export function readWords(args: string[], ownFlags: Flag[]): Words {
  const flags = new Map([...Object.values(SCHEMA).flat().map(flagOf), ...ownFlags].map((flag) => [flag.name, flag]));
  const options = Object.fromEntries(
    [...flags.values()].map(({ name, value }) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  // Strict parsing would refuse `--directed=false` and `--order -1,2`.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const words: Words = { own: new Map(), settings: {}, positionals };
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = flags.get(token.name);
    const isOwn = ownFlags.some((own) => own === flag);
    if (!flag) throw new UsageError(`There is no option ${token.rawName}.`);
    if (flag.value && (token.value === undefined || (!token.inlineValue && token.value.startsWith("--")))) {
      throw new UsageError(`${token.rawName} needs a value.`);
    }
    if (isOwn && !flag.value && token.inlineValue) throw new UsageError(`${token.rawName} takes no value.`);
    if (words.own.has(flag.name) || Object.hasOwn(words.settings, flag.name)) {
      throw new UsageError(`${token.rawName} is given twice. Keep one.`);
    }
    if (isOwn) words.own.set(flag.name, token.value ?? "true");
    else words.settings[flag.name] = token.value ?? "true";
  }
  return words;
}

export const puzzleNamed = (word = ""): Puzzle | undefined => PUZZLES.find((name) => name === word.toLowerCase());

/** The puzzle that the first word names, and the words after it. */
export function readPuzzle({ positionals: [word, ...rest], settings }: Words): [Solvable, string[]] {
  const puzzle = puzzleNamed(word);
  if (!puzzle) throw new UsageError("Name a puzzle first: hanoi, knight, graph.");
  if (puzzle === "calls")
    throw new UsageError("calls has no puzzle to solve. To mark a function, use check --exercise.");
  for (const name of Object.keys(settings)) {
    if (!SCHEMA[puzzle].some((row) => row.name === name)) throw new UsageError(`${puzzle} has no setting --${name}.`);
  }
  return [puzzle, rest];
}

export function readNumber({ own }: Words, name: string): number | undefined {
  const text = own.get(name);
  if (text === undefined) return undefined;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text.trim())) throw new UsageError(`--${name} must be a number, not “${text}”.`);
  return Number(text);
}

export function readTimeLimit(words: Words): { timeLimitMs?: number } {
  const seconds = readNumber(words, "time-limit");
  return seconds === undefined ? {} : { timeLimitMs: seconds * 1000 };
}

export function refuseExtra([word]: string[]): void {
  if (word !== undefined)
    throw new UsageError(`“${word}” is one word too many. Put quotes around a value with spaces.`);
}
