// The licence texts of the code and fonts that are built into dist/.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NAMES = ["LICENSE", "LICENSE.txt", "LICENSE.md", "LICENSE.TXT", "COPYRIGHT"];

/** @returns {string} */
export function licences() {
  const { env } = process;
  const folders = {
    SDL2: env.TT_SDL2_DIR,
    "Dear ImGui": env.TT_IMGUI_DIR,
    CaDiCaL: env.TT_CADICAL_DIR,
    pugixml: env.TT_PUGIXML_DIR,
    yyjson: env.TT_YYJSON_DIR,
    Emscripten: env.EMSCRIPTEN_DIR,
    "libc++": join(env.EMSCRIPTEN_DIR, "system/lib/libcxx"),
    musl: join(env.EMSCRIPTEN_DIR, "system/lib/libc/musl"),
    gifenc: "node_modules/gifenc",
    Inter: "node_modules/inter-ui",
    "JetBrains Mono": "node_modules/@fontsource/jetbrains-mono",
  };
  return Object.entries(folders)
    .map(([title, folder]) => {
      const file = NAMES.map((name) => join(folder, name)).find(existsSync);
      if (!file) throw new Error(`No licence text was found for ${title} in ${folder}.`);
      return `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(file, "utf8")}`;
    })
    .join("\n\n");
}
