// What a figure imports from web/run, bundled for Node with the engines and the solver of dist/.
import { build } from "esbuild";
import { languageModules } from "../../../scripts/bundle-languages.mjs";
import { programsAsText } from "../../../scripts/bundle-run.mjs";
import { solverDefines } from "../../../scripts/bundle-solver.mjs";

const contents = `
  export { ENGLISH } from "./web/language/language.js";
  export { record } from "./web/run/engines.js";
  export { answerFigure } from "./web/run/errand.js";
  export { PROGRAMS } from "./web/run/programs.js";
  export { packSettings } from "./web/solver/wire.js";`;

const { outputFiles } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
  plugins: [programsAsText, languageModules(true)],
  define: {
    ...(await solverDefines()),
    ENGINE_BYTES: "{}",
    "import.meta.url": JSON.stringify(new URL("../../../dist/run.js", import.meta.url)),
  },
});

export const { ENGLISH, record, answerFigure, PROGRAMS, packSettings } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
);
