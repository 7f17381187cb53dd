// The language of the app's page, which its figures inherit: the link's, else the one picked, else the browser's.
import wordings from "own-wordings";
import { languageIn, ownTranslator } from "../language/translate.js";
import { recall, remember } from "./storage.js";

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const picker = find(".language select") as HTMLSelectElement;

export function pageWords() {
  const t = ownTranslator(wordings, document.documentElement.lang);
  return {
    loading: t("Loading…"),
    failed: t("Towers & Tours could not be loaded. Check the connection, and reload the page."),
    tooOld: t("This browser is too old for Towers & Tours. Update it, or use another."),
    noPuzzle: (name: string, puzzles: string): string =>
      t("The link names the puzzle “{name}”, and may be cut off. It must be one of {puzzles}.", { name, puzzles }),
  };
}

function wordPage(): void {
  const t = ownTranslator(wordings, picker.value);
  const texts = {
    "[data-puzzle=hanoi]": t("Tower of Hanoi"),
    "[data-puzzle=knight]": t("Knight’s tour"),
    "[data-puzzle=graph]": t("Any graph"),
    "[data-puzzle=calls]": t("Any recursion"),
    "#examples": t("Examples"),
    "dialog h2": t("Examples"),
    "dialog form button": t("Close"),
    ".lessons span": t("Lessons:"),
    "[href^=recursion]": t("Recursion"),
    "[href^=graphs]": t("Graphs"),
    ".language span": picker.value.toUpperCase(),
  };
  const labels = {
    "header .puzzles": t("Puzzles"),
    ".lessons": t("Lessons"),
    ".language select": t("Language of the page"),
  };
  for (const [selector, text] of Object.entries(texts)) {
    for (const element of document.querySelectorAll(selector))
      if (element.textContent !== text) element.textContent = text;
  }
  for (const [selector, label] of Object.entries(labels)) {
    for (const element of document.querySelectorAll(selector)) element.ariaLabel = label;
  }
  find(".language").title = t("Language of the page");
  find("optgroup").setAttribute("label", t("Model-translated"));
  const puzzle = document.querySelector("[aria-current=page]")?.textContent;
  document.title = `${puzzle ? `${puzzle} · ` : ""}Towers & Tours`;
}

const isOffered = (tag: string): boolean => [...picker.options].some(({ value }) => value === languageIn(tag));

export function chooseLanguage(asked?: string | null): void {
  const tag = [asked ?? "", recall("language") ?? "", ...navigator.languages].find(isOffered) ?? "en";
  if (tag === asked) remember("language", tag);
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  picker.value = languageIn(tag);
  wordPage();
}

export function offerLanguages(picked: (tag: string) => void): void {
  chooseLanguage(new URLSearchParams(location.hash.replace(/^[^?]*/, "")).get("lang"));
  picker.addEventListener("change", () => {
    picked(picker.value);
    chooseLanguage(picker.value);
  });
}
