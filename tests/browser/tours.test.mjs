// The knight and the graph in the app, used as a reader would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  assertSteps,
  button,
  eventually,
  openExample,
  pictureOf,
  pressInMenu,
  ready,
  says,
  settingOf,
  startBrowser,
  stepOf,
} from "./support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

const { openApp } = browser;

test("the app opens on a preset, and its address reopens the same moment", async () => {
  const { page, problems } = await openApp("");
  await page.getByRole("link", { name: "Knight’s tour" }).click();
  const figure = page.locator("knights-tour");
  await ready(figure);
  await openExample(page, "On a torus");
  await eventually(() => settingOf(figure, "surface"), "torus");
  await ready(figure);
  await assertSteps(figure);
  await assertSteps(figure);
  await eventually(() => /pin=/.test(page.url()) && /step=2/.test(page.url()));
  const narration = await figure.evaluate((element) => element.narration);
  await page.reload();
  await ready(figure);
  assert.equal(await figure.evaluate((element) => element.narration), narration);
  assert.deepEqual(problems, []);
});

test("the player scrubs, and takes keys", async () => {
  const { page, figure } = await openApp("#knight?board=5x5&start=a1&method=warnsdorff");
  const slider = await figure.getByRole("slider").boundingBox();
  await page.mouse.click(slider.x + slider.width / 2, slider.y + slider.height / 2);
  await eventually(() => stepOf(figure), 12);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await stepOf(figure), 11);
  await says(figure, /11 moves tried.*fewer onward moves/);
  await page.keyboard.press("End");
  await says(figure, /All 25 squares/);
  await page.keyboard.press("Home");
  await page.keyboard.press(" ");
  await eventually(async () => (await stepOf(figure)) > 1);
});

test("a bad setting is named, and neither the text nor the figure is lost", async () => {
  const { page, figure } = await openApp("#knight?board=6x6&step=9");
  await button(figure, "Settings").click();
  const board = figure.getByRole("textbox", { name: "Board" });
  await board.fill("0x5");
  await board.press("Enter");
  await says(figure, /^board must be .*“0x5”/);
  assert.equal(await board.inputValue(), "0x5");
  assert.equal(await stepOf(figure), 9);
  await board.fill("4x4");
  await board.press("Enter");
  await says(figure, /There is no tour.*6 pieces/);

  await page.goto(`${browser.site.origin}/lib/index.html#kni`);
  await page.getByText(/may be cut off/).waitFor();
  await page.goto(`${browser.site.origin}/lib/index.html#hanoi?discs=2.5`);
  await says(figure, /^discs must be a whole number from 0 to 100/);
});

test("a long search can be cancelled, and a change of settings ends it", async () => {
  const { figure, problems } = await openApp("#knight?board=6x6&closed");
  await pressInMenu(figure, "Count");
  await says(figure, /Counted exactly: 9,862 in all/);
  await figure.evaluate((element) => element.setAttribute("board", "9x12"));
  await pressInMenu(figure, "Count");
  await button(figure, "Cancel").click();
  await says(figure, /That was cancelled/);
  await pressInMenu(figure, "Count");
  await figure.evaluate((element) => element.setAttribute("board", "8x8"));
  await pressInMenu(figure, "Count");
  await says(figure, /13,267,364,410,532.*quoted from/);
  assert.deepEqual(problems, []);
});

test("a finger plays the knight and paints holes on a phone", async () => {
  const { page, figure } = await openApp("#knight?board=5x5&mode=play", {
    viewport: { width: 320, height: 680 },
    hasTouch: true,
  });
  const { x, y, width } = await figure.boundingBox();
  const middle = [x + width / 2, y + 222];
  await page.touchscreen.tap(...middle);
  await eventually(() => settingOf(figure, "moves"), "c3");
  await says(figure, /can still be finished/);
  await button(figure, "Hint").tap();
  await says(figure, /Hint: go to/);
  await button(figure, "More…").tap();
  await button(figure, "Settings").tap();
  await figure.getByRole("textbox", { name: "Board" }).waitFor();
  await button(figure, "Close").tap();
  await button(figure, "Watch mode").tap();
  await button(figure, "More…").tap();
  await button(figure, "Paint holes").tap();
  await eventually(() => figure.getByRole("slider").count(), 0);
  await page.touchscreen.tap(...middle);
  await eventually(() => settingOf(figure, "holes"), "c3");
});

test("a graph is pasted, opened from a file, and drawn", async () => {
  const { page, figure } = await openApp("#graph?preset=petersen&closed");
  await says(figure, /There is no Hamiltonian cycle/);
  await button(figure, "Open…").click();
  await figure.getByRole("textbox", { name: "Paste a graph" }).fill("digraph { 東京 -> Москва -> x -> 東京 }");
  await says(figure, /There is a Hamiltonian path.*DOT, directed, 3 vertices, 3 edges/);
  await figure.getByRole("checkbox", { name: "Ask for a cycle, not a path" }).check();
  await figure.getByRole("textbox", { name: "Paste a graph" }).fill("digraph {\na ->");
  await says(figure, /[Ll]ine 2/);
  await figure
    .locator("input[type=file]")
    .setInputFiles({ name: "square.gz", mimeType: "application/gzip", buffer: gzipSync("a b\nb c\nc d\nd a\n") });
  await says(figure, /4 vertices, 4 edges/);
  await button(figure, "Close").click();

  await button(figure, "Draw").click();
  await button(figure, "Clear").click();
  const { x, y } = await figure.boundingBox();
  const corners = [
    [200, 120],
    [500, 120],
    [350, 300],
  ].map(([across, down]) => [x + across, y + down]);
  for (const [index, corner] of corners.entries()) {
    const { hash } = await pictureOf(figure);
    await page.mouse.click(...corner);
    await eventually(async () => (await settingOf(figure, "graph")).split("pos=").length, index + 2);
    await eventually(async () => (await pictureOf(figure)).hash !== hash);
  }
  for (const [index, corner] of corners.entries()) {
    await page.mouse.move(...corner);
    await page.mouse.down();
    await page.mouse.move(...corners[(index + 1) % 3], { steps: 2 });
    await page.mouse.up();
  }
  await says(figure, /There is a Hamiltonian cycle/);
  await page.keyboard.press("Control+z");
  await says(figure, /There is no Hamiltonian cycle/);
});

test("a vertex is renamed by typing, and the preset is then no longer marked", async () => {
  const { page, figure } = await openApp("#graph");
  const shownPreset = () => figure.evaluate((element) => element.shownPreset);
  await eventually(shownPreset, 0);
  await button(figure, "Draw").click();
  assert.equal(await button(figure, "Undo").getAttribute("aria-disabled"), "true");
  await figure.evaluate((element) => element.focus());
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await button(figure, "Rename").click();
  await figure.locator("input:focus").waitFor();
  await page.keyboard.type("Home\n");
  await eventually(async () => /Home/.test(await settingOf(figure, "graph")));
  assert.equal(await figure.getByRole("dialog").count(), 0);
  await eventually(shownPreset, -1);
});

test("the app's figure takes keys before anything has been pressed", async () => {
  const { page, figure } = await openApp("#hanoi?discs=3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(figure), 2);
});

test("a lost game leads to its proof, which is exported, and back", async () => {
  const { figure, problems } = await openApp("#knight?board=5x5&mode=play&moves=a1+b3+c5+e4+c3");
  await button(figure, "Show why").click();
  await says(figure, /To finish the tour/);
  await assertSteps(figure);
  await button(figure, "Go to the end").click();
  await says(figure, /at c4.*So the tour cannot be finished/);
  await button(figure, "Share and export").click();
  await button(figure, "Proof as JSON").click();
  const file = figure.getByRole("textbox", { name: "Text to copy" });
  await eventually(async () => /towers-and-tours-proof/.test(await file.inputValue()));
  await button(figure, "Close").click();
  await button(figure, "Back to my game").click();
  await says(figure, /The move to c3 lost it/);
  assert.deepEqual(problems, []);
});

test("the rolled-up torus turns under the mouse, and keeps its step", async () => {
  const { page, figure, problems } = await openApp("#knight?board=8x6&surface=torus&view=surface&step=9");
  await eventually(async () => (await pictureOf(figure)).colours > 20);
  const svg = () => figure.evaluate((element) => element.toSVG());
  const before = await svg();
  const { x, y, width, height } = await figure.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 3);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 80, y + height / 3 + 30, { steps: 3 });
  await page.mouse.up();
  await eventually(async () => (await svg()) !== before);
  assert.equal(await stepOf(figure), 9);
  assert.deepEqual(problems, []);
});
