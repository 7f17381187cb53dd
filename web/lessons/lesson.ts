// Release 1.0 kept a lesson's work in the tab's storage. This hands it to the figures, which now keep it themselves.
import { recall, remember } from "../app/storage.js";
import type { FigureElement } from "../element/element.js";
import { TAGS } from "../puzzles.js";

for (const [index, figure] of document.querySelectorAll<FigureElement>(Object.values(TAGS).join()).entries()) {
  const name = `${index} ${[...figure.attributes].map((attribute) => `${attribute.name}=${attribute.value}`).join(" ")}`;
  const saved = recall(name);
  if (!saved) continue;
  figure.saved = saved;
  figure.addEventListener("change", () => remember(name, ""), { once: true });
}
