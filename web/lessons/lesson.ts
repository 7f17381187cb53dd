// Keeps what a reader does in a lesson's exercises through a reload.
import { hasOverflow, recall, remember, writeEntry } from "../app/storage.js";
import { Throttle } from "../app/throttle.js";
import type { FigureElement } from "../element/element.js";
import { TAGS } from "../puzzles.js";

for (const [index, figure] of document.querySelectorAll<FigureElement>(Object.values(TAGS).join()).entries()) {
  // Work belongs to the exercise as it was set, which a later edition may change.
  const name = `${index} ${[...figure.attributes].map((attribute) => `${attribute.name}=${attribute.value}`).join(" ")}`;
  const throttle = new Throttle();
  const saved = recall(name);
  if (saved) figure.saved = saved;
  const store = (): void => {
    remember(name, figure.saved);
    if (hasOverflow()) writeEntry();
  };
  const keep = (): void => figure.addEventListener("change", () => throttle.run(store));
  const touched = new AbortController();
  for (const type of ["pointerdown", "focusin"]) {
    figure.addEventListener(
      type,
      () => {
        touched.abort();
        keep();
      },
      { signal: touched.signal },
    );
  }
}
