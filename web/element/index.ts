// The entry of dist/towers-and-tours.js. Importing it with no DOM, or twice, does nothing.
import { type Puzzle, TAGS } from "../puzzles.js";
import { FigureElement } from "./element.js";
import { defineProperties } from "./properties.js";
import type { CallTree, HamiltonGraph, HanoiTower, KnightsTour } from "./types.js";

export type { FigureElement } from "./element.js";
export type * from "./frameworks.js";
export type * from "./types.js";

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
    "knights-tour": KnightsTour;
    "hamilton-graph": HamiltonGraph;
    "call-tree": CallTree;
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

function defineElements(): void {
  // Safari before 16.4. An element that is not defined shows its children.
  if (!("adoptedStyleSheets" in document)) {
    console.error("Towers & Tours: this browser is too old to show the figures.");
    return;
  }
  for (const [puzzle, tag] of Object.entries(TAGS)) {
    class Figure extends FigureElement {
      constructor() {
        super(puzzle as Puzzle);
      }
    }
    defineProperties(Figure.prototype, puzzle as Puzzle);
    customElements.define(tag, Figure);
  }
  document.addEventListener("click", driveFigure);
}

if (typeof customElements !== "undefined" && !customElements.get(TAGS.hanoi)) defineElements();
