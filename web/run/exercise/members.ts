// Reads members of an exercise's JSON. Every refusal names the member.
import { InputError } from "../../solver/errors.js";

export type Members = Record<string, unknown>;

const LONGEST_QUOTE = 40;

export const refusal = (member: string, problem: string): InputError =>
  new InputError(`The exercise's “${member}” ${problem}`);

export function mustBe(member: string, allowed: string, value: unknown): InputError {
  if (value === undefined) return refusal(member, `is missing. It must be ${allowed}.`);
  const quote = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  const shown = quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
  return refusal(member, `must be ${allowed}, not ${shown}.`);
}

export const oneOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

export const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As with settings, a name's letter case does not matter, and `null` counts as absent. */
export function readObject(member: string, value: unknown): Members {
  if (!isObject(value)) throw mustBe(member, "an object", value);
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(given.map(([name, item]) => [name.trim().toLowerCase(), item]));
}

export function readText(member: string, value: unknown): string {
  if (typeof value !== "string") throw mustBe(member, "text", value);
  return value;
}

export function readKeyword<Word extends string>(member: string, value: unknown, words: readonly Word[]): Word {
  const word = words.find((known) => typeof value === "string" && known === value.trim().toLowerCase());
  if (!word) throw mustBe(member, oneOf(words), value);
  return word;
}

export function readKeywords<Word extends string>(member: string, value: unknown, words: readonly Word[]): Word[] {
  if (!Array.isArray(value)) throw mustBe(member, `a list of ${oneOf(words)}`, value);
  return value.map((item, index) => readKeyword(`${member}[${index}]`, item, words));
}
