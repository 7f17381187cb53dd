// Builds dist/cli.js. It loads the package's other entries from beside itself.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { languageModules } from "./bundle-languages.mjs";

/** @type {import("esbuild").Plugin} */
const entriesBeside = {
  name: "entries-beside",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/\w+\/index\.js$/ }, ({ path }) => ({
      path: `./${path.split("/")[1]}.js`,
      external: true,
    }));
  },
};

/** @param {string} dist */
export async function bundleCommand(dist) {
  await build({
    entryPoints: ["web/cli/main.ts"],
    outfile: join(dist, "cli.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: { js: "#!/usr/bin/env node" },
    plugins: [entriesBeside, languageModules()],
  });
  chmodSync(join(dist, "cli.js"), 0o755);
}
