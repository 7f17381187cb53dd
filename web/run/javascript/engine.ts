// dist/javascript/engine.js: QuickJS, in a sandbox. It sees nothing of its host, and each run has a new instance.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from "quickjs-emscripten-core";
import type { Meter } from "../meter.js";
import { bareRecording, type Job, type Outcome } from "../protocol.js";
import { isFullStack, serve } from "../serve.js";
import { type Instrumented, instrument } from "./instrument.js";
import { outline } from "./outline.js";
import { parseProgram } from "./syntax.js";

/** About 1,300 calls. A browser's worker may run out of its own stack before that. */
const STACK_BYTES = 300_000;
const PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;
const MODEL_NAMES = ["vertices", "joined", "start", "neighbours", "neighbors"];
/** QuickJS asks whether to go on once in 10,000 calls and jumps. */
const WORK_PER_INTERRUPT = 0.5;

const ifDefined = (name: string) => `typeof ${name}=="undefined"?undefined:${name}`;

/** The function to be called is exposed first, since the top level may fail before its end. */
function asFunction(source: string, { task, call }: Job): string {
  const names = task === "model" ? MODEL_NAMES.map((name) => `${name}:${ifDefined(name)}`) : [];
  const [name = ""] = call?.name.split(".") ?? [];
  const exposed = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) ? `$tt_expose(()=>${ifDefined(name)});` : "";
  const strict = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  return `(async function($tt_expose){${strict}${exposed}${source}\n;return{${names}}})`;
}

async function execute(wasmModule: WebAssembly.Module, program: Instrumented, job: Job, meter: Meter) {
  // Past the limit the program is interrupted. The rest is room in which to write the recording.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_PAGES,
    maximum: (2 * job.limits.memoryBytes) / PAGE_BYTES,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
  const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  let halted: string | undefined;
  const mustHalt = (work: number) => {
    if (!meter.spend(work)) halted ??= "time";
    if (wasmMemory.buffer.byteLength > job.limits.memoryBytes) halted ??= "memory";
    return halted !== undefined;
  };
  const interrupt = context.newFunction("interrupt", () => {
    halted ??= "finished";
  });
  const setUp = `let $tt_on=false,$tt_calls=0,$tt_result;const $tt_call=0;
    (interrupt)=>{${GUEST_SOURCE};return guest.prepare(${JSON.stringify(job)},${JSON.stringify(program.functions)},interrupt)}`;
  const guest = context
    .callFunction(context.evalCode(setUp, "guest.js").unwrap(), context.undefined, interrupt)
    .unwrap();
  const call = (method: string, ...values: QuickJSHandle[]) => context.callMethod(guest, method, values);

  const compiled = context.evalCode(asFunction(program.source, job), "main.js", { type: "global" });
  if (compiled.error) {
    const { name, message, lineNumber } = context.dump(compiled.error);
    return bareRecording("syntax", lineNumber, `${name}: ${message}`);
  }
  const runToTheEnd = () => {
    let { error } = call("begin", compiled.value);
    while (!error && !mustHalt(WORK_PER_INTERRUPT / 100)) {
      error = runtime.executePendingJobs(1000).error;
      if (error || runtime.hasPendingJob()) continue;
      const more = call("goOn");
      error = more.error;
      if (!more.error && !context.dump(more.value)) break;
    }
    return error;
  };
  let error: QuickJSHandle | undefined;
  runtime.setInterruptHandler(() => mustHalt(WORK_PER_INTERRUPT));
  try {
    error = runToTheEnd();
  } catch (thrown) {
    // Generators fill the host's stack before the engine's own. The engine can still say where it stands.
    halted = isFullStack(thrown) ? "stack" : "crash";
    runtime.setMaxStackSize(0);
  }
  runtime.removeInterruptHandler();
  if (error && !halted) call("fail", error);
  call("end", context.newString(halted ?? "finished"), error ? context.getProp(error, "stack") : context.undefined);
  const [json, events] = [call("json"), call("events")];
  if (json.error || events.error) return bareRecording(halted ?? "memory");
  // Half of a surrogate pair is no character, and JSON would keep it.
  const text = context
    .getString(json.value)
    .replace(/\\(\\|ud[89a-f]..)/g, (match) => (match.length > 2 ? "\ufffd" : match));
  return {
    json: new TextEncoder().encode(text),
    events: context.getArrayBuffer(events.value).value.slice(),
  };
}

async function run(wasmModule: WebAssembly.Module, job: Job, meter: Meter): Promise<Outcome> {
  let program: Instrumented;
  try {
    const tree = parseProgram(job.code);
    if (job.task === "outline") {
      const json = JSON.stringify({ ending: "finished", outline: outline(job.code, tree) });
      return { json: new TextEncoder().encode(json), events: new Uint8Array() };
    }
    program = instrument(job.code, tree, job.task);
  } catch (error) {
    const { loc, message } = error as SyntaxError & { loc?: { line: number } };
    return bareRecording("syntax", loc?.line ?? 1, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
  try {
    return await execute(wasmModule, program, job, meter);
  } catch (error) {
    return bareRecording(isFullStack(error) ? "stack" : "crash");
  }
}

serve(async ([wasm]) => {
  const module = await WebAssembly.compile(wasm as BufferSource);
  return { run: (job, meter) => run(module, job, meter) };
});
