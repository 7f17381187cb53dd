// Reads an exercise's file. tests/fixtures/exercises-1 holds samples that every later release must open.
import { decodeText } from "../../solver/decode.js";
import { InputError, LimitError, messageOf } from "../../solver/errors.js";
import {
  isObject,
  type Members,
  mustBe,
  oneOf,
  readKeyword,
  readKeywords,
  readObject,
  readText,
  refusal,
} from "./members.js";
import { type Asking, QUESTIONS } from "./questions.js";
import type { Case, ExercisePuzzle, ExerciseSource, Requirement, Task } from "./types.js";

const VERSION = 1;
const MOST_CASES = 200;
const MEMBERS = ["version", "puzzle", "function", "arguments", "answer", "require", "starter", "cases"];
const LANGUAGES = ["python", "javascript", "c", "cpp"];
/** A function, or a method of a class. */
const FUNCTION_NAME = /^([\p{ID_Start}_$][\p{ID_Continue}$]*\.)?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
/** Settings that are no part of a question. The first two would let an exercise read a file or fetch a URL. */
const NOT_IN_A_CASE =
  /^(src|catalogue|sentences|lang|code|language|exercise|case|results|moves|method|tour|notation|construction)$/;
const LONGEST_VALUE_IN_A_NAME = 20;

function parse(source: ExerciseSource): unknown {
  const isBytes = source instanceof Uint8Array || source instanceof ArrayBuffer;
  const text = isBytes ? decodeText(new Uint8Array(source)) : source;
  try {
    return typeof text === "string" ? JSON.parse(text.trim()) : text;
  } catch (error) {
    throw new InputError(`The exercise must be JSON: ${messageOf(error)}.`);
  }
}

function readMembers(source: ExerciseSource): Members {
  const parsed = parse(source);
  if (!isObject(parsed)) throw new InputError("The exercise must be a JSON object, with version, puzzle and cases.");
  const members = readObject("", parsed);
  if (typeof members.version === "number" && members.version > VERSION) {
    throw refusal("version", `is ${members.version}, but this release reads only version ${VERSION}.`);
  }
  if (members.version !== VERSION) throw mustBe("version", String(VERSION), members.version);
  for (const name of Object.keys(members)) {
    if (!MEMBERS.includes(name)) throw refusal(name, `is not a member that it may have. Use ${oneOf(MEMBERS)}.`);
  }
  return members;
}

function readFunction(members: Members, puzzle: ExercisePuzzle): { name?: string; told?: string[] } {
  if (members.function === undefined && members.arguments === undefined) return {};
  const name = typeof members.function === "string" ? members.function.trim() : "";
  if (!FUNCTION_NAME.test(name)) throw mustBe("function", "the name of the function to call", members.function);
  if (puzzle === "calls" && members.arguments === undefined) return { name, told: [] };
  return { name, told: readKeywords("arguments", members.arguments, QUESTIONS[puzzle].arguments) };
}

function readRequirements(value: unknown, puzzle: ExercisePuzzle): Requirement[] {
  const require = readKeywords<Requirement>("require", value, ["shortest", "recursive"]);
  if (require.includes("shortest") && puzzle !== "hanoi")
    throw refusal("require", "has shortest, which is only for hanoi.");
  return require;
}

function readStarter(value: unknown): Record<string, string> {
  const programs = Object.entries(readObject("starter", value)).map(([language, code]) => {
    if (!LANGUAGES.includes(language)) throw refusal(`starter.${language}`, `is no language. Use ${oneOf(LANGUAGES)}.`);
    return [language, readText(`starter.${language}`, code)];
  });
  return Object.fromEntries(programs);
}

/** Such as `discs=4 from=c`. */
function nameFor(settings: Members): string {
  return Object.entries(settings)
    .filter(([, value]) => !isObject(value) && String(value).length <= LONGEST_VALUE_IN_A_NAME)
    .map(([name, value]) => (value === true ? name : `${name}=${String(value).replace(/\s+/g, " ")}`))
    .join(" ");
}

interface Frame extends Asking {
  puzzle: ExercisePuzzle;
  name?: string;
}

async function readCase(member: string, value: unknown, frame: Frame): Promise<Case> {
  const { points = 1, name, input, ...given } = readObject(member, value);
  if (frame.puzzle === "calls" && !Object.keys(value as object).some((key) => key.trim().toLowerCase() === "expect")) {
    throw mustBe(`${member}.expect`, "the value that the program is to give", undefined);
  }
  if (typeof points !== "number" || !Number.isFinite(points) || points < 0) {
    throw mustBe(`${member}.points`, "a number from 0 up", points);
  }
  for (const setting of Object.keys(given)) {
    if (NOT_IN_A_CASE.test(setting)) throw refusal(`${member}.${setting}`, "is not a setting that a case may have.");
  }
  const ownInput = typeof input === "number" ? `${input}\n` : input;
  const question = await QUESTIONS[frame.puzzle].ask(given, frame).catch((error) => {
    if (!(error instanceof InputError || error instanceof LimitError)) throw error;
    throw refusal(member, `cannot be asked. ${error.message}`);
  });
  const usualInput = frame.name ? undefined : question.input;
  return {
    name: name === undefined ? (question.name ?? nameFor(given)) : readText(`${member}.name`, name).trim(),
    points,
    settings: question.settings,
    expect: question.expect,
    call: frame.name ? { name: frame.name, arguments: question.values } : undefined,
    input: ownInput === undefined ? usualInput : readText(`${member}.input`, ownInput),
  };
}

async function readCases(value: unknown, frame: Frame): Promise<Case[]> {
  if (!Array.isArray(value) || value.length === 0) throw mustBe("cases", "a list of at least one case", value);
  if (value.length > MOST_CASES) throw refusal("cases", `may have at most ${MOST_CASES} cases, not ${value.length}.`);
  const cases: Case[] = [];
  for (const [index, item] of value.entries()) {
    const one = await readCase(`cases[${index}]`, item, frame);
    // Reports tell cases apart by name.
    const needsNumber = one.name === "" || cases.some(({ name }) => name === one.name);
    cases.push(needsNumber ? { ...one, name: `${one.name} #${index + 1}`.trim() } : one);
  }
  return cases;
}

/** Checks an exercise, and works out its cases. A bad one is an InputError that names the member. */
export async function readExercise(source: ExerciseSource): Promise<Task> {
  const members = readMembers(source);
  const puzzle = readKeyword<ExercisePuzzle>("puzzle", members.puzzle, ["hanoi", "knight", "graph", "calls"]);
  const called = readFunction(members, puzzle);
  const answer = readKeyword("answer", members.answer ?? "either", ["returned", "printed", "either"]);
  const require = readRequirements(members.require ?? [], puzzle);
  const starter = readStarter(members.starter ?? {});
  return { puzzle, answer, require, starter, cases: await readCases(members.cases, { puzzle, require, ...called }) };
}
