// dist/clang/engine.js: Clang as WebAssembly, in a sandbox. What it makes sees only the imports that we give it.
import type { Meter } from "../meter.js";
import { bareRecording, type Job, type Outcome, type Recording } from "../protocol.js";
import { isFullStack, serve } from "../serve.js";
import { Terminal } from "../terminal.js";
import { type Compiled, compile, loadCompiler } from "./compiler.js";
import { faultOf } from "./diagnostics.js";
import { type Instrumented, instrument, unrecorded } from "./instrument.js";
import { outline } from "./outline.js";
import { Recorder } from "./recorder.js";
import { System } from "./system.js";

/** A unit of `Meter`, for steps that are recorded and for the loops and calls of a run that is not. */
const STEPS_PER_WORK = 2000;
const TICKS_PER_WORK = 200_000;
const MOST_KEPT = 4;

type Built = (Instrumented & { module: WebAssembly.Module }) | Recording;

class Halt {
  constructor(
    readonly ending: string,
    readonly text = "",
  ) {}
}

/** The cases of an exercise and the guesses at a program's input all run one build. */
const kept = new Map<string, Built>();

async function build(job: Job, meter: Meter): Promise<Built> {
  const recorded = instrument(job);
  if (!recorded) return bareRecording("no-function", 0, job.call?.name);
  const first: Compiled = await compile(recorded.source, job, meter);
  if (first.module) return { ...recorded, module: first.module };
  // An edit that is tried as a cure often does not compile, and nobody reads why.
  if (job.limits.work !== undefined) return faultOf(first.errors, job);
  // The learner is told of their own text. If that is sound, it runs with no steps.
  const plain = unrecorded(job);
  const second = await compile(plain.source, job, meter);
  return second.module ? { ...plain, module: second.module } : faultOf(second.errors, job);
}

function haltOf(error: unknown): Halt {
  if (error instanceof Halt) return error;
  if (isFullStack(error)) return new Halt("stack");
  const text = /unreachable/.test(String(error))
    ? "Crash: an index out of range, an empty container, or abort()"
    : `Crash: ${(error as Error).message}`;
  return new Halt("error", text);
}

function execute({ module, functions }: Extract<Built, Instrumented>, job: Job, meter: Meter): Outcome {
  const halt = (ending: string, text?: string): never => {
    throw new Halt(ending, text);
  };
  let exports: { memory: WebAssembly.Memory; _start(): void; tt_last_line(): number };
  const memory = () => new DataView(exports.memory.buffer);
  const isTraced = job.task === "trace";
  const spend = (work: number) => meter.spend(work) || halt("time");
  const recorder = new Recorder(job, memory, halt);
  const terminal = new Terminal(
    job.input,
    job.limits.outputBytes,
    halt,
    (bytes) => isTraced && recorder.printed(bytes),
  );
  const system = new System(job, terminal, memory, spend);
  let steps = 0;
  const tt = {
    ...recorder.imports,
    line(line: number) {
      recorder.line(line);
      if (++steps % STEPS_PER_WORK === 0) spend(1);
      if (steps + 2 * recorder.calls >= job.limits.steps) halt("steps");
    },
    clock: () => performance.now(),
    tick: () => spend(1) && TICKS_PER_WORK,
  };
  const instance = new WebAssembly.Instance(module, { tt, wasi_snapshot_preview1: system.imports });
  exports = instance.exports as typeof exports;
  meter.start();
  let end = new Halt("finished");
  try {
    exports._start();
  } catch (error) {
    end = haltOf(error);
  }
  // What it read past the end of its input may explain all that followed.
  if (system.isStarved && ["finished", "error", "stack"].includes(end.ending)) end = new Halt("input");
  const finished = end.ending === "finished";
  const recording = {
    ending: end.ending,
    line: finished ? 0 : exports.tt_last_line(),
    text: end.text,
    functions,
    ...recorder.summary(finished),
    calls: isTraced ? recorder.calls : (instance.exports.tt_call_count as () => number)(),
    output: terminal.output.join(""),
    asides: terminal.asides,
    read: terminal.hasRead || (system.hasReadArguments && !job.call),
  };
  return { json: new TextEncoder().encode(JSON.stringify(recording)), events: recorder.events() };
}

async function run(job: Job, meter: Meter): Promise<Outcome> {
  if (job.task === "outline") {
    const json = JSON.stringify({ ending: "finished", outline: outline(job.code) });
    return { json: new TextEncoder().encode(json), events: new Uint8Array() };
  }
  const key = JSON.stringify([job.language, job.task, job.call?.name, job.limits.memoryBytes, job.code]);
  const built = kept.get(key) ?? (await build(job, meter));
  kept.set(key, built);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return "module" in built ? execute(built, job, meter) : built;
}

serve(async (files) => {
  await loadCompiler(files);
  return { run };
});
