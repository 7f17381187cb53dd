// Sets the scene for one program, and gives ../engine.ts what it needs to run it.
import type { Call, Job } from "../../protocol.js";
import { Terminal } from "../../terminal.js";
import { gapBehind } from "./gaps.js";
import { inspect } from "./inspect.js";
import { explore } from "./model.js";
import { answers, events, grid, printed, reports, start, unrolled, values } from "./recorder.js";
import { runNextTimer, surroundings } from "./surroundings.js";

declare let $tt_on: boolean;
declare const $tt_calls: number;

type Program = (expose: (find: () => unknown) => void) => Promise<Record<string, unknown>>;
type Callable = (...values: unknown[]) => unknown;

const ENDINGS: Record<string, string> = { "stack overflow": "stack", "out of memory": "memory" };
// The program may replace what it likes among the built-in objects.
const { stringify } = JSON;

/** mulberry32. */
function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Nothing if it throws. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** What printing it would give, with a list's items on a line each. */
function answerText(answer: unknown): string {
  const items = Array.isArray(answer) && answer.length > 0 ? answer : [answer ?? null];
  return items.map((item) => inspect(item)).join("\n");
}

/** `interrupt` has the engine break the run off, a moment later. */
export function prepare(job: Job, functions: unknown, interrupt: () => void) {
  const recording: Record<string, unknown> = { ending: "", functions };
  /** The top level is running for the sake of a function that it defines. */
  let defining = job.call !== undefined;

  function end(ending: string, stack = new Error().stack ?? "", text = ""): void {
    if (recording.ending) return;
    const line = Number(/main\.js:(\d+)/.exec(stack)?.[1] ?? 0);
    Object.assign(recording, { ending, line, text: text.slice(0, 300) });
    $tt_on = false;
  }

  function halt(ending: string, text = ""): never {
    if (defining && (ending === "input" || ending === "finished")) throw Object.assign(new Error(), { ending });
    end(ending, undefined, text);
    interrupt();
    for (;;);
  }

  function fail(error: unknown): void {
    const { message = "", stack = "", missingModule } = Object(error);
    // The host has stopped the program, and knows why. An async function turns that into an error.
    if (inspect(error) === "InternalError: interrupted") return;
    const gap = gapBehind(error);
    if (missingModule) end("module", String(stack), String(missingModule));
    else if (gap) end("unsupported", String(stack), gap);
    else end(error === null ? "memory" : (ENDINGS[message] ?? "error"), String(stack), inspect(error));
  }

  const terminal = new Terminal(job.input, job.limits.outputBytes, halt, printed);
  const globals = surroundings(terminal, job.argv, !job.call);
  Object.assign(globalThis, globals, { $tt: reports });
  Object.assign(Error, { captureStackTrace() {} });
  Math.random = randomNumbers(job.seed);
  const startRecording = () => start(job.task === "trace" ? job.limits.steps : 0, () => halt("steps"));

  /** A demonstration or a test may fail, once the function is there. */
  async function define(program: Program, path: string): Promise<Callable> {
    const [name = "", method] = path.split(".");
    let find = (): unknown => undefined;
    const exported = ({ exports } = globals.module) => (exports.name === name ? exports : exports[name]);
    const lookUp = () => attempt(find) ?? exported();
    try {
      await program((finder) => {
        find = finder;
      });
    } catch (error) {
      if (Object(error).missingModule || !(lookUp() || Object(error).ending)) throw error;
    }
    defining = false;
    const found = lookUp();
    const owner = method && typeof found === "function" ? Reflect.construct(found, []) : undefined;
    const callable = method ? owner?.[method] : found;
    if (typeof callable !== "function") halt("no-function", path);
    terminal.clear();
    return callable.bind(owner);
  }

  async function makeCall(program: Program, call: Call): Promise<void> {
    const callable = await define(program, call.name);
    const empty = call.arguments.filter((one) => Array.isArray(one) && one.length === 0) as unknown[][];
    startRecording();
    const result = unrolled(await callable(...call.arguments));
    // It may have filled a list that it was given, in place of returning one.
    const filled = result === undefined && empty.length === 1 && empty[0]?.length !== 0;
    answers.splice(0, answers.length, [0, filled ? empty[0] : result]);
    recording.returned = attempt(() => stringify(result ?? null));
    // Timers that the top level has set are no part of the call.
    end("finished", "");
  }

  async function runWhole(program: Program): Promise<void> {
    startRecording();
    const names = await program(() => {});
    if (job.task === "model") Object.assign(recording, explore(names, job.limits, halt));
  }

  return {
    begin(program: Program): void {
      (job.call ? makeCall(program, job.call) : runWhole(program)).catch(fail);
    },
    /** False once there is nothing more to do. */
    goOn: (): boolean => !recording.ending && runNextTimer(),
    fail,
    end,
    json(): string {
      const finished = recording.ending === "finished";
      const results = finished ? answers.map(([call, answer]) => [call, answerText(answer)]).reverse() : [];
      const { output, asides, hasRead: read } = terminal;
      return stringify({
        ...recording,
        calls: $tt_calls,
        values,
        output: output.join(""),
        asides,
        results,
        grid,
        read,
      });
    },
    events: (): ArrayBufferLike => new Int32Array(events).buffer,
  };
}
