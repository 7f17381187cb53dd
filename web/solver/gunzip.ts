// Reading a stream of bytes, gzipped or not, up to a limit.
import { nextTurn, SLICE_BYTES } from "../turn.js";
import { failure, InputError, LimitError } from "./errors.js";

export type Bytes = Uint8Array<ArrayBuffer>;

export const MOST_FILE_BYTES = 200_000_000;

export const tooLarge = () =>
  failure(LimitError, "A file may hold at most {size} MB, once it is unzipped.", { size: MOST_FILE_BYTES / 1e6 });

export async function gather(stream: ReadableStream<Bytes>, signal?: AbortSignal): Promise<Bytes> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size <= MOST_FILE_BYTES && !signal?.aborted) continue;
    await reader.cancel();
    signal?.throwIfAborted();
    throw tooLarge();
  }
  const bytes = new Uint8Array(size);
  size = 0;
  for (const chunk of chunks) {
    if (size > SLICE_BYTES) await nextTurn();
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return bytes;
}

/** The bytes as they are, unless they are gzipped. */
export async function gunzipIfNeeded(bytes: Uint8Array, signal?: AbortSignal): Promise<Uint8Array> {
  if (bytes.length > MOST_FILE_BYTES) throw tooLarge();
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return await gather(new Blob([bytes as Bytes]).stream().pipeThrough(new DecompressionStream("gzip")), signal);
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    throw failure(InputError, "The file is gzipped, but it is damaged or cut off.");
  }
}
