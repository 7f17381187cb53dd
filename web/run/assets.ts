// Where the engines' files come from. The offline script replaces this file.
import { failure } from "../solver/errors.js";
import { fetchFile } from "../solver/files.js";
import { IN_NODE } from "../solver/node.js";
import type { EngineName } from "./protocol.js";

/** The script, then what it needs. Each address is written out, so that a bundler can find it. */
const FILES: Record<EngineName, () => URL[]> = {
  python: () => [
    new URL("./python/engine.js", import.meta.url),
    new URL("./python/python.wasm", import.meta.url),
    new URL("./python/library.zip", import.meta.url),
  ],
  javascript: () => [
    new URL("./javascript/engine.js", import.meta.url),
    new URL("./javascript/quickjs.wasm", import.meta.url),
  ],
  clang: () => compilerIn("./clang/"),
};

/** The npm package lacks these, so a bundler must not look for them. */
const compilerIn = (folder: string): URL[] =>
  ["engine.js", "compiler.bin", "library.bin"].map((name) => new URL(folder + name, import.meta.url));

async function download(address: URL, onBytes: (count: number) => void): Promise<Uint8Array> {
  const file = await fetchFile(address);
  if (file instanceof Uint8Array) return file;
  // Some hosts answer for a missing file with their front page.
  if (file.headers.get("Content-Type")?.startsWith("text/html"))
    throw failure(Error, "the server answered with a page");
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(file.body?.pipeThrough(counter)).arrayBuffer());
}

export async function fetchEngine(language: EngineName, onFraction: (fraction: number) => void): Promise<Uint8Array[]> {
  let received = 0;
  const onBytes = (count: number) => {
    received += count;
    onFraction(Math.min(1, received / ENGINE_BYTES[language]));
  };
  const downloadAll = (addresses: URL[]) => Promise.all(addresses.map((address) => download(address, onBytes)));
  try {
    return await downloadAll(FILES[language]());
  } catch (cause) {
    if (language === "clang" && IN_NODE) {
      return downloadAll(compilerIn("../../towers-and-tours-clang/")).catch(() => {
        throw failure(Error, "C and C++ need the package towers-and-tours-clang. Install it beside this one.");
      });
    }
    if (language === "clang") {
      throw failure(
        Error,
        "C and C++ cannot be run here, because the compiler could not be loaded ({cause}). This site may have left out the folder clang. You can run the program yourself, and paste what it prints into Check.",
        { cause },
      );
    }
    throw language === "python"
      ? failure(
          Error,
          "Python cannot be run here, because its files could not be loaded ({cause}). This site may have left out the folder python. You can run the program yourself, and paste what it prints into Check.",
          { cause },
        )
      : failure(
          Error,
          "JavaScript cannot be run here, because its files could not be loaded ({cause}). You can run the program yourself, and paste what it prints into Check.",
          { cause },
        );
  }
}
