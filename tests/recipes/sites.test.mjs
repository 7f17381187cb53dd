// docs/recipes.md, followed to the letter with the real programs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertSteps,
  eventually,
  FIGURES,
  isDark,
  ready,
  says,
  settingOf,
  startBrowser,
  stepOf,
} from "../browser/support/browser.mjs";
import { htmlPage, startSite } from "../browser/support/site.mjs";
import { examplesOf, newFolder, newProject, packed, run, serve, writeFiles } from "../node/support/project.mjs";

const { visit, close } = await startBrowser();
after(close);

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const pinned = (...names) => names.map((name) => `${name}@${devDependencies[name]}`);

/** Writes the recipe's files and runs its commands, in a new project. */
function follow(title, ...packages) {
  const recipe = examplesOf("recipes", title);
  const project = writeFiles(newProject(packed(), ...packages), recipe.files);
  for (const line of recipe.in("sh")) run(project, "bash", "-ec", line);
  return project;
}

/** Themes ask other hosts for fonts. Those requests are answered here, with nothing. */
async function open(address, options) {
  const visited = await visit("about:blank", options);
  await visited.page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.fulfill({ status: 204 }),
  );
  await visited.page.goto(address);
  return visited;
}

/** Starts a server on a spare port, and gives its origin once it answers. */
async function start(context, cwd, words, env = {}) {
  const spare = await startSite();
  spare.close();
  const [program, ...rest] = words(spare.port);
  const child = spawn(program, rest, { cwd, env: { ...process.env, ...env }, stdio: "ignore" });
  const ended = once(child, "exit");
  context.after(() => child.kill() && ended);
  await eventually(() =>
    fetch(spare.origin).then(
      () => true,
      () => sleep(200),
    ),
  );
  return spare.origin;
}

test("MkDocs Material", async (context) => {
  const project = writeFiles(follow("MkDocs Material"), {
    "docs/index.md": "[Read on](recursion.md)",
    "docs/graphs/towns.txt": "Oslo Bergen\nBergen Bodø",
    "docs/graphs/sources.md": `# Sources

<div><hamilton-graph src="../towns.txt"></hamilton-graph></div>
<div><hamilton-graph><script type="text/plain">a b, b c, c d, d e</script></hamilton-graph></div>
<div><hanoi-tower mode="code" language="javascript"><script type="text/plain" data-setting="code">window.ran = true</script></hanoi-tower></div>
`,
  });
  const origin = await serve(context, join(project, "site"));
  // Instant navigation needs the site's address.
  writeFiles(project, { "mkdocs.yml": `site_url: ${origin}/\n${readFileSync(join(project, "mkdocs.yml"))}` });
  run(project, "mkdocs", "build", "--strict");
  const { page, figure, problems } = await open(`${origin}/`);
  await page.getByText("Read on").click();
  await ready(figure);
  await assertSteps(figure);
  for (const [name, dark] of [
    ["Dark", true],
    ["Light", false],
  ]) {
    await page.getByTitle(name, { exact: true }).click();
    await eventually(() => isDark(figure), dark);
  }

  await page.evaluate(() => Object.assign(window, { samePage: true }) && null);
  await page.locator('a.md-nav__link[href$="sources/"]').first().dispatchEvent("click");
  await page.getByRole("heading", { name: "Sources" }).waitFor();
  const [fromFile, fromScript, program] = await page.locator(FIGURES).all();
  for (const each of [fromFile, fromScript, program]) await ready(each);
  await says(fromFile, /3 vertices, 2 edges/);
  await says(fromScript, /5 vertices, 4 edges/);
  assert.equal(await settingOf(program, "code"), "window.ran = true");
  assert.deepEqual(await page.evaluate(() => [window.samePage, window.ran]), [true, undefined]);
  assert.deepEqual(problems, []);
});

test("Hugo", async (context) => {
  const project = follow("Hugo");
  run(project, "hugo", "--baseURL", "/public/");
  const { figure, problems } = await open(`${await serve(context, project)}/public/tours/`);
  await ready(figure);
  await says(figure, /There is no tour/);
  assert.deepEqual(problems, []);
});

test("Sphinx", async (context) => {
  const project = follow("Sphinx");
  run(project, "sphinx-build", "--fail-on-warning", ".", "_build");
  const { figure, problems } = await open(`${await serve(context, project)}/_build/`);
  await ready(figure);
  await says(figure, /There is a Hamiltonian cycle/);
  await assertSteps(figure);
  assert.deepEqual(problems, []);
});

test("reveal.js", async (context) => {
  const project = follow("reveal.js", ...pinned("reveal.js"));
  const { page, figure, problems } = await open(`${await serve(context, project)}/slides.html`, {
    viewport: { width: 1920, height: 1080 },
  });
  await ready(figure);
  const seen = [];
  for (let click = 0; click < 5; click += 1) {
    await page.keyboard.press("PageDown");
    seen.push(`${await page.evaluate(() => Reveal.getIndices().h)}.${await stepOf(figure)}`);
  }
  assert.deepEqual(seen, ["1.0", "1.1", "1.2", "1.3", "2.3"]);
  assert.equal(await isDark(figure), true);
  assert.ok((await figure.locator("canvas").evaluate((canvas) => canvas.width)) > 1400);
  assert.deepEqual(problems, []);
});

const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "preserve",
    target: "es2022",
    jsx: "preserve",
  },
  vueCompilerOptions: { strictTemplates: true },
  include: ["src"],
});

/** In Vite's development server, and then in its build. */
async function assertLessonWorks(context, project, main) {
  writeFiles(project, {
    "main.js": main,
    "index.html": htmlPage("", '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>'),
  });
  const vite = join(project, "node_modules/.bin/vite");
  run(project, vite, "build");
  const developing = await start(context, project, (port) => [vite, "--host", "127.0.0.1", "--port", port]);
  for (const origin of [developing, await serve(context, join(project, "dist"))]) {
    const { page, figure, problems } = await open(`${origin}/`);
    await ready(figure);
    await page.getByText("One more disc").click();
    await eventually(() => stepOf(figure), 15);
    const narration = await figure.evaluate((element) => element.narration);
    await eventually(() => page.locator("#narration").textContent(), narration);
    await ready(page.locator("hamilton-graph"));
    await says(page.locator("hamilton-graph"), /There is a Hamiltonian cycle/);
    assert.deepEqual(problems, []);
  }
}

test("React", async (context) => {
  const project = follow("React", ...pinned("react", "react-dom", "vite"));
  writeFiles(project, { "vite.config.js": 'export default { optimizeDeps: { exclude: ["towers-and-tours"] } };' });
  const main = `import { createElement, StrictMode } from "react"; import { createRoot } from "react-dom/client"; import { Lesson } from "./src/Lesson";
    createRoot(document.querySelector("main")).render(createElement(StrictMode, null, createElement(Lesson)));`;
  await assertLessonWorks(context, project, main);
});

test("Vue", async (context) => {
  // vue-tsc runs on TypeScript's JavaScript compiler.
  const project = follow(
    "Vue",
    ...pinned("vue", "vite"),
    "@vitejs/plugin-vue@6.1.2",
    "vue-tsc@3.4.4",
    "typescript@5.9.3",
  );
  const check = (files) => run(writeFiles(project, files), "npx", "--no", "vue-tsc");
  check({ "tsconfig.json": TSCONFIG });
  assert.throws(
    () =>
      check({ "src/Wrong.vue": '<script setup lang="ts"></script><template><hanoi-tower rule="any" /></template>' }),
    /"any"/,
  );
  await assertLessonWorks(
    context,
    project,
    'import { createApp } from "vue"; import Lesson from "./src/Lesson.vue"; createApp(Lesson).mount("main");',
  );
});

test("Jupyter", async (context) => {
  const cell = (source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null });
  const cells = examplesOf("recipes", "Jupyter").in("python").map(cell);
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  const project = writeFiles(follow("Jupyter"), {
    "lesson.ipynb": JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 4 }),
  });
  const token = crypto.randomUUID();
  const flags = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const origin = await start(context, project, (port) => ["jupyter-lab", `--port=${port}`, ...flags], {
    HOME: project,
    JUPYTER_TOKEN: token,
  });
  const { page } = await open(`${origin}/lab/tree/lesson.ipynb?token=${token}`, {
    viewport: { width: 1200, height: 1000 },
  });
  await page.getByText(/Python 3.* \| Idle/).waitFor();
  await page.getByRole("menuitem", { name: "Run", exact: true }).click();
  await page.getByText("Run All Cells", { exact: true }).click();
  const figure = page.locator(FIGURES);
  await ready(figure);
  await says(figure, /7 moves/);

  // To Jupyter, A and B mean a new cell.
  await figure.evaluate((element) => Object.assign(element, { mode: "play", moves: null }).ready);
  await figure.getByRole("application").pressSequentially("ab");
  await eventually(() => stepOf(figure), 1);
  assert.equal(await page.locator(".jp-Notebook .jp-Cell").count(), cells.length);
});

test("Colab, where each cell's output has a frame of its own", async (context) => {
  const project = newFolder({
    "towers-and-tours.offline.js": readFileSync("dist/towers-and-tours.offline.js"),
    "cells.json": JSON.stringify(examplesOf("recipes", "Colab").in("python")),
    "notebook.py": `import json
from pathlib import Path
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell = InteractiveShell.instance()
for cell in json.loads(Path("cells.json").read_text()):
    with capture_output() as captured:
        shell.run_cell(cell).raise_error()
Path("outputs.json").write_text(json.dumps([output.data for output in captured.outputs]))`,
    "frame.html": htmlPage("", ""),
    "index.html": htmlPage('<iframe sandbox="allow-scripts" src="frame.html" width="800" height="600"></iframe>', ""),
  });
  run(project, "python", "notebook.py");
  const { page } = await open(`${await serve(context, project)}/index.html`);
  const [frame] = page.mainFrame().childFrames();
  for (const output of JSON.parse(readFileSync(join(project, "outputs.json"), "utf8"))) {
    if (output["application/javascript"]) await frame.addScriptTag({ content: output["application/javascript"] });
    else await frame.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), output["text/html"]);
  }
  const figure = frame.locator(FIGURES);
  await ready(figure);
  await says(figure, /There is a tour/);
});

test("LaTeX, with every view and with awkward names", async () => {
  const project = follow("LaTeX");
  const typeset = () => {
    const log = run(project, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "sheet");
    assert.doesNotMatch(log + readFileSync(join(project, "sheet.log")), /Overfull|Missing character/);
    return run(project, "pdftotext", "sheet.pdf", "-");
  };
  assert.match(typeset(), /\b24\b/);

  const { render } = await import("../../dist/render.js");
  const names = ["\\bye", "50%", "a_b^c", "{#$&~}", "<|>", "αé", "Αθήνα", "Oświęcim", "Þórshöfn", "Москва"];
  const links = [
    `graph?graph=${encodeURIComponent(JSON.stringify(names.slice(1).map((name, index) => [names[index], name])))}`,
  ];
  const letters = String.fromCodePoint(...Array.from({ length: 0x17f - 0xa0 }, (_, index) => 0xa1 + index));
  // Unicode deprecates ŉ, and our font lacks it, so its picture asks for XeLaTeX.
  for (const letter of letters.replace("ŉ", "").match(/.{1,8}/g)) {
    links.push(`graph?graph=${encodeURIComponent(JSON.stringify([...letter].map((one) => ["hub", one])))}&mode=model`);
  }
  links.push("hanoi?lang=ru&step=2", "graph?preset=petersen&closed&step=2&caption=Watch+closely");
  const questions = {
    hanoi: ["discs=3&step=3", "discs=64&step=end"],
    knight: ["board=4", "board=6&step=end&theme=dark"],
    graph: ["preset=petersen&closed&step=end", "preset=directed&step=3"],
    calls: ["example=fibonacci&step=end"],
  };
  for (const [puzzle, settings] of Object.entries(JSON.parse(readFileSync("build/schema.json", "utf8")))) {
    const views = settings.find(({ name }) => name === "view").values;
    links.push(...questions[puzzle].flatMap((query) => views.map((view) => `${puzzle}?${query}&view=${view}`)));
  }
  const pictures = [];
  for (const link of links) pictures.push(await render(link, { as: "tikz" }));
  writeFiles(project, { "tour.tex": pictures.join("\n") });
  const text = typeset();
  for (const words of [/bye/, /Watch closely/, /dropped/]) assert.match(text, words);
});
