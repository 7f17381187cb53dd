// assets.ts for the offline script, which has the module inside it.
import bytes from "viewer.wasm";

const script = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

export function folder(): string {
  return script.replace(/[^/]*$/, "");
}

export function compileViewer(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes);
}
