// The custom element: what a page may ask of a figure. life.ts has its life cycle.
import { SETTINGS } from "../generated/settings.js";
import type { Puzzle } from "../puzzles.js";
import { addStyles } from "./dom.js";
import css from "./element.css";
import { Life } from "./life.js";
import type { LiveFigure } from "./live.js";
import { keepStep } from "./properties.js";
import { protectScripts, settingsChangedIn } from "./scripts.js";
import type { Example } from "./state.js";

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class FigureElement extends Base {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #mutations = new MutationObserver((records) => this.#passOn(records));
  readonly #settings: string[];
  readonly #life: Life;

  constructor(puzzle: Puzzle) {
    super();
    this.#settings = Object.keys(SETTINGS[puzzle]);
    this.#life = new Life(this, this.#root, puzzle);
    addStyles(this.#root, css);
    this.#mutations.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    // A page may have set properties before the element was defined. A step is of the puzzle that the others make.
    for (const name of [...this.#settings.filter((name) => name !== "step"), "query", "saved", "step"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      if (value !== undefined) Reflect.set(this, name, value);
    }
    protectScripts(this);
    this.#current.happen("connected");
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#current.happen("disconnected"));
  }

  /** Style sheets and observers belong to one document, so in another the figure starts again from its saved state. */
  adoptedCallback(): void {
    this.#current.happen("disconnected");
    addStyles(this.#root, css);
  }

  /** Resolves when the current settings are solved and drawn, and rejects if they are bad. */
  get ready(): Promise<void> {
    this.#ask(() => {});
    return this.#life.ready.promise;
  }

  /** The last step; of a search being watched, the last so far. */
  get length(): bigint {
    return BigInt(this.#current.figure?.state.length ?? 0);
  }

  get step(): bigint {
    const { figure, backlog } = this.#current;
    return figure ? BigInt(figure.state.step) : backlog.step;
  }

  set step(value: bigint | number | string | null | undefined) {
    const isNumber = typeof value === "number" && Number.isFinite(value);
    const text = String(isNumber ? BigInt(Math.trunc(value)) : (value ?? "")).trim();
    const step = /^(-\d+)?$/.test(text) ? "0" : text;
    // A number moves the figure. Anything else is the attribute, which outlasts a change of puzzle.
    if (text === "") this.removeAttribute("step");
    if (/^\d+$/.test(step)) this.#life.backlog.step = BigInt(step);
    else this.setAttribute("step", step);
    if (!/^(\d+|end)$/i.test(step)) return;
    this.#ask((live) => live.seek(step));
    keepStep(this, step);
  }

  get narration(): string {
    return this.#current.figure?.state.narration ?? "";
  }

  get playing(): boolean {
    return this.#current.figure?.state.playing ?? false;
  }

  /** This moment as the query of a link: `discs=4&step=7`. Setting it replaces all settings. */
  get query(): string {
    const { figure, backlog } = this.#current;
    return figure?.link() ?? backlog.opening.link ?? backlog.opening.itsLink ?? "";
  }

  set query(query: string) {
    this.#current.open({ link: query ?? "" });
  }

  /** All of the reader's work, in every mode, as text that a page may store and later set again. */
  get saved(): string {
    const { figure, backlog } = this.#current;
    return figure?.save() ?? backlog.opening.saved ?? "";
  }

  set saved(saved: string) {
    if (saved) this.#current.open({ saved });
  }

  /** The reader has made something, at this visit or an earlier one. */
  get hasWork(): boolean {
    return this.#current.figure?.state.hasWork ?? false;
  }

  /** Roughly how long `query` and `saved` are. With a large graph, reading either holds up the page. */
  get sizes(): { query: number; saved: number } {
    return this.#current.figure?.sizes() ?? { query: this.query.length, saved: this.saved.length };
  }

  /** The titles of the presets, once the figure has loaded. */
  get presets(): string[] {
    return [...(this.#current.figure?.about.presets ?? [])];
  }

  /** The presets that teach something, each with a line and a picture, once the figure has loaded. */
  get gallery(): Example[] {
    return this.#current.figure?.gallery() ?? [];
  }

  /** The index of the preset whose puzzle is shown, or -1. */
  get shownPreset(): number {
    return this.#current.figure?.state.preset ?? -1;
  }

  /** Gives the picture the keys. */
  override focus(options?: FocusOptions): void {
    this.#ask((live) => live.focus(options));
  }

  showPreset(index: number): void {
    this.#life.ready.renew();
    this.#ask((live) => live.use(`preset-${index}`));
  }

  play(): void {
    this.#ask((live) => live.play(true));
  }

  pause(): void {
    this.#ask((live) => live.play(false));
  }

  /** This moment, as a standalone SVG file. */
  async toSVG(): Promise<string> {
    await this.ready;
    return new Promise((resolve) => this.#ask((live) => resolve(live.svg())));
  }

  /** The life cycle, once it has heard of every change to the settings. */
  get #current(): Life {
    this.#passOn(this.#mutations.takeRecords());
    return this.#life;
  }

  #passOn(records: MutationRecord[]): void {
    const names = settingsChangedIn(this, records).filter((name) => this.#settings.includes(name));
    if (names.length > 0) this.#life.change(names);
  }

  #ask(request: (live: LiveFigure) => void): void {
    this.#current.ask(request);
  }
}
