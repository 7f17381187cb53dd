// A figure that has loaded: it joins the element to the viewer module.
import { SETTINGS } from "../generated/settings.js";
import { EventType, type Sheet as SheetKind } from "../generated/viewer.js";
import { Identity } from "../keep/identity.js";
import { findWork, Keeper, keepsNothing } from "../keep/keeper.js";
import type { Found } from "../keep/texts.js";
import type { Language } from "../language/language.js";
import type { Translate } from "../language/translate.js";
import type { Puzzle } from "../puzzles.js";
import { folder } from "./assets.js";
import { MOST_TEXT_BYTES, sendSettings, tooMuchText } from "./attributes.js";
import { faces } from "./browser-text.js";
import { addStyles, button, make, setAttribute, windowOf } from "./dom.js";
import { Errands } from "./errands.js";
import { acceptDrops } from "./fields.js";
import { listenForInput } from "./input.js";
import css from "./live.css";
import { warnOfMisspellings } from "./misspellings.js";
import { Pacer, WORK_SLICE_MS } from "./pacer.js";
import { followSteps, stepWithClicker, toggleFullScreen } from "./presenting.js";
import type { Readiness } from "./readiness.js";
import { Screen } from "./screen.js";
import { type Exportable, SharePanel } from "./share.js";
import { Sheet } from "./sheet.js";
import type { Snapshot } from "./snippets.js";
import { firstWish, prepareLanguage, Speech } from "./speech.js";
import type { About, Controller, Driven, Example, FigureEvent, News, Opening, State } from "./state.js";
import { type Measures, Surroundings } from "./surroundings.js";
import { copyIn } from "./transfer.js";
import { Twin } from "./twin.js";
import { viewer } from "./viewer.js";

export { start } from "./display.js";

/** What the element wants to hear. */
interface Owner {
  ready: Readiness;
  drawn(): void;
}

/** Fetches what a figure needs before its first frame: its language, and the work that the reader left in it. */
export async function prepare(host: Element, puzzle: Puzzle, opening: Opening, signal: AbortSignal): Promise<Found[]> {
  await prepareLanguage(firstWish(host, opening));
  const isOff = keepsNothing(host.getAttribute("keep"), new URLSearchParams(opening.link).get("keep"));
  return isOff ? [] : findWork(new Identity(host, puzzle), signal);
}

export class LiveFigure implements Controller, Driven, Exportable {
  state!: State;
  about!: About;
  readonly t: Translate = (english, places) => this.language.t(english, places);
  readonly view: number;
  readonly #life = new AbortController();
  readonly #frame = make("div", { class: "frame", role: "group" });
  readonly #layer = make("div", { class: "layer" });
  readonly #download = make("progress");
  readonly #errands = new Errands(this);
  readonly #share = new SharePanel(this);
  readonly #sheet = new Sheet(this.#layer, this, this.#share);
  readonly #speech: Speech;
  readonly #keeper: Keeper;
  readonly #pacer: Pacer;
  readonly #screen: Screen;
  readonly #twin: Twin;
  readonly #surroundings: Surroundings;
  #size!: Measures;
  #refused: string[] = [];
  #stateJson = "";
  #errorName = "InputError";
  /** The settings whose finished picture is on the canvas. */
  #drawnRevision = -1;

  constructor(
    readonly host: HTMLElement,
    root: ShadowRoot,
    private readonly puzzle: Puzzle,
    private readonly owner: Owner,
  ) {
    const { signal } = this.#life;
    this.view = viewer.create(puzzle);
    viewer.useMenus(this.view, host.hasAttribute("menus"));
    this.#speech = new Speech(host, this.view, () => this.tell(() => {}));
    this.#keeper = new Keeper(this, puzzle, signal);
    addStyles(root, css);
    root.append(this.#frame);
    this.#pacer = new Pacer(windowOf(host), this.view, {
      resume: () => (this.#surroundings.visible || !this.state.ready) && this.#refresh(),
      draw: (seconds) => this.#screen.frame(seconds, this.#size) && this.#surroundings.visible,
      drawn: () => this.#publish(true),
    });
    this.#screen = new Screen(this.#frame, this.view, () => this.requestFrame());
    this.#frame.append(this.#layer);
    this.#twin = new Twin(this.#layer, this);
    this.#surroundings = new Surroundings(host, this.#frame, () => this.#measure(), signal);
    faces.addEventListener("load", () => this.#measure(), { signal });
    listenForInput(this.#frame, this.#twin.picture, this, () => this.#size);
    acceptDrops(this.#frame, this, () => this.state.controls);
    followSteps(this, signal);
    stepWithClicker(this, signal);
    this.#measure();
    warnOfMisspellings(host, Object.keys(SETTINGS[puzzle]));
  }

  get language(): Language {
    return this.#speech.language;
  }

  destroy(): void {
    this.#keeper.stop();
    this.#life.abort();
    this.#pacer.stop();
    this.#errands.cancelUnless(() => false);
    this.#frame.remove();
    viewer.destroy(this.view);
  }

  /**
   * Starts from what the page opens, or else from the reader's newest work, or else from the attributes.
   * `changed` are the settings that have changed since the opening. With no `found`, nobody has looked for work yet.
   */
  begin(opening: Opening, changed: string[], found?: Found[]): void {
    this.#speech.speak(firstWish(this.host, opening));
    this.about = JSON.parse(viewer.about(this.view));
    const newest = opening.saved ? undefined : found?.shift();
    const unsent = newest ? this.#keeper.restore(newest) : Object.keys(SETTINGS[this.puzzle]);
    const isOpened = opening.saved !== undefined || opening.link !== undefined;
    this.#open(opening);
    this.#keeper.gather(found ?? []);
    if (newest && isOpened) viewer.resume(this.view);
    if (newest || isOpened) this.#pacer.work(0);
    this.#send(isOpened ? changed : unsent);
    this.#refresh();
    if (!found) this.#keeper.search();
  }

  configure(changed: string[]): void {
    this.#keeper.authorChanges(changed);
    this.tell(() => this.#send(changed));
  }

  open(opening: Opening): void {
    this.#sheet.close();
    this.tell(() => this.#open(opening));
  }

  focus(options?: FocusOptions): void {
    this.#twin.picture.focus(options);
  }

  seek(step: string): void {
    this.tell(() => viewer.seek(this.view, step));
  }

  play(on: boolean): void {
    this.tell(() => viewer.play(this.view, on));
  }

  use(id: string, value = ""): void {
    if (value.length > MOST_TEXT_BYTES) this.refuse(tooMuchText(this.t));
    else this.tell(() => viewer.use(this.view, id, value));
  }

  async giveFile(id: string, text: string): Promise<void> {
    if (text.length > MOST_TEXT_BYTES) return this.refuse(tooMuchText(this.t));
    const copy = await copyIn(text);
    if (this.#gone) viewer.freeText(copy);
    this.tell(() => viewer.giveCopied(this.view, id, copy));
  }

  refuse(message: string): void {
    this.tell(() => viewer.refuse(this.view, message));
  }

  setting(name: string, bytes?: number): string {
    return bytes ? viewer.fieldStart(this.view, name, bytes) : viewer.fieldText(this.view, name);
  }

  link(): string {
    return viewer.link(this.view);
  }

  save(): string {
    return viewer.save(this.view);
  }

  sizes(): { query: number; saved: number } {
    return { query: viewer.linkSize(this.view), saved: viewer.savedSize(this.view) };
  }

  showDownload(fraction?: number): void {
    if (fraction === undefined) return void this.#download.remove();
    this.#download.value = fraction;
    this.#download.ariaLabel = this.t("Loading…");
    this.#layer.append(this.#download);
  }

  warnOfLoss(): void {
    const { t } = this;
    const words = make("span", {}, t("This browser cannot store your work for your next visit."));
    const warning = make("div", { class: "warning", role: "alert" }, words);
    warning.append(button(t("Close"), () => warning.remove()));
    this.#layer.append(warning);
  }

  snapshot(): Snapshot {
    const app = new URL(this.host.getAttribute("app") ?? `${folder()}index.html`, document.baseURI).href;
    const height = Math.min(Math.round(this.#size.height), 640);
    return { puzzle: this.puzzle, query: this.link(), folder: folder(), app, title: this.about.title, height };
  }

  gallery(): Example[] {
    const picture = (index: number): string => (this.#gone ? "" : viewer.presetSvg(this.view, index));
    return this.about.gallery.map((example) => ({ ...example, picture: () => picture(example.index) }));
  }

  svg(): string {
    return this.#screen.svg(this.state.step);
  }

  async paint(step: bigint, progress: number, ratio: number): Promise<HTMLCanvasElement> {
    if (this.#gone) throw new Error(this.t("The figure has been removed."));
    return this.#screen.paint(step, progress, { ...this.#size, ratio });
  }

  /** False if there is nothing to print yet. */
  prepareToPrint(): boolean {
    // Paper is light, and there is no waiting for the next frame.
    this.#surround({ ...this.#surroundings.measure(), dark: false });
    this.#pacer.work(WORK_SLICE_MS * 20);
    this.#screen.prepareToPrint(this.svg());
    this.#measure();
    const printable = this.state.position !== "" || this.state.error !== undefined;
    if (printable) this.owner.drawn();
    return printable;
  }

  tell(action: () => void): void {
    if (this.#gone) return;
    action();
    this.#refresh();
  }

  /** Off screen a figure is drawn once for each change of settings, so that it has a picture to be scrolled to. */
  requestFrame(): void {
    if (this.#gone || this.host.ownerDocument.hidden) return;
    const owed = (this.state.ready || this.state.error !== undefined) && this.state.revision !== this.#drawnRevision;
    if (owed || this.#surroundings.visible) this.#pacer.requestFrame();
  }

  get #gone(): boolean {
    return this.#life.signal.aborted;
  }

  /** What is refused is tried again with the next change, so that the other settings are not lost. */
  #send(changed: string[]): void {
    const names = [...new Set([...this.#refused, ...changed])];
    if (names.length > 0) this.#refused = sendSettings(this.host, this.view, names, this.t) ? [] : names;
  }

  #open({ saved, link }: Opening): void {
    if (saved) viewer.restore(this.view, saved);
    if (link === undefined) return;
    if (link.length > MOST_TEXT_BYTES) viewer.fail(this.view, tooMuchText(this.t), true);
    else viewer.open(this.view, link);
  }

  #surround({ width, height, dark, still, colours: [paper, ink, accent] }: Measures): void {
    viewer.surround(this.view, width, height, dark, still, paper, ink, accent);
  }

  #measure(): void {
    if (this.#gone) return;
    this.#size = this.#surroundings.measure();
    this.#layer.style.zoom = String(this.#size.scale);
    this.#surround(this.#size);
    if (this.#stateJson) this.#refresh();
  }

  #refresh(): void {
    if (this.#speech.follow()) {
      this.about = JSON.parse(viewer.about(this.view));
      this.#sheet.close();
    }
    this.#pacer.work(WORK_SLICE_MS);
    viewer.frame(this.view, 0, this.#size.ratio, false);
    this.#publish(false);
  }

  /** Listeners may change or remove the figure, so they are called last. */
  #publish(drawn: boolean): void {
    const before: State | undefined = this.state;
    const { events, errands } = JSON.parse(viewer.news(this.view)) as News;
    for (const errand of errands) this.#errands.start(errand);
    this.#errands.cancelUnless((id) => viewer.errandWanted(this.view, id));
    const json = viewer.state(this.view, this.#sheet.isOpen || events.some(({ type }) => type === EventType.sheet));
    if (json !== this.#stateJson) {
      this.#stateJson = json;
      this.state = JSON.parse(json) as State;
      this.#show(this.state, before);
    }
    const { state } = this;
    this.#errorName = events.findLast(({ type }) => type === EventType.error)?.name ?? this.#errorName;
    if (state.revision !== before?.revision) this.owner.ready.renew();
    if (drawn) this.owner.drawn();
    else this.requestFrame();
    this.#settle(drawn);

    const stepped = state.step !== (before?.step ?? "0");
    const stepOnly = (["revision", "ready", "error"] as const).every((name) => state[name] === before?.[name]);
    const changed = stepped || !stepOnly || state.playing !== before?.playing;
    if (changed) this.#keeper.changed(stepOnly);
    if (stepped) {
      this.emit("step", {
        step: BigInt(state.step),
        narration: state.narration,
        ...JSON.parse(viewer.stepFacts(this.view)),
      });
    }
    for (const event of events) this.#announce(event, state);
    if (changed) this.emit("change", { stepOnly });
  }

  #settle(drawn: boolean): void {
    const { ready, error, revision } = this.state;
    const isWorded = !this.#speech.pending;
    if (drawn && (ready || error !== undefined) && isWorded && !faces.pending) this.#drawnRevision = revision;
    const isSeen = revision === this.#drawnRevision || this.host.ownerDocument.hidden;
    if (error !== undefined) this.owner.ready.settle(Object.assign(new Error(error), { name: this.#errorName }));
    else if (ready && isWorded && isSeen) this.owner.ready.settle();
  }

  #show(state: State, before?: State): void {
    const { style } = this.#frame;
    for (const [name, colour] of Object.entries(state.colours)) {
      if (colour !== before?.colours[name]) style.setProperty(`--${name}`, colour);
    }
    if (state.dark !== before?.dark) style.colorScheme = state.dark ? "dark" : "light";
    setAttribute(this.#frame, "lang", this.language.tag);
    setAttribute(this.#frame, "aria-label", this.about.title);
    this.#twin.update(state, this.about.title);
    this.#sheet.update(state);
  }

  #announce({ type, name, text }: FigureEvent, state: State): void {
    if (type === EventType.sheet) this.#sheet.toggle(Number(name) as SheetKind, state);
    if (type === EventType.export) this.#share.offer(name, text);
    if (type === EventType.fullscreen) toggleFullScreen(this.#frame);
    if (type === EventType.answer) this.emit("answer", { verdict: name, text });
    if (type === EventType.solved) this.emit("solved", { step: BigInt(state.step) });
    if (type === EventType.warning) console.warn(`<${this.host.localName}>: ${text}`);
    if (type !== EventType.error) return;
    console.error(`<${this.host.localName}>: ${text}`);
    this.emit("error", { name, message: text });
  }

  emit(type: string, detail: object | null): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
