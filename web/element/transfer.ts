// Moves a request, a reply or a file, which may be a whole graph, out of the viewer or into it without holding up the page.
import { copyOf, inSlices, nextTurn, SLICE_BYTES } from "../turn.js";
import { instance, viewer } from "./viewer.js";

/** The viewer unpacks a reply and packs its next request in one go, which takes about this many times its size. */
const ROOM_FOR_A_REPLY = 3;
const MOST_ROOM_BYTES = 150_000_000;

export const copyOut = (address: number, size: number): Promise<Uint8Array> =>
  copyOf(size, (from, to) => instance.HEAPU8.subarray(address + from, address + to));

async function piecesOf(reply: Uint8Array | string): Promise<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  // A cut must not part a surrogate pair.
  const cut = (text: string, at: number): number => at + Number((text.codePointAt(at - 1) ?? 0) > 0xffff);
  await inSlices(reply.length, (from, to) =>
    pieces.push(
      typeof reply === "string"
        ? new TextEncoder().encode(reply.slice(cut(reply, from), cut(reply, to)))
        : reply.subarray(from, to),
    ),
  );
  return pieces;
}

/** The first write to a page of memory costs many times more than a copy, so it is made here, in slices. */
async function makeRoom(size: number): Promise<void> {
  const text = viewer.newText(size);
  const start = viewer.textStart(text) >>> 0;
  await inSlices(size, (from, to) => instance.HEAPU8.fill(0, start + from, start + to));
  viewer.freeText(text);
}

/** Gives a text of the viewer's, which the caller must pass on or free. */
export async function copyIn(reply: Uint8Array | string): Promise<number> {
  const pieces = await piecesOf(reply);
  const size = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const text = viewer.newText(size);
  let address = viewer.textStart(text) >>> 0;
  for (const piece of pieces) {
    if (size > SLICE_BYTES) await nextTurn();
    instance.HEAPU8.set(piece, address);
    address += piece.length;
  }
  if (size > SLICE_BYTES) await makeRoom(Math.min(MOST_ROOM_BYTES, ROOM_FOR_A_REPLY * size));
  return text;
}
