// The entry of dist/towers-and-tours.js. Importing it with no DOM, or twice, does nothing.
import { type Puzzle, TAGS } from "../puzzles.js";
import { FigureElement } from "./element.js";

export type { FigureElement, FigureEventMap } from "./element.js";

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": FigureElement;
    "knights-tour": FigureElement;
    "hamilton-graph": FigureElement;
  }
}

const MOST_PIXELS_UNSEEN = 24;

/** A click on `<button data-figure="ID" data-step="4">` gives that figure the other `data-` attributes. */
function driveFigure(event: MouseEvent): void {
  const driver = event
    .composedPath()
    .find((node): node is HTMLElement => node instanceof HTMLElement && !!node.dataset.figure);
  if (!driver) return;
  const { figure: id = "", ...settings } = driver.dataset;
  const root = driver.getRootNode() as Document | ShadowRoot;
  const figure = root.getElementById(id) ?? document.getElementById(id);
  if (!(figure instanceof FigureElement)) return;
  for (const [name, value] of Object.entries(settings)) figure.setAttribute(name, value ?? "");
  const { top, bottom, height } = figure.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) - MOST_PIXELS_UNSEEN) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  figure.scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" });
}

if (typeof customElements !== "undefined" && !customElements.get(TAGS.hanoi)) {
  for (const [puzzle, tag] of Object.entries(TAGS)) {
    customElements.define(
      tag,
      class extends FigureElement {
        constructor() {
          super(puzzle as Puzzle);
        }
      },
    );
  }
  document.addEventListener("click", driveFigure);
}
