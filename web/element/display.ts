// The one WebGL canvas that all figures are drawn on.
import { nextTurn } from "../turn.js";
import { compileViewer } from "./assets.js";
import { browserText, scratchContext } from "./browser-text.js";
import { instance, startViewer, viewer } from "./viewer.js";

/** While a context is lost faster than this, figures are shown as SVG. */
const MOST_OPENINGS_A_SECOND = 3;

let gl: WebGLRenderingContext | null = null;
let unavailable = false;
let openings: number[] = [];

function newCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return canvas;
}

function giveCanvas(canvas: HTMLCanvasElement): void {
  instance.canvas = instance.specialHTMLTargets["#canvas"] = canvas;
}

/** A browser's first context of each kind is slow to make, so each has a task of its own while the module downloads. */
async function firstCanvas(): Promise<HTMLCanvasElement> {
  await nextTurn();
  scratchContext();
  await nextTurn();
  return newCanvas();
}

export async function start(): Promise<void> {
  const [compiled, canvas] = await Promise.all([compileViewer(), firstCanvas()]);
  await startViewer(compiled, browserText());
  // SDL resizes its canvas, which would wait for the GPU if that had a context.
  giveCanvas(document.createElement("canvas"));
  viewer.openWindow();
  giveCanvas(canvas);
  // One that was lost during the download is replaced at the first frame.
  if (!gl?.isContextLost()) unavailable = !gl || !viewer.openDisplay();
  await nextTurn();
}

function openDisplay(): void {
  const now = performance.now();
  openings = openings.filter((time) => now - time < 1000);
  if (openings.length >= MOST_OPENINGS_A_SECOND) return;
  openings.push(now);
  giveCanvas(newCanvas());
  unavailable = !gl || !viewer.openDisplay();
}

/**
 * Runs `draw` on the shared canvas, and copies the result to `target`. It returns false, without running `draw`,
 * where there is no WebGL.
 */
export function drawInto(target: HTMLCanvasElement, width: number, height: number, draw: () => void): boolean {
  if (!unavailable && gl?.isContextLost()) openDisplay();
  if (unavailable || !gl || gl.isContextLost()) return false;
  const { canvas } = instance;
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  if (gl.drawingBufferWidth < canvas.width || gl.drawingBufferHeight < canvas.height) {
    // Too large for this device. The next figure starts from a small one.
    Object.assign(canvas, { width: 1, height: 1 });
    return false;
  }
  draw();
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  target
    .getContext("2d", { alpha: false })
    ?.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
  return true;
}
