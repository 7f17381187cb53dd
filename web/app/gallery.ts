// The dialog of examples.
import type { FigureElement } from "../element/element.js";
import type { Example } from "../element/state.js";

const dialog = document.querySelector("dialog") as HTMLDialogElement;
const shelves = dialog.querySelector(".shelves") as HTMLElement;
const tabs = dialog.querySelector(".puzzles") as HTMLElement;

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function card(figure: FigureElement, example: Example): HTMLElement {
  const image = Object.assign(make("img"), { alt: "", width: 360, height: 240 });
  const button = make("button", image, make("strong", example.title), make("span", example.line));
  button.ariaLabel = example.title;
  button.ariaDescription = example.line;
  button.ariaCurrent = String(example.index === figure.shownPreset);
  button.addEventListener("click", () => {
    dialog.close();
    figure.showPreset(example.index);
    figure.focus({ preventScroll: true });
  });
  // Each is a task of its own, so the dialog opens at once.
  setTimeout(() => {
    image.src = `data:image/svg+xml,${encodeURIComponent(example.picture())}`;
  });
  return button;
}

export const isGalleryOpen = (): boolean => dialog.open;

/** It has the page's own tabs, so that the other puzzles' examples can be found from here. */
export function openGallery(figure: FigureElement): void {
  tabs.replaceChildren(...[...document.querySelectorAll("header .puzzles a")].map((tab) => tab.cloneNode(true)));
  const examples = figure.gallery;
  const shelf = (group: string): HTMLElement => {
    const cards = examples.filter((example) => example.group === group).map((example) => card(figure, example));
    return make("section", make("h3", group), make("div", ...cards));
  };
  shelves.replaceChildren(...[...new Set(examples.map(({ group }) => group))].map(shelf));
  figure.pause();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
