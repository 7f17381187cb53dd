// Moves a request or a reply, which may be a whole graph, out of the viewer or into it without holding up the page.
import { nextTurn } from "../turn.js";
import { instance, viewer } from "./viewer.js";

const SLICE_BYTES = 1 << 20;
/** The viewer unpacks a reply and packs its next request in one go, which takes about this many times its size. */
const ROOM_FOR_A_REPLY = 3;
const MOST_ROOM_BYTES = 150_000_000;

async function inSlices(size: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < size; from += SLICE_BYTES) {
    if (from > 0) await nextTurn();
    work(from, Math.min(size, from + SLICE_BYTES));
  }
}

/** A new text of the viewer's, filled by `fill`. */
async function newText(size: number, fill: (slice: Uint8Array, from: number) => void): Promise<number> {
  const text = viewer.newText(size);
  const start = viewer.textStart(text) >>> 0;
  await inSlices(size, (from, to) => fill(instance.HEAPU8.subarray(start + from, start + to), from));
  return text;
}

export async function copyOut(address: number, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  await inSlices(size, (from, to) => bytes.set(instance.HEAPU8.subarray(address + from, address + to), from));
  return bytes;
}

/** Gives a text that the caller must pass on or free. */
export async function copyIn(reply: Uint8Array | string): Promise<number> {
  const large = reply.length > SLICE_BYTES;
  if (large) await nextTurn();
  const bytes = typeof reply === "string" ? new TextEncoder().encode(reply) : reply;
  const text = await newText(bytes.length, (slice, from) => slice.set(bytes.subarray(from, from + slice.length)));
  // The first write to a page of memory costs many times more than a copy, so that too is done here, in slices.
  const room = Math.min(MOST_ROOM_BYTES, ROOM_FOR_A_REPLY * bytes.length);
  if (large) viewer.freeText(await newText(room, (slice) => slice.fill(0)));
  return text;
}
