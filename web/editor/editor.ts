// The editor of Code mode. It is fetched when one is first shown.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Control, Controller, Field, State } from "../element/state.js";
import { runAboveKeyboard } from "./keyboard.js";
import { addFace, look } from "./look.js";

/** By CodeLine::Mark. */
const MARKS = ["", "running", "waiting", "fault"].map((name) => Decoration.line({ class: `cm-${name}` }));

function language({ caption, label }: Control): Extension {
  return [
    { python: pythonLanguage, javascript: javascriptLanguage }[caption] ?? cppLanguage,
    indentUnit.of(caption === "javascript" ? "  " : "    "),
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}

/** Tab indents only for a reader who is at work in the text, so that it still leads through the page. */
function tabWhileWriting(): Extension {
  let writing = false;
  const note = (now: boolean) => (): boolean => {
    writing = now;
    return false;
  };
  return [
    EditorView.domEventHandlers({ pointerdown: note(true), beforeinput: note(true), blur: note(false) }),
    keymap.of([
      { key: "Tab", run: (view) => writing && indentMore(view), shift: (view) => writing && indentLess(view) },
      { key: "Escape", run: note(false) },
    ]),
  ];
}

/** Fills `parent` with an editor that works the control `id`. */
export function editorIn(parent: HTMLElement, id: string, figure: Controller): Field {
  const [languageSlot, marksSlot] = [new Compartment(), new Compartment()];
  let shown = { language: "", marks: "" };
  let following = false;
  const run = (): boolean => {
    figure.use("run");
    return true;
  };
  addFace(parent.ownerDocument);
  parent.replaceChildren();
  const view = new EditorView({
    parent,
    state: EditorState.create({
      doc: figure.setting("code"),
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }]),
        tabWhileWriting(),
        runAboveKeyboard(() => figure.t("Run"), run),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        [history(), lineNumbers(), indentOnInput(), bracketMatching(), EditorView.lineWrapping, look],
        [languageSlot.of([]), marksSlot.of([])],
        EditorView.updateListener.of(({ docChanged }) => {
          // The figure answers with an update, which the editor cannot take in the middle of its own.
          if (docChanged && !following) queueMicrotask(() => figure.use(id, view.state.doc.toString()));
        }),
      ],
    }),
  });

  function follow(control: Control, { revision, marks }: State): void {
    const now = { language: control.caption + control.label, marks: `${revision} ${marks}` };
    if (now.language !== shown.language) view.dispatch({ effects: languageSlot.reconfigure(language(control)) });
    // An example arrives after the change that asked for it, so the text is compared every time.
    const text = view.state.toText(figure.setting("code"));
    if (text.toString().trimEnd() !== view.state.doc.toString().trimEnd()) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    }
    const { doc } = view.state;
    const lines = marks
      .filter(([line]) => line <= doc.lines)
      .map(([line, mark]) => ({ at: doc.line(line).from, mark }));
    if (now.marks !== shown.marks) {
      const decorations = Decoration.set(lines.flatMap(({ at, mark }) => MARKS[mark]?.range(at) ?? []));
      view.dispatch({ effects: marksSlot.reconfigure(EditorView.decorations.of(decorations)) });
      const main = lines.find(({ mark }) => mark === 3) ?? lines.find(({ mark }) => mark === 1);
      if (main) view.requestMeasure({ read: () => view.lineBlockAt(main.at), write: reveal });
    }
    shown = now;
  }

  /** The editor's own way would also scroll the page. */
  function reveal({ top, height }: { top: number; height: number }): void {
    const box = view.scrollDOM;
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + 2.5 * height - box.clientHeight), top - height);
  }

  return {
    element: view.contentDOM,
    update(control, state) {
      following = true;
      follow(control, state);
      following = false;
    },
  };
}
