// The app as a whole: its first screens, and each example of its gallery.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { render } from "../../dist/render.js";
import { button, eventually, openExample, ready, says, settingOf, startBrowser } from "./support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

const SNAPSHOTS = "tests/data/snapshots.json";
const PHONE = { viewport: { width: 320, height: 620 }, hasTouch: true, isMobile: true };

test("a puzzle's first screen has at most 24 controls, and 18 on a phone", async () => {
  for (const [options, most] of [
    [{ viewport: { width: 1280, height: 720 } }, 24],
    [PHONE, 18],
  ]) {
    for (const hash of ["", "#knight", "#graph"]) {
      const { page } = await browser.openApp(hash, options);
      await button(page, "Step forward").waitFor();
      const controls = await page.locator(":is(button, a, select, input, [role=slider]):visible").count();
      assert.ok(controls <= most, `${hash} has ${controls}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
    }
  }
});

test("each example looks as it did; see build/snapshots, and accept a change with TT_SNAPSHOTS=accept", async () => {
  const digests = {};
  mkdirSync("build/snapshots", { recursive: true });
  for (const puzzle of ["hanoi", "knight", "graph", "calls"]) {
    const { figure } = await browser.openApp(`#${puzzle}`);
    const examples = await figure.evaluate((element) => element.gallery.map(({ index, title }) => [index, title]));
    for (const [index, title] of examples) {
      await figure.evaluate((element, shown) => element.showPreset(shown), index);
      await ready(figure);
      const query = await figure.evaluate((element) => element.query);
      const name = `${puzzle}-${title.toLowerCase().replace(/\W+/g, "-")}`;
      const svg = await render(`${puzzle}?${query}`, { settings: { step: 3 } });
      writeFileSync(`build/snapshots/${name}.svg`, svg);
      digests[name] = createHash("sha256").update(svg).digest("hex").slice(0, 16);
    }
  }
  if (process.env.TT_SNAPSHOTS === "accept") writeFileSync(SNAPSHOTS, `${JSON.stringify(digests, null, 2)}\n`);
  assert.deepEqual(digests, JSON.parse(readFileSync(SNAPSHOTS, "utf8")));
});

test("the starter passes after entering Code from every example of a tower or a board", async () => {
  for (const puzzle of ["hanoi", "knight"]) {
    const { figure } = await browser.openApp(`#${puzzle}`);
    for (const index of await figure.evaluate((element) => element.gallery.map((example) => example.index))) {
      await figure.evaluate((element, shown) => element.showPreset(shown), index);
      await button(figure, "Your code").click();
      await eventually(() => settingOf(figure, "mode"), "code");
      await button(figure, "Run").click();
      await ready(figure);
      await says(figure, /This solves|tour of all/);
    }
  }
});

test("on a phone a Numbrix is played by dragging, and gives a forced hint and a new puzzle", async () => {
  const { page, figure, problems } = await browser.openApp("#knight", PHONE);
  await openExample(page, "Numbrix");
  await says(figure, /1 of 36/);
  await button(figure, "Hint").tap();
  await says(figure, /go to a6\. It needs a way in and a way out/);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 99, y: 172 });
  for (const [index, point] of [
    { x: 55, y: 172 },
    { x: 55, y: 214 },
  ].entries()) {
    await touch("touchMove", point);
    await eventually(() => figure.evaluate((element) => Number(element.step)), index + 1);
  }
  await touch("touchEnd");
  assert.equal(await settingOf(figure, "moves"), "b6 a6 a5");
  const clues = await settingOf(figure, "clues");
  await button(figure, "More…").tap();
  await button(figure, "New puzzle").tap();
  await eventually(async () => (await settingOf(figure, "clues")) !== clues);
  await says(figure, /1 of 36/);
  assert.deepEqual(problems, []);
});

test("an impossible board offers its longest path", async () => {
  const { figure } = await browser.openApp("#knight?board=4x4");
  await button(figure, "How close can it get?").click();
  await says(figure, /longest path covers 15 of 16/);
});
