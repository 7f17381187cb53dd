// The npm package as an author gets it: installed outside the checkout, and used in Node, a plain page and Vite.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { build } from "vite";
import { assertSteps, ready, startBrowser } from "../../browser/support/browser.mjs";
import { htmlPage } from "../../browser/support/site.mjs";
import { newProject, run, serve } from "./project.mjs";

/** The second figure needs the solver to read its graph. */
const FIGURES =
  '<hanoi-tower discs="3"></hanoi-tower><hamilton-graph graph="digraph { a -> b -> c }"></hamilton-graph>';

/** @param {string} elements @param {string} solver */
const pageScript = (elements, solver) => `import "${elements}"; import { countTours } from "${solver}";
countTours({ board: 5 }).then((count) => document.body.insertAdjacentHTML("beforeend", \`<output>\${count}</output>\`));`;

const TYPED_USE = `import type { FigureElement } from "towers-and-tours";
import { render } from "towers-and-tours/render";
import { listTours, solveHanoi, solveKnight } from "towers-and-tours/solver";
export const figure: FigureElement | null = document.querySelector("hanoi-tower");
export const step: bigint | number | undefined = figure?.step;
export const moves: bigint = (await solveHanoi({ discs: 3 })).length;
export const path: [number, number][] = (await solveKnight({ board: 8, closed: true }, { timeLimitMs: 5 })).path();
for await (const names of listTours({ preset: "cube" })) names.map((name) => name.trim());
export const svg: string = await render("hanoi", { width: 300 });
// @ts-expect-error
await solveHanoi({ disks: 3 });`;

let browser;
before(async () => {
  browser = await startBrowser();
});
after(() => browser.close());

async function assertPageWorks(context, folder) {
  const { page, problems, figure } = await browser.visit(`${await serve(context, folder)}/index.html`);
  await ready(figure);
  await assertSteps(figure);
  const graph = page.locator("hamilton-graph");
  await ready(graph);
  assert.equal(await graph.evaluate((element) => Number(element.length)), 2);
  assert.equal(await page.locator("body > output").textContent(), "1728");
  assert.deepEqual(problems, []);
}

/** @param {string} title @param {() => string[]} source what follows `npm install` */
export function describePackage(title, source) {
  describe(`installed from ${title}`, () => {
    let project;
    const write = (name, text) => writeFileSync(join(project, name), text);
    before(() => {
      project = newProject(...source());
      write(
        "index.html",
        htmlPage(FIGURES, '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>'),
      );
    });

    test("both entries import in Node, and the solver solves", () => {
      write(
        "use.js",
        'import "towers-and-tours"; import { solveHanoi } from "towers-and-tours/solver"; console.log((await solveHanoi()).position(4));',
      );
      assert.equal(run(project, process.execPath, "use.js"), "ccb");
    });

    test("a program runs in Node", () => {
      write(
        "run.js",
        'import { runHanoi } from "towers-and-tours/run"; console.log((await runHanoi({ language: "javascript", code: "print(1, 2)", discs: 1 })).solved);',
      );
      assert.equal(run(project, process.execPath, "run.js"), "true");
    });

    test("the command is installed, and finds the modules", () => {
      const command = (...words) => run(project, "npx", "--no", "towers-and-tours", ...words);
      assert.equal(command("solve", "hanoi", "--discs", "1"), "[('a','b')]");
      assert.match(command("render", "graph?graph=a-b"), /^<svg.*There is a Hamiltonian path/s);
    });

    test("its types check", () => {
      write("use.ts", TYPED_USE);
      assert.equal(
        run(
          project,
          resolve("node_modules/.bin/tsc"),
          "--noEmit",
          "--strict",
          "--module",
          "nodenext",
          "--target",
          "es2022",
          "use.ts",
        ),
        "",
      );
    });

    test("a plain page works", async (context) => {
      const dist = "./node_modules/towers-and-tours/dist";
      write("main.js", pageScript(`${dist}/towers-and-tours.js`, `${dist}/solver.js`));
      await assertPageWorks(context, project);
    });

    test("a Vite build works", async (context) => {
      write("main.js", pageScript("towers-and-tours", "towers-and-tours/solver"));
      await build({ root: project, base: "./", configFile: false, logLevel: "error" });
      await assertPageWorks(context, join(project, "dist"));
    });
  });
}
