// The sheet that opens over a figure, with its settings, its source or its exports.
import { button, make, setChildren, setText } from "./dom.js";
import { FieldSet, makeField } from "./fields.js";
import type { SharePanel } from "./share.js";
import type { Control, Controller, State } from "./state.js";

interface Section {
  places: Control["place"][];
  title?: string;
  folded?: boolean;
}

const SHEETS: Record<string, { title: string; sections: Section[] }> = {
  settings: {
    title: "Settings",
    sections: [
      { places: ["settings"] },
      { places: ["views"], title: "Views" },
      { places: ["presets"], title: "Presets", folded: true },
      { places: ["rare"], title: "More settings", folded: true },
    ],
  },
  source: { title: "Your graph", sections: [{ places: ["source"] }] },
  name: { title: "Rename the vertex", sections: [{ places: ["name"] }] },
  actions: { title: "More", sections: [{ places: ["actions"] }] },
  share: { title: "Share and export", sections: [{ places: ["share"] }] },
};

export class Sheet {
  readonly #frame: HTMLElement;
  readonly #figure: Controller;
  readonly #share: SharePanel;
  readonly #problem = make("p", { class: "problem" });
  #open:
    | { name: string; element: HTMLElement; lists: [Section, HTMLElement][]; fields: FieldSet; opener: Element | null }
    | undefined;

  constructor(frame: HTMLElement, figure: Controller, share: SharePanel) {
    this.#frame = frame;
    this.#figure = figure;
    this.#share = share;
    frame.addEventListener("pointerdown", (event) => {
      if (event.target instanceof Element && event.target.matches(".picture")) this.close();
    });
  }

  toggle(name: string, state: State): void {
    const again = this.#open?.name === name;
    this.close();
    const sheet = SHEETS[name];
    if (again || !sheet) return;

    const lists = sheet.sections.map((section): [Section, HTMLElement] => [
      section,
      make("div", { class: `fields ${section.places[0]}` }),
    ]);
    const sections = lists.map(([{ title, folded }, list]) =>
      title ? make("details", folded ? {} : { open: "" }, make("summary", {}, title), list) : list,
    );
    const close = button("Close", () => this.close());
    const body = make("div", { class: "body" }, ...(name === "share" ? this.#share.around(sections) : sections));
    const element = make(
      "div",
      { class: "sheet", role: "dialog", "aria-label": sheet.title, tabindex: "-1" },
      make("div", { class: "head" }, make("strong", {}, sheet.title), close),
      this.#problem,
      body,
    );
    element.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") this.close();
    });
    const figure: Controller = {
      setting: (setting) => this.#figure.setting(setting),
      fail: (message) => this.#figure.fail(message),
      activate: (id, value) => {
        // What these do is to be seen in the picture.
        if (/^(actions|presets|name)\//.test(id)) this.close();
        this.#figure.activate(id, value);
      },
    };
    const opener = (this.#frame.getRootNode() as ShadowRoot).activeElement;
    this.#open = { name, element, lists, opener, fields: new FieldSet((control) => makeField(control, figure)) };
    this.#frame.append(element);
    this.update(state);
    // On a touch screen the keyboard would cover the other ways to open a graph.
    const typesAtOnce = name === "name" || (name === "source" && matchMedia("(pointer: fine)").matches);
    const field = typesAtOnce ? element.querySelector<HTMLElement>("textarea, input") : null;
    (field ?? element).focus({ preventScroll: true });
  }

  close(): void {
    if (!this.#open) return;
    const { element, opener } = this.#open;
    this.#open = undefined;
    this.#share.stopDrawing();
    // Leaving a field first applies what was typed in it.
    if (element.matches(":focus-within")) {
      const target = opener?.isConnected ? opener : this.#frame.querySelector(".picture");
      (target as HTMLElement).focus({ preventScroll: true });
    }
    element.remove();
  }

  update(state: State): void {
    if (!this.#open) return;
    const { lists, fields, name } = this.#open;
    const places = lists.flatMap(([section]) => section.places);
    const shown = state.controls.filter(
      (control) => places.includes(control.place) && !(control.place === "actions" && control.box),
    );
    const elements = [...fields.update(shown, state.revision)];
    for (const [section, list] of lists) {
      setChildren(
        list,
        elements.filter(([control]) => section.places.includes(control.place)).map(([, element]) => element),
      );
    }
    // The sheet may cover the figure's own words.
    const note = name === "source" ? `${state.headline} ${state.narration}` : state.notice;
    setText(this.#problem, state.error ?? note);
    this.#problem.classList.toggle("bad", state.error !== undefined);
  }
}
