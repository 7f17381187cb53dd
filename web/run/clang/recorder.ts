// Takes the reports of include/tt.h, as the events of src/judge/program/recording.h.
import type { Job } from "../protocol.js";
import type { Halt } from "../terminal.js";

const [LINE, CALL, RETURN, , PRINT, STORE, ADD, REMOVE] = [0, 1, 2, 3, 4, 5, 6, 7];
const NO_VALUE = -1;
const LONGEST_TEXT = 48;
const LONGEST_ANSWER = 1_000_000;
/** A program that gets past this would soon fill the engine's own stack, at a depth that depends on the machine. */
const DEEPEST = 3000;

/** A value that the program has shown. `object` is the address of one that can change. */
interface Shown {
  text: string;
  json?: unknown;
  size: number;
  object: number;
}

const plain = (json: unknown, text = String(json)): Shown => ({ text, json, size: -1, object: 0 });
const NOTHING = plain(null, "void");

export class Recorder {
  calls = 0;
  #events = new Int32Array(1024);
  #length = 0;
  readonly #values = new Map<string, number>();
  /** What has been shown, and waits for the report that it belongs to. */
  readonly #shown: Shown[] = [];
  readonly #stack = [0];
  #result = NOTHING;
  #answer?: Shown;
  /** The arguments of our own call, as they are taken. */
  readonly #given: unknown[];

  constructor(
    job: Job,
    private readonly memory: () => DataView,
    private readonly halt: Halt,
  ) {
    this.#given = [...(job.call?.arguments ?? [])];
  }

  readonly imports = {
    number: (number: number) => this.#shown.push(plain(number)),
    integer: (number: bigint) => this.#shown.push(plain(Number(number), String(number))),
    truth: (truth: number) => this.#shown.push(plain(truth !== 0)),
    letter: (code: number) => this.#showText(String.fromCharCode(code & 255), "'"),
    text: (address: number, whole: number) =>
      this.#showText(this.#textAt(address, whole ? LONGEST_ANSWER : LONGEST_TEXT), '"'),
    object: (address: number, size: number) =>
      this.#shown.push({ text: address ? "…" : "NULL", size, object: address }),
    /** The last `count` values are the first items of a container, or with no address a pair. */
    list: (address: number, size: number, count: number) => {
      const items = this.#take(count);
      const text = [...items.map((item) => item.text), ...(count < size ? ["…"] : [])].join(", ");
      this.#shown.push({
        text: address ? `[${text}]` : `(${text})`,
        json: items.map(({ json }) => json),
        size,
        object: address,
      });
    },
    enter: (number: number, count: number) => {
      if (this.#stack.length > DEEPEST) this.halt("stack");
      this.#add((number << 3) | CALL, ...this.#take(count).map((one) => this.#value(one)));
      this.#stack.push(++this.calls);
    },
    result: () => {
      this.#result = this.#shown.pop() ?? NOTHING;
    },
    leave: () => {
      this.#add((this.#value(this.#result) << 3) | RETURN, this.#stack.pop() ?? 0);
      this.#result = NOTHING;
    },
    stored: (address: number, indexes: number) => {
      const values = this.#take(indexes + 2).map((one) => this.#value(one));
      this.#add(STORE, address, ...(indexes === 1 ? [NO_VALUE] : []), ...values);
    },
    changed: (address: number, size: number, isAdded: number) =>
      this.#add(isAdded ? ADD : REMOVE, address, this.#value(this.#shown.pop() ?? NOTHING), size),
    answer: (has: number) => {
      this.#answer = (has && this.#shown.pop()) || NOTHING;
    },
    /** A letter is taken as its code. */
    take_number: () => {
      const given = this.#given.shift();
      return typeof given === "string" && given.length === 1
        ? given.charCodeAt(0)
        : this.#fitting(given, "number", "boolean");
    },
    /** Its items, or its bytes, come next. */
    take_list: (isText: number) => {
      const given = this.#given.shift();
      this.#fitting(given, isText ? "string" : "object");
      const items = isText ? [...new TextEncoder().encode(String(given))] : (given as unknown[]);
      this.#given.unshift(...items);
      return items.length;
    },
    index: (index: number, type: number) =>
      this.halt("error", `Crash: index ${index} is outside the array ${this.#textAt(type, LONGEST_TEXT)}`),
    crash: (text: number) => this.halt("error", `Crash: ${this.#textAt(text, LONGEST_TEXT)}`),
  };

  line(line: number): void {
    this.#add((line << 3) | LINE, this.#stack.at(-1) ?? 0);
  }

  printed(bytes: number): void {
    this.#add((bytes << 3) | PRINT);
  }

  events(): Uint8Array {
    return new Uint8Array(this.#events.slice(0, this.#length).buffer);
  }

  summary(finished: boolean): object {
    const values = [...this.#values.keys()].map((key) => JSON.parse(key));
    if (!finished || !this.#answer) return { values };
    const { json = null } = this.#answer;
    const items = Array.isArray(json) && json.length > 0 ? json : [json];
    const text = items.map((item) => (typeof item === "string" ? item : JSON.stringify(item))).join("\n");
    return { values, results: [[0, text]], returned: JSON.stringify(json) };
  }

  #fitting(given: unknown, ...types: string[]): number {
    const fits = types.includes(typeof given) && (typeof given !== "object" || Array.isArray(given));
    if (!fits) this.halt("error", `TypeError: the function cannot take ${JSON.stringify(given) ?? "so few arguments"}`);
    return Number(given);
  }

  #take(count: number): Shown[] {
    return this.#shown.splice(this.#shown.length - count);
  }

  #showText(text: string, quote: string): void {
    this.#shown.push(
      plain(text, quote + (text.length < LONGEST_TEXT ? text : `${text.slice(0, LONGEST_TEXT)}…`) + quote),
    );
  }

  #textAt(address: number, most: number): string {
    const bytes = new Uint8Array(this.memory().buffer).subarray(address, address + most);
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }

  #value({ text, size, object }: Shown): number {
    const key = JSON.stringify([text, size, object]);
    if (!this.#values.has(key)) this.#values.set(key, this.#values.size);
    return this.#values.get(key) ?? NO_VALUE;
  }

  #add(...words: number[]): void {
    if (this.#length + words.length > this.#events.length) {
      const larger = new Int32Array(2 * this.#events.length + words.length);
      larger.set(this.#events);
      this.#events = larger;
    }
    for (const word of words) this.#events[this.#length++] = word;
  }
}
