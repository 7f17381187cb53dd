// Where the viewer's files are. The offline script has its own version of this module.
import { compileResponse } from "../compile.js";

/** The folder that holds dist/. */
export function folder(): string {
  return import.meta.url.replace(/[^/]*$/, "");
}

export async function compileViewer(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("./viewer.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return compileResponse(response);
}
