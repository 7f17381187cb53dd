// Passes pointers, the wheel and keys to a figure, and leaves the page whatever the figure does not use.
import type { Argument, Entry } from "./viewer.js";

/** ui::FigureView::Pointer. */
export const POINTER = { down: 0, move: 1, up: 2, cancel: 3, lift: 4 };
const PIXELS_PER_LINE = 16;

type Send = (entry: Entry, ...values: Argument[]) => boolean;

/** Real form fields look after their own input. */
function isForField(event: Event): boolean {
  return event.target instanceof Element && event.target.closest(".sheet, textarea") !== null;
}

export function listenForInput(frame: HTMLElement, picture: HTMLElement, send: Send): void {
  let holdsTouch = false;
  const engaged = (): boolean => frame.matches(":focus-within");
  const placeOf = (event: MouseEvent): [number, number] => {
    // The page may have scaled the figure with a transform.
    const { left, top, width, height } = frame.getBoundingClientRect();
    return [
      ((event.clientX - left) * frame.clientWidth) / width,
      ((event.clientY - top) * frame.clientHeight) / height,
    ];
  };
  const pointer = (action: number, event: PointerEvent): boolean =>
    send("pointer", action, event.pointerId, ...placeOf(event), engaged());

  frame.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isForField(event)) return;
    if (event.isTrusted) frame.setPointerCapture(event.pointerId);
    holdsTouch = pointer(POINTER.down, event);
  });
  frame.addEventListener("pointermove", (event) => pointer(isForField(event) ? POINTER.cancel : POINTER.move, event));
  frame.addEventListener("pointerup", (event) => {
    if (event.button !== 0 || isForField(event)) return;
    pointer(POINTER.up, event);
    if (event.pointerType === "touch" && !engaged()) picture.focus({ preventScroll: true });
  });
  frame.addEventListener("pointercancel", (event) => pointer(POINTER.cancel, event));
  frame.addEventListener("pointerleave", (event) =>
    pointer(event.pointerType === "touch" ? POINTER.lift : POINTER.cancel, event),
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
      if (isForField(event)) return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      if (send("wheel", ...placeOf(event), pixels, event.ctrlKey || event.metaKey, engaged())) event.preventDefault();
    },
    { passive: false },
  );

  frame.addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing || isForField(event)) return;
    const onPicture = event.target === picture || (event.key === " " && event.target instanceof HTMLInputElement);
    if (!send("key", event.key, event.shiftKey, event.ctrlKey || event.metaKey, onPicture)) return;
    event.preventDefault();
    // A slide deck would turn its page on the same key.
    event.stopPropagation();
  });
}
