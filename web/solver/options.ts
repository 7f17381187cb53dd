// JavaScript values as the text of settings. What they mean, and whether they are allowed, is decided in C++.
import { type Language, loadLanguage, wishIn } from "../language/language.js";
import { decodeText } from "./decode.js";
import { InputError, messageOf, reworded } from "./errors.js";
import { readSource } from "./files.js";
import { gunzipIfNeeded } from "./gunzip.js";
import type { RunOptions } from "./types.js";

export type Settings = Map<string, string | Uint8Array>;
/** It is `limited` if the time limit is the caller's own. */
export type Run = RunOptions & { timeLimitMs: number; limited: boolean };

const DEFAULT_TIME_LIMIT_MS = 10_000;

/** JSON would write a Map, a Set or a promise as an empty object, which is a graph with nothing in it. */
function plainData(item: unknown): unknown {
  if (typeof item === "bigint") return Number(item);
  if (typeof item !== "object" || item === null || Array.isArray(item)) return item;
  if (item instanceof Map) return Object.fromEntries(item);
  if (Symbol.iterator in item) return [...(item as Iterable<unknown>)];
  const kind = Object.prototype.toString.call(item).slice("[object ".length, -1);
  if (kind !== "Object") throw new Error(`it holds a ${kind}`);
  return item;
}

export function textOf(name: string, value: unknown): string {
  // From 1e21 up, String would give an exponent, and past 2^53 not the exact digits.
  if (typeof value === "number" && Number.isInteger(value)) return BigInt(value).toString();
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  if (value instanceof URL) return value.href;
  try {
    if (typeof value !== "object") throw new Error(`it is a ${typeof value}`);
    return JSON.stringify(value, (_, item) => plainData(item));
  } catch (error) {
    throw new InputError(`${name} must be text, a number, a flag or a list, but ${messageOf(error)}.`);
  }
}

function entriesOf(options: unknown, what: string): [string, unknown][] {
  if (options === undefined || options === null) return [];
  if (typeof options !== "object" || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new InputError(`The ${what} must be an object of names and values.`);
  }
  return Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
}

async function readValue(name: string, value: unknown, signal?: AbortSignal): Promise<string> {
  if (name === "src") return decodeText(await readSource(String(value).trim(), signal));
  const file = value instanceof Blob ? await value.arrayBuffer() : value;
  if (!(file instanceof ArrayBuffer) && !ArrayBuffer.isView(file)) return textOf(name, file);
  const bytes =
    file instanceof ArrayBuffer ? new Uint8Array(file) : new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return decodeText(await gunzipIfNeeded(bytes, signal));
}

/** The first argument of a call: its settings, and the language that they ask for. */
export async function readOptions(
  options: unknown,
  signal?: AbortSignal,
): Promise<{ settings: Settings; language: Language }> {
  const given = new Map(entriesOf(options, "options").map(([name, value]) => [name.trim().toLowerCase(), value]));
  const language = await loadLanguage(wishIn((name) => textOf(name, given.get(name) ?? "")));
  const settings: Settings = new Map();
  try {
    for (const [name, value] of given) settings.set(name, await readValue(name, value, signal));
  } catch (error) {
    throw reworded(error, language.t);
  }
  return { settings, language };
}

export function readRun(options: unknown): Run {
  const given = Object.fromEntries(entriesOf(options, "second argument")) as RunOptions;
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal, onProgress, ...others } = given;
  for (const name of Object.keys(others)) {
    throw new InputError(`There is no option “${name}” in the second argument. Use timeLimitMs, signal or onProgress.`);
  }
  if (typeof timeLimitMs !== "number" || !(timeLimitMs >= 0)) {
    throw new InputError(`timeLimitMs must be a number from 0 up, not “${String(timeLimitMs)}”.`);
  }
  if (signal !== undefined && typeof signal.throwIfAborted !== "function")
    throw new InputError("signal must be an AbortSignal.");
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new InputError("onProgress must be a function.");
  return { timeLimitMs, signal, onProgress, limited: "timeLimitMs" in given };
}
