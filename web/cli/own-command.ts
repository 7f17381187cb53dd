// `--run`: the teacher's own command, with no sandbox and no shell.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { isAbsolute, sep } from "node:path";
import { decodeText } from "../solver/decode.js";
import { causeOf } from "./files.js";
import { UsageError } from "./outcome.js";

export interface Execution {
  output: string;
  /** Why we ended it, if we did. */
  stopped?: string;
  /** How it ended, if that was not well. */
  failure?: string;
}

const FILE = "{}";
const MOST_OUTPUT_BYTES = 32_000_000;
const MOST_ERROR_LETTERS = 300;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HAS_PROCESS_GROUPS = process.platform !== "win32";
const SHELL_ADVICE = `For a shell, write --run "sh -c 'COMMANDS' sh {}", in which the file is "$1".`;

const running = new Set<ChildProcess>();

/** Splits it into words at spaces outside quotes. A backslash is an ordinary letter, as in a path on Windows. */
export function readCommand(line: string): string[] {
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, "");
  if (/["']/.test(unquoted)) throw new UsageError("--run has a quote that is not closed.");
  if (/[|&;<>]/.test(unquoted)) throw new UsageError(`--run takes one command, and uses no shell. ${SHELL_ADVICE}`);
  const words = (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
  );
  // Within a longer word, such as a shell's script, a student's file name could be taken for code.
  if (!words.includes(FILE)) throw new UsageError(`--run needs {} as a word of its own, for the file. ${SHELL_ADVICE}`);
  return words;
}

/** A name such as `--help` or `@list` must not pass for an option, nor `ls` for a program on the path. */
const asArgument = (file: string, isProgram: boolean): string =>
  isAbsolute(file) || (!isProgram && /^[\p{L}\p{N}.]/u.test(file)) ? file : `.${sep}${file}`;

/** With whatever it started. */
function kill(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
    // They have all ended.
  }
}

/** A process group of its own does not hear the terminal's Ctrl+C. */
export function endCommandsOnExit(): void {
  process.on("exit", () => running.forEach(kill));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function failureOf({ exitCode, signalCode }: ChildProcess, errors: string): string | undefined {
  if (exitCode === 0) return undefined;
  const ending = signalCode ? `It was ended by ${signalCode}.` : `It exited with status ${exitCode}.`;
  return `${ending} ${errors.trim().slice(0, MOST_ERROR_LETTERS)}`.trim();
}

export async function execute(command: string[], file: string, input: string, timeLimitMs: number): Promise<Execution> {
  const [program = "", ...words] = command.map((word, index) => (word === FILE ? asArgument(file, index === 0) : word));
  const child = spawn(program, words, { detached: HAS_PROCESS_GROUPS });
  try {
    await once(child, "spawn");
  } catch (error) {
    const message = `“${program}” could not be started: ${causeOf(error)}.`;
    throw command[0] === FILE ? new Error(message) : new UsageError(message);
  }
  running.add(child);
  let stopped: string | undefined;
  const stop = (why: string): void => {
    stopped ??= why;
    kill(child);
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const late = `It had not ended after ${timeLimitMs / 1000} s. Give it longer with --time-limit SECONDS.`;
  const timer = setTimeout(stop, Math.min(timeLimitMs, LONGEST_TIMER_MS), late);
  const chunks: Buffer[] = [];
  let size = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_OUTPUT_BYTES) stop(`It printed more than ${MOST_OUTPUT_BYTES / 1e6} MB.`);
  });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (errors.length < MOST_ERROR_LETTERS) errors += text;
  });
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  child.on("exit", () => kill(child));
  await once(child, "close");
  clearTimeout(timer);
  running.delete(child);
  return { output: decodeText(Buffer.concat(chunks)), stopped, failure: failureOf(child, errors) };
}
