// dist/python/engine.js: CPython, in a sandbox. Each run starts from a copy of the memory that Python had once it had
// started, so no program can affect the next, and a run can be broken off anywhere.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide, type Python } from "pyodide-loader";
import type { Meter } from "../meter.js";
import { bareRecording, type Job, type Outcome } from "../protocol.js";
import { type Engine, isFullStack, serve } from "../serve.js";
import endings from "./endings.py";
import { Gate, Halt } from "./gate.js";
import instrument from "./instrument.py";
import model from "./model.py";
import outline from "./outline.py";
import recorder from "./recorder.py";
import runner from "./runner.py";
import standIns from "./stand_ins.py";
import terminal from "./terminal.py";

const [EVENTS, RECORDING] = [100, 101];
const [BAD_DESCRIPTOR, READ_ONLY, NOT_A_TERMINAL] = [8, 69, 59];
const WRITING_FLAGS = 0o3103;
/** Python looks for signals far more often than the clock needs reading. */
const SIGNAL_CHECKS_PER_CLOCK = 64;
const WORK_PER_CLOCK = 0.5;
const SPENT_BYTES = 256 * 2 ** 20;

class PythonEngine implements Engine {
  readonly #snapshot: Uint8Array;
  readonly #stackPointer: number;

  constructor(
    private readonly python: Python,
    private readonly gate: Gate,
  ) {
    this.#snapshot = python.HEAPU8.slice();
    this.#stackPointer = python.stackSave();
  }

  run(job: Job, meter: Meter): Outcome {
    const { python } = this;
    const written = new Map<number, Uint8Array>();
    const limits = { meter, bytes: job.limits.memoryBytes };
    this.gate.replacements = { ...this.#files(written), ...this.#limits(limits) };
    python.FS.writeFile("/job.json", JSON.stringify(job));
    const ending = this.#execute("run()");
    if (!written.has(RECORDING)) {
      // The interpreter stands where it was broken off, and can still say where that is.
      Object.assign(limits, { meter: undefined, bytes: 2 * limits.bytes });
      python._Py_SetRecursionLimit(2 ** 30);
      this.#execute(`halt("${ending}")`);
    }
    const [json, events = new Uint8Array()] = [written.get(RECORDING), written.get(EVENTS)];
    for (const stream of python.FS.streams) if (stream && stream.fd > 2) python.FS.close(stream);
    python.HEAPU8.set(this.#snapshot);
    python.HEAPU8.fill(0, this.#snapshot.length);
    python.stackRestore(this.#stackPointer);
    return { ...(json ? { json, events } : bareRecording(ending)), spent: python.HEAPU8.length > SPENT_BYTES };
  }

  /** Calls a function of runner.py, and gives the reason why it stopped. */
  #execute(call: string): string {
    try {
      this.python._PyRun_SimpleString(this.python.stringToNewUTF8(`__import__("sys").towers_and_tours.${call}`));
    } catch (error) {
      if (error instanceof Halt) return error.message;
      if (isFullStack(error)) return "stack";
    }
    return "crash";
  }

  #limits(limits: { meter?: Meter; bytes: number }): Gate["replacements"] {
    let checks = 0;
    return {
      _Py_CheckEmscriptenSignals_Helper() {
        if (++checks % SIGNAL_CHECKS_PER_CLOCK === 0 && limits.meter?.spend(WORK_PER_CLOCK) === false)
          throw new Halt("time");
        return 0;
      },
      emscripten_resize_heap(resize, bytes) {
        if (bytes >>> 0 > limits.bytes) throw new Halt("memory");
        return resize(bytes);
      },
      exit() {
        throw new Halt("finished");
      },
      proc_exit() {
        throw new Halt("finished");
      },
    };
  }

  /** The standard library can be read, and only the recording can be written. */
  #files(written: Map<number, Uint8Array>): Gate["replacements"] {
    const { python } = this;
    const bufferAt = (vector: number) => {
      const [start = 0, length = 0] = python.HEAPU32.subarray(vector >>> 2);
      return python.HEAPU8.subarray(start, start + length);
    };
    const done = (result: number, bytes: number) => {
      python.HEAPU32[result >>> 2] = bytes;
      return 0;
    };
    return {
      __syscall_openat: (open, folder, path, flags, rest) =>
        flags & WRITING_FLAGS ? -READ_ONLY : open(folder, path, flags, rest),
      __syscall_ioctl: () => -NOT_A_TERMINAL,
      __syscall_fcntl64: () => 0,
      _try_fcntl64: () => 0,
      fd_close: (close, file) => (file > 2 ? close(file) : 0),
      fd_read: (read, file, vector, count, result) =>
        file === 0 ? done(result, 0) : read(file, vector, count, result),
      fd_write(_, file, vector, _count, result) {
        if (file !== EVENTS && file !== RECORDING) return BAD_DESCRIPTOR;
        written.set(file, bufferAt(vector).slice());
        if (file === RECORDING) throw new Halt("finished");
        return done(result, bufferAt(vector).length);
      },
    };
  }
}

serve(async ([wasm, library]) => {
  // The bundle has Pyodide's `fetch` replaced by this, since the files have come with the first message.
  const fetchEngineFile = async (address: URL) =>
    new Response((address.pathname.endsWith(".wasm") ? wasm : library) as BufferSource, {
      headers: { "Content-Type": "application/wasm" },
    });
  Object.assign(globalThis, { fetchEngineFile });
  const gate = new Gate();
  const pyodide = await loadPyodide({
    indexURL: "/",
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
    createPyodideModule(settings) {
      const { instantiateWasm } = settings;
      settings.instantiateWasm = (imports, receive) => {
        gate.guard(imports.env);
        return instantiateWasm(imports, receive);
      };
      return createModule(settings);
    },
  });
  const modules = { endings, instrument, model, outline, recorder, stand_ins: standIns, terminal, runner };
  // A program may have modules of these names itself, so ours do not stay in `sys.modules`.
  pyodide.runPython(`
import json, sys, types
sources = json.loads(${JSON.stringify(JSON.stringify(modules))})
for name, source in sources.items():
    sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), sys.modules[name].__dict__)
sys.towers_and_tours = [sys.modules.pop(name) for name in sources][-1]
import gc; gc.collect(); gc.freeze()`);
  pyodide.setInterruptBuffer(new Int32Array(1));
  return new PythonEngine(pyodide._module, gate);
});
