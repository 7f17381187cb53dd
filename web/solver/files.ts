// Getting the bytes of a file from its address.
import { InputError, LimitError, messageOf } from "./errors.js";
import { type Bytes, gather, gunzipIfNeeded, MOST_FILE_BYTES, tooLarge } from "./gunzip.js";

/** Node's `fetch` does not read files, so there a `file:` address gives the bytes themselves. */
export async function fetchFile(address: URL | string, signal?: AbortSignal): Promise<Response | Bytes> {
  const inNode = (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node;
  if (inNode && String(address).startsWith("file:")) {
    const name = ["node", "fs/promises"].join(":");
    const files = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    if ((await files.stat(new URL(address))).size > MOST_FILE_BYTES) throw tooLarge();
    return files.readFile(new URL(address), { signal });
  }
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** The unzipped bytes of the file that the setting `src` names. */
export async function readSource(address: URL | string, signal?: AbortSignal): Promise<Uint8Array> {
  let bytes: Bytes;
  try {
    const file = await fetchFile(address, signal);
    bytes = file instanceof Uint8Array ? file : await gather(file.body ?? new Blob().stream(), signal);
  } catch (error) {
    if (error instanceof LimitError || signal?.aborted) throw error;
    throw new InputError(
      `src must be the URL of a graph file, and “${address}” could not be read: ${messageOf(error)}.`,
    );
  }
  return gunzipIfNeeded(bytes, signal);
}
