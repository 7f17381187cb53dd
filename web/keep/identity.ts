// How a figure is known again at the next visit. Stored work is found by this, so it must not change.
import { settingOf } from "../element/scripts.js";
import { QUESTION, SETTINGS } from "../generated/settings.js";
import type { Puzzle } from "../puzzles.js";
import { inSlices } from "../turn.js";

/** Two 32-bit hashes in the manner of FNV-1a. A page that is not served over https has no `crypto.subtle`. */
async function digestOf(parts: (string | Uint8Array)[]): Promise<string> {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  const add = (unit: number): void => {
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ unit, 0x85ebca6b) ^ (second >>> 15);
  };
  for (const part of parts) {
    add(part.length);
    await inSlices(part.length, (from, to) => {
      for (let at = from; at < to; at++) add(typeof part === "string" ? part.charCodeAt(at) : (part[at] as number));
    });
  }
  return `${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}

function settingsOf(host: Element, names: string[]): [name: string, value: string][] {
  return names.toSorted().flatMap((name) => {
    const value = settingOf(host, name);
    return value === undefined ? [] : [[name, value.trim()]];
  });
}

/** Only figures that ask the same are counted, so that the author may add others above it. */
function placeOf(host: Element, puzzle: Puzzle): number {
  const asksTheSame = (other: Element): boolean =>
    !other.id && QUESTION[puzzle].every((name) => settingOf(other, name) === settingOf(host, name));
  return [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].filter(asksTheSame).indexOf(host);
}

export function lookOf(host: Element, puzzle: Puzzle): Record<string, string> {
  const names = Object.keys(SETTINGS[puzzle]).filter((name) => !QUESTION[puzzle].includes(name));
  return Object.fromEntries(settingsOf(host, names));
}

/** A figure, with the question that its author asks now. The digests are worked out only if they are needed. */
export class Identity {
  readonly #where: string;
  readonly #question: string[];
  readonly #src: string | undefined;
  #name: Promise<string> | undefined;
  #source: Promise<string> | undefined;

  constructor(host: Element, puzzle: Puzzle) {
    const path = host.ownerDocument.location?.pathname.replace(/index\.html$/, "");
    this.#where = `${path} ${puzzle} ${host.id ? `#${host.id}` : placeOf(host, puzzle)}`;
    this.#question = settingsOf(host, QUESTION[puzzle]).flat();
    this.#src = QUESTION[puzzle].includes("src") ? settingOf(host, "src") : undefined;
  }

  /** The tag asks nothing, so a link must. */
  get isBlank(): boolean {
    return this.#question.length === 0;
  }

  get name(): Promise<string> {
    this.#name ??= digestOf(this.#question).then((digest) => `${this.#where} ${digest}`);
    return this.#name;
  }

  /** An author may change the file that `src` names, and leave the page alone. */
  get source(): Promise<string> {
    const digestOfFile = async (src: string): Promise<string> =>
      digestOf([new Uint8Array(await (await fetch(src)).arrayBuffer())]);
    this.#source ??= this.#src ? digestOfFile(this.#src).catch(() => "") : Promise.resolve("");
    return this.#source;
  }
}
