// A result is plain bytes. Its accessors run in an instance on the caller's thread, which keeps the latest few unpacked.
import type { Accessor, ResultKind } from "../generated/solver.js";
import { Core } from "./core.js";
import { InputError, LimitError } from "./errors.js";
import { textOf } from "./options.js";
import { packTexts } from "./wire.js";

const MOST_OPEN = 8;
/** Few enough to stay in the processor's cache between being written and being copied out. */
const SQUARES_AT_ONCE = 8192;
const SQUARE_BYTES = 8;

let core: Core | undefined;
const opened = new Map<ResultData, number>();

export class ResultData {
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly kind: ResultKind,
    private readonly bytes: Uint8Array,
  ) {}

  /** `name` is that of the argument `place`, for an error. */
  ask(accessor: Accessor, name: string, place: unknown, count?: unknown, notation?: unknown): string {
    const given = (argument: string, value: unknown) => (value === undefined ? "" : textOf(argument, value));
    const input = packTexts(given(name, place), given("count", count), given("notation", notation));
    const [instance, address] = this.open();
    const text = instance.text(instance.call((module) => module.ask(address, accessor), input));
    if (instance.bloated) core = undefined;
    return text;
  }

  coordinates(first: number, count: number): Int32Array {
    const bytes = new Uint8Array(count * SQUARE_BYTES);
    const [instance, address] = this.open();
    for (let done = 0; done < count; done += SQUARES_AT_ONCE) {
      const size = Math.min(SQUARES_AT_ONCE, count - done);
      const start = instance.call((module) => module.coordinates(address, first + done, size));
      bytes.set(instance.view(start, size * SQUARE_BYTES), done * SQUARE_BYTES);
    }
    return new Int32Array(bytes.buffer);
  }

  private open(): [Core, number] {
    if (!core || core.broken) {
      core = new Core(this.module);
      opened.clear();
    }
    let address = opened.get(this);
    if (address === undefined) {
      for (const [old, oldAddress] of [...opened].slice(0, 1 - MOST_OPEN)) {
        opened.delete(old);
        core.call((module) => module.close(oldAddress));
      }
      address = core.call((module) => module.open(this.kind), this.bytes);
      opened.set(this, address);
    }
    return [core, address];
  }
}

function whole(name: string, value: unknown, most: number): number {
  const number = typeof value === "bigint" ? Number(value) : value;
  if (typeof number === "number" && Math.floor(number) === number && number >= 0 && number <= most) return number;
  const allowed = most === Infinity ? "up" : `to ${most.toLocaleString("en")}`;
  throw new InputError(`${name} must be a whole number from 0 ${allowed}, not “${String(value)}”.`);
}

/** The first index and the count of a part of a path. A count that passes the end stops there. */
export function rangeOf(
  length: number,
  first: unknown = 0,
  count: unknown = Infinity,
  most = Infinity,
): [number, number] {
  const start = whole("first", first, length);
  const size = Math.min(whole("count", count, Infinity), length - start);
  if (size <= most) return [start, size];
  const [asked, limit] = [size, most].map((number) => number.toLocaleString("en"));
  throw new LimitError(`That is ${asked} squares, and the limit is ${limit} at once. Ask for a range.`);
}
