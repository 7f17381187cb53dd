// The editor in the figure's own colours.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import mono from "@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2";
import { tags } from "@lezer/highlight";

/** The face of the figure's listings, under a name that no page will have. */
const FAMILY = "Towers and Tours Mono";
const face = new FontFace(FAMILY, mono);

/** A shadow root cannot have faces of its own. */
export const addFace = (page: Document): void => void page.fonts.add(face);

export const look: Extension = [
  EditorView.theme({
    "&": { height: "100%", border: "1px solid var(--border)", borderRadius: "6px", background: "var(--paper)" },
    "&.cm-focused": { outline: "none", borderColor: "var(--accent)" },
    ".cm-scroller": {
      borderRadius: "inherit",
      font: `13.5px / 1.55 "${FAMILY}", ui-monospace, Consolas, monospace`,
      fontVariantLigatures: "none",
      scrollbarWidth: "thin",
    },
    ".cm-content": { caretColor: "var(--ink)", outline: "none" },
    ".cm-gutters": { border: "none", background: "var(--paper)", color: "var(--muted)" },
    ".cm-running": { background: "var(--soft)", boxShadow: "inset 3px 0 var(--accent)" },
    ".cm-waiting": { background: "var(--panel)", boxShadow: "inset 3px 0 var(--border)" },
    ".cm-fault": {
      background: "color-mix(in srgb, var(--bad) 14%, transparent)",
      boxShadow: "inset 3px 0 var(--bad)",
      textDecoration: "underline wavy var(--bad) 1px",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--keyword)" },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
        color: "var(--accent)",
      },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--mark)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];
