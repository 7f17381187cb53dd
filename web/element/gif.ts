// An animated GIF of a range of steps. It is loaded only when a reader asks for one.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Exportable } from "./share.js";

const MOST_STEPS = 300n;
const MOST_FRAMES = 320;
const MOST_FRAMES_A_STEP = 8;
const WIDEST = 800;
const REST_AT_ENDS_MS = 1200;
const SHORTEST_FRAME_MS = 20;

function readRange(text: string, last: bigint): [bigint, bigint] {
  const [, from, to] = /^\s*(\d{1,70})\s*[-–]\s*(\d{1,70})\s*$/.exec(text) ?? [];
  if (from === undefined || to === undefined || BigInt(from) > BigInt(to) || BigInt(to) > last) {
    throw new Error(`The steps must be a range within 0-${last}.`);
  }
  if (BigInt(to) - BigInt(from) > MOST_STEPS) throw new Error(`A GIF may have at most ${MOST_STEPS} steps.`);
  return [BigInt(from), BigInt(to)];
}

export async function animate(figure: Exportable, range: string): Promise<Blob> {
  const [first, last] = readRange(range, BigInt(figure.state.last));
  const stepMs = 1000 / figure.state.speed;
  const fitting = Math.min(MOST_FRAMES_A_STEP, MOST_FRAMES / Number(last - first), stepMs / (2 * SHORTEST_FRAME_MS));
  const frames = Math.max(1, Math.floor(fitting));
  const ratio = Math.min(1.5, WIDEST / (await figure.paint(first, 1, 1)).width);
  const gif = GIFEncoder();
  const add = async (step: bigint, progress: number, delay: number): Promise<void> => {
    const canvas = await figure.paint(step, progress, ratio);
    const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    const palette = quantize(data, 128);
    gif.writeFrame(applyPalette(data, palette), canvas.width, canvas.height, {
      palette,
      delay: Math.max(SHORTEST_FRAME_MS, delay),
    });
    await new Promise((resolve) => setTimeout(resolve));
  };

  await add(first, 1, REST_AT_ENDS_MS);
  const frameMs = Math.min(stepMs * 0.8, 640) / frames;
  for (let step = first + 1n; step <= last; step++) {
    for (let frame = 1; frame < frames; frame++) await add(step, frame / frames, frameMs);
    await add(step, 1, step === last ? REST_AT_ENDS_MS : stepMs - frameMs * (frames - 1));
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
