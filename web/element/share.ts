// The share sheet: links, snippets, pictures, and the texts that the figure offers.
import { button, make } from "./dom.js";
import { iframe, link, type Snapshot, tag } from "./snippets.js";
import type { State } from "./state.js";

const LONGEST_TEXT_SHOWN = 20_000;
const USUAL_GIF_STEPS = 30n;

/** What exports need of a figure. */
export interface Exportable {
  readonly state: State;
  snapshot(): Snapshot;
  svg(): string;
  /** The picture `progress` of the way to `step`, at `ratio` pixels for each CSS pixel. */
  paint(step: bigint, progress: number, ratio: number): Promise<HTMLCanvasElement>;
}

/** Makes a picture. `report` takes how far it is, and throws if the reader has cancelled. */
type Draw = (report: (fraction: number) => void) => Promise<Blob>;

function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class SharePanel {
  readonly #figure: Exportable;
  readonly #text = make("textarea", { readonly: "", rows: "4", "aria-label": "Text to copy" });
  readonly #status = make("p", { role: "status" });
  readonly #output: HTMLElement;
  readonly #cancel = button("Cancel", () => this.stopDrawing());
  #file = { name: "", text: "" };
  #drawing = new AbortController();

  constructor(figure: Exportable) {
    this.#figure = figure;
    this.#cancel.className = "cancel";
    const save = button("Save as a file", () =>
      download(this.#file.name, new Blob([this.#file.text], { type: "text/plain" })),
    );
    this.#output = make(
      "div",
      { class: "fields", hidden: "" },
      this.#text,
      button("Copy", () => this.#copy()),
      save,
    );
  }

  /** The sheet's contents, around the figure's own exports. */
  around(own: HTMLElement[]): HTMLElement[] {
    const figure = this.#figure;
    const { puzzle } = figure.snapshot();
    const snippet = (label: string, name: string, write: (snapshot: Snapshot) => string): HTMLElement =>
      button(label, () => {
        this.offer(name, write(figure.snapshot()));
        this.#copy();
      });
    const picture = (label: string, ending: string, draw: Draw): HTMLElement =>
      button(label, () => this.#save(`${puzzle}.${ending}`, draw));
    const first = BigInt(figure.state.first);
    const last = BigInt(figure.state.last);
    const range = make("input", {
      type: "text",
      value: `${first}-${last > first + 4n * USUAL_GIF_STEPS ? first + USUAL_GIF_STEPS : last}`,
    });
    this.#output.hidden = this.#cancel.hidden = true;
    this.#status.textContent = "";
    return [
      make(
        "div",
        { class: "fields" },
        snippet("Link to this moment", "link.txt", link),
        snippet("Tag", "figure.html", tag),
        snippet("Iframe", "figure.html", iframe),
      ),
      make(
        "div",
        { class: "fields" },
        picture("SVG", "svg", async () => new Blob([figure.svg()], { type: "image/svg+xml" })),
        picture("PNG", "png", async () => {
          const canvas = await figure.paint(BigInt(figure.state.step), 1, 2);
          return new Promise((resolve, reject) =>
            canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large.")))),
          );
        }),
        picture("Animated GIF", "gif", async (report) =>
          (await import("./gif.js")).animate(figure, range.value, report),
        ),
        make("label", { class: "text" }, make("span", {}, "Steps in the GIF"), range),
      ),
      ...own,
      make("div", { class: "result" }, this.#output, this.#status, this.#cancel),
    ];
  }

  offer(name: string, text: string): void {
    this.#file = { name, text };
    this.#text.value = text.slice(0, LONGEST_TEXT_SHOWN);
    this.#status.textContent =
      text.length > LONGEST_TEXT_SHOWN
        ? "Only the start is shown. Copy and Save take all of it."
        : "The text is ready.";
    this.#output.hidden = false;
  }

  stopDrawing(): void {
    this.#drawing.abort(new Error("Cancelled."));
  }

  async #save(name: string, draw: Draw): Promise<void> {
    this.stopDrawing();
    const drawing = new AbortController();
    this.#drawing = drawing;
    let result = `Saved as ${name}.`;
    this.#status.textContent = "Drawing…";
    try {
      const blob = await draw((fraction) => {
        drawing.signal.throwIfAborted();
        this.#cancel.hidden = false;
        this.#status.textContent = `Drawing… ${Math.floor(fraction * 10) * 10}%`;
      });
      download(name, blob);
    } catch (error) {
      result = (error as Error).message;
    }
    if (this.#drawing !== drawing) return;
    this.#cancel.hidden = true;
    this.#status.textContent = result;
  }

  async #copy(): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(this.#file.text);
    } catch {
      // Plain http and most iframes have no clipboard API.
      this.#text.value = this.#file.text;
      this.#text.select();
      copied = document.execCommand("copy");
    }
    this.#status.textContent = copied ? "Copied." : "The text is selected, for you to copy.";
  }
}
