// The custom element. It is all that a page loads until a figure nears the screen.
import type { Puzzle } from "../puzzles.js";
import { addStyles, make } from "./dom.js";
import css from "./element.css";
import type { LiveFigure } from "./live.js";

export interface FigureEventMap {
  step: CustomEvent<{ step: bigint; narration: string }>;
  answer: CustomEvent<{ verdict: "found" | "impossible" | "unknown"; text: string }>;
  solved: CustomEvent<{ step: bigint }>;
  error: CustomEvent<{ name: string; message: string }>;
  /** The settings or the step changed, and `query` with them. */
  change: CustomEvent<null>;
}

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

class Pending {
  resolve!: () => void;
  reject!: (error: Error) => void;
  settled = false;
  readonly promise = new Promise<void>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor() {
    // A bad setting is reported in the figure and the console, whether or not anyone awaits it.
    this.promise.catch(() => {});
  }
}

export class FigureElement extends Base {
  readonly #puzzle: Puzzle;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #status = make("p", { role: "status" });
  readonly #fallback = make("div", { class: "fallback" }, make("slot"), this.#status);
  readonly #mutations = new MutationObserver((records) => this.#changed(records));
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#wake(),
    {
      rootMargin: "600px",
    },
  );
  readonly #print = (): void => {
    if (loaded) this.#wake();
    this.#fallback.classList.toggle("printed", this.#live?.prepareToPrint() === false);
  };
  #live: LiveFigure | undefined;
  #ready = new Pending();
  /** While there is no live figure: the link to open in place of the attributes, and what was asked of it since. */
  #saved: [link: string, authored?: string] | undefined;
  #unsent = new Set<string>();
  #queued: ((live: LiveFigure) => void)[] = [];
  #step = 0n;

  constructor(puzzle: Puzzle) {
    super();
    this.#puzzle = puzzle;
    addStyles(this.#root, css);
    this.#root.append(this.#fallback);
    this.#mutations.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    // A page may have set these before the element was defined.
    for (const name of ["query", "step"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  connectedCallback(): void {
    this.#nearness.observe(this);
    addEventListener("beforeprint", this.#print);
    if (this.#queued.length > 0) this.#wake();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#nearness.disconnect();
      removeEventListener("beforeprint", this.#print);
      this.#sleep();
    });
  }

  /** Resolves when the current settings are solved and drawn, and rejects if they are bad. */
  get ready(): Promise<void> {
    this.#changed(this.#mutations.takeRecords());
    const { promise } = this.#ready;
    if (!this.#live) this.#ask(() => {});
    return promise;
  }

  /** The last step; of a search being watched, the last so far. */
  get length(): bigint {
    return BigInt(this.#current()?.state.length ?? 0);
  }

  get step(): bigint {
    const live = this.#current();
    return live ? BigInt(live.state.step) : this.#step;
  }

  set step(value: bigint | number) {
    const step = BigInt(value) < 0n ? 0n : BigInt(value);
    this.#step = step;
    this.#ask((live) => live.seek(step));
  }

  get narration(): string {
    return this.#current()?.state.narration ?? "";
  }

  get playing(): boolean {
    return this.#current()?.state.playing ?? false;
  }

  /** This moment as the query of a link: `discs=4&step=7`. Setting it replaces all settings. */
  get query(): string {
    return this.#current()?.link() ?? this.#saved?.[0] ?? "";
  }

  set query(query: string) {
    this.#changed(this.#mutations.takeRecords());
    this.#renew();
    this.#unsent.clear();
    this.#saved = [query];
    // It has to come after anything that was asked before the figure loaded.
    if (this.#live || this.#queued.length > 0) this.#ask((live) => live.open(query));
  }

  /** The titles of the presets, once the figure has loaded. */
  get presets(): string[] {
    return (
      this.#current()
        ?.presets()
        .map((control) => control.label) ?? []
    );
  }

  /** The index of the preset whose puzzle is shown, or -1. */
  get shownPreset(): number {
    return (
      this.#current()
        ?.presets()
        .findIndex((control) => control.on) ?? -1
    );
  }

  /** Gives the picture the keys. */
  override focus(options?: FocusOptions): void {
    this.#ask((live) => live.focus(options));
  }

  showPreset(index: number): void {
    this.#renew();
    this.#ask((live) => live.activate(live.presets()[index]?.id ?? ""));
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

  #renew(): void {
    if (!this.#ready.settled && !this.#live) return;
    const earlier = this.#ready;
    this.#ready = new Pending();
    if (!earlier.settled) this.#ready.promise.then(earlier.resolve, earlier.reject);
  }

  #changed(records: MutationRecord[]): void {
    for (const { type, target, attributeName, addedNodes, removedNodes } of records) {
      const nodes = [target, target.parentNode, ...addedNodes, ...removedNodes];
      if (type === "attributes" && target === this) this.#unsent.add(attributeName ?? "");
      else if (nodes.some((node) => node instanceof HTMLScriptElement)) this.#unsent.add("graph");
    }
    const live = this.#live;
    if (!live) return;
    const names = [...this.#unsent].filter((name) => live.settingNames.includes(name));
    this.#unsent.clear();
    if (names.length === 0) return;
    this.#renew();
    live.configure(names);
  }

  #wake(): void {
    if (this.#live || !this.isConnected) return;
    if (!loaded) {
      this.#status.textContent = "Loading the figure…";
      load().then(
        () => this.#wake(),
        (error: Error) => this.#cannotLoad(error),
      );
      return;
    }
    this.#changed(this.#mutations.takeRecords());
    this.#nearness.disconnect();
    this.#renew();
    this.#fallback.hidden = true;
    const live = new loaded.LiveFigure(this, this.#root, this.#puzzle, (error) => this.#settle(error));
    this.#live = live;
    if (this.#saved === undefined) {
      this.#unsent.clear();
      live.configure(live.settingNames);
    } else {
      live.open(...this.#saved);
      this.#changed([]);
    }
    for (const request of this.#queued.splice(0)) request(live);
  }

  #sleep(): void {
    const live = this.#current();
    if (!live) return;
    this.#saved = [live.link(), live.authored()];
    this.#step = BigInt(live.state.step);
    if (live.state.playing) this.#queued.push((again) => again.play(true));
    live.destroy();
    this.#live = undefined;
    this.#fallback.hidden = false;
    this.#status.textContent = "";
    this.#renew();
  }

  #settle(error?: Error): void {
    this.#ready.settled = true;
    if (error) this.#ready.reject(error);
    else this.#ready.resolve();
  }

  #cannotLoad(cause: Error): void {
    const reason =
      typeof WebAssembly === "undefined"
        ? "This browser has WebAssembly turned off."
        : "Check the connection, and reload the page.";
    const error = new Error(`The figure could not be loaded. ${reason}`, { cause });
    if (this.#status.textContent === error.message) return;
    this.#status.textContent = error.message;
    console.error(error, cause);
    this.#settle(error);
    this.dispatchEvent(new CustomEvent("error", { detail: { name: error.name, message: error.message } }));
  }
}
