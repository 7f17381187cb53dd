// The files that the command line names.
import { accessSync, constants, createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { stdin } from "node:process";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { getSystemErrorMap } from "node:util";
import { SCHEMA } from "../generated/schema.js";
import { ADDRESSES } from "../render/addresses.js";
import { decodeText } from "../solver/decode.js";
import { type Bytes, gather, gunzipIfNeeded, MOST_FILE_BYTES, tooLarge } from "../solver/gunzip.js";
import { UsageError } from "./outcome.js";

export type Settings = Record<string, string>;
export type Options = Record<string, string | object>;

export const STANDARD_INPUT = "-";
const LANGUAGES: Record<string, string> = {
  ".py": "python",
  ".c": "c",
  ".cpp": "cpp",
  ".cc": "cpp",
  ".cxx": "cpp",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
};
/** What editors, archivers and interpreters leave among people's files. */
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/;

/** `--input 3` is the number, though a student's file may have that name. */
const LONG_TEXTS = new Set(
  Object.values(SCHEMA)
    .flat()
    .filter(({ name, type }) => (type === "text" || type === "data") && name !== "input")
    .map(({ name }) => name),
);

/** The language of a file that is run. */
export const languageOf = (file: string): string | undefined => LANGUAGES[extname(file).toLowerCase()];

export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

const unreadable = (file: string, error: unknown): Error =>
  new Error(`“${file}” could not be read: ${causeOf(error).replace(/\.$/, "")}.`);

export async function readBytes(file: string): Promise<Bytes> {
  if (file === STANDARD_INPUT && stdin.isTTY) throw new UsageError("Name a file, or pipe its text in.");
  try {
    if (file !== STANDARD_INPUT && statSync(file).size > MOST_FILE_BYTES) throw tooLarge();
    const stream = file === STANDARD_INPUT ? stdin : createReadStream(file);
    return await gather(Readable.toWeb(stream) as ReadableStream<Bytes>);
  } catch (error) {
    throw unreadable(file, error);
  }
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** A file, or the files of a folder and its subfolders. What cannot be opened is listed too, to be reported. */
export function filesIn(path: string): string[] {
  try {
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !LITTER.test(entry.name) && !entry.isFIFO() && !entry.isSocket())
      .sort((one, other) => byName(one.name, other.name))
      .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)));
  } catch {
    return [path];
  }
}

/** `--graph roads.dot` does not mean a graph with one vertex of that name. */
const namesFile = (value: string): boolean =>
  value === STANDARD_INPUT ||
  /^[^\s,;]+\.[a-z]\w*$/i.test(value) ||
  (/\w/.test(value) && existsSync(value) && !statSync(value).isDirectory());

/** A drive letter is no scheme. */
const isUrl = (value: string): boolean => /^[a-z][a-z\d+.-]+:/i.test(value) && !existsSync(value);

/** Unzipped and decoded, as the API reads bytes. */
export const readText = async (file: string): Promise<string> =>
  decodeText(await gunzipIfNeeded(await readBytes(file)));

export function requireReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw unreadable(file, error);
  }
}

/**
 * The settings as the API takes them. A file stands for its text where a long text is wanted, and for its URL where an
 * address is.
 */
export async function withFiles(
  settings: Settings,
  addressOf = (path: string): string => pathToFileURL(path).href,
): Promise<Settings> {
  const read: Settings = {};
  for (const [name, value] of Object.entries(settings)) {
    if (name === "src" && value === STANDARD_INPUT) {
      read.graph = await readText(value);
    } else if (LONG_TEXTS.has(name) && namesFile(value)) {
      read[name] = await readText(value);
    } else if (ADDRESSES.includes(name) && value !== "" && !isUrl(value)) {
      requireReadable(value);
      read[name] = addressOf(value);
    } else {
      read[name] = value;
    }
  }
  return read;
}

export const hasGraph = (options: Options): boolean => ["graph", "src", "preset"].some((name) => name in options);
