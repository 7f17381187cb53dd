// Release 1.0 kept a lesson's work in the tab's storage. This hands it to the figures, which now keep it themselves.
import { recall, remember } from "../app/storage.js";
import type { FigureElement } from "../element/element.js";
import { TAGS } from "../puzzles.js";

const figures = [...document.querySelectorAll<FigureElement>(Object.values(TAGS).join())];
for (const figure of figures) {
  const tag = [...figure.attributes].map((attribute) => `${attribute.name}=${attribute.value}`).join(" ");
  // The name begins with the figure's place in the lesson, which may have changed.
  const name = figures.map((_, index) => `${index} ${tag}`).find(recall) ?? "";
  const saved = recall(name);
  if (!saved) continue;
  figure.saved = saved;
  figure.addEventListener("change", () => remember(name, ""), { once: true });
}
