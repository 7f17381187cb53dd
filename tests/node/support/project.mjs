// Projects outside the checkout, as users have them, and the examples that the docs give for them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { staticFiles } from "../../../scripts/serve.mjs";

const scratch = mkdtempSync(join(tmpdir(), "projects-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function run(cwd, command, ...words) {
  try {
    return execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout?.slice(-3000)}`);
  }
}

/** @param {string} folder @param {Record<string, string | Uint8Array>} files */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const newFolder = (files = {}) => writeFiles(mkdtempSync(join(scratch, "folder-")), files);

/** A folder with these npm packages installed. Flags for npm may be among them. */
export function newProject(...packages) {
  const folder = newFolder({ "package.json": '{ "type": "module", "private": true }' });
  run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return folder;
}

/** A copy of the project's files as they are now, committed or not. */
export function copyOfCheckout() {
  const copy = newFolder();
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

let tarball;

/** The file that `npm pack` makes of dist/ as it is. Its `prepare` would only build the same files again. */
export function packed() {
  if (tarball) return tarball;
  const copy = newFolder();
  for (const name of ["package.json", "dist"]) cpSync(name, join(copy, name), { recursive: true });
  run(copy, "npm", "pkg", "delete", "scripts.prepare");
  tarball = join(copy, run(copy, "npm", "pack"));
  return tarball;
}

/** Serves a folder until the test ends, and gives its origin. */
export async function serve(context, folder) {
  const files = staticFiles(folder);
  const server = createServer((request, response) =>
    request.url === "/favicon.ico" ? response.writeHead(204).end() : files(request, response),
  );
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** The examples in a section of the docs. One is among the `files` if the sentence before it ends in its name. */
export function examplesOf(page, title) {
  const [, section] = readFileSync(`docs/${page}.md`, "utf8").split(`## ${title}\n`);
  const found = [...section.split(/^##+ /m)[0].matchAll(/(?:`([\w/]+\.[\w.]+)`:\n\n)?^```(\w+)\n(.+?)^```/gms)];
  return {
    files: Object.fromEntries(found.flatMap(([, name, , code]) => (name ? [[name, code]] : []))),
    in: (wanted) => found.flatMap(([, , language, code]) => (language === wanted ? [code] : [])),
  };
}
