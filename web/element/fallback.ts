// What an element shows until its figure is drawn: its children, and a word on how the loading goes.
import wordings from "own-wordings";
import { ownTranslator } from "../language/translate.js";
import { button, inheritedLanguage, make } from "./dom.js";

export class Fallback {
  readonly #status = make("p", { role: "status" });
  readonly #box = make("div", { class: "fallback" }, make("slot"), this.#status);

  constructor(
    private readonly host: Element,
    root: ShadowRoot,
  ) {
    root.append(this.#box);
  }

  show(shown: boolean): void {
    this.#box.hidden = !shown;
  }

  showInPrint(shown: boolean): void {
    this.#box.classList.toggle("printed", shown);
  }

  sayLoading(until: AbortSignal): void {
    const t = ownTranslator(wordings, inheritedLanguage(this.host));
    this.#say(until, t("Loading the figure…"));
  }

  /** Gives the sentence. */
  sayFailed(until: AbortSignal, retry: () => void): string {
    const t = ownTranslator(wordings, inheritedLanguage(this.host));
    const why =
      typeof WebAssembly === "undefined"
        ? t("The figure could not be loaded. This browser has WebAssembly turned off.")
        : t("The figure could not be loaded. Check the connection.");
    this.#say(until, why, " ", button(t("Try again"), retry));
    return why;
  }

  #say(until: AbortSignal, ...words: (string | Node)[]): void {
    this.#status.replaceChildren(...words);
    until.addEventListener("abort", () => this.#status.replaceChildren());
  }
}
