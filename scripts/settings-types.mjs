// The schema's settings as TypeScript.

/** @typedef {{ name: string, type: string, values: string[], asks: boolean, help: string, figureOnly: boolean }} Setting */

/** What a property or a framework's binding takes. @param {Setting} setting @returns {string} */
export function inputType({ type, values }) {
  const words = values.map((word) => JSON.stringify(word)).join(" | ");
  const flag = 'boolean | "" | "true" | "false"';
  const types = {
    flag,
    "optional-flag": flag,
    integer: "number | string",
    decimal: "number | string",
    keyword: words,
    keywords: `string | readonly (${words})[]`,
    list: "string | readonly (string | number | readonly number[])[]",
    step: "number | bigint | string",
    line: "string | number | readonly number[]",
    text: "string | readonly unknown[]",
    data: "string | object",
  };
  return types[type];
}

/** How a property reads: see web/element/properties.ts. */
const KINDS = { flag: "flag", integer: "number", decimal: "number" };

/** @param {Record<string, Setting[]>} schemas @returns {string[]} */
export function settingsModule(schemas) {
  const puzzles = Object.entries(schemas);
  const kinds = puzzles.map(([puzzle, settings]) => [
    puzzle,
    Object.fromEntries(settings.map(({ name, type }) => [name, KINDS[type] ?? "text"])),
  ]);
  const asking = puzzles.map(([puzzle, settings]) => [
    puzzle,
    settings.filter(({ asks }) => asks).map(({ name }) => name),
  ]);
  return [
    "export interface Settings {",
    ...puzzles.flatMap(([puzzle, settings]) => [
      `  ${puzzle}: {`,
      ...settings.map((one) => `    /** ${one.help} */\n    ${one.name}?: ${inputType(one)} | null;`),
      "  };",
    ]),
    "}",
    `export const SETTINGS: Record<keyof Settings, Record<string, "flag" | "number" | "text">> = ${JSON.stringify(Object.fromEntries(kinds))};`,
    "/** The settings that say what the reader is asked to do, as against how it looks. */",
    `export const QUESTION: Record<keyof Settings, string[]> = ${JSON.stringify(Object.fromEntries(asking))};`,
  ];
}

/** The rows themselves, for the command. @param {Record<string, Setting[]>} schemas @returns {string[]} */
export function schemaModule(schemas) {
  const puzzles = Object.keys(schemas).map((name) => `"${name}"`);
  return [
    "export interface Setting { name: string; type: string; values: string[]; least: number; most: number; titles: Record<string, string>; asks: boolean; help: string; figureOnly: boolean }",
    `export const SCHEMA: Record<${puzzles.join(" | ")}, Setting[]> = ${JSON.stringify(schemas)};`,
  ];
}
