// Cuts the fonts down to the letters that figures use. The first figure's go into a C++ header, and those for other
// languages into files beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import subsetFont from "subset-font";

/** @param {number} first @param {number} last @returns {string} */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const ASCII = range(0x20, 0x7e);
const SIGNS = "×…–—‘’“”→−✓⁰¹²³⁴⁵⁶⁷⁸⁹ö";

const MORE = `${range(0xa0, 0x17f)}ơưșț${range(0x386, 0x3ce)}${range(0x400, 0x45f)}Ґґ${range(0x1ea0, 0x1ef9)}„‚‹›•←↔↑↓≤≥≈ⁿ\u202f`;

// In the order of scene::Face.
const FACES = [
  ["inter-ui/web/Inter-Regular.woff2", ASCII + SIGNS],
  ["inter-ui/web/Inter-SemiBold.woff2", ASCII + SIGNS],
  ["@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2", `${ASCII}…·×`],
];

/** @param {Buffer} font @param {string} tag @returns {number} where that table starts */
function tableStart(font, tag) {
  let record = 12;
  while (font.toString("latin1", record, record + 4) !== tag) record += 16;
  return font.readUInt32BE(record + 8);
}

/** @param {Buffer} font @returns {number} */
function lineInEms(font) {
  const metrics = tableStart(font, "hhea");
  return (
    (font.readInt16BE(metrics + 4) - font.readInt16BE(metrics + 6)) / font.readUInt16BE(tableStart(font, "head") + 18)
  );
}

const options = {
  targetFormat: "truetype",
  noLayoutClosure: true,
  noHinting: true,
  // Dear ImGui reads none of these. The fonts' notices are in LICENSES.txt.
  dropTables: ["GPOS", "GSUB", "GDEF", "OS/2", "STAT", "gasp", "name", "post"],
};
const target = process.argv[2];
mkdirSync(dirname(target), { recursive: true });
let header = "#pragma once\nstruct FontFile { const unsigned char* bytes; int size; float line_in_ems; };\n";
const rows = [];
for (const [file, letters] of FACES) {
  const font = await subsetFont(readFileSync(`node_modules/${file}`), letters, options);
  header += `inline constexpr unsigned char kFont${rows.length}[] = {${font.join(",")}};\n`;
  const more = await subsetFont(readFileSync(`node_modules/${file}`), letters + MORE, options);
  writeFileSync(join(dirname(target), `face-${rows.length}.ttf`), more);
  rows.push(`{kFont${rows.length}, ${font.length}, ${lineInEms(font).toFixed(5)}F}`);
}
writeFileSync(target, `${header}inline constexpr FontFile kFontFiles[] = {${rows.join(", ")}};\n`);
