// How build.sh finds its tools, on machines that are made of fake programs.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const scratch = mkdtempSync(join(tmpdir(), "setup-"));
after(() => rmSync(scratch, { recursive: true }));

const REAL = ["bash", "cat", "chmod", "cksum", "cut", "dirname", "getconf", "mkdir", "printenv", "rm", "touch", "tr"];
const PLACES = execFileSync("bash", ["-c", 'type -P "$@"', "-", ...REAL], { encoding: "utf8" }).split("\n");
const LIBRARIES = ["SDL2", "IMGUI", "CADICAL", "PUGIXML", "YYJSON", "UTF8PROC", "DOCTEST"];

const BASICS = {
  node: "echo v20.1.0",
  npm: "",
  // `git clone … FOLDER` gives an emsdk that does nothing.
  git: 'for folder; do :; done; mkdir -p "$folder"; echo "#!/bin/sh" >"$folder/emsdk"; chmod +x "$folder/emsdk"',
};
const TOOLS = { python3: "echo Python 3.11.2", cmake: "echo cmake version 3.25.1", ninja: "" };
/** Like a stock Miniconda, it refuses to go on if its own channels are in play. */
const CONDA = 'case "$*" in *--override-channels*) mkdir -p "$5" ;; *) exit 1 ;; esac';

/** Gives a way to run build.sh where only these programs exist. `calls` are those that would download something. */
function machine(programs) {
  const home = mkdtempSync(join(scratch, "machine-"));
  const [bin, log] = [join(home, "bin"), join(home, "log")];
  mkdirSync(bin);
  for (const [index, name] of REAL.entries()) symlinkSync(PLACES[index], join(bin, name));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $1" >>"${log}"\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: bin, HOME: home, ...Object.fromEntries(LIBRARIES.map((name) => [`TT_${name}_DIR`, home])) };
  return (...words) => {
    writeFileSync(log, "");
    const command = words.length > 0 ? words : ["run", "printenv", "EMSCRIPTEN_DIR"];
    const { status, stdout, stderr } = spawnSync(join(bin, "bash"), ["build.sh", ...command], {
      env,
      encoding: "utf8",
    });
    return {
      status,
      emscripten: stdout.trim().replace(`${home}/.cache/towers-and-tours/`, ""),
      missing: [...stderr.matchAll(/^ {2}- (?:a )?(\S+)/gm)].map(([, name]) => name),
      calls: readFileSync(log, "utf8").match(/^\w+ (create|clone)$/gm) ?? [],
    };
  };
}

const refusal = (missing, calls = []) => ({ status: 1, emscripten: "", missing, calls });

test("everything that is missing is named at once, before anything is downloaded", () => {
  assert.deepEqual(machine(BASICS)(), refusal(["Python", "CMake", "Ninja"]));
  assert.deepEqual(machine({})("test"), refusal(["Git", "Node", "npm", "C++23", "Python", "CMake", "Ninja"]));
  assert.deepEqual(machine({ ...BASICS, ...TOOLS })("lint"), refusal(["clang-format", "clang-tidy", "run-clang-tidy"]));
  assert.deepEqual(machine({ conda: CONDA, npm: "" })("test"), refusal(["Git", "Node", "C++23"]));
});

test("a program that is too old counts as missing", () => {
  const old = { node: "echo v18.20.4", cmake: "echo cmake version 3.9.6" };
  assert.deepEqual(machine({ ...BASICS, ...TOOLS, ...old })(), refusal(["Node", "CMake"]));
});

test("a stock conda supplies the rest, once", () => {
  const build = machine({ ...BASICS, conda: CONDA });
  const { status, emscripten, calls } = build();
  assert.deepEqual([status, calls], [0, Array(3).fill("conda create")]);
  assert.match(emscripten, /^emscripten-4/);
  assert.deepEqual(build().calls, []);
});

test("a failed client gives way to the next, and the last to emsdk", () => {
  assert.match(machine({ ...BASICS, micromamba: "exit 1", conda: CONDA })().emscripten, /^emscripten-4/);
  const build = machine({ ...BASICS, ...TOOLS, conda: "exit 1" });
  const { status, emscripten, calls } = build();
  assert.deepEqual([status, calls.at(-1)], [0, "git clone"]);
  assert.match(emscripten, /^emsdk-4/);
  assert.deepEqual([build().emscripten, build().calls.includes("git clone")], [emscripten, false]);
});

test("when conda fails, what the other route lacks is named before emsdk is fetched", () => {
  const calls = ["conda create", "conda create"];
  assert.deepEqual(machine({ ...BASICS, conda: "exit 1" })(), refusal(["Python", "CMake", "Ninja"], calls));
});

test("an Emscripten on the path is used as it is", () => {
  const own = { emcc: "echo 4.0.1", "em-config": "echo /opt/emscripten" };
  assert.deepEqual(machine({ ...BASICS, ...TOOLS, ...own })(), {
    status: 0,
    emscripten: "/opt/emscripten",
    missing: [],
    calls: [],
  });
});
