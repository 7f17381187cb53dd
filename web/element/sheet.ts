// The sheet that opens over a figure, with its settings, its source or its exports.
import { Sheet as Kind, Place, Widget } from "../generated/viewer.js";
import type { Translate } from "../language/translate.js";
import { button, make, setChildren, setText } from "./dom.js";
import { FieldSet, makeField } from "./fields.js";
import type { SharePanel } from "./share.js";
import type { Control, Controller, State } from "./state.js";

interface Section {
  shows(control: Control): boolean;
  title?: string;
  folded?: boolean;
}

const at = (place: Place, title?: string, folded?: boolean): Section => ({
  shows: (control) => control.place === place,
  title,
  folded,
});
const leftOver = (...places: Place[]): Section => ({
  shows: (control) => places.includes(control.place) && !control.box,
});

function sheetOf(kind: Kind, t: Translate): [title: string, ...Section[]] {
  switch (kind) {
    case Kind.settings:
      return [
        t("Settings"),
        at(Place.settings),
        { shows: ({ id, box }) => id === "fullscreen" && !box },
        at(Place.work, t("Your work")),
        at(Place.views, t("Views")),
        at(Place.presets, t("Presets"), true),
        at(Place.rare, t("More settings"), true),
      ];
    case Kind.source:
      // The file comes first on a phone, where the box would push it out of sight.
      return [
        t("Your graph"),
        { shows: ({ id }) => id.startsWith("reading-") },
        { shows: ({ place, widget }) => place === Place.source && widget === Widget.file },
        { shows: ({ place, widget }) => place === Place.source && widget !== Widget.file },
      ];
    case Kind.name:
      return [t("Rename the vertex"), at(Place.name)];
    case Kind.number:
      return [t("Clue"), at(Place.name)];
    case Kind.actions:
      return [t("More"), leftOver(Place.actions), leftOver(Place.menu)];
    case Kind.views:
      return [t("Views"), at(Place.views)];
    case Kind.share:
      return [t("Share and export"), at(Place.share)];
    case Kind.notes:
      return [t("How it was read")];
    case Kind.input:
      return [t("Input"), at(Place.input)];
    case Kind.languages:
      return [t("Language"), at(Place.languages)];
    case Kind.cases:
      return [t("Cases"), at(Place.cases)];
  }
}

export class Sheet {
  readonly #problem = make("p", { class: "problem" });
  readonly #remarks = make("ul", { class: "remarks" });
  #open:
    | { kind: Kind; element: HTMLElement; lists: [Section, HTMLElement][]; fields: FieldSet; opener: Element | null }
    | undefined;

  constructor(
    private readonly layer: HTMLElement,
    private readonly figure: Controller,
    private readonly share: SharePanel,
  ) {
    layer.addEventListener("pointerdown", (event) => (event.target as Element).matches(".picture") && this.close());
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  toggle(kind: Kind, state: State): void {
    const again = this.#open?.kind === kind;
    this.close();
    if (again) return;
    const { t } = this.figure;
    const [title, ...sections] = sheetOf(kind, t);
    const lists = sections.map((section): [Section, HTMLElement] => [section, make("div", { class: "fields" })]);
    const parts = lists.map(([{ title: summary, folded }, list]) =>
      summary ? make("details", folded ? {} : { open: "" }, make("summary", {}, summary), list) : list,
    );
    const element = make(
      "div",
      { class: "sheet", role: "dialog", "aria-label": title, tabindex: "-1" },
      make(
        "div",
        { class: "head" },
        make("strong", {}, title),
        button(t("Close"), () => this.close()),
      ),
      this.#problem,
      make(
        "div",
        { class: "body" },
        ...(kind === Kind.share ? this.share.around(parts) : kind === Kind.notes ? [this.#remarks] : parts),
      ),
    );
    let abandoned = false;
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      abandoned = kind === Kind.name || kind === Kind.number;
      this.close();
    });
    const fields = new FieldSet((control) =>
      makeField(control, {
        t,
        setting: (name, bytes) => this.figure.setting(name, bytes),
        refuse: (message) => this.figure.refuse(message),
        giveFile: (id, text) => this.figure.giveFile(id, text),
        use: (id, value) => {
          if (abandoned) return;
          // What these do is to be seen in the picture.
          const shows =
            kind !== Kind.source &&
            (
              [
                Place.actions,
                Place.presets,
                Place.work,
                Place.name,
                Place.menu,
                Place.languages,
                Place.cases,
              ] as Place[]
            ).includes(control.place);
          if (shows) this.close();
          // It may have nothing to offer in place of the last text.
          if (control.place === Place.share && control.widget === Widget.button) this.share.withdraw();
          this.figure.use(id, value);
        },
      }),
    );
    this.#open = { kind, element, lists, fields, opener: (this.layer.getRootNode() as ShadowRoot).activeElement };
    this.layer.append(element);
    this.update(state);
    // On a touch screen the keyboard would cover the other ways to open a graph.
    const typesAtOnce =
      kind === Kind.name ||
      kind === Kind.number ||
      kind === Kind.input ||
      (kind === Kind.source && matchMedia("(pointer: fine)").matches);
    const field = typesAtOnce ? element.querySelector<HTMLElement>("textarea, input[type=text]") : null;
    (field ?? element).focus({ preventScroll: true });
  }

  close(): void {
    if (!this.#open) return;
    const { element, opener } = this.#open;
    this.#open = undefined;
    this.share.close();
    // Leaving a field first applies what was typed in it.
    if (element.matches(":focus-within")) {
      const target = opener?.isConnected ? opener : this.layer.querySelector(".picture");
      (target as HTMLElement).focus({ preventScroll: true });
    }
    element.remove();
  }

  update(state: State): void {
    if (!this.#open) return;
    const { lists, fields, kind } = this.#open;
    const shown = state.controls.filter((control) => lists.some(([section]) => section.shows(control)));
    const elements = [...fields.update(shown, state)];
    for (const [section, list] of lists) {
      setChildren(
        list,
        elements.filter(([control]) => section.shows(control)).map(([, element]) => element),
      );
    }
    if (kind === Kind.share) this.share.update();
    if (kind === Kind.notes) this.#remarks.replaceChildren(...state.remarks.map((remark) => make("li", {}, remark)));
    // The sheet may cover the figure's own words.
    const note = kind === Kind.source ? [state.headline, ...state.doubts, state.aside].join(" ").trim() : "";
    setText(this.#problem, state.notice || (state.error ?? note));
    this.#problem.classList.toggle("bad", state.error !== undefined);
  }
}
