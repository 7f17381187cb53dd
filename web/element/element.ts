// The custom element. It is all that a page loads until a figure nears the screen.
import { SETTINGS } from "../generated/settings.js";
import type { Puzzle } from "../puzzles.js";
import { addStyles, button, make, windowOf } from "./dom.js";
import css from "./element.css";
import type { LiveFigure } from "./live.js";
import { keepStep } from "./properties.js";
import { Readiness } from "./readiness.js";
import { protectScripts } from "./scripts.js";
import { loadingWords } from "./waiting.js";

type LiveModule = typeof import("./live.js");

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;
let loading: Promise<LiveModule> | undefined;
let loaded: LiveModule | undefined;

function load(): Promise<LiveModule> {
  loading ??= import("./live.js").then(async (module) => {
    await module.start();
    loaded = module;
    return module;
  });
  // The next figure tries again.
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

export class FigureElement extends Base {
  readonly #puzzle: Puzzle;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #status = make("p", { role: "status" });
  readonly #fallback = make("div", { class: "fallback" }, make("slot"), this.#status);
  readonly #mutations = new MutationObserver((records) => this.#changed(records));
  readonly #ready = new Readiness();
  #connection: AbortController | undefined;
  #live: LiveFigure | undefined;
  /** While there is no live figure: what to open in place of the attributes, and what was asked of it since. */
  #opening: { query: string; saved?: string } | undefined;
  #unsent = new Set<string>();
  #queued: ((live: LiveFigure) => void)[] = [];
  #step = 0n;

  constructor(puzzle: Puzzle) {
    super();
    this.#puzzle = puzzle;
    addStyles(this.#root, css);
    this.#root.append(this.#fallback);
    this.#mutations.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
  }

  connectedCallback(): void {
    // A page may have set properties before the element was defined.
    for (const name of [...Object.keys(SETTINGS[this.#puzzle]), "query", "saved"].sort(
      (a, b) => Number(a === "step") - Number(b === "step"),
    )) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      if (value !== undefined) Reflect.set(this, name, value);
    }
    protectScripts(this);
    if (!this.#connection) this.#connect();
    if (this.#queued.length > 0) this.#wake();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#disconnect());
  }

  /** Style sheets and observers belong to one document, so in another the figure starts again from its saved state. */
  adoptedCallback(): void {
    const wasLive = this.#live !== undefined;
    this.#disconnect();
    addStyles(this.#root, css);
    if (wasLive) this.#queued.push(() => {});
  }

  /** Resolves when the current settings are solved and drawn, and rejects if they are bad. */
  get ready(): Promise<void> {
    if (!this.#current()) this.#ask(() => {});
    return this.#ready.promise;
  }

  /** The last step; of a search being watched, the last so far. */
  get length(): bigint {
    return BigInt(this.#current()?.state.length ?? 0);
  }

  get step(): bigint {
    const live = this.#current();
    return live ? BigInt(live.state.step) : this.#step;
  }

  set step(value: bigint | number | string | null | undefined) {
    const text =
      typeof value === "number" && Number.isFinite(value)
        ? String(BigInt(Math.trunc(value)))
        : String(value ?? "").trim();
    const step = /^(-\d+)?$/.test(text) ? "0" : text;
    // A number moves the figure. Anything else is the attribute, which outlasts a change of puzzle.
    if (text === "") this.removeAttribute("step");
    if (/^\d+$/.test(step)) this.#step = BigInt(step);
    else this.setAttribute("step", step);
    if (!/^(\d+|end)$/i.test(step)) return;
    this.#ask((live) => live.seek(step));
    keepStep(this, step);
  }

  get narration(): string {
    return this.#current()?.state.narration ?? "";
  }

  get playing(): boolean {
    return this.#current()?.state.playing ?? false;
  }

  /** This moment as the query of a link: `discs=4&step=7`. Setting it replaces all settings. */
  get query(): string {
    return this.#current()?.link() ?? this.#opening?.query ?? "";
  }

  set query(query: string) {
    this.#open({ query: query ?? "" });
  }

  /** All of the reader's work, in every mode, as text that a page may store and later set again. */
  get saved(): string {
    return this.#current()?.save() ?? this.#opening?.saved ?? "";
  }

  set saved(saved: string) {
    if (saved) this.#open({ query: "", saved });
  }

  /** The titles of the presets, once the figure has loaded. */
  get presets(): string[] {
    return [...(this.#current()?.about.presets ?? [])];
  }

  /** The index of the preset whose puzzle is shown, or -1. */
  get shownPreset(): number {
    return this.#current()?.state.preset ?? -1;
  }

  /** Gives the picture the keys. */
  override focus(options?: FocusOptions): void {
    this.#ask((live) => live.focus(options));
  }

  showPreset(index: number): void {
    this.#ready.renew();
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

  #connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const page = windowOf(this);
    const nearness = new page.IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(),
      { rootMargin: "600px" },
    );
    nearness.observe(this);
    signal.addEventListener("abort", () => nearness.disconnect());
    const print = (): void => {
      if (loaded) this.#wake();
      this.#fallback.classList.toggle("printed", this.#live?.prepareToPrint() === false);
    };
    page.addEventListener("beforeprint", print, { signal });
    // The attributes that it came with are no change.
    this.#changed(this.#mutations.takeRecords());
    if (!this.#opening) this.#unsent.clear();
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    const live = this.#current();
    if (!live) return;
    this.#opening = { query: live.link(), saved: live.save() };
    this.#step = BigInt(live.state.step);
    if (live.state.playing) this.#queued.push((again) => again.play(true));
    live.destroy();
    this.#live = undefined;
    this.#fallback.hidden = false;
    this.#status.textContent = "";
    this.#ready.renew();
  }

  #open(opening: { query: string; saved?: string }): void {
    this.#changed(this.#mutations.takeRecords());
    this.#ready.renew();
    this.#unsent.clear();
    // It has to come after anything that was asked before the figure loaded.
    if (this.#live || this.#opening || this.#queued.length > 0) this.#ask((live) => live.open(opening));
    if (!this.#live) this.#opening = { ...opening, ...this.#opening, query: opening.query };
  }

  #current(): LiveFigure | undefined {
    this.#changed(this.#mutations.takeRecords());
    return this.#live;
  }

  #ask(request: (live: LiveFigure) => void): void {
    const live = this.#current();
    if (live) {
      request(live);
      return;
    }
    this.#queued.push(request);
    this.#wake();
  }

  #changed(records: MutationRecord[]): void {
    for (const { type, target, attributeName, addedNodes, removedNodes } of records) {
      if (type === "attributes" && target === this) this.#unsent.add(attributeName ?? "");
      for (const node of type === "attributes" ? [] : [target, target.parentNode, ...addedNodes, ...removedNodes]) {
        if (node?.nodeName === "SCRIPT") this.#unsent.add((node as HTMLElement).dataset.setting ?? "graph");
      }
    }
    if (!this.#live) return;
    const names = this.#takeUnsent();
    if (names.length === 0) return;
    this.#ready.renew();
    this.#live.configure(names);
  }

  #takeUnsent(): string[] {
    const names = [...this.#unsent].filter((name) => Object.hasOwn(SETTINGS[this.#puzzle], name));
    this.#unsent.clear();
    return names;
  }

  #wake(): void {
    if (this.#live || !this.isConnected) return;
    if (!loaded) {
      this.#status.textContent = loadingWords(this).loading;
      load().then(
        () => this.#wake(),
        (error: Error) => this.#cannotLoad(error),
      );
      return;
    }
    const wish = loaded.firstWish(this, this.#opening?.query);
    if (loaded.prepareLanguage(wish)?.then(() => this.#wake())) return;
    this.#changed(this.#mutations.takeRecords());
    this.#ready.renew();
    const live = new loaded.LiveFigure(this, this.#root, this.#puzzle, wish, {
      settle: (error) => this.#ready.settle(error),
      unsettle: () => this.#ready.renew(),
      drawn: () => {
        this.#fallback.hidden = true;
      },
    });
    this.#live = live;
    this.#status.textContent = "";
    live.begin(this.#opening, this.#takeUnsent());
    this.#opening = undefined;
    for (const request of this.#queued.splice(0)) request(live);
  }

  #cannotLoad(cause: Error): void {
    if (this.#status.childElementCount > 0) return;
    const words = loadingWords(this);
    const error = new Error(typeof WebAssembly === "undefined" ? words.noWebAssembly : words.failed, { cause });
    const retry = button(words.retry, () => {
      this.#ready.renew();
      this.#wake();
    });
    this.#status.replaceChildren(error.message, " ", retry);
    console.error(error, cause);
    this.#ready.settle(error);
    this.dispatchEvent(new CustomEvent("error", { detail: { name: error.name, message: error.message } }));
  }
}
