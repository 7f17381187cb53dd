// Passes pointers, the wheel and keys to a figure, and leaves the page whatever the figure does not use.
import { Pointer } from "../generated/viewer.js";
import { coverWindow, isForDeck } from "./presenting.js";
import type { Driven } from "./state.js";
import { viewer } from "./viewer.js";

const PIXELS_PER_LINE = 16;

/** Real form fields look after their own input, and so do the twin's controls while they are visible. */
function isForField({ target, type }: Event): boolean {
  return (target as Element).closest(`.sheet, .field, .warning${type === "keydown" ? "" : ", .plain .twin"}`) !== null;
}

export function listenForInput(
  frame: HTMLElement,
  picture: HTMLElement,
  figure: Driven,
  size: () => { width: number; height: number },
): void {
  const { view } = figure;
  let holdsTouch = false;
  const engaged = (): boolean => frame.matches(":focus-within");
  const placeOf = (event: MouseEvent): [number, number] => {
    // The page may have scaled the figure with a transform.
    const { left, top, width, height } = frame.getBoundingClientRect();
    return [((event.clientX - left) * size().width) / width, ((event.clientY - top) * size().height) / height];
  };
  /** Presses take effect at once. Pointers move more often than frames are drawn, so that waits for the next one. */
  const pointer = (action: Pointer, event: PointerEvent): boolean => {
    if (!frame.isConnected) return false;
    const held = viewer.pointer(view, action, event.pointerId, ...placeOf(event), engaged());
    if (action === Pointer.move) figure.requestFrame();
    else figure.tell(() => {});
    return held;
  };

  frame.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isForField(event)) return;
    if (event.isTrusted) frame.setPointerCapture(event.pointerId);
    holdsTouch = pointer(Pointer.down, event);
  });
  frame.addEventListener("pointermove", (event) => isForField(event) || pointer(Pointer.move, event));
  frame.addEventListener("pointerover", (event) => isForField(event) && pointer(Pointer.cancel, event));
  frame.addEventListener("pointerup", (event) => {
    if (event.button !== 0 || isForField(event)) return;
    pointer(Pointer.up, event);
    if (event.pointerType === "touch" && !engaged()) picture.focus({ preventScroll: true });
  });
  frame.addEventListener("pointercancel", (event) => pointer(Pointer.cancel, event));
  frame.addEventListener("pointerleave", (event) =>
    pointer(event.pointerType === "touch" ? Pointer.lift : Pointer.cancel, event),
  );
  // A touch scrolls the page, unless the pointer that came just before it took hold of something.
  frame.addEventListener(
    "touchstart",
    (event) => {
      if (holdsTouch && event.cancelable && !isForField(event)) event.preventDefault();
    },
    { passive: false },
  );

  // The click that would follow a tap could land on a sheet that the tap has just opened.
  frame.addEventListener("touchend", (event) => {
    if (event.cancelable && !isForField(event)) event.preventDefault();
  });

  frame.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      if (
        isForField(event) ||
        !viewer.wheel(view, ...placeOf(event), pixels, event.ctrlKey || event.metaKey, engaged())
      )
        return;
      event.preventDefault();
      figure.requestFrame();
    },
    { passive: false },
  );

  frame.addEventListener("keydown", (event) => {
    // A slide deck would turn its page on a key that is typed or used here.
    if (isForField(event)) event.stopPropagation();
    if (event.altKey || event.isComposing || isForField(event) || isForDeck(event, figure)) return;
    const onPicture = event.target === picture || (event.key === " " && event.target instanceof HTMLInputElement);
    if (!viewer.key(view, event.key, event.shiftKey, event.ctrlKey || event.metaKey, onPicture)) {
      if (event.key === "Escape") coverWindow(frame, false);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    figure.tell(() => {});
  });
}
