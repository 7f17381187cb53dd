// docs/settings.md, from the schema. `./build.sh docs` writes it, and a test fails while it is out of date.
import { readFileSync } from "node:fs";

const SECTIONS = [
  ["Every figure", "hanoi knight graph calls"],
  ["Towers, boards and graphs", "hanoi knight graph"],
  ["`<hanoi-tower>`", "hanoi"],
  ["Boards and graphs", "knight graph"],
  ["`<knights-tour>`", "knight"],
  ["`<hamilton-graph>`", "graph"],
  ["`<call-tree>`", "calls"],
];
const KINDS = { flag: "flag", "optional-flag": "`true` or `false`", decimal: "a number", list: "a list" };

function valuesOf({ type, values, titles, least, most }) {
  const isPlain = (word) => !titles[word] || titles[word].toLowerCase().replace(/^the /, "") === word;
  const words = values.map((word) => (isPlain(word) ? `\`${word}\`` : `\`${word}\` (${titles[word]})`)).join(", ");
  if (type === "integer") return most > 0 && most < 1e6 ? `${least} to ${most}` : "a whole number";
  if (type === "keyword") return words;
  if (type === "keywords") return `a list of ${words}`;
  return KINDS[type] ?? (words ? `such as ${words}` : "text");
}

export function settingsPage() {
  const owners = new Map();
  for (const [puzzle, settings] of Object.entries(JSON.parse(readFileSync("build/schema.json", "utf8")))) {
    for (const setting of settings) {
      const row = `| \`${setting.name}\` | ${setting.help} | ${valuesOf(setting)} |`;
      owners.set(row, [...(owners.get(row) ?? []), puzzle]);
    }
  }
  const isShared = (puzzles) => SECTIONS.some(([, names]) => names === puzzles.join(" "));
  const tables = SECTIONS.map(([title, names]) => {
    const rows = [...owners].filter(([, puzzles]) =>
      isShared(puzzles) ? puzzles.join(" ") === names : puzzles.includes(names),
    );
    return `## ${title}\n\n| setting | what it is for | values |\n|---|---|---|\n${rows.map(([row]) => row).join("\n")}\n`;
  });
  return `<!-- Written by \`./build.sh docs\`. To change a row, change the setting in the source. -->
# Settings

The same names serve as attributes, in links, as flags of [the command](command.md) and in [the API](api.md).
[Embedding](embedding.md#settings) says how values are written, and has more on the settings that need it.

${tables.join("\n")}`;
}

if (process.argv[1] === import.meta.filename) process.stdout.write(settingsPage());
