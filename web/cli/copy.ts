// towers-and-tours copy
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { causeOf, filesIn } from "./files.js";
import { refuseExtra } from "./flags.js";
import type { Command } from "./help.js";
import { Status, UsageError } from "./outcome.js";
import { print, tell } from "./terminal.js";

const DIST = dirname(fileURLToPath(import.meta.url));
/** The npm package lacks the compiler, which is a package of its own. */
const COMPILER = existsSync(join(DIST, "clang")) ? join(DIST, "clang") : join(DIST, "../../towers-and-tours-clang");
const NOT_FOR_SITES = /^(clang\/package\.json|cli\.js|render\.js|custom-elements\.json|types\/.*|.*\.po)$/;
/** It lists a hash and a name for each file copied, by which the next copy tells our files from the user's. */
const RECORD = ".towers-and-tours";

const namesIn = (folder: string): string[] =>
  filesIn(folder).map((file) => relative(folder, file).replaceAll(sep, "/"));
const sourceOf = (name: string): string =>
  name.startsWith("clang/") ? join(COMPILER, basename(name)) : join(DIST, name);
const lineFor = (file: string, name: string): string =>
  `${createHash("sha256").update(readFileSync(file)).digest("hex")}  ${name}`;

function copyInto(folder: string, names: string[], force: boolean): void {
  const record = join(folder, RECORD);
  const lines = names.map((name) => lineFor(sourceOf(name), name));
  const earlier = existsSync(record) ? readFileSync(record, "utf8").split(/\r?\n/) : [];
  const isOurs = (name: string): boolean => [...earlier, ...lines].includes(lineFor(join(folder, name), name));
  const theirs = names.filter((name) => !force && existsSync(join(folder, name)) && !isOurs(name));
  if (theirs.length > 0) {
    throw new Error(`it would replace ${theirs.join(", ")}. Choose a folder of its own, or add --force`);
  }
  const outdated = existsSync(record)
    ? namesIn(folder).filter((name) => !names.includes(name) && earlier.some((line) => line.endsWith(`  ${name}`)))
    : [];
  for (const name of outdated.filter(isOurs)) rmSync(join(folder, name));
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), readFileSync(sourceOf(name)));
  }
  writeFileSync(record, `${lines.join("\n")}\n`);
}

export const copy: Command = {
  usage: "copy [OPTION…] FOLDER",
  about: "Copies the files that a site needs into a folder, or brings an earlier copy up to date.",
  flags: [
    { name: "no-python", help: "Leaves out the engine that runs readers' Python, which is 12 MB." },
    { name: "no-clang", help: "Leaves out the compiler for readers' C and C++, which is 27 MB." },
    { name: "force", help: "Replaces files that an earlier copy did not write, or that were edited since." },
  ],
  uses: () => false,
  async run({ own, settings, positionals: [folder, ...extra] }) {
    if (!folder) throw new UsageError("Name the folder to copy into.");
    refuseExtra(extra);
    for (const name of Object.keys(settings)) throw new UsageError(`copy has no option --${name}.`);
    const isLeftOut = (name: string): boolean =>
      NOT_FOR_SITES.test(name) ||
      (own.has("no-python") && name.startsWith("python/")) ||
      (own.has("no-clang") && name.startsWith("clang/"));
    const hasCompiler = existsSync(COMPILER);
    const compiler = hasCompiler ? namesIn(COMPILER).map((name) => `clang/${name}`) : [];
    const names = [...new Set([...namesIn(DIST), ...compiler])].filter((name) => !isLeftOut(name));
    try {
      copyInto(folder, names, own.has("force"));
    } catch (error) {
      throw new Error(`The copy into “${folder}” failed: ${causeOf(error)}.`);
    }
    await print(`Copied ${names.length} files into ${folder}.\n`);
    if (!hasCompiler && !own.has("no-clang"))
      tell("To run C and C++ too, install towers-and-tours-clang, and copy again.");
    return Status.good;
  },
};
