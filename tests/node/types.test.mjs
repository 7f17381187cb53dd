// The types of the tags, as React and Vue projects see them, and the manifest.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { examplesOf, newFolder, run } from "./support/project.mjs";

const JSX = `import { useRef } from "react";
import type { HanoiTower } from "towers-and-tours";
export const good = [
  <hanoi-tower ref={useRef<HanoiTower>(null)} key="a" className="wide" discs="3" step={4n} loop onerror={(event) => event.detail.message} />,
  <knights-tour board={8} start={[1, 1]} holes={["d4"]} closed={false} captions={{ 0: "Ready?" }}>A tour.</knights-tour>,
  // @ts-expect-error
  <hanoi-tower disks={3} />,
  // @ts-expect-error
  <hanoi-tower view={["board"]} />,
  // @ts-expect-error
  <knights-tour onanswer={(event) => event.detail.narration} />,
];`;

const VUE = `import type { GlobalComponents } from "vue";
type Props = InstanceType<GlobalComponents["knights-tour"]>["$props"];
export const good: Props = { class: "wide", closed: true, view: ["board"], onStep: (event) => event.detail.step + 1n };
// @ts-expect-error
export const bad: Props = { method: "luck" };`;

const manifest = readFileSync("dist/custom-elements.json", "utf8");

test("the docs' examples compile, mistakes do not, and the manifest fits its schema", () => {
  const project = newFolder({
    ...examplesOf("recipes", "React").files,
    "package.json": '{ "type": "module" }',
    "driving.ts": `import "towers-and-tours";\n${examplesOf("embedding", "Driving a figure").in("js")[0]}`,
    "render.ts": examplesOf("command", "render").in("js")[0],
    "tags.tsx": JSX,
    "vue.ts": VUE,
    "manifest.ts": `import type { Package } from "custom-elements-manifest";\nexport const manifest: Package = ${manifest};`,
    "tsconfig.json": JSON.stringify({
      compilerOptions: {
        strict: true,
        noEmit: true,
        module: "preserve",
        target: "es2022",
        jsx: "react-jsx",
        types: [],
      },
    }),
  });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(resolve("."), join(project, "node_modules/towers-and-tours"));
  for (const name of ["@types", "vue", "custom-elements-manifest"]) {
    symlinkSync(resolve("node_modules", name), join(project, "node_modules", name));
  }
  assert.equal(run(project, resolve("node_modules/.bin/tsc")), "");
});

test("the manifest has every setting, member and event", () => {
  const schemas = Object.values(JSON.parse(readFileSync("build/schema.json", "utf8")));
  const names = (items) => items.map(({ name }) => name);
  const { declarations } = JSON.parse(manifest).modules[0];
  assert.deepEqual(
    declarations.map(({ tagName }) => tagName),
    ["hanoi-tower", "knights-tour", "hamilton-graph", "call-tree"],
  );
  for (const [index, { attributes, members, events, cssProperties }] of declarations.entries()) {
    assert.deepEqual(names(attributes), names(schemas[index]));
    assert.deepEqual(names(events), ["step", "answer", "solved", "marked", "error", "change"]);
    assert.ok(["ready", "toSVG", "step"].every((name) => names(members).includes(name)));
    assert.ok(names(cssProperties).includes("--tt-font-size"));
  }
});
