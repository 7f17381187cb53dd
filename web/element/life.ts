// An element's life cycle. The element is in one phase at a time, and all that a phase starts ends with it.
import type { Found } from "../keep/texts.js";
import type { Puzzle } from "../puzzles.js";
import { windowOf } from "./dom.js";
import { Fallback } from "./fallback.js";
import type { LiveFigure } from "./live.js";
import { Readiness } from "./readiness.js";
import type { Opening } from "./state.js";

type Phase = "away" | "waiting" | "loading" | "failed" | "live";
type Cause = "connected" | "disconnected" | "needed" | "changed" | "printed" | "arrived" | "failed";

/** A cause that a phase does not list leaves it as it is. */
const NEXT: Record<Phase, Partial<Record<Cause, Phase>>> = {
  /** In no document. */
  away: { connected: "waiting" },
  /** Far from the screen, with nothing asked of it. */
  waiting: { needed: "loading", printed: "live", disconnected: "away" },
  /** The viewer, the language and the reader's kept work are on their way. The last two depend on the settings. */
  loading: { arrived: "live", printed: "live", failed: "failed", changed: "loading", disconnected: "away" },
  failed: { needed: "loading", printed: "live", disconnected: "away" },
  live: { disconnected: "away" },
};

/** What there is to go on from, while there is no live figure. */
class Backlog {
  /** What opens in place of the attributes, and the settings that have changed since. */
  opening: Opening = {};
  changed = new Set<string>();
  requests: ((figure: LiveFigure) => void)[] = [];
  step = 0n;
}

type LiveModule = typeof import("./live.js");
let loading: Promise<LiveModule> | undefined;
let loaded: LiveModule | undefined;

async function load(): Promise<LiveModule> {
  loading ??= import("./live.js").then((module) => module.start().then(() => module));
  try {
    loaded = await loading;
    return loaded;
  } catch (error) {
    // The next figure tries again.
    loading = undefined;
    throw error;
  }
}

export class Life {
  readonly ready = new Readiness();
  backlog = new Backlog();
  /** There is one only in the phase "live". */
  figure: LiveFigure | undefined;
  readonly #fallback: Fallback;
  #phase: Phase = "away";
  #ending = new AbortController();

  constructor(
    private readonly host: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly puzzle: Puzzle,
  ) {
    this.#fallback = new Fallback(host, root);
  }

  happen(cause: Cause, found?: Found[]): void {
    const next = NEXT[this.#phase][cause];
    if (!next) return;
    this.#ending.abort();
    this.#ending = new AbortController();
    this.#phase = next;
    const { signal } = this.#ending;
    if (next !== "away") windowOf(this.host).addEventListener("beforeprint", () => this.#print(), { signal });
    if (next === "waiting") this.#wait(signal);
    if (next === "loading") this.#load(signal);
    if (next === "live") this.#live(signal, found);
  }

  /** Does it now, or once the figure is live. */
  ask(request: (figure: LiveFigure) => void): void {
    if (this.figure) {
      request(this.figure);
    } else {
      this.backlog.requests.push(request);
      this.happen("needed");
    }
  }

  change(names: string[]): void {
    this.ready.renew();
    if (this.figure) this.figure.configure(names);
    else for (const name of names) this.backlog.changed.add(name);
    this.happen("changed");
  }

  open(opening: Opening): void {
    const { backlog } = this;
    this.ready.renew();
    // It has to come after anything that was asked before.
    if (this.figure || backlog.requests.length > 0) this.ask((figure) => figure.open(opening));
    if (this.figure) return;
    // A link takes the place of what is shown, but not of the rest of the work.
    backlog.opening = { saved: backlog.opening.saved, ...opening };
    backlog.changed.clear();
    this.happen("changed");
  }

  #wait(signal: AbortSignal): void {
    const nearness = new (windowOf(this.host).IntersectionObserver)(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.happen("needed"),
      { rootMargin: "600px" },
    );
    nearness.observe(this.host);
    signal.addEventListener("abort", () => nearness.disconnect());
    if (this.backlog.requests.length > 0) this.happen("needed");
  }

  async #load(signal: AbortSignal): Promise<void> {
    this.ready.renew();
    if (!loaded) this.#fallback.sayLoading(signal);
    let found: Found[];
    try {
      const { prepare } = await load();
      if (signal.aborted) return;
      found = await prepare(this.host, this.puzzle, this.backlog.opening, signal);
    } catch (cause) {
      if (!signal.aborted) this.#fail(cause);
      return;
    }
    if (!signal.aborted) this.happen("arrived", found);
  }

  #fail(cause: unknown): void {
    this.happen("failed");
    const error = new Error(
      this.#fallback.sayFailed(this.#ending.signal, () => this.happen("needed")),
      { cause },
    );
    console.error(error, cause);
    this.ready.settle(error);
    this.host.dispatchEvent(new CustomEvent("error", { detail: { name: error.name, message: error.message } }));
  }

  /** Paper cannot wait for anything to arrive. */
  #print(): void {
    if (loaded) this.happen("printed");
    this.#fallback.showInPrint(this.figure?.prepareToPrint() === false);
  }

  #live(signal: AbortSignal, found?: Found[]): void {
    const { opening, changed, requests } = this.backlog;
    this.backlog = new Backlog();
    this.ready.renew();
    const figure = new (loaded as LiveModule).LiveFigure(this.host, this.root, this.puzzle, {
      ready: this.ready,
      drawn: () => this.#fallback.show(false),
    });
    this.figure = figure;
    signal.addEventListener("abort", () => this.#putAway(figure));
    figure.begin(opening, [...changed], found);
    for (const request of requests) request(figure);
  }

  #putAway(figure: LiveFigure): void {
    const { step, playing } = figure.state;
    Object.assign(this.backlog, { opening: { saved: figure.save(), itsLink: figure.link() }, step: BigInt(step) });
    if (playing) this.backlog.requests.push((again) => again.play(true));
    figure.destroy();
    this.figure = undefined;
    this.#fallback.show(true);
    this.ready.renew();
  }
}
