// The licence texts of the code and fonts that are built into dist/.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NAMES = ["LICENSE", "LICENSE.txt", "LICENSE.md", "LICENSE.TXT", "LICENCE", "COPYRIGHT"];

const PYODIDE = `Pyodide
=======

The folder python holds Pyodide, which is subject to the terms of the Mozilla Public License, version 2.0:
https://mozilla.org/MPL/2.0/. Its source code is at https://github.com/pyodide/pyodide.
`;

const CLANG = `Clang
=====

The folder clang holds Clang, LLD and libc++ of the LLVM Project, under the Apache License, version 2.0, with LLVM
Exceptions: https://llvm.org/LICENSE.txt. It also holds wasi-libc, under the same licence and the MIT License:
https://github.com/WebAssembly/wasi-libc. They were built for WebAssembly by YoWASP, under the ISC License:
https://github.com/YoWASP/clang.
`;

/** @returns {string} */
export function licences() {
  const folders = {
    ...JSON.parse(readFileSync("build/wasm/sources.json", "utf8")),
    "QuickJS and quickjs-emscripten": "node_modules/@jitl/quickjs-wasmfile-release-sync",
    acorn: "node_modules/acorn",
    "acorn-walk": "node_modules/acorn-walk",
    // Pyodide's package has no licence texts. Emscripten needs a Python, which has the same licence as Pyodide's.
    Python: execFileSync("python3", ["-c", "import sysconfig; print(sysconfig.get_path('stdlib'), end='')"], {
      encoding: "utf8",
    }),
    CodeMirror: "node_modules/@codemirror/view",
    Lezer: "node_modules/@lezer/common",
    "style-mod": "node_modules/style-mod",
    "w3c-keyname": "node_modules/w3c-keyname",
    crelt: "node_modules/crelt",
    "find-cluster-break": "node_modules/@marijn/find-cluster-break",
    chardet: "node_modules/chardet",
    gifenc: "node_modules/gifenc",
    "idb-keyval": "node_modules/idb-keyval",
    Inter: "node_modules/inter-ui",
    "JetBrains Mono": "node_modules/@fontsource/jetbrains-mono",
  };
  return Object.entries(folders)
    .map(([title, folder]) => {
      const file = NAMES.map((name) => join(folder, name)).find(existsSync);
      if (!file) throw new Error(`No licence text was found for ${title} in ${folder}.`);
      return `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(file, "utf8")}`;
    })
    .concat(PYODIDE, CLANG)
    .join("\n\n");
}
