// A phone's keyboard covers the figure's own Run, so while it does the editor has one.
import type { Extension } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";
import { button, windowOf } from "../element/dom.js";

export const runAboveKeyboard = (label: () => string, run: () => void): Extension =>
  ViewPlugin.define(({ dom, contentDOM }) => {
    const page = windowOf(dom);
    const element = button("", () => {
      // The keyboard goes, and the verdict can be seen.
      contentDOM.blur();
      run();
    });
    element.className = "run";
    element.addEventListener("mousedown", (event) => event.preventDefault());

    function place(): void {
      const { offsetTop = 0, height = page.innerHeight } = page.visualViewport ?? {};
      const keyboardTop = offsetTop + height;
      const figureBottom = dom.closest(".frame")?.getBoundingClientRect().bottom ?? 0;
      const { top, bottom } = dom.getBoundingClientRect();
      element.hidden = figureBottom <= keyboardTop;
      element.style.top = `${(100 * (Math.min(bottom, keyboardTop) - top)) / (bottom - top)}%`;
    }

    contentDOM.addEventListener("focus", () => {
      if (!page.matchMedia("(pointer: coarse)").matches) return;
      const typing = new AbortController();
      const { signal } = typing;
      for (const source of [page, page.visualViewport]) {
        for (const type of ["resize", "scroll"]) source?.addEventListener(type, place, { signal });
      }
      contentDOM.addEventListener("blur", () => typing.abort(), { signal });
      signal.addEventListener("abort", () => element.remove());
      element.textContent = label();
      dom.append(element);
      place();
    });
    return {};
  });
