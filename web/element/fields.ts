// Real form fields, made from the figure's list of controls.
import { Place, Widget } from "../generated/viewer.js";
import { messageOf, reworded } from "../solver/errors.js";
import { button, make, setAttribute, setText } from "./dom.js";
import type { Control, Controller, Field, State } from "./state.js";

const TYPING_PAUSE_MS = 350;
const LONGEST_TEXT_SHOWN = 300_000;
const VERBATIM = { class: "field", spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

async function openFile(file: File, id: string, figure: Controller): Promise<void> {
  try {
    const { gunzipIfNeeded, MOST_FILE_BYTES, tooLarge } = await import("../solver/gunzip.js");
    if (file.size > MOST_FILE_BYTES) throw tooLarge();
    const { decodeText } = await import("../solver/decode.js");
    await figure.giveFile(id, decodeText(await gunzipIfNeeded(new Uint8Array(await file.arrayBuffer()))));
  } catch (error) {
    figure.refuse(
      figure.t("{file} could not be read. {why}", { file: file.name, why: messageOf(reworded(error, figure.t)) }),
    );
  }
}

/** A file may be dropped anywhere on a figure that takes one. */
export function acceptDrops(frame: HTMLElement, figure: Controller, controls: () => Control[]): void {
  const picker = (): Control | undefined => controls().find((control) => control.widget === Widget.file);
  frame.addEventListener("dragover", (event) => {
    if (picker() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  frame.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    const control = picker();
    if (!file || !control) return;
    event.preventDefault();
    openFile(file, control.id, figure);
  });
}

/** A text box that keeps what is being typed, whatever the figure makes of it. */
export function textBox(first: Control, figure: Controller): Field {
  const area = first.widget === Widget.area;
  const input = area ? make("textarea", { ...VERBATIM, rows: "4" }) : make("input", { ...VERBATIM, type: "text" });
  let shownRevision = -1;
  let timer = 0;
  let typed = false;
  let sending = false;
  const send = (): void => {
    clearTimeout(timer);
    if (!typed) return;
    typed = false;
    sending = true;
    figure.use(first.id, input.value);
    sending = false;
  };
  input.addEventListener("change", send);
  input.addEventListener("blur", send);
  input.addEventListener("input", () => {
    typed = true;
    clearTimeout(timer);
    if (area) timer = setTimeout(send, TYPING_PAUSE_MS);
  });
  // A paste is whole, and a reload may follow at once.
  if (area) input.addEventListener("input", (event) => (event as InputEvent).inputType === "insertText" || send());
  return {
    element: input,
    update(control, { revision }) {
      setAttribute(input, "aria-label", control.label);
      if (revision === shownRevision || typed) return;
      shownRevision = revision;
      if (area && sending) return;
      const text = control.setting ? figure.setting(control.setting, 4 * LONGEST_TEXT_SHOWN) : "";
      input.value = text.length > LONGEST_TEXT_SHOWN ? "" : text;
      input.placeholder =
        text.length > LONGEST_TEXT_SHOWN ? figure.t("The text is too long to show here.") : control.caption;
    },
  };
}

/** It holds nothing back, since a tap on Run need not take the focus from it. */
function plainProgramBox(id: string, figure: Controller): Field {
  const input = make("textarea", VERBATIM);
  input.addEventListener("input", () => figure.use(id, input.value));
  return {
    element: input,
    update(control) {
      setAttribute(input, "aria-label", control.label);
      const text = figure.setting("code");
      if (text.trimEnd() !== input.value.trimEnd()) input.value = text;
    },
  };
}

/** A plain box, until the editor has arrived. */
export function programBox(first: Control, figure: Controller): Field {
  let field = plainProgramBox(first.id, figure);
  const element = make("div", { class: "field program" }, field.element);
  let last: [Control, State] | undefined;
  import("../editor/editor.js").then(
    ({ editorIn }) => {
      const focused = field.element.matches(":focus");
      field = editorIn(element, first.id, figure);
      if (last) field.update(...last);
      if (focused) field.element.focus();
    },
    () => {},
  );
  return {
    element,
    update(...given) {
      last = given;
      field.update(...given);
    },
  };
}

function choice(first: Control, figure: Controller): Field {
  const options = (first.options ?? []).map(([value, title]) => make("option", { value }, title));
  const select = make("select", { "aria-label": first.label }, ...options);
  select.addEventListener("change", () => figure.use(first.id, select.value));
  return {
    element: select,
    update(control) {
      const value = figure
        .setting(control.setting ?? "")
        .trim()
        .toLowerCase();
      // A value that is none of these is shown as none, so that any can be chosen to mend it.
      select.selectedIndex = value ? options.findIndex((option) => option.value === value) : 0;
    },
  };
}

function filePicker(first: Control, figure: Controller): Field {
  const input = make("input", { type: "file" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await openFile(file, first.id, figure);
    input.value = "";
  });
  return { element: input, update() {} };
}

function checkbox(first: Control, figure: Controller): Field {
  const isOneOfSeveral = first.place === Place.languages || first.place === Place.cases;
  const input = make("input", { type: isOneOfSeveral ? "radio" : "checkbox" });
  input.addEventListener("click", () => figure.use(first.id));
  return {
    element: make("label", { class: "check", title: first.help ?? "" }, input, first.label),
    update(control) {
      input.checked = control.on;
      input.disabled = !control.enabled;
    },
  };
}

export function makeField(first: Control, figure: Controller): Field {
  if (first.widget === Widget.toggle) return checkbox(first, figure);
  if (first.widget === Widget.button) {
    const element = button(first.label, () => figure.use(first.id));
    return {
      element,
      update(control) {
        setText(element, control.label);
        setAttribute(element, "aria-disabled", String(!control.enabled));
      },
    };
  }
  const maker = first.widget === Widget.choice ? choice : first.widget === Widget.file ? filePicker : textBox;
  const field = maker(first, figure);
  const wide = first.widget === Widget.area || first.widget === Widget.file;
  const element = make(
    "label",
    { class: wide ? "wide" : "", title: first.help ?? "" },
    make("span", {}, first.label),
    field.element,
  );
  if (first.widget !== Widget.line) return { element, update: field.update };
  const list = make("datalist", { id: first.id });
  let suggested = "";
  return {
    element,
    update(control, state) {
      field.update(control, state);
      const values = (control.options ?? []).map(([value]) => value);
      if (suggested === values.join("\n")) return;
      suggested = values.join("\n");
      list.replaceChildren(...values.map((value) => make("option", { value })));
      element.append(list);
      field.element.setAttribute("list", first.id);
    },
  };
}

/** Keeps one field for each control that is shown, so that fields keep their focus and their text. */
export class FieldSet {
  #fields = new Map<string, Field>();

  constructor(private readonly create: (control: Control) => Field) {}

  update(controls: Control[], state: State): Map<Control, HTMLElement> {
    const earlier = this.#fields;
    this.#fields = new Map();
    const elements = new Map<Control, HTMLElement>();
    for (const control of controls) {
      const field = earlier.get(control.id) ?? this.create(control);
      this.#fields.set(control.id, field);
      field.update(control, state);
      elements.set(control, field.element);
    }
    return elements;
  }
}
