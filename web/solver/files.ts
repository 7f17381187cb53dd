// Getting a file from its address.
import type { Translate } from "../language/translate.js";
import { failure, InputError, LimitError, reworded } from "./errors.js";
import { type Bytes, gather, gunzipIfNeeded, MOST_FILE_BYTES, tooLarge } from "./gunzip.js";
import { IN_NODE, importFromNode } from "./node.js";

/** Node's `fetch` does not read files, so there a `file:` address gives the bytes themselves. */
export async function fetchFile(address: URL | string, signal?: AbortSignal): Promise<Response | Bytes> {
  if (IN_NODE && !URL.canParse(String(address)))
    throw failure(Error, "a path is not a URL. Give a file: URL, or the bytes as graph");
  if (IN_NODE && String(address).startsWith("file:")) {
    const files = await importFromNode("fs/promises");
    if ((await files.stat(new URL(address))).size > MOST_FILE_BYTES) throw tooLarge();
    return files.readFile(new URL(address), { signal });
  }
  const response = await fetch(address, { signal });
  if (!response.ok) throw failure(Error, "the server answered {status}", { status: response.status });
  return response;
}

function whyUnread(address: string, cause: unknown): Error {
  // Of a fetch that is barred, a browser says only that it failed.
  const barred = cause instanceof TypeError;
  if (barred && globalThis.location?.protocol === "file:" && !/^(https?:|data:)/i.test(address)) {
    return failure(
      InputError,
      "A page that is opened from a folder may not read “{address}”. Put the graph's text in the page, or serve the folder over HTTP.",
      { address },
    );
  }
  if (barred && globalThis.origin === "null") {
    return failure(
      InputError,
      "A page in a folder or a sandboxed iframe may read “{address}” only if its server sends Access-Control-Allow-Origin. Give the graph's text as graph instead.",
      { address },
    );
  }
  return failure(InputError, "src must be the URL of a graph file, and “{address}” could not be read: {cause}.", {
    address,
    cause,
  });
}

/** The file that the setting `src` names, unzipped. */
export async function readSource(address: string, signal?: AbortSignal, t?: Translate): Promise<Uint8Array> {
  try {
    const file = await fetchFile(address, signal);
    const bytes = file instanceof Uint8Array ? file : await gather(file.body ?? new Blob().stream(), signal);
    return await gunzipIfNeeded(bytes, signal);
  } catch (error) {
    const explained = error instanceof LimitError || error instanceof InputError || signal?.aborted;
    const refusal = explained ? error : whyUnread(address, error);
    throw t ? reworded(refusal, t) : refusal;
  }
}
