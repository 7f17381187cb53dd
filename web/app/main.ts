// The app: one figure that fills the page, and an address that follows it. It is a classic script, so that it also
// runs from a folder and in a sandboxed iframe, where modules do not load.
import type { FigureElement } from "../element/element.js";
import { type Puzzle, TAGS } from "../puzzles.js";
import { Throttle } from "../throttle.js";
import { firstQuery, readAddress, whenLeaving, writeAddress } from "./address.js";
import { isGalleryOpen, openGallery } from "./gallery.js";
import { chooseLanguage, offerLanguages, pageWords } from "./language.js";
import { listingLanguage, recall, remember, rememberListingLanguage } from "./storage.js";

/** Browsers cut longer addresses off. */
const LONGEST_QUERY = 200_000;
/** Storing more in one call would hold up the page. The figure keeps the reader's work by itself. */
const LONGEST_SAVED = 2_000_000;

const main = document.querySelector("main") as HTMLElement;
const message = document.getElementById("message") as HTMLElement;
const examples = document.getElementById("examples") as HTMLButtonElement;
const tabs = [...document.querySelectorAll<HTMLAnchorElement>("a[data-puzzle]")];
/** A puzzle that is left keeps its state for the reader's return. */
const figures = new Map<Puzzle, FigureElement>();
const throttle = new Throttle();
/** A mere step of a large figure waits until the reader leaves. */
let isLarge = false;

function addScript(src: string, type: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { type, src, onload, onerror })),
  );
}

function loadElements(): Promise<unknown> {
  const offline = (): Promise<unknown> => addScript("towers-and-tours.offline.js", "text/javascript");
  return location.protocol === "file:" || origin === "null"
    ? offline()
    : addScript("towers-and-tours.js", "module").catch(offline);
}

function showTheme(theme: string | null): void {
  const name = theme?.trim().toLowerCase() ?? "";
  if (document.documentElement.dataset.theme !== name) document.documentElement.dataset.theme = name;
}

const isShown = (figure: FigureElement): boolean => main.firstElementChild === figure;

/** A large figure is only hidden, since taking it out would save it, and bringing it back would read it again. */
function show(element: HTMLElement): void {
  if (main.firstElementChild === element) return;
  const large = [...figures.values()].filter((other) => other !== element && other.sizes.saved > LONGEST_SAVED);
  for (const other of large) other.hidden = true;
  element.hidden = false;
  main.replaceChildren(element, ...large);
}

/** The address follows the figure, and the tab's storage has the rest of the moment, such as a field to be mended. */
function follow(puzzle: Puzzle, figure: FigureElement, stepOnly = false): void {
  if (!isShown(figure)) return;
  examples.disabled = false;
  const write = (): void => {
    const sizes = figure.sizes;
    const query = sizes.query > LONGEST_QUERY ? "" : figure.query;
    const settings = new URLSearchParams(query);
    if (isShown(figure) && sizes.query <= LONGEST_QUERY) {
      showTheme(settings.get("theme"));
      chooseLanguage(settings.get("lang"));
      if (!settings.has("mode") && puzzle !== "calls") rememberListingLanguage(settings.get("language"));
      document.body.classList.toggle(
        "coding",
        settings.get("mode") === "code" || settings.has("exercise") || puzzle === "calls",
      );
    }
    const mark = writeAddress(puzzle, query.length > LONGEST_QUERY ? "" : query);
    const isKept = sizes.saved <= LONGEST_SAVED && settings.get("keep") !== "none";
    if (figures.get(puzzle) === figure) remember(`app ${puzzle}`, isKept ? JSON.stringify([mark, figure.saved]) : "");
    isLarge = sizes.saved > LONGEST_QUERY;
  };
  if (stepOnly && isLarge) throttle.hold(write);
  else throttle.run(write);
}

function newFigure(puzzle: Puzzle): FigureElement {
  const figure = document.createElement(TAGS[puzzle]);
  figure.setAttribute("app", location.href.replace(/#.*/s, ""));
  figure.addEventListener("change", ({ detail }) => follow(puzzle, figure, detail.stepOnly));
  return figure;
}

function route(): void {
  throttle.flush();
  const { name, query, mark } = readAddress();
  const tab = tabs.find((link) => link.dataset.puzzle === (name || "hanoi"));
  for (const link of tabs) link.setAttribute("aria-current", link === tab ? "page" : "false");
  examples.disabled = true;
  if (!tab) {
    message.textContent = pageWords().noPuzzle(name.slice(0, 40), Object.keys(TAGS).join(", "));
    show(message);
    return;
  }

  const puzzle = tab.dataset.puzzle as Puzzle;
  const settings = new URLSearchParams(query);
  const bare = settings.has("controls");
  const known = bare ? undefined : figures.get(puzzle);
  const figure = known ?? newFigure(puzzle);
  // A figure alone, as in an iframe, is one of many on this page, and its work is kept under the link that it began with.
  if (bare) figure.id = firstQuery();
  else figures.set(puzzle, figure);
  figure.toggleAttribute("menus", !bare);
  document.body.classList.toggle("bare", bare);
  showTheme(settings.get("theme"));
  chooseLanguage(settings.get("lang"));
  const [savedMark, saved = ""]: string[] = JSON.parse((!known && !bare && recall(`app ${puzzle}`)) || "[]");
  figure.saved = saved;
  if (query && mark !== savedMark) {
    figure.query = bare || settings.has("view") || !tab.dataset.view ? query : `view=${tab.dataset.view}&${query}`;
  }
  if (saved && !settings.has("lang") && /["&]lang=/.test(saved)) figure.lang = document.documentElement.lang;
  // The first change comes before the first frame, and after any work from an earlier visit.
  const openOnPreset = (): void => {
    if (figure.hasWork) return;
    const language = listingLanguage();
    if (language) figure.query = `language=${language}`;
    figure.showPreset(0);
  };
  if (!query && !known && !saved) figure.addEventListener("change", openOnPreset, { once: true });
  show(figure);
  const loaded = (): void => {
    follow(puzzle, figure);
    if (isGalleryOpen() && isShown(figure)) openGallery(figure);
  };
  figure.ready.then(loaded, loaded);
}

/** The figure is the page, so it takes the keys that nothing else has a use for. */
function passKey(event: KeyboardEvent): void {
  const figure = main.firstElementChild as HTMLElement;
  const unclaimed =
    event.target === document.body || (tabs.includes(event.target as HTMLAnchorElement) && event.key !== "Enter");
  if (!unclaimed || /^(Tab|Shift|Control|Alt|Meta|Arrow(Up|Down)|Page\w+)$/.test(event.key)) return;
  figure.focus({ preventScroll: true });
  if (figure.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent(event.type, event)) === false)
    event.preventDefault();
}

// A language that was picked is a setting, so that a link carries it.
offerLanguages((lang) => {
  for (const figure of figures.values()) figure.lang = lang;
});
examples.addEventListener("click", () => openGallery(main.firstElementChild as FigureElement));
message.textContent = pageWords().loading;
loadElements().then(
  () => {
    if (!customElements.get(TAGS.hanoi)) {
      message.textContent = pageWords().tooOld;
      return;
    }
    addEventListener("hashchange", route);
    whenLeaving(() => throttle.flush());
    addEventListener("keydown", passKey);
    route();
  },
  () => {
    message.textContent = pageWords().failed;
  },
);
