// The system that a compiled program sees: standard input and output, a clock, and nothing else.
import type { Job } from "../protocol.js";
import type { Terminal } from "../terminal.js";

/** Of WASI. */
const [SUCCESS, BAD_FILE, NOT_SUPPORTED] = [0, 8, 52];
const [OUTPUT, ROOT_FOLDER] = [1, 3];
/** What a call of the system costs, in the units of `Meter`. */
const WORK_PER_CALL = 0.002;

export class System {
  /** It has read past the end of its input. */
  isStarved = false;
  hasReadArguments = false;
  readonly imports: Record<string, (...values: never[]) => unknown>;
  readonly #decoder = new TextDecoder();
  #unread = new Uint8Array();

  constructor(
    job: Job,
    private readonly terminal: Terminal,
    private readonly memory: () => DataView,
    spend: (work: number) => void,
  ) {
    const words = ["main", ...job.argv].map((word) => new TextEncoder().encode(`${word}\0`));
    const began = performance.now();
    const calls = {
      fd_write: (file: number, parts: number, count: number, written: number) => {
        return this.#put(
          written,
          this.#parts(parts, count).reduce((size, part) => size + this.#write(file, part), 0),
        );
      },
      fd_read: (_file: number, parts: number, count: number, read: number) => {
        return this.#put(read, this.#read(this.#parts(parts, count)));
      },
      args_sizes_get: (count: number, size: number) => {
        this.hasReadArguments = true;
        return (
          this.#put(count, words.length) +
          this.#put(
            size,
            words.reduce((sum, word) => sum + word.length, 0),
          )
        );
      },
      args_get: (addresses: number, buffer: number) => {
        words.reduce((address, word, index) => {
          this.#put(addresses + 4 * index, address);
          this.#bytes(address, word.length).set(word);
          return address + word.length;
        }, buffer);
        return SUCCESS;
      },
      environ_sizes_get: (count: number, size: number) => this.#put(count, 0) + this.#put(size, 0),
      // The date follows the seed, since `srand(time(0))` must take the same course in two runs.
      clock_time_get: (_clock: number, _precision: bigint, time: number) => {
        memory().setBigUint64(
          time,
          BigInt(job.seed) * 10n ** 9n + BigInt(Math.round((performance.now() - began) * 1e6)),
          true,
        );
        return SUCCESS;
      },
      random_get: (address: number, size: number) => this.#bytes(address, size).fill(job.seed) && SUCCESS,
      // There is one folder, so that we hear which file the program wants.
      fd_prestat_get: (file: number, address: number) =>
        file === ROOT_FOLDER ? this.#put(address, 0) + this.#put(address + 4, 1) : BAD_FILE,
      fd_prestat_dir_name: (_file: number, address: number) =>
        this.#bytes(address, 1).fill("/".charCodeAt(0)) && SUCCESS,
      fd_fdstat_get: (_file: number, address: number) => this.#bytes(address, 24).fill(0) && SUCCESS,
      path_open: (_folder: number, _flags: number, path: number, size: number) =>
        terminal.halt("file", new TextDecoder().decode(this.#bytes(path, size))),
      proc_exit: () => terminal.halt("finished"),
    };
    const metered =
      (call: (...values: never[]) => unknown = () => NOT_SUPPORTED) =>
      (...values: never[]) => {
        spend(WORK_PER_CALL);
        return call(...values);
      };
    this.imports = new Proxy(calls, { get: (known, name) => metered(Reflect.get(known, name)) });
  }

  #bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.memory().buffer).subarray(address, address + size);
  }

  #put(address: number, number: number): number {
    this.memory().setUint32(address, number, true);
    return SUCCESS;
  }

  #parts(address: number, count: number): Uint8Array[] {
    const word = (index: number) => this.memory().getUint32(address + 4 * index, true);
    return Array.from({ length: count }, (_, part) => this.#bytes(word(2 * part), word(2 * part + 1))).filter(
      ({ length }) => length > 0,
    );
  }

  #write(file: number, bytes: Uint8Array): number {
    const text = this.#decoder.decode(bytes, { stream: true });
    if (file === OUTPUT) this.terminal.write(text);
    else this.terminal.writeAside(text);
    return bytes.length;
  }

  /** A line at a time, as from a keyboard, so that each prompt has its answer. */
  #read([part]: Uint8Array[]): number {
    if (this.#unread.length === 0) {
      const line = this.terminal.readLine();
      this.isStarved ||= line === undefined;
      this.#unread = new TextEncoder().encode(line === undefined ? "" : `${line}\n`);
    }
    const taken = this.#unread.subarray(0, part?.length ?? 0);
    part?.set(taken);
    this.#unread = this.#unread.subarray(taken.length);
    return taken.length;
  }
}
