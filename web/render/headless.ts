// The viewer with no window: it lays a figure out and writes its SVG, and draws nothing.

import { textMeasurer } from "../element/browser-text.js";
import { Errands } from "../element/errands.js";
import { FACES } from "../element/letters.js";
import { giveLanguage } from "../element/speech.js";
import type { News, State } from "../element/state.js";
import { startViewer, viewer } from "../element/viewer.js";
import { EventType } from "../generated/viewer.js";
import { type Language, loadLanguage, wishIn } from "../language/language.js";
import type { Puzzle } from "../puzzles.js";
import { compileFile } from "../solver/assets.js";
import { reviveError } from "../solver/errors.js";
import type { RunOptions } from "../solver/types.js";
import { nextTurn } from "../turn.js";

const NO_COLOUR = -1;
const WIDE_LETTER = /\p{Extended_Pictographic}|[\u2e80-\ud7af\uff00-\uff60]/u;

let starting: Promise<void> | undefined;

/** For what our fonts lack. The SVG states each text's length, so the reader's font is fitted to the estimate. */
function estimateWidth(text: string, _face: number, size: number): number {
  const letters = [...text.replace(/[\p{M}\p{Cf}]/gu, "")];
  return size * letters.reduce((ems, letter) => ems + (WIDE_LETTER.test(letter) ? 1 : 0.56), 0);
}

async function start(): Promise<void> {
  const compiled = await compileFile(new URL("./viewer.wasm", import.meta.url));
  await startViewer(compiled, { textWidth: textMeasurer(estimateWidth), drawText() {} });
  for (const [face, file] of FACES.entries()) viewer.replaceFace(face, file);
}

/** Works, and runs the figure's errands, until it has nothing left to wait for. */
async function settle(view: number, language: Language, { signal, onProgress }: RunOptions): Promise<State> {
  let wake = (): void => {};
  const tell = (action: () => void): void => {
    action();
    wake();
  };
  const errands = new Errands({ view, language, tell });
  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  let posted: number[] = [];
  try {
    for (;;) {
      signal?.throwIfAborted();
      const more = viewer.work(view);
      viewer.frame(view, 0, 1, false);
      const news = JSON.parse(viewer.news(view)) as News;
      for (const { type, name, text } of news.events)
        if (type === EventType.error) throw reviveError({ name, message: text });
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      for (const errand of news.errands) {
        posted.push(errand.id);
        errands.start(errand).then(() => {
          posted = posted.filter((id) => id !== errand.id);
          wake();
        });
      }
      errands.cancelUnless((id) => viewer.errandWanted(view, id));
      if (!more && posted.length === 0) return JSON.parse(viewer.state(view, false));
      onProgress?.({ stage: "solving" });
      await (more ? nextTurn() : woken);
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    errands.cancelUnless(() => false);
  }
}

/** What an element of this size with this query gives as `toSVG()`. */
export async function svgOf(
  puzzle: Puzzle,
  query: string,
  width: number,
  height: number,
  run: RunOptions,
): Promise<string> {
  starting ??= start().catch((error) => {
    starting = undefined;
    throw error;
  });
  await starting;
  const link = new URLSearchParams(query);
  const language = await loadLanguage(wishIn((name) => link.get(name)));
  const view = viewer.create(puzzle);
  try {
    giveLanguage(view, language);
    viewer.surround(view, width, height, false, true, NO_COLOUR, NO_COLOUR, NO_COLOUR);
    viewer.open(view, query);
    return viewer.pictureSvg(view, (await settle(view, language, run)).step, 1);
  } finally {
    viewer.destroy(view);
  }
}
