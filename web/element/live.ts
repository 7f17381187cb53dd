// A figure that has loaded: it joins the element to the viewer module, and works and draws only when there is cause.
import type { Puzzle } from "../puzzles.js";
import { folder } from "./assets.js";
import { addStyles, make } from "./dom.js";
import { Errands } from "./errands.js";
import { openFile } from "./fields.js";
import { listenForInput, POINTER } from "./input.js";
import css from "./live.css";
import { warnOfMisspellings } from "./misspellings.js";
import { Screen, type Size } from "./screen.js";
import { type Exportable, SharePanel } from "./share.js";
import { Sheet } from "./sheet.js";
import type { Snapshot } from "./snippets.js";
import type { Control, Controller, FigureEvent, News, State } from "./state.js";
import { Surroundings } from "./surroundings.js";
import { Twin } from "./twin.js";
import { type Argument, call, callForText, type Entry } from "./viewer.js";

export { start } from "./viewer.js";

const WORK_SLICE_MS = 8;
/** The viewer keeps several copies of a setting, in memory that all figures share. */
const MOST_TEXT_BYTES = 100_000_000;
const TOO_MUCH_TEXT = `A figure takes at most ${MOST_TEXT_BYTES / 1e6} MB of text.`;
/** After a longer gap, motion goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export class LiveFigure implements Controller, Exportable {
  state!: State;
  readonly settingNames: string[];
  readonly #host: HTMLElement;
  readonly #puzzle: Puzzle;
  readonly #settle: (error?: Error) => void;
  readonly #view: number;
  readonly #life = new AbortController();
  readonly #frame = make("div", { class: "frame", role: "group" });
  readonly #errands = new Errands((entry, ...values) => this.#tell(entry, ...values));
  readonly #share = new SharePanel(this);
  readonly #sheet = new Sheet(this.#frame, this, this.#share);
  readonly #screen: Screen;
  readonly #twin: Twin;
  readonly #surroundings: Surroundings;
  #size!: Size;
  #refused: string[] = [];
  #stateJson = "";
  #errorName = "InputError";
  #frameRequest = 0;
  #workTimer = 0;
  #lastFrameTime: number | undefined;
  /** The settings whose finished picture is on the canvas. */
  #drawnRevision = -1;

  constructor(host: HTMLElement, root: ShadowRoot, puzzle: Puzzle, settle: (error?: Error) => void) {
    this.#host = host;
    this.#puzzle = puzzle;
    this.#settle = settle;
    this.#view = call("create", puzzle);
    this.settingNames = callForText("setting_names", this.#view).split(" ");
    addStyles(root, css);
    root.append(this.#frame);
    this.#screen = new Screen(this.#frame, this.#view, () => this.#requestFrame());
    this.#twin = new Twin(this.#frame, this);
    this.#surroundings = new Surroundings(this.#frame, () => this.#measure(), this.#life.signal);
    listenForInput(this.#frame, this.#twin.picture, (entry, ...values) => this.#input(entry, ...values));
    this.#acceptFiles();
    this.#measure();
    warnOfMisspellings(host, this.settingNames);
  }

  destroy(): void {
    this.#life.abort();
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#workTimer);
    this.#errands.cancelUnless(() => false);
    this.#frame.remove();
    call("destroy", this.#view);
  }

  /** Sends these attributes, present or not. */
  configure(changed: string[]): void {
    const names = [...new Set([...this.#refused, ...changed])];
    const inner = names.includes("graph")
      ? this.#host.querySelector(':scope > script[type="text/plain" i]')?.textContent
      : undefined;
    const valueFor = (name: string): string | null =>
      this.#host.getAttribute(name) ?? (name === "graph" ? (inner ?? null) : null);
    const given = names.filter((name) => valueFor(name) !== null);
    const absent = names.filter((name) => valueFor(name) === null);
    const settings = given.flatMap((name) => [name, valueFor(name) ?? ""]);
    const refused = settings.some((text) => text.length > MOST_TEXT_BYTES);
    // What is refused is tried again with the next change, so that the other settings are not lost.
    this.#refused = refused ? names : [];
    if (refused) call("fail", this.#view, TOO_MUCH_TEXT, true);
    else call("configure", this.#view, given.length, ...settings, ...absent);
    if (inner && this.#host.hasAttribute("graph")) {
      call(
        "fail",
        this.#view,
        "A graph has one source, but this has both graph and a script inside the element. Keep one.",
        false,
      );
    }
    this.#refresh();
  }

  /** The query counts as the author's settings, unless those are given too. */
  open(query: string, authored?: string): void {
    this.#sheet.close();
    if (query.length > MOST_TEXT_BYTES) this.#tell("fail", TOO_MUCH_TEXT, true);
    else this.#tell("open", query, ...(authored === undefined ? [] : [authored]));
  }

  authored(): string {
    return callForText("authored", this.#view);
  }

  focus(options?: FocusOptions): void {
    this.#twin.picture.focus(options);
  }

  seek(step: bigint): void {
    this.#tell("seek", String(step));
  }

  play(on: boolean): void {
    this.#tell("play", on);
  }

  activate(id: string, value: string | Uint8Array = ""): void {
    if (value.length > MOST_TEXT_BYTES) this.#tell("fail", TOO_MUCH_TEXT, true);
    else this.#tell("activate", id, value);
  }

  fail(message: string): void {
    this.#tell("fail", message, false);
  }

  setting(name: string): string {
    return callForText("setting", this.#view, name);
  }

  link(): string {
    return callForText("link", this.#view);
  }

  presets(): Control[] {
    return this.state.controls.filter((control) => control.place === "presets");
  }

  snapshot(): Snapshot {
    const app = new URL(this.#host.getAttribute("app") ?? `${folder()}index.html`, document.baseURI).href;
    return {
      puzzle: this.#puzzle,
      query: this.link(),
      folder: folder(),
      app,
      title: this.state.title,
      height: Math.min(this.#size.height, 640),
    };
  }

  svg(): string {
    return this.#screen.svg(this.state.step);
  }

  async paint(step: bigint, progress: number, ratio: number): Promise<HTMLCanvasElement> {
    if (this.#gone) throw new Error("The figure has been removed.");
    return this.#screen.paint(step, progress, { ...this.#size, ratio });
  }

  /** False if there is nothing to print yet. */
  prepareToPrint(): boolean {
    // Paper is light, and there is no waiting for the next frame.
    const { width, height, look } = this.#surroundings.measure();
    call("surround", this.#view, width, height, false, ...look.slice(1));
    this.#work(WORK_SLICE_MS * 20);
    this.#screen.prepareToPrint(this.svg());
    this.#measure();
    return this.state.position !== "" || this.state.error !== undefined;
  }

  get #gone(): boolean {
    return this.#life.signal.aborted;
  }

  /** Changes the figure, and brings `state` up to date at once. */
  #tell(entry: Entry, ...values: Argument[]): boolean {
    if (this.#gone) return false;
    const result = call(entry, this.#view, ...values) !== 0;
    this.#refresh();
    return result;
  }

  /** Presses take effect at once. Pointers move more often than frames are drawn, so that waits for the next one. */
  #input(entry: Entry, ...values: Argument[]): boolean {
    if (this.#gone) return false;
    const used = call(entry, this.#view, ...values) !== 0;
    if (entry === "pointer" ? values[0] !== POINTER.move : used && entry === "key") this.#refresh();
    else if (used || entry === "pointer") this.#requestFrame();
    return used;
  }

  #acceptFiles(): void {
    const picker = (): Control | undefined => this.state.controls.find((control) => control.kind === "file");
    this.#frame.addEventListener("dragover", (event) => {
      if (picker() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.#frame.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      const control = picker();
      if (!file || !control) return;
      event.preventDefault();
      openFile(file, control.id, this);
    });
  }

  #measure(): void {
    if (this.#gone) return;
    const { look, ...size } = this.#surroundings.measure();
    this.#size = size;
    call("surround", this.#view, size.width, size.height, ...look);
    if (this.#stateJson) this.#refresh();
  }

  #work(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    let more = call("work", this.#view) !== 0;
    while (more && performance.now() < end) more = call("work", this.#view) !== 0;
    clearTimeout(this.#workTimer);
    if (more) this.#workTimer = setTimeout(() => (this.#surroundings.visible || !this.state.ready) && this.#refresh());
  }

  #refresh(): void {
    this.#work(WORK_SLICE_MS);
    call("frame", this.#view, 0, this.#size.ratio, false);
    this.#publish(false);
  }

  /** Off screen a figure is drawn once for each change of settings, so that it has a picture to be scrolled to. */
  #requestFrame(): void {
    const owed = (this.state.ready || this.state.error !== undefined) && this.state.revision !== this.#drawnRevision;
    if (this.#gone || this.#frameRequest || document.hidden || !(owed || this.#surroundings.visible)) return;
    this.#frameRequest = requestAnimationFrame((time) => this.#drawFrame(time));
  }

  #drawFrame(time: number): void {
    this.#frameRequest = 0;
    const seconds =
      this.#lastFrameTime === undefined ? 0 : Math.min(LONGEST_FRAME_SECONDS, (time - this.#lastFrameTime) / 1000);
    this.#work(0);
    const more = this.#screen.frame(seconds, this.#size) && this.#surroundings.visible;
    this.#lastFrameTime = more ? time : undefined;
    if (more) this.#requestFrame();
    this.#publish(true);
  }

  /** Listeners may change or remove the figure, so they are called last. */
  #publish(drawn: boolean): void {
    const before: State | undefined = this.state;
    const news = JSON.parse(callForText("news", this.#view)) as News;
    for (const errand of news.errands) this.#errands.start(errand);
    this.#errands.cancelUnless((id) => call("errand_wanted", this.#view, id) !== 0);
    const json = callForText("state", this.#view);
    if (json !== this.#stateJson) {
      this.#stateJson = json;
      this.state = JSON.parse(json) as State;
      this.#show(this.state, before);
    }
    const { state } = this;
    this.#errorName = news.events.findLast((event) => event.type === "error")?.name ?? this.#errorName;
    if (!drawn) this.#requestFrame();
    else if (state.ready || state.error !== undefined) this.#drawnRevision = state.revision;
    if (state.error !== undefined) this.#settle(Object.assign(new Error(state.error), { name: this.#errorName }));
    else if (state.ready && (state.revision === this.#drawnRevision || document.hidden)) this.#settle();

    const stepped = state.step !== (before?.step ?? "0");
    if (stepped) this.#emit("step", { step: BigInt(state.step), narration: state.narration });
    for (const event of news.events) this.#announce(event, state);
    if (
      stepped ||
      state.revision !== before?.revision ||
      state.ready !== before.ready ||
      state.playing !== before.playing
    )
      this.#emit("change", null);
  }

  #show(state: State, before?: State): void {
    const { style } = this.#frame;
    for (const [name, colour] of Object.entries(state.colours)) {
      if (colour !== before?.colours[name]) style.setProperty(`--${name}`, colour);
    }
    style.colorScheme = state.dark ? "dark" : "light";
    this.#twin.picture.style.cursor = state.pointer;
    this.#twin.update(state);
    this.#sheet.update(state);
  }

  #announce({ type, name, text }: FigureEvent, state: State): void {
    if (type === "open") this.#sheet.toggle(name, state);
    if (type === "export") this.#share.offer(name, text);
    if (type === "answer") this.#emit(type, { verdict: name, text });
    if (type === "solved") this.#emit(type, { step: BigInt(state.step) });
    if (type !== "error") return;
    console.error(`<${this.#host.localName}>: ${text}`);
    this.#emit(type, { name, message: text });
  }

  #emit(type: string, detail: object | null): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
