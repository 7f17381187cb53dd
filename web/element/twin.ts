// The canvas's twin in HTML, for keyboards and screen readers: clear controls that lie over Dear ImGui's widgets.
// Where there is no WebGL they are the controls that everyone sees.
import { Icon, Place, Widget } from "../generated/viewer.js";
import { make, setAttribute, setChildren, setText } from "./dom.js";
import { FieldSet, programBox, textBox } from "./fields.js";
import { ICON_SIZE, ICON_STROKE, ICONS } from "./icons.js";
import type { Control, Controller, Field, State } from "./state.js";

const FASTEST_SPOKEN_SPEED = 1;
const MOST_SLIDER_NOTCHES = 1000n;
const CLICK_FOLLOWS_POINTER_MS = 700;

function iconOf(icon: Icon): Element {
  const [stroked, filled = ""] = ICONS[icon] ?? [];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${ICON_SIZE} ${ICON_SIZE}" aria-hidden="true"><path d="${stroked}" fill="none" stroke="currentColor" stroke-width="${ICON_STROKE}"/><path d="${filled}" fill="currentColor"/></svg>`;
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

export class Twin {
  readonly picture = make("div", {
    class: "picture",
    tabindex: "0",
    role: "application",
    "aria-describedby": "position keys",
  });
  readonly #controls = make("div");
  readonly #position = make("p", { class: "unseen", id: "position" });
  readonly #keys = make("p", { id: "keys", hidden: "" });
  readonly #words = make("p", { class: "unseen", role: "status", "aria-live": "polite" });
  readonly #cursor = make("p", { class: "unseen", "aria-live": "polite" });
  readonly #fields = new FieldSet((control) => this.#create(control));
  readonly #places = new WeakMap<HTMLElement, string>();
  #state: State | undefined;
  #lastPointerUp = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly layer: HTMLElement,
    private readonly figure: Controller,
  ) {
    layer.append(this.picture, this.#position, this.#keys, this.#words, this.#cursor, this.#controls);
    layer.parentElement?.addEventListener("pointerup", (event) => {
      this.#lastPointerUp = event.timeStamp;
    });
  }

  update(state: State, title: string): void {
    const { t } = this.figure;
    this.#state = state;
    setAttribute(this.picture, "aria-label", t("{title}, picture", { title }));
    this.picture.style.cursor = state.pointer;
    const hadFocus = this.#controls.matches(":focus-within");
    const elements = this.#fields.update(
      state.controls.filter((control) => control.box),
      state,
    );
    for (const [{ box: [left, top, width, height] = [] }, element] of elements) {
      const place = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      if (this.#places.get(element) !== place) element.style.cssText = place;
      this.#places.set(element, place);
    }
    setChildren(this.#controls, [...elements.values()]);
    if (hadFocus && !this.layer.matches(":focus-within")) this.picture.focus({ preventScroll: true });

    // A figure that plays by itself, or fast, would talk over the reader.
    const quiet = state.playing && (state.speed > FASTEST_SPOKEN_SPEED || !this.layer.matches(":focus-within"));
    setAttribute(this.#words, "aria-live", quiet ? "off" : "polite");
    setText(this.#words, [state.headline, ...state.doubts, state.narration, state.aside].filter(Boolean).join(" "));
    setText(this.#position, state.position);
    setText(this.#cursor, state.cursor);
    setText(
      this.#keys,
      t(
        "Left and right arrows step, and space plays or pauses. Enter starts a cursor, which the arrows move; Enter then presses, and Escape leaves.",
      ),
    );
  }

  #create(first: Control): Field {
    if (first.widget === Widget.area) return textBox(first, this.figure);
    if (first.widget === Widget.editor) return programBox(first, this.figure);
    if (first.widget === Widget.slider) return this.#slider(first);
    if (first.widget === Widget.label) {
      const label = make("span", { class: "twin" });
      return { element: label, update: (control) => setText(label, control.label) };
    }
    const element = make("button", { type: "button", class: "twin" });
    element.addEventListener("click", (event) => {
      // Dear ImGui has had the pointer that made this click, if it draws the button.
      const pressed = event.detail > 0 && event.timeStamp - this.#lastPointerUp < CLICK_FOLLOWS_POINTER_MS;
      if (!pressed || element.closest(".plain")) this.figure.use(first.id);
    });
    let shown = "";
    return {
      element,
      update({ label, caption, icon, enabled, on, widget, place }) {
        setAttribute(element, "aria-label", label);
        setAttribute(element, "aria-disabled", String(!enabled));
        if (widget === Widget.toggle) setAttribute(element, "aria-pressed", String(on));
        const text = caption || (icon === Icon.none || place === Place.views ? label : "");
        if (shown !== text + icon) element.replaceChildren(text || iconOf(icon));
        shown = text + icon;
      },
    };
  }

  #slider(first: Control): Field {
    const input = make("input", { type: "range", class: "twin" });
    input.addEventListener("input", () => this.figure.use(first.id, String(input.valueAsNumber / Number(input.max))));
    return {
      element: input,
      update: (control) => {
        const { first: from = "0", last = "0", step = "0", told } = this.#state ?? {};
        const span = BigInt(last) - BigInt(from);
        const notches = Number(span > MOST_SLIDER_NOTCHES ? MOST_SLIDER_NOTCHES : span) || 1;
        const { t } = this.figure;
        setAttribute(input, "max", String(notches));
        setAttribute(input, "aria-label", control.label);
        setAttribute(
          input,
          "aria-valuetext",
          told ? t("Step {number} of {last}", { number: step, last }) : t("Step {number}", { number: step }),
        );
        input.valueAsNumber = Math.round(Number(control.caption) * notches);
      },
    };
  }
}
