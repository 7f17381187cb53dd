// The canvas's twin in HTML, for keyboards and screen readers: clear controls that lie over the drawn ones.
import { make, setAttribute, setChildren, setText } from "./dom.js";
import { type Field, FieldSet, textBox } from "./fields.js";
import type { Control, Controller, State } from "./state.js";

const KEYS =
  "Left and right arrows step, and space plays or pauses. Enter starts a cursor, which the arrows move; Enter then presses, and Escape leaves.";
const FASTEST_SPOKEN_SPEED = 1;
const MOST_SLIDER_NOTCHES = 1000n;
const CLICK_FOLLOWS_POINTER_MS = 700;

export class Twin {
  readonly picture = make("div", {
    class: "picture",
    tabindex: "0",
    role: "application",
    "aria-describedby": "position keys",
  });
  readonly #controls = make("div");
  readonly #position = make("p", { class: "unseen", id: "position" });
  readonly #words = make("p", { class: "unseen", role: "status", "aria-live": "polite" });
  readonly #cursor = make("p", { class: "unseen", "aria-live": "polite" });
  readonly #fields = new FieldSet((control) => this.#create(control));
  readonly #figure: Controller;
  readonly #frame: HTMLElement;
  #state: State | undefined;
  #lastPointerUp = Number.NEGATIVE_INFINITY;

  constructor(frame: HTMLElement, figure: Controller) {
    this.#figure = figure;
    this.#frame = frame;
    frame.append(
      this.picture,
      this.#position,
      make("p", { id: "keys", hidden: "" }, KEYS),
      this.#words,
      this.#cursor,
      this.#controls,
    );
    frame.addEventListener("pointerup", (event) => {
      this.#lastPointerUp = event.timeStamp;
    });
  }

  update(state: State): void {
    this.#state = state;
    setAttribute(this.#frame, "aria-label", state.title);
    setAttribute(this.picture, "aria-label", `${state.title}, picture`);
    const hadFocus = this.#controls.matches(":focus-within");
    const elements = this.#fields.update(
      state.controls.filter((control) => control.box),
      state.revision,
    );
    for (const [{ box = [] }, { style }] of elements) {
      ["left", "top", "width", "height"].forEach((name, index) => {
        style.setProperty(name, `${box[index]}px`);
      });
    }
    setChildren(this.#controls, [...elements.values()]);
    if (hadFocus && !this.#frame.matches(":focus-within")) this.picture.focus({ preventScroll: true });

    // A figure that plays by itself, or fast, would talk over the reader.
    const quiet = state.playing && (state.speed > FASTEST_SPOKEN_SPEED || !this.#frame.matches(":focus-within"));
    setAttribute(this.#words, "aria-live", quiet ? "off" : "polite");
    setText(this.#words, `${state.headline} ${state.narration}`.trim());
    setText(this.#position, state.position);
    setText(this.#cursor, state.cursor);
  }

  #create(first: Control): Field {
    if (first.kind === "area") return textBox(first, this.#figure);
    if (first.kind === "slider") return this.#slider(first);
    const element = make("button", { type: "button", class: "twin" });
    element.addEventListener("click", (event) => {
      // Dear ImGui has had the pointer that made this click.
      if (event.detail === 0 || event.timeStamp - this.#lastPointerUp > CLICK_FOLLOWS_POINTER_MS)
        this.#figure.activate(first.id);
    });
    return {
      element,
      update(control) {
        setAttribute(element, "aria-label", control.label);
        setAttribute(element, "aria-disabled", String(!control.enabled));
        if (control.pictured) setAttribute(element, "title", control.label);
        if (control.kind === "toggle") setAttribute(element, "aria-pressed", String(control.on));
      },
    };
  }

  #slider(first: Control): Field {
    const input = make("input", { type: "range", class: "twin", "aria-label": first.label });
    input.addEventListener("input", () =>
      this.#figure.activate(first.id, String(input.valueAsNumber / Number(input.max))),
    );
    return {
      element: input,
      update: (control) => {
        const { first: from = "0", last = "0", step = "0" } = this.#state ?? {};
        const span = BigInt(last) - BigInt(from);
        const notches = Number(span > MOST_SLIDER_NOTCHES ? MOST_SLIDER_NOTCHES : span) || 1;
        setAttribute(input, "max", String(notches));
        setAttribute(input, "aria-valuetext", `Step ${step} of ${last}`);
        input.valueAsNumber = Math.round(Number(control.value) * notches);
      },
    };
  }
}
