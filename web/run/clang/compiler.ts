// Clang and its linker, with the headers that learners expect.
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { Meter } from "../meter.js";
import type { Job } from "../protocol.js";
import { adapted } from "./dialects.js";
import conio from "./include/conio.h";
import everything from "./include/everything.h";
import prelude from "./include/tt.h";

export type Compiled = { module: WebAssembly.Module; errors?: undefined } | { module?: undefined; errors: string };

const STACK_BYTES = 16 * 2 ** 20;
const INCLUDE = {
  ...Object.fromEntries(["conio.h", "dos.h", "windows.h"].map((name) => [name, conio])),
  ...Object.fromEntries(["process.h", "stdafx.h", "pch.h"].map((name) => [name, "#include <stdlib.h>\n"])),
  "iostream.h": "#include <iostream>\nusing std::cin, std::cout, std::endl;\n",
  bits: { "stdc++.h": everything },
  "tt.h": prelude,
};
const MOST_ADAPTATIONS = 6;
/** What older compilers let pass, and textbooks still have. */
const LENIENT = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
  "return-mismatch",
  "register",
  "narrowing",
  "non-pod-varargs",
];
const CHECKS = ["array-bounds", "null", "integer-divide-by-zero"];
const FLAGS = {
  c: ["-xc", "-std=gnu17"],
  cpp: [
    "-xc++",
    "-std=gnu++20",
    "-fno-exceptions",
    "-fno-strict-return",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ],
};

const unzip = (bytes: Uint8Array | undefined): Promise<ArrayBuffer> =>
  new Response(new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** The package fetches its files, and scripts/bundle-run.mjs has it ask here. Its smaller modules are built in. */
export async function loadCompiler([compiler, library]: Uint8Array[]): Promise<void> {
  const files: Record<string, BodyInit> = {
    "llvm.core.wasm": await unzip(compiler),
    "llvm-resources.tar": await unzip(library),
  };
  for (const [name, bytes] of Object.entries(CLANG_MODULES))
    files[name] = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
  const fetchEngineFile = async ({ pathname }: URL) =>
    new Response(files[pathname.slice(1)], { headers: { "Content-Type": "application/wasm" } });
  Object.assign(globalThis, { fetchEngineFile });
  await runLLVM(undefined, {}, { fetchProgress() {} });
  Reflect.deleteProperty(globalThis, "fetchEngineFile");
}

async function runClang(flags: string[], files: Tree): Promise<{ made?: Tree; errors: string }> {
  let errors = "";
  const decoder = new TextDecoder();
  const stderr = (bytes: Uint8Array | null) => {
    if (errors.length < 10_000) errors += decoder.decode(bytes ?? undefined, { stream: true });
  };
  try {
    return {
      made: await commands["clang++"](flags, { ...files, include: INCLUDE }, { stderr, decodeASCII: false }),
      errors,
    };
  } catch (error) {
    return { errors: error instanceof Exit ? errors : "" };
  }
}

/**
 * The standard headers take most of the time, so those of the last program are kept, once they are seen again. Recorded
 * and bare runs have other flags, and so each their own.
 */
const headers = new Map<string, { text: string; compiled?: Uint8Array }>();

async function compiledHeaders(text: string, flags: string[]): Promise<Uint8Array | undefined> {
  const last = headers.get(flags.join());
  if (last?.text !== text) return void headers.set(flags.join(), { text });
  if (!last.compiled) {
    const { made } = await runClang(
      [...flags, "-xc++-header", "head.h", "-o", "head.pch", "-fpch-instantiate-templates"],
      { "head.h": text },
    );
    last.compiled = made?.["head.pch"] as Uint8Array | undefined;
  }
  return last.compiled;
}

export async function compile(written: string, job: Job, meter: Meter): Promise<Compiled> {
  // Only those that come first, since a macro may change what the later ones mean.
  const [, leading = ""] = /^#line 1\n((?:\s*(?:#include\s*<.*|\/\/.*)\n)*)/.exec(written) ?? [];
  for (let [source, round] = [written, 0]; ; round++) {
    meter.compiling();
    const compiled = await compileOnce(source, leading, job);
    const next = adapted(source, compiled.errors ?? "");
    if (next === source || round === MOST_ADAPTATIONS) return compiled;
    source = next;
  }
}

async function compileOnce(source: string, leading: string, { language, task, limits }: Job): Promise<Compiled> {
  const isBare = task === "bare";
  const flags = [
    ...FLAGS[language as "c" | "cpp"],
    ...(isBare ? ["-O2", "-DTT_BARE"] : ["-O0"]),
    ...["-Iinclude", "-w", "-fwrapv", "-fno-strict-aliasing", "-fno-caret-diagnostics", "-ferror-limit=1"],
    // Programs for online judges read a file unless this is defined.
    "-DONLINE_JUDGE",
    ...LENIENT.map((warning) => `-Wno-${warning}`),
    ...CHECKS.flatMap((check) => ["-Xclang", `-fsanitize=${check}`]),
  ];
  const head = language === "cpp" && (await compiledHeaders(leading, flags));
  const linking = `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${limits.memoryBytes},--strip-all`;
  const { made, errors } = await runClang(
    [
      ...flags,
      ...(head ? ["-include-pch", "head.pch", "-Xclang", "-fno-validate-pch"] : []),
      "-include",
      "tt.h",
      "main",
      linking,
      "-o",
      "main.wasm",
    ],
    { main: source, ...(head && { "head.pch": head, "head.h": leading }) },
  );
  return made ? { module: await WebAssembly.compile(made["main.wasm"] as BufferSource) } : { errors };
}
