// Builds dist/run.js, and a folder for each engine that runs readers' programs.
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { languageModules } from "./bundle-languages.mjs";

const PYODIDE = "node_modules/pyodide";
const PROGRAMS = "web/run/programs";
const LANGUAGES = { py: "python", js: "javascript", c: "c", cpp: "cpp" };
const CLANG = "node_modules/@yowasp/clang/gen";
const QUICKJS = "node_modules/@jitl/quickjs-wasmfile-release-sync/dist";

const script = { bundle: true, minify: true, format: "iife", target: "es2022", logLevel: "warning" };

/** Wherever an engine runs, it takes itself to be in a worker, so it never loads a module of Node's. */
const AS_WORKER = {
  process: "undefined",
  "globalThis.process": "undefined",
  "globalThis.WorkerGlobalScope": "Object",
  "globalThis.self": "globalThis",
  "globalThis.importScripts": "undefined",
  "import.meta.url": '"engine:/"',
  location: '"engine:/"',
};

/** For any bundle that holds web/run/programs.ts. @type {import("esbuild").Plugin} */
export const programsAsText = {
  name: "programs-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^program-texts$/ }, ({ path }) => ({ path, namespace: "programs" }));
    bundler.onLoad({ filter: /./, namespace: "programs" }, () => {
      const texts = {};
      for (const file of readdirSync(PROGRAMS)) {
        const [name, ending] = file.split(".");
        texts[name] = { ...texts[name], [LANGUAGES[ending]]: readFileSync(join(PROGRAMS, file), "utf8") };
      }
      return { contents: JSON.stringify(texts), loader: "json" };
    });
  },
};

/** @param {string} folder @param {import("esbuild").BuildOptions} options */
function bundleEngine(folder, { define, ...options }) {
  return build({ ...script, ...options, outfile: join(folder, "engine.js"), define: { ...AS_WORKER, ...define } });
}

/** @param {string} folder */
async function bundlePython(folder) {
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  await bundleEngine(folder, {
    entryPoints: ["web/run/python/engine.ts"],
    loader: { ".py": "text" },
    alias: { "pyodide-loader": "pyodide" },
    external: ["node:*", "ws"],
    define: { fetch: "fetchEngineFile", PYODIDE_INFO: JSON.stringify(info) },
    logOverride: { "direct-eval": "silent" },
  });
  copyFileSync(join(PYODIDE, "pyodide.asm.wasm"), join(folder, "python.wasm"));
  copyFileSync(join(PYODIDE, "python_stdlib.zip"), join(folder, "library.zip"));
}

/** @param {string} folder */
async function bundleJavaScript(folder) {
  const guest = await build({
    ...script,
    entryPoints: ["web/run/javascript/guest/main.ts"],
    globalName: "guest",
    write: false,
  });
  await bundleEngine(folder, {
    entryPoints: ["web/run/javascript/engine.ts"],
    define: { GUEST_SOURCE: JSON.stringify(guest.outputFiles[0].text) },
  });
  copyFileSync(join(QUICKJS, "emscripten-module.wasm"), join(folder, "quickjs.wasm"));
}

/** Zipping takes some seconds, so its result is kept for the next build. @param {string} name @param {string} target */
function copyZipped(name, target) {
  const source = join(CLANG, name);
  const zipped = join("build", `${name}-${statSync(source).size}.gz`);
  if (!existsSync(zipped)) writeFileSync(zipped, gzipSync(readFileSync(source)));
  copyFileSync(zipped, target);
}

/** The folder is also an npm package of its own. @param {string} folder */
async function bundleClang(folder) {
  const small = readdirSync(CLANG).filter((name) => /core\d\.wasm$/.test(name));
  const modules = Object.fromEntries(small.map((name) => [name, readFileSync(join(CLANG, name), "base64")]));
  await bundleEngine(folder, {
    entryPoints: ["web/run/clang/engine.ts"],
    loader: { ".h": "text" },
    external: ["node:*"],
    banner: { js: "const fetchEngine = (address) => fetchEngineFile(address);" },
    define: { "globalThis.fetch": "fetchEngine", CLANG_MODULES: JSON.stringify(modules) },
  });
  // Zipped, each is under the 25 MB that some hosts allow. A name in .gz would have others unzip them on the way.
  copyZipped("llvm.core.wasm", join(folder, "compiler.bin"));
  copyZipped("llvm-resources.tar", join(folder, "library.bin"));
  const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
  const description = "The C and C++ compiler for Towers & Tours";
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ name: `${name}-clang`, version, description })}\n`);
}

/**
 * @param {string} dist
 * @returns {Promise<Record<string, string>>} the `define` option of esbuild for any bundle that holds web/run/assets.ts
 */
export async function bundleEngines(dist) {
  const engines = Object.entries({ python: bundlePython, javascript: bundleJavaScript, clang: bundleClang });
  await Promise.all(engines.map(([name, bundle]) => bundle(join(dist, name))));
  const bytes = (folder) => readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  return { ENGINE_BYTES: JSON.stringify(Object.fromEntries(engines.map(([name]) => [name, bytes(join(dist, name))]))) };
}

/** @param {string} dist @param {Record<string, string>} define those of the engines and of the solver */
export function bundleRun(dist, define) {
  // Not minified, for the same reason as solver.js.
  return build({
    entryPoints: ["web/run/index.ts"],
    outfile: join(dist, "run.js"),
    bundle: true,
    format: "esm",
    target: "es2022",
    define,
    plugins: [languageModules()],
  });
}
