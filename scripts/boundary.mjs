// Writes web/generated: the TypeScript side of the requests, enumerations, entry points and settings that the C++ declares.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { schemaModule, settingsModule } from "./settings-types.mjs";

/** @param {string} file @returns {string} its code, without comments */
const source = (file) => readFileSync(`src/${file}`, "utf8").replaceAll(/\/\/.*/g, "");
/** @param {string} tool @returns {string} what that program of the build prints */
const output = (tool) => execFileSync(process.execPath, [`build/wasm/${tool}.cjs`], { encoding: "utf8" });
/** @param {string} list @returns {string[]} */
const items = (list) => list.split(",").flatMap((item) => item.trim() || []);

/** The enumerations written so far, which entry points may take and give. @type {Set<string>} */
const known = new Set();

/** @param {string} file @param {string} name @returns {string} */
function enumeration(file, name) {
  const [, body] = source(file).match(new RegExp(`enum class ${name}\\b[^{]*{([^}]*)}`)) ?? [];
  if (!body || body.includes("=")) throw new Error(`${file} must declare ${name}, with no numbers of its own.`);
  known.add(name);
  const members = items(body).map((member, index) => `${member[0].toLowerCase()}${member.slice(1)}: ${index}`);
  return `export const ${name} = { ${members.join(", ")} } as const;
export type ${name} = (typeof ${name})[keyof typeof ${name}];`;
}

/** @param {string} type in C++ @returns {string} */
const typeOf = (type) => (type === "void" || known.has(type) ? type : "number");

/** @param {string} file @returns {{ name: string, symbol: string, result: string, parameters: { type: string, name: string }[] }[]} */
function entryPoints(file) {
  const declarations = source(file).matchAll(/^TT_EXPORT\((\w+)\)\s+([^(]+?) (\w+)\(([^)]*)\)/gm);
  return [...declarations].map(([, name, result, symbol, list]) => ({
    name,
    symbol,
    result,
    parameters: items(list).map((item) => ({ type: item.replace(/ \w+$/, ""), name: item.match(/\w+$/)[0] })),
  }));
}

/** @param {ReturnType<typeof entryPoints>} entries @param {Record<string, string>} takes @param {Record<string, string>} gives */
const signatures = (entries, takes = {}, gives = {}) =>
  entries.map(({ name, result, parameters }) => {
    const list = parameters.map((one) => `${one.name}: ${takes[one.type] ?? typeOf(one.type)}`);
    return `  ${name}(${list.join(", ")}): ${gives[result] ?? typeOf(result)};`;
  });

/** @param {string} name @param {string[]} parts */
function write(name, parts) {
  mkdirSync("web/generated", { recursive: true });
  writeFileSync(`web/generated/${name}.ts`, `// Written by scripts/boundary.mjs.\n${parts.join("\n")}\n`);
}

write("solver", [
  output("describe_requests"),
  enumeration("solver/results.h", "ResultKind"),
  enumeration("solver/results.h", "Accessor"),
  enumeration("wasm/solver.cpp", "Status"),
  "export interface SolverExports {",
  ...signatures(entryPoints("wasm/solver.cpp")),
  "}",
]);

const viewer = entryPoints("wasm/viewer.cpp");
write("viewer", [
  ...["Icon", "Widget", "Place"].map((name) => enumeration("figure/control.h", name)),
  enumeration("figure/command.h", "Sheet"),
  enumeration("figure/events.h", "EventType"),
  enumeration("ui/sdl/input.h", "Pointer"),
  "export interface ViewerCalls {",
  ...signatures(viewer, { Text: "string | Uint8Array", bool: "boolean" }, { Text: "string", bool: "boolean" }),
  "}",
  "/** Each call's symbol, and the type of its result in C++. */",
  `export const ENTRIES = ${JSON.stringify(Object.fromEntries(viewer.map(({ name, symbol, result }) => [name, [`_${symbol}`, result]])))};`,
]);

const schemas = output("describe_schema");
writeFileSync("build/schema.json", schemas);
write("settings", settingsModule(JSON.parse(schemas)));
write("schema", schemaModule(JSON.parse(schemas)));
