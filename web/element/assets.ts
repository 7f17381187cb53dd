// Where the viewer's files are. The offline script has its own version of this module.

/** The folder that holds dist/. */
export function folder(): string {
  return import.meta.url.replace(/[^/]*$/, "");
}

export async function compileViewer(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("./viewer.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  // Streaming needs the right type, which some hosts do not send.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
