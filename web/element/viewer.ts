// The page's one instance of the viewer module, and its one WebGL canvas. src/wasm/viewer.cpp is the other side.
import create from "viewer-glue";
import { compileViewer } from "./assets.js";
import { browserText } from "./browser-text.js";

export type Entry =
  | "activate"
  | "authored"
  | "configure"
  | "create"
  | "destroy"
  | "draw_picture"
  | "errand_progress"
  | "errand_reply"
  | "errand_wanted"
  | "fail"
  | "frame"
  | "frame_svg"
  | "key"
  | "link"
  | "news"
  | "open"
  | "open_display"
  | "output"
  | "picture_svg"
  | "play"
  | "pointer"
  | "push"
  | "seek"
  | "setting"
  | "setting_names"
  | "state"
  | "surround"
  | "wheel"
  | "work";
export type Argument = number | boolean | string | Uint8Array;

type Instance = Record<`_tt_${Entry}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  specialHTMLTargets: Record<string, HTMLCanvasElement>;
  canvas: HTMLCanvasElement;
};

/** A context that keeps being lost is given up, and figures are shown as SVG. */
const RETRY_MS = 1000;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let instance: Instance;
let gl: WebGLRenderingContext | null = null;
let unavailable = false;
let openings: number[] = [];

export async function start(): Promise<void> {
  const compiled = await compileViewer();
  instance = (await new Promise<unknown>((resolve, reject) => {
    create({
      host: browserText(() => instance.HEAPU8),
      instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  })) as Instance;
}

/** Calls an entry point. Texts and bytes are pushed first, and the numbers are its parameters. */
export function call(entry: Entry, ...values: Argument[]): number {
  const numbers: number[] = [];
  for (const value of values) {
    if (typeof value === "number" || typeof value === "boolean") {
      numbers.push(Number(value));
      continue;
    }
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const address = instance._tt_push(bytes.length) >>> 0;
    instance.HEAPU8.set(bytes, address);
  }
  return instance[`_tt_${entry}`](...numbers);
}

export function callForText(entry: Entry, ...values: Argument[]): string {
  const size = call(entry, ...values);
  const address = call("output");
  return decoder.decode(instance.HEAPU8.subarray(address, address + size));
}

export function copyBytes(address: number, size: number): Uint8Array {
  return instance.HEAPU8.slice(address, address + size);
}

/**
 * Dear ImGui's renderer saves the GL state before each frame, to restore it after. Asking makes the page wait for
 * the GPU, and nothing else draws on this context, so the first answers hold for good.
 */
function answerStateQueries(context: WebGLRenderingContext): void {
  const ask = context.getParameter.bind(context);
  const answers = new Map<number, unknown>();
  context.getParameter = (name) => {
    if (!answers.has(name)) answers.set(name, ask(name));
    return answers.get(name);
  };
}

function openDisplay(): void {
  const now = performance.now();
  openings = [...openings.filter((time) => now - time < RETRY_MS), now];
  if (openings.length > 3) return;
  const canvas = document.createElement("canvas");
  gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (gl) answerStateQueries(gl);
  instance.canvas = canvas;
  instance.specialHTMLTargets["#canvas"] = canvas;
  unavailable = !gl || !call("open_display");
}

/**
 * Runs `draw` on the shared canvas, and copies the result to `target`. It returns false, without running `draw`,
 * where there is no WebGL.
 */
export function drawInto(target: HTMLCanvasElement, width: number, height: number, draw: () => void): boolean {
  if (!unavailable && (!gl || gl.isContextLost())) openDisplay();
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
