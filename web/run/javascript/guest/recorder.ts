// Takes the reports of an instrumented program, as the events of src/judge/program/recording.h. All of guest/ runs inside
// QuickJS, beside the program.
import { describe } from "./inspect.js";

const [LINE, CALL, RETURN, YIELD, PRINT, STORE, ADD, REMOVE] = [0, 1, 2, 3, 4, 5, 6, 7];
const NO_VALUE = -1;
const LONGEST_TEXT = 48;
const MOST_ANSWERS = 4;

/** Variables of the script, which are the quickest for the program to reach. */
declare let $tt_on: boolean;
declare let $tt_calls: number;

type Container = Record<PropertyKey, unknown>;

export const events: number[] = [];
/** For each value: its text, its length or -1, and which object it is, or 0 if only its text matters. */
export const values: [string, number, number][] = [];
/** The last expression's value, and before it what the latest calls from the top level returned. */
export const answers: unknown[] = [];

const unchanging = new Map<unknown, number>();
const described = new Map<string, number>();
const objects = new WeakMap<object, number>();
const changed = new WeakSet<object>();
const parents = [0];
let objectCount = 0;
let current = 0;
let stepsLeft = 0;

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

function answer(result: unknown): void {
  if (answers.push(result) > MOST_ANSWERS) answers.shift();
}

function noteStore(whole: object, rowKey: number, key: unknown, before: unknown, item: unknown): void {
  events.push(STORE, identity(whole), rowKey, value(key), value(before), value(item));
}

/** Stands for a list, a set or a map during one change. */
function watched(container: unknown[] & Set<unknown> & Map<unknown, unknown>) {
  const noted = <Result>(event: number, item: unknown, result: Result) => {
    events.push(event, identity(container), value(item));
    return result;
  };
  if (!changed.has(container)) {
    changed.add(container);
    // A path often begins as a list that holds the start.
    if ((container.length ?? container.size) === 1) noted(ADD, [...container.values()][0], 0);
  }
  return {
    push: (...items: unknown[]) => items.reduce((_, item) => noted(ADD, item, container.push(item)), container.length),
    add: (item: unknown) => noted(ADD, item, container.add(item)),
    delete: (item: unknown) => noted(REMOVE, item, container.delete(item)),
    pop() {
      const item = container.pop();
      return noted(REMOVE, item, item);
    },
    set(key: unknown, item: unknown) {
      noteStore(container, NO_VALUE, key, container.get(key), item);
      return container.set(key, item);
    },
  };
}

export function start(mostSteps: number): void {
  stepsLeft = mostSteps;
  $tt_on = true;
}

export function printed(total: number): void {
  if ($tt_on) events.push((total << 3) | PRINT);
}

export const reports = {
  line(call: number, line: number): void {
    current = call;
    events.push((line << 3) | LINE, call);
    if (--stepsLeft <= 0) $tt_on = false;
  },
  part: (line: number): void => reports.line(current, line),
  enter(number: number, given: unknown[]): number {
    // With the stack full this throws, and then nothing has been noted.
    for (let at = 0; at < given.length; at++) given[at] = unchanging.get(given[at]) ?? value(given[at]);
    events.push((number << 3) | CALL, ...(given as number[]));
    parents.push(current);
    current = ++$tt_calls;
    if (--stepsLeft <= 0) $tt_on = false;
    return current;
  },
  leave(call: number, result?: unknown): unknown {
    if (!call) return result;
    current = parents[call] ?? 0;
    if (current === 0 && (Array.isArray(result) || typeof result === "string") && result.length > 0) answer(result);
    if ($tt_on) events.push((value(result) << 3) | RETURN, call);
    stepsLeft--;
    return result;
  },
  give(item: unknown): unknown {
    if ($tt_on) events.push((value(item) << 3) | YIELD, current);
    return item;
  },
  last(result: unknown): void {
    const lazy = Object.prototype.toString.call(result) === "[object Generator]";
    if (lazy || Array.isArray(result) || typeof result === "string") answer(lazy ? [...(result as unknown[])] : result);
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
    if (typeof row !== "string") row[key] = item;
    return item;
  },
  watch(container: unknown): unknown {
    const kind = $tt_on && container?.constructor;
    return kind === Array || kind === Set || kind === Map ? watched(container as never) : container;
  },
};
