// What scripts/bundle-run.mjs provides.
declare module "*.py" {
  const source: string;
  export default source;
}

/** The parts of the package `pyodide` that are used. Its own declarations need Node's, and leave the module out. */
declare module "pyodide-loader" {
  export interface Python {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    FS: {
      streams: ({ fd: number } | null)[];
      writeFile(path: string, data: string): void;
      close(stream: object): void;
    };
    stringToNewUTF8(text: string): number;
    stackSave(): number;
    stackRestore(pointer: number): void;
    _PyRun_SimpleString(code: number): number;
    _Py_SetRecursionLimit(limit: number): void;
  }

  interface Settings {
    instantiateWasm(imports: { env: Record<string, unknown> }, receive: unknown): unknown;
  }

  export function loadPyodide(options: {
    createPyodideModule(settings: Settings): Promise<unknown>;
    [option: string]: unknown;
  }): Promise<{ _module: Python; runPython(code: string): void; setInterruptBuffer(buffer: Int32Array): void }>;
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<unknown>;
}

/** The `info` of Pyodide's list of packages, none of which are served. */
declare const PYODIDE_INFO: object;
/** web/run/javascript/guest as one script. */
declare const GUEST_SOURCE: string;
/** The compiler's small modules, in Base64. */
declare const CLANG_MODULES: Record<string, string>;
/** The size of all the files of each engine. */
declare const ENGINE_BYTES: Record<"python" | "javascript" | "clang", number>;

declare module "*.h" {
  const source: string;
  export default source;
}

declare module "program-texts" {
  const texts: Record<string, Record<string, string>>;
  export default texts;
}
