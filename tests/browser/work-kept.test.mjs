// Nothing that a reader made is lost by looking elsewhere, by a mistake or by a reload. The session's own rules are in
// tests/unit/figure/work_kept_test.cpp; these are the parts that need a page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  eventually,
  openExample,
  pressInMenu,
  ready,
  says,
  settingOf,
  startBrowser,
  stepOf,
  storedRecords,
} from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const browser = await startBrowser();
after(() => browser.close());

async function reload({ page, figure }) {
  await page.reload();
  await ready(figure);
}

test("a game lasts through Watch and a reload", async () => {
  const app = await browser.openApp("#hanoi?mode=play&discs=3");
  await app.page.keyboard.type("abacbc");
  await button(app.figure, "Watch mode").click();
  await eventually(() => settingOf(app.figure, "mode"), null);
  await reload(app);
  await button(app.figure, "Play mode").click();
  await says(app.figure, /3 moves made/);
});

test("a paste lasts through a reload that follows at once, and through another board", async () => {
  const app = await browser.openApp("#knight?mode=check&board=5x5");
  await app.figure.getByRole("textbox").focus();
  await app.page.keyboard.insertText("a1 b3 c5\n");
  await app.page.keyboard.press("Tab");
  await reload(app);
  await app.figure.evaluate((element) => Object.assign(element, { board: "6x6" }) && null);
  await says(app.figure, /3 of (the )?36/);
  assert.equal(await app.figure.getByRole("textbox").inputValue(), "a1 b3 c5\n");
});

test("a graph lasts through another tab, a broken file and reloads", async () => {
  const app = await browser.openApp("#graph");
  const { page } = app;
  await button(app.figure, "Open…").click();
  await app.figure.getByRole("textbox", { name: "Paste a graph" }).fill("home park\npark shop");
  await says(app.figure, /3 vertices/);
  for (const [text, problem] of [
    ["digraph {\na ->", /[Ll]ine 2/],
    ["", /The file is empty/],
  ]) {
    const file = { name: "graph.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await app.figure.locator("input[type=file]").setInputFiles(file);
    await app.figure.getByRole("dialog").getByText(problem).waitFor();
  }
  await button(app.figure, "Close").click();
  await page.getByRole("link", { name: "Knight’s tour" }).click();
  await ready(page.locator("knights-tour"));
  await page.reload();
  await page.getByRole("link", { name: /graph/i }).first().click();
  await says(page.locator("hamilton-graph"), /There is a Hamiltonian path.*3 vertices/);
  assert.equal(await settingOf(page.locator("hamilton-graph"), "graph"), "home park\npark shop");
});

test("a mistyped start is still there to mend after a reload, and the link works", async () => {
  const app = await browser.openApp("#graph?preset=petersen");
  const start = app.figure.getByRole("combobox", { name: "Start" });
  await button(app.figure, "Settings").click();
  await start.fill("nowhere");
  await start.press("Enter");
  await says(app.figure, /nowhere/);
  assert.equal(await settingOf(app.figure, "start"), null);
  await app.page.reload();
  await says(app.figure, /nowhere/);
  await button(app.figure, "Settings").click();
  assert.equal(await start.inputValue(), "nowhere");
  await start.fill("c");
  await start.press("Enter");
  await says(app.figure, /There is a Hamiltonian path from c/);
});

test("a preset's views are the same after a reload", async () => {
  const app = await browser.openApp("#hanoi", { viewport: { width: 340, height: 700 } });
  await openExample(app.page, "The call tree");
  await eventually(() => settingOf(app.figure, "detail"), "calls");
  await reload(app);
  assert.equal(await settingOf(app.figure, "view"), "pegs tree");
});

test("an exercise in a lesson lasts through a reload", async () => {
  const { page } = await browser.visit(`${browser.site.origin}/lib/recursion.html`);
  const figure = page.locator('hanoi-tower[mode="play"]').first();
  await figure.scrollIntoViewIfNeeded();
  await ready(figure);
  await figure.getByRole("application").focus();
  await page.keyboard.type("ab");
  await eventually(async () => (await storedRecords(page)).length, 1);
  await reload({ page, figure });
  assert.equal(await stepOf(figure), 1);
});

const [PYTHON, JAVASCRIPT] = ["def mine():\n    print('a -> b')", "function mine() {}"];
const editorOf = (figure) => figure.locator(".cm-content");
const shows = (figure, program) => eventually(() => settingOf(figure, "code"), program);

async function write(figure, program) {
  await editorOf(figure).fill(program);
  await shows(figure, program);
}

async function switchTo(figure, language) {
  await figure.getByRole("button", { name: /change the language/ }).click();
  await figure.getByRole("radio", { name: language }).click();
}

test("a program in each language lasts through switching, and switching back", async () => {
  const { figure } = await browser.openApp("#hanoi?mode=code&language=python");
  await write(figure, PYTHON);
  await switchTo(figure, "JavaScript");
  await editorOf(figure).getByText("function").first().waitFor();
  await write(figure, JAVASCRIPT);
  await switchTo(figure, "Python");
  await shows(figure, PYTHON);
  await switchTo(figure, "JavaScript");
  await shows(figure, JAVASCRIPT);
});

test("a program lasts through a keystroke in the starter, and so does the edited starter", async () => {
  const { page, figure } = await browser.openApp("#hanoi?mode=code&language=python");
  await write(figure, PYTHON);
  await pressInMenu(figure, "Show the starter");
  await editorOf(figure).getByText("hanoi").first().click();
  await page.keyboard.type("Q");
  await eventually(async () => /Q/.test(await settingOf(figure, "code")));
  const edited = await settingOf(figure, "code");
  for (const program of [PYTHON, edited]) {
    await button(figure, "Back to my program").click();
    await shows(figure, program);
  }
});

test("a program lasts through “Run this program” in Check", async () => {
  const { figure } = await browser.openApp("#hanoi?mode=code&language=javascript");
  await write(figure, JAVASCRIPT);
  await button(figure, "Paste output").click();
  await figure.locator("textarea").fill('function other(n) {\n  console.log("a", "->", "b");\n}\nother(3);');
  await button(figure, "Run this program").click();
  await editorOf(figure).getByText("other").first().waitFor();
  await ready(figure);
  await button(figure, "Back to my program").click();
  await shows(figure, JAVASCRIPT);
});

test("a paste lasts through the preset “Check my output”", async () => {
  const { figure } = await browser.openApp("#hanoi?mode=check");
  await figure.getByRole("textbox").fill("a -> c\na -> b");
  await eventually(() => settingOf(figure, "moves"), "a -> c\na -> b");
  await figure.evaluate((element) => element.showPreset(element.presets.indexOf("Check my output")));
  await button(figure, "Back to my output").click();
  await eventually(() => figure.getByRole("textbox").inputValue(), "a -> c\na -> b");
});

for (const file of ["viewer.wasm", "live"]) {
  test(`a figure whose ${file} did not arrive can be tried again`, async () => {
    const { page } = await browser.visit(browser.site.publish(htmlPage("")));
    await page.route(new RegExp(`/lib/.*${file}`), (route) => route.abort(), { times: 1 });
    await page.evaluate(() => document.querySelector("main").append(document.createElement("hanoi-tower")));
    const figure = page.locator("hanoi-tower");
    await button(figure, "Try again").click();
    await says(figure.locator(".frame"), /7 moves/);
  });
}

test("the share sheet follows the figure", async () => {
  const { figure } = await browser.show("<hanoi-tower></hanoi-tower>");
  await button(figure, "Share and export").click();
  await button(figure, "Link to this moment").click();
  await figure.evaluate((element) => Object.assign(element, { discs: 5 }) && null);
  await eventually(async () => /discs=5/.test(await figure.locator("textarea[readonly]").inputValue()));
});

test("Escape in Rename keeps the name", async () => {
  const { page, figure } = await browser.openApp("#graph?graph=a+b");
  await button(figure, "Draw").click();
  await figure.evaluate((element) => element.focus());
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await button(figure, "Rename").click();
  await page.keyboard.type("Home");
  await page.keyboard.press("Escape");
  assert.equal(await figure.getByRole("dialog").count(), 0);
  assert.doesNotMatch(await settingOf(figure, "graph"), /Home/);
});

test("the theme of Settings is also the header's", async () => {
  const { page, figure } = await browser.openApp("#hanoi?discs=3");
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await button(figure, "Settings").click();
  await figure.getByText("More settings").click();
  await figure.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await eventually(async () => (await paper()) !== light);
});

test("without WebGL the twin's buttons are seen, and work", async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  };
  const { figure } = await browser.show("<hanoi-tower></hanoi-tower>", { before });
  const forward = button(figure, "Step forward");
  assert.notEqual(await forward.evaluate((element) => getComputedStyle(element).color), "rgba(0, 0, 0, 0)");
  await forward.click();
  await eventually(() => stepOf(figure), 1);
});
