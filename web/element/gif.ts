// An animated GIF of a range of steps. It is loaded only when a reader asks for one.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Translate } from "../language/translate.js";
import type { State } from "./state.js";

export interface Filmed {
  readonly state: State;
  readonly t: Translate;
  /** The picture `progress` of the way to `step`, at `ratio` pixels for each CSS pixel. */
  paint(step: bigint, progress: number, ratio: number): Promise<HTMLCanvasElement>;
}

const MOST_STEPS = 300n;
const MOST_FRAMES = 200;
const MOST_FRAMES_A_STEP = 8;
const MOST_COLOURS = 255;
/** The GIF format's code for leaving a frame in place under the next. */
const KEEP_FRAME = 1;
const WIDEST = 800;
const REST_AT_ENDS_MS = 1200;
const SHORTEST_FRAME_MS = 20;

function readRange(text: string, last: bigint, { t }: Filmed): [bigint, bigint] {
  const [, from, to] = /^\s*(\d{1,70})\s*[-–]\s*(\d{1,70})\s*$/.exec(text) ?? [];
  if (from === undefined || to === undefined || BigInt(from) > BigInt(to) || BigInt(to) > last) {
    throw new Error(t("The steps must be a range within {range}.", { range: `0-${last}` }));
  }
  if (BigInt(to) - BigInt(from) > MOST_STEPS)
    throw new Error(t("A GIF may have at most {most} steps.", { most: Number(MOST_STEPS) }));
  return [BigInt(from), BigInt(to)];
}

/** Writes each frame as its changes to the one before, which is what keeps the file small. */
class Film {
  readonly #gif = GIFEncoder();
  #before: Uint32Array | undefined;

  add(canvas: HTMLCanvasElement, delay: number): void {
    const { width, height } = canvas;
    const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const places: number[] = [];
    for (let i = 0; i < pixels.length; i++) if (i === 0 || pixels[i] !== this.#before?.[i]) places.push(i);
    const changed = new Uint8ClampedArray(Uint32Array.from(places, (place) => pixels[place] as number).buffer);
    const palette = quantize(changed, MOST_COLOURS);
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    applyPalette(changed, palette).forEach((index, i) => {
      indices[places[i] as number] = index;
    });
    this.#gif.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      transparent: true,
      transparentIndex: palette.length,
      dispose: KEEP_FRAME,
      delay: Math.max(SHORTEST_FRAME_MS, delay),
    });
    this.#before = pixels;
  }

  finish(): Blob {
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: "image/gif" });
  }
}

export async function animate(figure: Filmed, range: string, report: (fraction: number) => void): Promise<Blob> {
  const [first, last] = readRange(range, BigInt(figure.state.last), figure);
  const stepMs = 1000 / figure.state.speed;
  const fitting = Math.min(MOST_FRAMES_A_STEP, MOST_FRAMES / Number(last - first), stepMs / (2 * SHORTEST_FRAME_MS));
  const frames = Math.max(1, Math.floor(fitting));
  const ratio = Math.min(1.5, WIDEST / (await figure.paint(first, 1, 1)).width);
  const film = new Film();
  const add = async (step: bigint, progress: number, delay: number): Promise<void> => {
    film.add(await figure.paint(step, progress, ratio), delay);
    await new Promise((resolve) => setTimeout(resolve));
  };

  await add(first, 1, REST_AT_ENDS_MS);
  const frameMs = Math.min(stepMs * 0.8, 640) / frames;
  for (let step = first + 1n; step <= last; step++) {
    report(Number(step - first - 1n) / Number(last - first));
    for (let frame = 1; frame < frames; frame++) await add(step, frame / frames, frameMs);
    await add(step, 1, step === last ? REST_AT_ENDS_MS : stepMs - frameMs * (frames - 1));
  }
  return film.finish();
}
