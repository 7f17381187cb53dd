// The share sheet: links, snippets, pictures, and the texts that the figure offers.
import { button, make } from "./dom.js";
import type { Filmed } from "./gif.js";
import { iframe, link, type Snapshot, tag } from "./snippets.js";

const LONGEST_TEXT_SHOWN = 20_000;
const USUAL_GIF_STEPS = 30n;

/** What exports need of a figure. */
export interface Exportable extends Filmed {
  snapshot(): Snapshot;
  svg(): string;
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
  readonly #text = make("textarea", { readonly: "", rows: "4" });
  readonly #status = make("p", { role: "status" });
  readonly #output = make("div", { class: "fields" });
  readonly #cancel = button("", () => this.close());
  /** The text on offer, the moment that it is of, and how to write it for another. */
  #file: { name: string; text: string; moment: string; write?: () => string } | undefined;
  #drawing = new AbortController();

  constructor(figure: Exportable) {
    this.#figure = figure;
    this.#cancel.className = "cancel";
  }

  /** The sheet's contents, around the figure's own exports. */
  around(own: HTMLElement[]): HTMLElement[] {
    const figure = this.#figure;
    const { t } = figure;
    const { puzzle } = figure.snapshot();
    const snippet = (label: string, name: string, write: (snapshot: Snapshot) => string): HTMLElement =>
      button(label, () => this.#offerAndCopy(name, () => write(figure.snapshot())));
    const save = (): void =>
      download(this.#file?.name ?? "", new Blob([this.#file?.text ?? ""], { type: "text/plain" }));
    this.#text.ariaLabel = t("Text to copy");
    this.#cancel.textContent = t("Cancel");
    this.#output.replaceChildren(
      this.#text,
      button(t("Copy"), () => this.#copy()),
      button(t("Save as a file"), save),
    );
    this.withdraw();
    const picture = (label: string, ending: string, draw: Draw): HTMLElement =>
      button(label, () => this.#save(`${puzzle}.${ending}`, draw));
    const first = BigInt(figure.state.first);
    const last = BigInt(figure.state.last);
    const range = make("input", {
      type: "text",
      value: `${first}-${last > first + 4n * USUAL_GIF_STEPS ? first + USUAL_GIF_STEPS : last}`,
    });
    this.#cancel.hidden = true;
    return [
      make(
        "div",
        { class: "fields" },
        snippet(t("Link to this moment"), "link.txt", link),
        snippet(t("Tag"), "figure.html", tag),
        snippet(t("Tag with its picture"), "figure.html", (snapshot) => tag(snapshot, figure.svg())),
        snippet(t("Iframe"), "figure.html", iframe),
      ),
      make(
        "div",
        { class: "fields" },
        picture("SVG", "svg", async () => new Blob([figure.svg()], { type: "image/svg+xml" })),
        picture("PNG", "png", async () => {
          const canvas = await figure.paint(BigInt(figure.state.step), 1, 2);
          return new Promise((resolve, reject) =>
            canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(t("The picture is too large."))))),
          );
        }),
        picture(t("Animated GIF"), "gif", async (report) =>
          (await import("./gif.js")).animate(figure, range.value, report),
        ),
        button("TikZ", () =>
          import("../render/tikz.js").then(
            ({ tikzOf }) => this.#offerAndCopy(`${puzzle}.tex`, () => tikzOf(figure.svg())),
            () => this.#status.replaceChildren(t("The figure could not be loaded. Check the connection.")),
          ),
        ),
        make("label", {}, make("span", {}, t("Steps in the GIF")), range),
      ),
      ...own,
      make("div", { class: "result" }, this.#output, this.#status, this.#cancel),
    ];
  }

  offer(name: string, text: string, write?: () => string): void {
    const { t, state } = this.#figure;
    this.#file = { name, text, write, moment: `${state.revision} ${state.step}` };
    this.#text.value = text.slice(0, LONGEST_TEXT_SHOWN);
    this.#status.textContent =
      text.length > LONGEST_TEXT_SHOWN
        ? t("Only the start is shown. Copy and Save take all of it.")
        : t("The text is ready.");
    this.#output.hidden = false;
  }

  /** A text that is of an earlier moment is written again, or withdrawn. */
  update(): void {
    const { state } = this.#figure;
    if (!this.#file || this.#file.moment === `${state.revision} ${state.step}`) return;
    const { name, write } = this.#file;
    this.withdraw();
    if (write) this.offer(name, write(), write);
  }

  withdraw(): void {
    this.#file = undefined;
    this.#output.hidden = true;
    this.#status.textContent = "";
  }

  close(): void {
    this.#drawing.abort(new Error(this.#figure.t("That was cancelled.")));
  }

  #offerAndCopy(name: string, write: () => string): void {
    this.offer(name, write(), write);
    this.#copy();
  }

  async #save(name: string, draw: Draw): Promise<void> {
    const { t } = this.#figure;
    this.close();
    const drawing = new AbortController();
    this.#drawing = drawing;
    let result = t("Saved as {name}.", { name });
    this.#status.textContent = t("Drawing…");
    try {
      const blob = await draw((fraction) => {
        drawing.signal.throwIfAborted();
        this.#cancel.hidden = false;
        this.#status.textContent = `${t("Drawing…")} ${Math.floor(fraction * 10) * 10}%`;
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
    const { t } = this.#figure;
    const text = this.#file?.text ?? "";
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http and most iframes have no clipboard API.
      this.#text.value = text;
      this.#text.select();
      copied = document.execCommand("copy");
    }
    this.#status.textContent = copied ? t("Copied.") : t("The text is selected, for you to copy.");
  }
}
