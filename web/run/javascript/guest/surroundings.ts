// What learners' programs expect of a browser or of Node: ways to print, to read and to wait. All of it is imitation.

import type { Terminal } from "../../terminal.js";
import { assert } from "./assert.js";
import { Buffer } from "./buffer.js";
import { watched } from "./gaps.js";
import { format, inspect, table } from "./inspect.js";

type Callback = (...values: unknown[]) => unknown;

const FILE = "/main.js";

class Address {
  readonly href = `file://${FILE}`;
  toString = () => this.href;
}

/** Time is not waited for: the next timer is due as soon as there is nothing else to do. */
const timers = new Map<number, { due: number; act: () => void }>();
let now = 0;
let lastTimer = 0;

function addTimer(act: () => void, delay = 0, id = ++lastTimer): number {
  timers.set(id, { due: now + (Number(delay) || 0), act });
  return id;
}

/** False if there was none. */
export function runNextTimer(): boolean {
  if (timers.size === 0) return false;
  const [id, { due, act }] = [...timers].reduce((best, timer) => (timer[1].due < best[1].due ? timer : best));
  timers.delete(id);
  now = due;
  act();
  return true;
}

/** Gives its listeners what `next` reads, a timer at a time, and then tells them of the end. */
function stream(itemEvent: string, next: () => string | undefined) {
  const listeners: { event: string; listener: Callback; once: boolean }[] = [];
  let ended = false;
  const emit = (event: string, ...values: unknown[]) => {
    for (const entry of listeners.filter((one) => one.event === event)) {
      if (entry.once) listeners.splice(listeners.indexOf(entry), 1);
      entry.listener(...values);
    }
  };
  const close = () => {
    if (ended) return;
    ended = true;
    emit("end");
    emit("close");
  };
  const flow = () => {
    if (ended || !listeners.some((one) => one.event === itemEvent)) return;
    const item = next();
    if (item === undefined) return close();
    emit(itemEvent, item);
    addTimer(flow);
  };
  const listen = (once: boolean) => (event: string, listener: Callback) => {
    listeners.push({ event, listener, once });
    if (event === itemEvent) addTimer(flow);
    return self;
  };
  const same = (): object => self;
  const self = {
    on: listen(false),
    addListener: listen(false),
    once: listen(true),
    close,
    setEncoding: same,
    resume: same,
    pause: same,
    async *[Symbol.asyncIterator]() {
      for (let item = next(); item !== undefined; item = next()) yield item;
    },
  };
  return self;
}

function modules(terminal: Terminal, process: object): Record<string, object | undefined> {
  const ask = (prompt?: unknown) => terminal.ask(prompt);
  const readline = {
    createInterface({ prompt = "" } = {}) {
      let shown = prompt;
      return Object.assign(
        stream("line", () => terminal.readLine()),
        {
          question: (text: string, reply?: Callback) =>
            reply ? addTimer(() => reply(ask(text))) : Promise.resolve(ask(text)),
          setPrompt(text: string) {
            shown = text;
          },
          prompt: () => terminal.write(shown),
        },
      );
    },
  };
  const readFileSync = (file: unknown) =>
    file === 0 || file === "/dev/stdin" ? terminal.readAll() : terminal.halt("file", String(file));
  const writeSync = (file: unknown, text: unknown) =>
    file === 1 || file === "/dev/stdout" ? terminal.write(String(text)) : terminal.halt("file", String(file));
  return {
    process,
    assert,
    "assert/strict": assert.strict,
    buffer: { Buffer },
    fs: { readFileSync, writeSync, writeFileSync: writeSync },
    os: { EOL: "\n" },
    url: { fileURLToPath: (url: unknown) => String(url).slice("file://".length), pathToFileURL: () => new Address() },
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    "readline-sync": { question: ask, prompt: ask, questionInt: (text: string) => Number.parseInt(ask(text), 10) },
    "prompt-sync": () => ask,
    util: { format: (...items: unknown[]) => format(items), inspect: (item: unknown) => inspect(item, 1) },
    perf_hooks: { performance: { now: Date.now } },
  };
}

function hrtime([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] {
  const ms = Date.now() - seconds * 1000 - nanoseconds / 1e6;
  return [Math.floor(ms / 1000), (ms % 1000) * 1e6];
}

/** The program's global names. It `isMain` unless it is loaded for one of its functions. */
export function surroundings(terminal: Terminal, argv: string[], isMain: boolean) {
  const log = (...items: unknown[]) => terminal.write(`${format(items)}\n`);
  const error = (...items: unknown[]) => terminal.writeAside(`${format(items)}\n`);
  const writeHtml = (...items: unknown[]) =>
    terminal.write(
      items
        .join("")
        .replace(/<\/?br ?\/?>/gi, "\n")
        .replaceAll("&nbsp;", " "),
    );
  const nothing = () => {};
  const process = {
    get argv() {
      terminal.hasRead ||= argv.length > 0;
      return ["node", isMain ? FILE : "", ...argv];
    },
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Date.now()) * 1_000_000n }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    env: {},
    exit: () => terminal.halt("finished"),
    on: nothing,
    nextTick: (act: Callback) => Promise.resolve().then(act),
    stdin: watched(
      "process.stdin",
      Object.assign(
        stream("data", () => terminal.readAll() || undefined),
        { fd: 0 },
      ),
    ),
    stdout: watched("process.stdout", { fd: 1, write: (text: unknown) => terminal.write(String(text)) }),
    stderr: { write: (text: unknown) => terminal.writeAside(String(text)) },
  };
  const module = { exports: {} as Record<string, unknown> };
  const needsWindow = (name: string) => () => terminal.halt("window", name);
  const writers: Record<string, unknown> = {
    write: writeHtml,
    writeln: (...items: unknown[]) => writeHtml(...items, "\n"),
  };
  const available = modules(terminal, process);
  const require = (name: string) => {
    const found = available[name.replace(/^node:/, "")];
    if (!found) throw Object.assign(new Error(`Cannot find module '${name}'`), { missingModule: name });
    return watched(name, found);
  };
  const clearTimer = (id: number) => timers.delete(id);
  const copy = (item: unknown): unknown => {
    if (item instanceof Map || item instanceof Set) return Reflect.construct(item.constructor, [[...item].map(copy)]);
    if (Array.isArray(item) || typeof item !== "object" || !item) return Array.isArray(item) ? item.map(copy) : item;
    return Object.fromEntries(Object.entries(item).map(copy) as [string, unknown][]);
  };
  const quiet = Object.fromEntries(
    "time timeEnd timeLog clear groupEnd assert count countReset trace profile profileEnd timeStamp"
      .split(" ")
      .map((name) => [name, nothing]),
  );
  return {
    console: {
      ...quiet,
      log,
      info: log,
      debug: log,
      dir: log,
      dirxml: log,
      group: log,
      groupCollapsed: log,
      warn: error,
      error,
      table: (rows: unknown) => log(table(rows)),
      get Console() {
        return terminal.halt("unsupported", "console.Console");
      },
    },
    print: log,
    alert: log,
    document: new Proxy(writers, { get: (_, name: string) => writers[name] ?? needsWindow("document")() }),
    addEventListener: needsWindow("addEventListener"),
    requestAnimationFrame: needsWindow("requestAnimationFrame"),
    Buffer,
    $tt_meta: { url: new Address().href, filename: FILE, dirname: "/", main: isMain },
    __filename: FILE,
    __dirname: "/",
    prompt: (text?: unknown) => terminal.ask(text),
    readline: () => terminal.readLine(),
    process: watched("process", process),
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isMain ? module : {} }),
    window: globalThis,
    global: globalThis,
    performance: watched("performance", { now: Date.now }),
    structuredClone: copy,
    queueMicrotask: process.nextTick,
    setTimeout: (act: Callback, delay?: number, ...values: unknown[]) => addTimer(() => act(...values), delay),
    setImmediate: (act: Callback) => addTimer(act),
    setInterval(act: Callback, delay?: number) {
      const again = () => {
        addTimer(again, delay, id);
        act();
      };
      const id = addTimer(again, delay);
      return id;
    },
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
  };
}
