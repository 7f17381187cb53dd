// Makes dist/ from web/ and the two compiled modules.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { bundleCommand } from "./bundle-command.mjs";
import { bundleLanguages, languageModules } from "./bundle-languages.mjs";
import { bundleEngines, bundleRun, programsAsText } from "./bundle-run.mjs";
import { bundleSolver, solverDefines } from "./bundle-solver.mjs";
import { bundleTypes } from "./bundle-types.mjs";
import { licences } from "./licences.mjs";
import { manifest } from "./manifest.mjs";

const common = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/** @param {boolean} offline @returns {import("esbuild").Plugin} */
function elementModules(offline) {
  return {
    name: "element-modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^viewer-glue$/ }, () => ({ path: resolve("build/wasm/viewer.mjs") }));
      // The page hands the glue its module. Left in, its own way of finding one would mislead other bundlers.
      bundler.onLoad({ filter: /viewer\.mjs$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replaceAll("import.meta.url", '"viewer:/"'),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
        return { contents: outputFiles[0].text, loader: "text" };
      });
      programsAsText.setup(bundler);
      languageModules(offline).setup(bundler);
      bundler.onResolve({ filter: /\.ttf$/ }, ({ path }) => ({ path: resolve("build/wasm/generated", path) }));
      if (!offline) return;
      // With no engines there is no need for an editor, and the plain box stays.
      bundler.onResolve({ filter: /\/editor\.js$/ }, () => ({ path: "data:,no-editor", external: true }));
      bundler.onResolve({ filter: /\/assets\.js$/ }, ({ resolveDir }) => ({
        path: join(resolveDir, "assets.offline.ts"),
      }));
      bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: resolve("build/wasm", path) }));
    },
  };
}

/** @param {Record<string, string>} define */
async function bundleElements(define) {
  const options = { ...common, define, loader: { ".wasm": "binary", ".ttf": "binary", ".woff2": "binary" } };
  await build({
    ...options,
    entryPoints: { "towers-and-tours": "web/element/index.ts" },
    outdir: "dist",
    format: "esm",
    splitting: true,
    plugins: [elementModules(false)],
  });
  await build({
    ...options,
    entryPoints: ["web/element/index.ts"],
    outfile: "dist/towers-and-tours.offline.js",
    format: "iife",
    plugins: [elementModules(true)],
  });
  copyFileSync("build/wasm/viewer.wasm", "dist/viewer.wasm");
}

/** Not minified, for the same reason as solver.js. @param {Record<string, string>} define */
function bundleRender(define) {
  return build({
    ...common,
    define,
    minify: false,
    entryPoints: ["web/render/index.ts"],
    outfile: "dist/render.js",
    format: "esm",
    loader: { ".ttf": "binary" },
    plugins: [elementModules(false)],
  });
}

async function bundleSite() {
  await build({
    ...common,
    entryPoints: [
      { in: "web/app/main.ts", out: "app" },
      { in: "web/lessons/lesson.ts", out: "lesson" },
      { in: "web/app/app.css", out: "app" },
      { in: "web/lessons/lesson.css", out: "lesson" },
    ],
    outdir: "dist",
    format: "iife",
    external: ["*.woff2"],
    plugins: [languageModules()],
  });
  copyFileSync("shell.html", "dist/index.html");
  copyFileSync("web/icon.svg", "dist/icon.svg");
  for (const page of readdirSync("web/lessons").filter((name) => name.endsWith(".html"))) {
    copyFileSync(join("web/lessons", page), join("dist", page));
  }
  const letters = `${String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 32 + i))}·×…–—‘’“”→−≤≥⁰¹²³⁴⁵⁶⁷⁸⁹ⁿàáâãäçèéêëíîïñóôõöúüßÁÉÜ¿`;
  for (const [weight, name] of [
    [400, "Regular"],
    [600, "SemiBold"],
  ]) {
    const font = readFileSync(`node_modules/inter-ui/web/Inter-${name}.woff2`);
    writeFileSync(
      `dist/inter-${weight}.woff2`,
      await subsetFont(font, letters, { targetFormat: "woff2", noLayoutClosure: true }),
    );
  }
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const define = { ...(await solverDefines()), ...(await bundleEngines("dist")) };
await Promise.all([bundleElements(define), bundleSite(), bundleSolver("dist"), bundleRun("dist", define)]);
await Promise.all([bundleRender(define), bundleCommand("dist")]);
bundleLanguages("dist");
bundleTypes("dist");
writeFileSync("dist/custom-elements.json", manifest());
writeFileSync("dist/LICENSES.txt", licences());
