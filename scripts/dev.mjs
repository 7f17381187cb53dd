// Builds dist/ again whenever a source changes. `./build.sh dev` runs it beside the server.
import { spawnSync } from "node:child_process";
import { watch } from "node:fs";

/** An editor saves a file in several steps. */
const QUIET_MS = 100;

function build() {
  const start = performance.now();
  const { status } = spawnSync("cmake", ["--build", "--preset", "wasm", "--", "--quiet"], { stdio: "inherit" });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(status === 0 ? `Built in ${seconds} s. Reload the page.` : "The build failed.");
}

let timer;
/** @param {string} _event @param {string | null} file */
function changed(_event, file) {
  if (file?.startsWith("generated")) return;
  clearTimeout(timer);
  timer = setTimeout(build, QUIET_MS);
}

for (const path of ["src", "web", "languages", "shell.html"]) watch(path, { recursive: true }, changed);
