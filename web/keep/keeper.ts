// Keeps a figure's work in the reader's browser, and finds it again.
import type { State } from "../element/state.js";
import { viewer } from "../element/viewer.js";
import { QUESTION } from "../generated/settings.js";
import type { Puzzle } from "../puzzles.js";
import { Throttle } from "../throttle.js";
import { Identity, lookOf } from "./identity.js";
import { hasRecords, recordsOf, replaceRecords, type WorkRecord } from "./records.js";
import { bringIn, drop, type Found, handOver, Saver } from "./texts.js";

export const keepsNothing = (...values: (string | null)[]): boolean =>
  values.some((value) => value?.trim().toLowerCase() === "none");

/** The work on this very question, the newest first. There is none once `signal` has aborted. */
export async function findWork(identity: Identity, signal: AbortSignal): Promise<Found[]> {
  const found: Found[] = [];
  try {
    for (const record of (await hasRecords()) ? await recordsOf(await identity.name) : []) {
      if (record.source === (await identity.source)) found.push(await bringIn(record));
    }
  } catch {
    // Where storage is refused, the reader is told when there is something to lose.
  }
  if (signal.aborted) found.splice(0).forEach(drop);
  return found;
}

interface Kept {
  readonly host: HTMLElement;
  readonly view: number;
  readonly state: State;
  tell(action: () => void): void;
  warnOfLoss(): void;
}

/** One warning is enough for a page. */
let hasWarned = false;

export class Keeper {
  readonly #throttle = new Throttle();
  readonly #saver = new Saver();
  /** The records whose work the figure has, each with the question that it is stored under. */
  readonly #stamps = new Map<string, Identity>();
  #identity: Identity;
  #search = new AbortController();
  #lastTurn: Promise<unknown> = Promise.resolve();
  #time = 0;

  constructor(
    private readonly figure: Kept,
    private readonly puzzle: Puzzle,
    signal: AbortSignal,
  ) {
    const page = figure.host.ownerDocument;
    this.#identity = new Identity(figure.host, puzzle);
    // Even with no change, since another tab may have taken this one's record and gone on from it.
    page.defaultView?.addEventListener("pagehide", () => this.#storeNow(), { signal });
    page.addEventListener("visibilitychange", () => page.hidden && this.#storeNow(), { signal });
  }

  /** Shows what was found as the reader left it. Gives the settings that the author has changed since. */
  restore(found: Found): string[] {
    viewer.restore(this.figure.view, handOver(found));
    this.#stamps.set(found.key[1], this.#identity);
    const look = lookOf(this.figure.host, this.puzzle);
    return Object.keys({ ...look, ...found.look }).filter((name) => look[name] !== found.look[name]);
  }

  /** Adds what was found to the work that the reader can go back to. */
  gather(all: Found[]): void {
    for (const found of all) {
      viewer.gather(this.figure.view, handOver(found));
      this.#stamps.set(found.key[1], this.#identity);
    }
  }

  async search(): Promise<void> {
    this.#search.abort();
    this.#search = new AbortController();
    const found = this.#isOff ? [] : await findWork(this.#identity, this.#search.signal);
    if (found.length > 0) this.figure.tell(() => this.gather(found));
  }

  /** To be called before the author's change reaches the figure. Each question has its own records. */
  authorChanges(names: string[]): void {
    if (!names.some((name) => QUESTION[this.puzzle].includes(name))) return;
    this.#throttle.flush();
    this.#identity = new Identity(this.figure.host, this.puzzle);
    this.search();
  }

  /** A step is no work, and waits until the reader leaves. */
  changed(stepOnly: boolean): void {
    this.#time = Date.now();
    if (stepOnly) this.#throttle.hold(() => this.#store());
    else this.#throttle.run(() => this.#store());
  }

  stop(): void {
    this.#throttle.flush();
    this.#search.abort();
    this.#saver.release();
  }

  get #isOff(): boolean {
    return keepsNothing(this.figure.host.getAttribute("keep"), viewer.fieldText(this.figure.view, "keep"));
  }

  #storeNow(): void {
    this.#throttle.hold(() => this.#store());
    this.#throttle.flush();
  }

  #store(): void {
    const { host, view, state } = this.figure;
    if ((!state.hasWork && this.#stamps.size === 0) || this.#isOff) return;
    const earlier = [...this.#stamps];
    // Work in a link, unlike that in a tag, may be the reader's own bookmark.
    const isInLink = this.#identity.isBlank && viewer.linkHasWork(view);
    if (!state.hasWork && !isInLink) {
      this.#write(earlier);
      return;
    }
    const identity = this.#identity;
    const stamp = Math.random().toString(36).slice(2);
    const fields = { version: 1, time: this.#time, look: lookOf(host, this.puzzle) } as const;
    const record = Promise.all([identity.name, identity.source, this.#saver.save(view)]).then(
      ([name, source, content]): WorkRecord => ({ ...fields, key: [name, stamp], source, ...content }),
    );
    this.#stamps.set(stamp, identity);
    const sameQuestion = earlier.filter(([, its]) => its === identity);
    this.#write(sameQuestion, record);
  }

  /** Writes begin in turn, but none waits for the last to end, since the page may be closing. */
  async #write(replaced: [stamp: string, Identity][], record?: Promise<WorkRecord>): Promise<void> {
    const keys = replaced.map(async ([stamp, { name }]): Promise<WorkRecord["key"]> => [await name, stamp]);
    const turn = Promise.all([Promise.all(keys), record, this.#lastTurn]);
    this.#lastTurn = turn.catch(() => {});
    try {
      const [oldKeys, newRecord] = await turn;
      await replaceRecords(oldKeys, newRecord);
      for (const [stamp] of replaced) this.#stamps.delete(stamp);
    } catch {
      if (!hasWarned) this.figure.warnOfLoss();
      hasWarned = true;
    }
  }
}
