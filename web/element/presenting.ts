// What a lecture needs: full screen, a clicker, and figures that keep step with each other.
import type { Driven } from "./state.js";

/** The keys of reveal.js, which are those that clickers send. */
const ONWARD = /^(ArrowRight|ArrowDown|PageDown|n| )$/;
const BACKWARD = /^(ArrowLeft|ArrowUp|PageUp|p)$/;

/** Where there is no full screen, as on an iPhone and in most iframes. The top layer is free of the page's transforms. */
export function coverWindow(frame: HTMLElement, on: boolean): void {
  frame.popover = frame.classList.toggle("covering", on) ? "manual" : null;
  if (on) frame.showPopover?.();
}

export async function toggleFullScreen(frame: HTMLElement): Promise<void> {
  if (frame.matches(".covering")) return coverWindow(frame, false);
  const leaving = frame.matches(":fullscreen");
  try {
    await (leaving ? frame.ownerDocument.exitFullscreen() : frame.requestFullscreen());
  } catch {
    // A second press is refused while the first is under way, which is no sign that there is no full screen.
    if (!leaving && !frame.matches(":fullscreen")) coverWindow(frame, true);
  }
}

/** A deck keeps its other slides, and the fragments to come, in place but unseen. */
export const isOffStage = (host: Element): boolean =>
  host.closest(".reveal:not(.overview) section:is(.past, .future)") !== null ||
  getComputedStyle(host).visibility === "hidden";

const directionOf = ({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): number =>
  altKey || ctrlKey || metaKey ? 0 : BACKWARD.test(key) || (key === " " && shiftKey) ? -1 : Number(ONWARD.test(key));

/** A figure may still have the focus when the lecturer takes up the clicker, and when its slide has gone. */
export const isForDeck = (event: KeyboardEvent, { host }: Driven): boolean =>
  host.closest(".reveal") !== null &&
  (isOffStage(host) || (host.hasAttribute("range") && directionOf(event) !== 0 && event.key !== " "));

const onSlides = new WeakMap<Element, Driven>();

/** In reveal.js, the steps of a figure's `range` take their turn among the slide's fragments. */
export function stepWithClicker(figure: Driven, signal: AbortSignal): void {
  const { host } = figure;
  const step = (event: KeyboardEvent): void => {
    const by = directionOf(event);
    const slide = host.closest(".reveal:not(.overview, .paused) section.present");
    const typing = (event.composedPath()[0] as Element).closest?.(
      "input:not(.twin), textarea, select, [contenteditable], .sheet",
    );
    if (!by || !slide || typing || isOffStage(host) || (event.target === host && !isForDeck(event, figure))) return;
    const hasTurn = (element: Element): boolean => {
      const state = element.matches("[range]:not([sync])") && onSlides.get(element)?.state;
      if (state && !isOffStage(element) && state.step !== (by > 0 ? state.last : state.first)) return true;
      return element.matches(by > 0 ? ".fragment:not(.visible)" : ".fragment.visible");
    };
    if ([...slide.querySelectorAll(".fragment, [range]")].filter(hasTurn).at(by > 0 ? 0 : -1) !== host) return;
    const next = BigInt(figure.state.step) + BigInt(by);
    if (next < BigInt(figure.state.first) || next > BigInt(figure.state.last)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    figure.play(false);
    figure.seek(String(next));
  };
  if (!host.closest(".reveal")) return;
  onSlides.set(host, figure);
  host.ownerDocument.addEventListener("keydown", step, { capture: true, signal });
}

/** Follows the figure that `sync` names, which may come and go. */
export function followSteps(figure: Driven, signal: AbortSignal): void {
  const { host } = figure;
  const root = host.getRootNode() as Document | ShadowRoot;
  let following = false;
  let revision = -1;
  const follow = ({ target }: Event): void => {
    const leader = root.getElementById(host.getAttribute("sync")?.trim() ?? "") as { step?: bigint } | null;
    if (!leader || following || (target !== leader && target !== host) || leader.step === undefined) return;
    // Its own change of settings starts it again, and its own steps are the reader's.
    if (target === host && figure.state.revision === revision) return;
    revision = figure.state.revision;
    following = true;
    if (String(leader.step) !== figure.state.step) figure.seek(String(leader.step));
    following = false;
  };
  // Events do not bubble, but they are captured.
  root.addEventListener("change", follow, { capture: true, signal });
}
