// Takes the reports of an instrumented program, as the events of src/judge/program/recording.h. All of guest/ runs inside
// QuickJS, beside the program.
import { describe } from "./inspect.js";

const [LINE, CALL, RETURN, YIELD, PRINT, STORE, ADD, REMOVE] = [0, 1, 2, 3, 4, 5, 6, 7];
const NO_VALUE = -1;
const LONGEST_TEXT = 48;
const MOST_ANSWERS = 12;

/** Variables of the script, which are the quickest for the program to reach. */
declare let $tt_on: boolean;
declare let $tt_calls: number;

type Container = Record<PropertyKey, unknown>;

export const events: number[] = [];
/** For each value: its text, its length or -1, and which object it is, or 0 if only its text matters. */
export const values: [string, number, number][] = [];
/** The latest values that may be the answer, each after the call that returned it, or 0 for the last expression. */
export const answers: [call: number, value: unknown][] = [];
/** The rows and columns of the first grid that the program stores into. */
export const grid: number[] = [];

const unchanging = new Map<unknown, number>();
const described = new Map<string, number>();
const objects = new WeakMap<object, number>();
const changed = new WeakSet<object>();
/** For each call, who made it and of which function it is. */
const parents = [0];
const functions = [0];
const recursive: boolean[] = [];
let objectCount = 0;
let current = 0;
let stepsLeft = 0;
let onLastStep = () => {};

function identity(item: object): number {
  let number = objects.get(item);
  if (!number) {
    number = ++objectCount;
    objects.set(item, number);
  }
  return number;
}

function intern<Key>(table: Map<Key, number>, key: Key, entry: [string, number, number]): number {
  table.set(key, values.length);
  return values.push(entry) - 1;
}

function value(item: unknown): number {
  const known = unchanging.get(item);
  if (known !== undefined) return known;
  const isObject = Object(item) === item;
  // A board's text does not show its squares, so it does not change.
  const isBoard = Array.isArray(item) && item.length > 3 && Array.isArray(item[0]) && item[0].length > 3;
  const size = Array.isArray(item) ? item.length : typeof item === "string" ? item.split("\n").length - 1 : -1;
  const entry: [string, number, number] = [describe(item), size, isObject ? identity(item as object) : 0];
  const isLong = typeof item === "string" && item.length > LONGEST_TEXT;
  if (isBoard || (!isObject && !isLong)) return intern(unchanging, item, entry);
  const key = entry.join();
  return described.get(key) ?? intern(described, key, entry);
}

function answer(call: number, result: unknown): void {
  if (answers.push([call, result]) > MOST_ANSWERS) answers.shift();
}

/** A generator is run to its end. */
export function unrolled(result: unknown): unknown {
  return Object.prototype.toString.call(result) === "[object Generator]" ? [...(result as unknown[])] : result;
}

function noteStore(whole: object, rowKey: number, key: unknown, before: unknown, item: unknown): void {
  events.push(STORE, identity(whole), rowKey, value(key), value(before), value(item));
}

/** Stands for a list, a set or a map during one change. */
function watched(container: unknown[] & Set<unknown> & Map<unknown, unknown>) {
  const noted = <Result>(event: number, item: unknown, result: Result) => {
    events.push(event, identity(container), value(item), container.length ?? container.size);
    return result;
  };
  const taken = (item: unknown) => noted(REMOVE, item, item);
  if (!changed.has(container)) {
    changed.add(container);
    // A path often begins as a list that holds the start.
    if ((container.length ?? container.size) === 1) noted(ADD, [...container.values()][0], 0);
  }
  return {
    push: (...items: unknown[]) => items.reduce((_, item) => noted(ADD, item, container.push(item)), container.length),
    add: (item: unknown) => noted(ADD, item, container.add(item)),
    delete: (item: unknown) => noted(REMOVE, item, container.delete(item)),
    unshift: (...items: unknown[]) =>
      items.reduceRight((_, item) => noted(ADD, item, container.unshift(item)), container.length),
    pop: () => taken(container.pop()),
    shift: () => taken(container.shift()),
    set(key: unknown, item: unknown) {
      noteStore(container, NO_VALUE, key, container.get(key), item);
      return container.set(key, item);
    },
  };
}

/** With no steps, nothing is recorded. */
export function start(mostSteps: number, stop: () => void): void {
  stepsLeft = mostSteps;
  onLastStep = stop;
  $tt_calls = 0;
  $tt_on = mostSteps > 0;
}

export function printed(total: number): void {
  if ($tt_on) events.push((total << 3) | PRINT);
}

export const reports = {
  line(call: number, line: number): void {
    current = call;
    events.push((line << 3) | LINE, call);
    if (--stepsLeft <= 0) onLastStep();
  },
  part: (line: number): void => reports.line(current, line),
  enter(number: number, given: unknown[]): number {
    // With the stack full this throws, and then nothing has been noted.
    for (let at = 0; at < given.length; at++) given[at] = unchanging.get(given[at]) ?? value(given[at]);
    events.push((number << 3) | CALL, ...(given as number[]));
    if (functions[current] === number) recursive[number] = true;
    functions.push(number);
    parents.push(current);
    current = ++$tt_calls;
    if (--stepsLeft <= 0) onLastStep();
    return current;
  },
  leave(call: number, result?: unknown): unknown {
    if (!call) return result;
    current = parents[call] ?? 0;
    const own = functions[call] ?? 0;
    if (current === 0 || (own !== functions[current] && recursive[own])) reports.keep(result, call);
    if ($tt_on) events.push((value(result) << 3) | RETURN, call);
    stepsLeft--;
    return result;
  },
  give(item: unknown): unknown {
    if ($tt_on) events.push((value(item) << 3) | YIELD, current);
    return item;
  },
  keep(result: unknown, call = -1): unknown {
    if ((Array.isArray(result) || typeof result === "string") && result.length > 0) answer(call, result);
    return result;
  },
  last(given: unknown): void {
    const result = unrolled(given);
    if (Array.isArray(result) || result === null || /string|number|boolean/.test(typeof result)) answer(0, result);
  },
  /** Outside strict mode, storing into a string does nothing. */
  store(container: Container, key: PropertyKey, item: unknown): unknown {
    if ($tt_on && Object(container) === container) noteStore(container, NO_VALUE, key, container[key], item);
    if (typeof container !== "string") container[key] = item;
    return item;
  },
  storeInRow(whole: Container, rowKey: PropertyKey, key: PropertyKey, item: unknown): unknown {
    const row = whole[rowKey] as Container;
    if ($tt_on && Object(row) === row) noteStore(whole, value(rowKey), key, row[key], item);
    if (grid.length === 0 && Array.isArray(whole) && Array.isArray(row)) grid.push(whole.length, row.length);
    if (typeof row !== "string") row[key] = item;
    return item;
  },
  watch(container: unknown): unknown {
    const kind = $tt_on && container?.constructor;
    return kind === Array || kind === Set || kind === Map ? watched(container as never) : container;
  },
};
