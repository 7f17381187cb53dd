// A program's input and output, which behave as a terminal's do.

/** Ends the run with a keyword of `Recording::ending`, in a way that the program cannot catch. */
export type Halt = (ending: string, text?: string) => never;

const PLAIN = /^[\n -~]*$/;
const bytesOf = (text: string) =>
  PLAIN.test(text) ? text.length : encodeURI(text.toWellFormed()).replace(/%../g, ".").length;

export class Terminal {
  readonly output: string[] = [];
  /** The start and the end, in bytes, of each part of the output that is no part of the answer: prompts and errors. */
  readonly asides: number[] = [];
  hasRead = false;
  #bytes = 0;
  #lineStart = 0;

  constructor(
    private input: string,
    private readonly mostBytes: number,
    readonly halt: Halt,
    private readonly onPrint: (bytesSoFar: number) => void,
  ) {}

  write(given: string): void {
    const text = given.slice(0, this.mostBytes + 1);
    this.output.push(text);
    this.#bytes += bytesOf(text);
    const lineEnd = text.lastIndexOf("\n") + 1;
    if (lineEnd > 0) this.#lineStart = this.#bytes - (lineEnd < text.length ? bytesOf(text.slice(lineEnd)) : 0);
    if (this.#bytes > this.mostBytes) this.halt("output");
    this.onPrint(this.#bytes);
  }

  writeAside(text: string): void {
    const start = this.#bytes;
    this.write(text);
    this.asides.push(start, this.#bytes);
  }

  clear(): void {
    this.output.length = this.asides.length = this.#bytes = this.#lineStart = 0;
  }

  readAll(): string {
    this.hasRead = true;
    const all = this.input;
    this.input = "";
    return all;
  }

  /** Nothing at the end of the input. After a prompt, the answer is shown as if it had been typed. */
  readLine(): string | undefined {
    this.hasRead = true;
    if (this.input === "") return undefined;
    const [whole = "", line = ""] = /^(.*)(?:\r?\n|.|$)/.exec(this.input) ?? [];
    this.input = this.input.slice(whole.length || 1);
    const start = this.#lineStart;
    if (start < this.#bytes) {
      this.write(`${line}\n`);
      this.asides.push(start, this.#bytes);
    }
    return line;
  }

  ask(prompt: unknown = ""): string {
    this.write(/\S$/.test(String(prompt)) ? `${prompt} ` : String(prompt));
    const line = this.readLine();
    if (line !== undefined) return line;
    this.asides.push(this.#lineStart, this.#bytes);
    return this.halt("input");
  }
}
