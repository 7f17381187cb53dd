// A figure takes only the input that it uses, and all of it can be given by touch, by keys and with a screen reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  assertSteps,
  button,
  eventually,
  FIGURES,
  pictureOf,
  ready,
  startBrowser,
  stepOf,
} from "./support/browser.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

const TALL = '<div style="height: 3000px"></div>';
const scrollOf = (page) => page.evaluate(() => scrollY);
const narrationOf = (figure) => figure.evaluate((element) => element.narration);
const linkOf = async (figure) => new URLSearchParams(await figure.evaluate((element) => element.query));

/** A point given as fractions of the picture. */
async function pointIn(figure, across, down) {
  const { x, y, width, height } = await figure.boundingBox();
  return [x + width * across, y + height * down];
}

test("the page keeps its keys, a focused figure takes only those it uses, and Tab leaves", async () => {
  const { page, figure } = await show(`<input id="before"><hanoi-tower></hanoi-tower><input id="after">${TALL}`);
  await page.evaluate(() => {
    globalThis.untouched = [];
    addEventListener("keydown", (event) => event.defaultPrevented || untouched.push(event.key));
  });
  await page.locator("#before").pressSequentially("a b");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#before").inputValue(), "a b");
  assert.equal(await stepOf(figure), 0);

  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowLeft", "q", "F2"]) await page.keyboard.press(key);
  assert.equal(await stepOf(figure), 1);
  assert.deepEqual(await page.evaluate(() => untouched), ["a", " ", "b", "ArrowRight", "Tab", "q", "F2"]);

  const focused = () => page.evaluate(() => document.activeElement.id);
  for (const [key, id] of [
    ["Tab", "after"],
    ["Shift+Tab", "before"],
  ]) {
    for (let presses = 0; presses < 40 && (await focused()) !== id; presses += 1) await page.keyboard.press(key);
    assert.equal(await focused(), id);
  }
});

test("the wheel scrolls the page, unless Ctrl is held or a focused panel can scroll", async () => {
  const { page, figure } = await show(`<knights-tour board="30x30" step="end"></knights-tour>${TALL}`);
  const wheel = async (pixels) => {
    await page.mouse.move(...(await pointIn(figure, 0.5, 0.45)));
    await page.mouse.wheel(0, pixels);
  };
  await wheel(50);
  await eventually(() => scrollOf(page), 50);

  const svg = () => figure.evaluate((element) => element.toSVG());
  const whole = await svg();
  await page.keyboard.down("Control");
  await wheel(-40);
  await page.keyboard.up("Control");
  await eventually(async () => (await svg()) !== whole);
  assert.equal(await scrollOf(page), 50);

  await figure.evaluate((element) => Object.assign(element, { query: "board=30x30&view=moves&step=end" }).ready);
  await wheel(10);
  await eventually(() => scrollOf(page), 60);
  await figure.getByRole("application").evaluate((picture) => picture.focus({ preventScroll: true }));
  const { hash } = await pictureOf(figure);
  await wheel(-50);
  await eventually(async () => (await pictureOf(figure)).hash !== hash);
  assert.equal(await scrollOf(page), 60);
});

test("a finger on the picture scrolls the page, and tap-then-tap does what dragging does", async () => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };
  const { page, figure } = await show(
    `<hanoi-tower mode="play"></hanoi-tower><knights-tour></knights-tour>${TALL}`,
    phone,
  );
  await page.touchscreen.tap(...(await pointIn(figure, 0.2, 0.45)));
  await page.touchscreen.tap(...(await pointIn(figure, 0.5, 0.45)));
  await eventually(() => stepOf(figure), 1);
  const tapped = (await linkOf(figure)).get("moves");
  await button(figure, "Start over").tap();
  await eventually(() => stepOf(figure), 0);

  const devtools = await page.context().newCDPSession(page);
  const swipe = async ([x, y], [toX, toY]) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let part = 0.125; part <= 1; part += 0.125) {
      const touchPoints = [{ x: x + (toX - x) * part, y: y + (toY - y) * part }];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  // A drag starts on the discs, which are somewhere down the first peg.
  for (let down = 0.35; down < 0.7 && (await stepOf(figure)) === 0; down += 0.06) {
    await swipe(await pointIn(figure, 0.2, down), await pointIn(figure, 0.5, down));
  }
  await eventually(async () => (await linkOf(figure)).get("moves"), tapped);

  await ready(page.locator("knights-tour"));
  await swipe([190, 640], [190, 440]);
  await eventually(async () => (await scrollOf(page)) > 100);
});

test("text and files go through real inputs", async () => {
  const { page, figure } = await show('<hanoi-tower mode="check"></hanoi-tower><hamilton-graph></hamilton-graph>');
  await figure.locator("textarea").focus();
  // As an input method or a paste delivers it, with no key events.
  await page.keyboard.insertText("a → c\na → b\nc → b");
  await eventually(() => figure.evaluate((element) => Number(element.length)), 3);

  const graph = page.locator("hamilton-graph");
  await ready(graph);
  await graph
    .getByRole("button", { name: /your graph|open/i })
    .first()
    .click();
  const buffer = gzipSync("digraph { x -> y -> z }");
  await graph.locator("input[type=file]").setInputFiles({ name: "three.gv.gz", mimeType: "application/gzip", buffer });
  await eventually(async () => /DOT, directed, 3 vertices, 2 edges/.test(await graph.ariaSnapshot()));
});

test("a link reaches the clipboard, with and without the clipboard API", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, figure } = await show('<hanoi-tower discs="4"></hanoi-tower><input>', { permissions });
  await button(figure, "Share and export").click();
  for (const step of [2, 3]) {
    await figure.evaluate((element, value) => Object.assign(element, { step: value }).ready, step);
    await button(figure, "Link to this moment").click();
    await figure.getByText("Copied.").waitFor();
    await page.locator("main > input").clear();
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(
      await page.locator("main > input").inputValue(),
      `${site.origin}/lib/index.html#hanoi?discs=4&step=${step}`,
    );
    // Plain http has none.
    await page.evaluate(() => delete Navigator.prototype.clipboard);
  }
});

test("a screen reader finds named controls, the position, and narration that keeps quiet in fast play", async () => {
  const { page, figure } = await show('<hanoi-tower discs="10" speed="30"></hanoi-tower>');
  const slider = figure.getByRole("slider", { name: "Step" });
  const words = figure.getByRole("status");
  const position = () => figure.locator("#position").textContent();
  const atStart = await position();
  assert.match(atStart, /10/);

  const unfocused = await figure.screenshot();
  await page.keyboard.press("Tab");
  assert.notDeepEqual(await figure.screenshot(), unfocused, "focus shows");

  await button(figure, "Step forward").press("Enter");
  await slider.press("ArrowRight");
  assert.equal(await slider.getAttribute("aria-valuetext"), "Step 2 of 1023");
  assert.notEqual(await position(), atStart);
  assert.ok((await words.textContent()).endsWith(await narrationOf(figure)));
  assert.equal(await words.getAttribute("aria-live"), "polite");
  await button(figure, "Play").press("Enter");
  assert.equal(await words.getAttribute("aria-live"), "off");
  await button(figure, "Pause").press("Enter");
  assert.equal(await words.getAttribute("aria-live"), "polite");
});

test("each puzzle can be played with the keyboard alone, and the cursor is announced", async () => {
  const { page } =
    await show(`<hanoi-tower mode="play"></hanoi-tower><knights-tour mode="play" board="5" start="a1"></knights-tour>
    <hamilton-graph mode="play" preset="grid-2x2" start="a1"></hamilton-graph>`);
  const [up, down, left] = ["ArrowUp", "ArrowDown", "ArrowLeft"];
  const toCorner = ["Enter", ...Array(4).fill(down), ...Array(4).fill(left)];
  const keys = {
    "hanoi-tower": ["Enter", "Enter", "ArrowRight", "Enter"],
    "knights-tour": [...toCorner, up, up, "ArrowRight", "Enter"],
    "hamilton-graph": [...toCorner, up, "Enter"],
  };
  for (const [tag, presses] of Object.entries(keys)) {
    const figure = page.locator(tag);
    await ready(figure);
    await figure.getByRole("application").focus();
    for (const key of presses) await page.keyboard.press(key);
    assert.equal(await stepOf(figure), 1, tag);
    assert.notEqual(await figure.locator("[aria-live]:not([role])").textContent(), "", tag);
  }
});

test("axe-core finds no violation in figures, their sheets, the app or the lessons", async () => {
  const axe = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
  const assertAccessible = async (page) => {
    await page.evaluate(axe);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`),
      [],
      page.url(),
    );
  };
  const { page } = await show(`<h1>Figures</h1><hanoi-tower view="pegs code stack"></hanoi-tower>
    <hanoi-tower mode="check" theme="dark"></hanoi-tower><knights-tour mode="play" theme="dark"></knights-tour>
    <hamilton-graph></hamilton-graph><knights-tour controls="none"></knights-tour><hanoi-tower discs="-1"></hanoi-tower>`);
  const figures = await page.locator(FIGURES).all();
  for (const figure of figures) await ready(figure).catch(() => {});
  await assertAccessible(page);
  for (const [index, name] of ["Settings", "Share and export", "Settings", /your graph|open/i].entries()) {
    await figures[index].getByRole("button", { name }).first().press("Enter");
    await figures[index].getByRole("dialog").waitFor();
  }
  await assertAccessible(page);

  for (const [address, colorScheme] of [
    ["index.html#knight", "light"],
    ["index.html#graph", "dark"],
    ["recursion.html", "dark"],
    ["graphs.html", "light"],
  ]) {
    const visited = await visit(`${site.origin}/lib/${address}`, { colorScheme });
    await ready(visited.figure);
    await assertAccessible(visited.page);
  }
});

test("at 200% zoom the picture is sharp, and no control is cut off or covered", async () => {
  // A window of 1280 by 800 at 200%.
  const zoomed = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 };
  for (const open of [
    () => show("<knights-tour></knights-tour>", zoomed),
    () => visit(`${site.origin}/lib/#hanoi?discs=3`, zoomed),
  ]) {
    const { page, figure } = await open();
    await ready(figure);
    await assertSteps(figure);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.equal(await figure.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth), 2);
    for (const control of await figure.getByRole("button", { disabled: false }).all())
      await control.click({ trial: true });
  }
});
