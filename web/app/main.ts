// The app: one figure that fills the page, and an address that follows it. It is a classic script, so that it also
// runs from a folder and in a sandboxed iframe, where modules do not load.
import type { FigureElement } from "../element/element.js";
import { type Puzzle, TAGS } from "../puzzles.js";
import { readAddress, writeAddress } from "./address.js";
import { chooseLanguage, offerLanguages, pageWords } from "./language.js";
import { recall, remember } from "./storage.js";

const main = document.querySelector("main") as HTMLElement;
const message = document.getElementById("message") as HTMLElement;
const presets = document.getElementById("presets") as HTMLElement;
const tabs = [...document.querySelectorAll<HTMLAnchorElement>("a[data-puzzle]")];
/** A puzzle that is left keeps its state for the reader's return. */
const figures = new Map<Puzzle, FigureElement>();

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

function markPreset(figure: FigureElement): void {
  const chosen = figure.shownPreset;
  [...presets.children].forEach((button, index) => {
    button.setAttribute("aria-pressed", String(index === chosen));
  });
}

function showPresets(figure: FigureElement): void {
  const buttons = figure.presets.map((title, index) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: title });
    button.addEventListener("click", (event) => {
      figure.showPreset(index);
      if (event.detail > 0) button.blur();
    });
    return button;
  });
  presets.replaceChildren(...buttons);
}

/** The address follows the figure, and the tab's storage has the rest of the reader's work. */
function keep(puzzle: Puzzle, figure: FigureElement, stepOnly = false): void {
  const query = (): string => {
    const text = figure.query;
    showTheme(/(?:^|&)theme=(\w+)/.exec(text)?.[1] ?? null);
    chooseLanguage(/(?:^|&)lang=([\w-]+)/.exec(text)?.[1]);
    return text;
  };
  const store = (mark: string): void => {
    if (!document.body.classList.contains("bare")) remember(`app ${puzzle}`, JSON.stringify([mark, figure.saved]));
  };
  writeAddress(puzzle, { query, store }, stepOnly);
}

function figureFor(puzzle: Puzzle): FigureElement {
  const known = figures.get(puzzle);
  if (known) return known;
  const figure = document.createElement(TAGS[puzzle]);
  figure.setAttribute("app", location.href.replace(/#.*/s, ""));
  figure.addEventListener("change", ({ detail }) => {
    if (!figure.isConnected) return;
    if (presets.textContent !== figure.presets.join("")) showPresets(figure);
    markPreset(figure);
    keep(puzzle, figure, detail.stepOnly);
  });
  figures.set(puzzle, figure);
  return figure;
}

function route(): void {
  const { name, query, mark } = readAddress();
  const tab = tabs.find((link) => link.dataset.puzzle === (name || "hanoi"));
  for (const link of tabs) link.setAttribute("aria-current", link === tab ? "page" : "false");
  presets.replaceChildren();
  if (!tab) {
    message.textContent = pageWords().noPuzzle(name.slice(0, 40), Object.keys(TAGS).join(", "));
    main.replaceChildren(message);
    return;
  }

  const puzzle = tab.dataset.puzzle as Puzzle;
  const settings = new URLSearchParams(query);
  const bare = settings.has("controls");
  const isNew = !figures.has(puzzle);
  const figure = figureFor(puzzle);
  document.body.classList.toggle("bare", bare);
  showTheme(settings.get("theme"));
  chooseLanguage(settings.get("lang"));
  // A figure alone, as in an iframe, is embedded, and has no past.
  const [savedMark, saved = ""]: string[] = JSON.parse((isNew && !bare && recall(`app ${puzzle}`)) || "[]");
  figure.saved = saved;
  if (query && mark !== savedMark) {
    figure.query = bare || settings.has("view") || !tab.dataset.view ? query : `view=${tab.dataset.view}&${query}`;
  }
  if (saved && !settings.has("lang") && /["&]lang=/.test(saved)) figure.lang = document.documentElement.lang;
  if (main.firstElementChild !== figure) main.replaceChildren(figure);
  if (!query && isNew && !saved) figure.showPreset(0);
  const loaded = (): void => {
    if (!figure.isConnected) return;
    showPresets(figure);
    markPreset(figure);
    keep(puzzle, figure);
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
message.textContent = pageWords().loading;
loadElements().then(
  () => {
    if (!customElements.get(TAGS.hanoi)) {
      message.textContent = pageWords().tooOld;
      return;
    }
    addEventListener("hashchange", route);
    addEventListener("keydown", passKey);
    route();
  },
  () => {
    message.textContent = pageWords().failed;
  },
);
