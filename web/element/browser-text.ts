// Draws the icons and the text that the viewer's fonts lack: src/ui/host.h, from this side.
import { Icon } from "../generated/viewer.js";
import { ICON_SIZE, ICON_STROKE, ICONS } from "./icons.js";
import { instance, viewer } from "./viewer.js";

const SANS = "Inter, system-ui, sans-serif";
/** By scene::Face. */
const FACES = [`400 SIZE ${SANS}`, `600 SIZE ${SANS}`, "400 SIZE ui-monospace, Consolas, monospace"];
const FIRST_ICON = 0xe000;
const ICON_IN_EMS = 1.25;
/** From the middle of a line down to its baseline, as in src/scene/text_layout.h. */
const BASELINE_DROP = 0.364;
const IN_LARGER_FACES = /^[\u00a0-\u017f\u0386-\u03ce\u0400-\u045f\u1ea0-\u1ef9•←↔↑↓≤≥≈ⁿ]$/;

const decoder = new TextDecoder();
let scratch: CanvasRenderingContext2D | undefined;
let fetched: Promise<void> | undefined;

/** Its `pending` is true while larger faces are on their way, and it fires `load` when they have come. */
export const faces = Object.assign(new EventTarget(), { pending: false });

export function loadLargerFaces(): Promise<void> {
  faces.pending ||= !fetched;
  fetched ??= import("./letters.js")
    .then(({ FACES: files }) => {
      for (const [face, file] of files.entries()) viewer.replaceFace(face, file);
    })
    // The browser's own letters will do.
    .catch(() => {})
    .finally(() => {
      faces.pending = false;
      faces.dispatchEvent(new Event("load"));
    });
  return fetched;
}

export function scratchContext(): CanvasRenderingContext2D {
  scratch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return scratch;
}

function withFont(face: number, size: number): CanvasRenderingContext2D {
  const context = scratchContext();
  context.font = (FACES[face] ?? "").replace("SIZE", `${size}px`);
  return context;
}

const read = (address: number, length: number): string =>
  decoder.decode(instance.HEAPU8.subarray(address, address + length));
const iconOf = (text: string): number => text.charCodeAt(0) - FIRST_ICON;

/** The host's `textWidth`, given a way to measure all but the icons. */
export const textMeasurer =
  (measure: (text: string, face: number, size: number) => number) =>
  (address: number, length: number, face: number, size: number): number => {
    const text = read(address, length);
    if (ICONS[iconOf(text)]) return size * (iconOf(text) >= Icon.dot ? 0.95 : ICON_IN_EMS);
    return measure(text, face, size);
  };

function measureInBrowser(text: string, face: number, size: number): number {
  if (IN_LARGER_FACES.test(text)) loadLargerFaces();
  return withFont(face, size).measureText(text).width;
}

function drawText(
  address: number,
  length: number,
  face: number,
  size: number,
  x: number,
  y: number,
  width: number,
  height: number,
  pixels: number,
): void {
  const context = scratchContext();
  Object.assign(context.canvas, { width, height });
  const text = read(address, length);
  const icon = ICONS[iconOf(text)];
  if (icon) {
    const scale = (size * ICON_IN_EMS) / ICON_SIZE;
    context.setTransform(scale, 0, 0, scale, x, Math.round(y - size * (BASELINE_DROP + ICON_IN_EMS / 2)));
    Object.assign(context, { lineWidth: ICON_STROKE, lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(icon[0]));
    context.fill(new Path2D(icon[1]));
  } else {
    withFont(face, size).fillText(text, x, y);
  }
  const { data } = context.getImageData(0, 0, width, height);
  for (let i = 0; i < data.length; i += 4) data.fill(255, i, i + 3);
  instance.HEAPU8.set(data, pixels);
}

export const browserText = (): object => ({ textWidth: textMeasurer(measureInBrowser), drawText });
