// The custom-elements manifest, from which editors complete and explain the tags.
import { readFileSync } from "node:fs";
import { inputType } from "./settings-types.mjs";

const MODULE = "dist/towers-and-tours.js";

const ELEMENTS = {
  hanoi: ["hanoi-tower", "HanoiTower", "The Tower of Hanoi."],
  knight: ["knights-tour", "KnightsTour", "A knight's tour, or the reason why there is none."],
  graph: ["hamilton-graph", "HamiltonGraph", "A Hamiltonian path or cycle, or the reason why there is none."],
  calls: ["call-tree", "CallTree", "The calls of any program, as a tree and a stack."],
};

/**
 * The rows of the reference table with this first heading, so that each member is described in one place.
 * @param {string} heading @returns {{ name: string, description: string }[]}
 */
function documented(heading) {
  const [, table] = readFileSync("docs/embedding.md", "utf8").split(`\n| ${heading} |`);
  const rows = table.split("\n\n")[0].split("\n").slice(2);
  return rows.flatMap((row) => {
    const [, names, description] = row.split("|");
    return [...names.matchAll(/`(.+?)`/g)].map(([, name]) => ({ name, description: description.trim() }));
  });
}

/** @param {{ name: string, description: string }} member */
function memberOf({ name, description }) {
  const [, method, parameter] = /^(\w+)\((\w*)\)$/.exec(name) ?? [];
  if (!method) return { kind: "field", name, description };
  return { kind: "method", name: method, description, parameters: parameter ? [{ name: parameter }] : [] };
}

/** @param {import("./settings-types.mjs").Setting} setting */
function attributeOf(setting) {
  const { name, type, help } = setting;
  const plain = { flag: "boolean", integer: "number", decimal: "number", keyword: inputType(setting) };
  return { name, fieldName: name, description: help, type: { text: plain[type] ?? "string" } };
}

/** @param {string} puzzle @param {import("./settings-types.mjs").Setting[]} settings */
function declaration(puzzle, settings) {
  const [tagName, name, description] = ELEMENTS[puzzle];
  const fields = settings.map((one) => ({
    kind: "field",
    name: one.name,
    description: one.help,
    type: { text: inputType(one) },
  }));
  const others = documented("member").filter((member) => !settings.some((one) => one.name === member.name));
  return {
    kind: "class",
    customElement: true,
    name,
    tagName,
    description,
    attributes: settings.map(attributeOf),
    members: [...fields, ...others.map(memberOf)],
    events: documented("event").map((event) => ({ ...event, type: { text: `FigureEventMap["${event.name}"]` } })),
    cssProperties: documented("property"),
    slots: [{ name: "", description: "What is shown until the figure is drawn." }],
  };
}

/** @returns {string} */
export function manifest() {
  const schemas = JSON.parse(readFileSync("build/schema.json", "utf8"));
  const declarations = Object.entries(schemas).map(([puzzle, settings]) => declaration(puzzle, settings));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module: MODULE },
  }));
  const modules = [{ kind: "javascript-module", path: MODULE, declarations, exports }];
  return `${JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 1)}\n`;
}
