// Files that are passed on in slices or read in the worker, and those too large for the address or the tab's storage.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { button, eventually, ready, says, settingOf, startBrowser, stepOf, storedRecords } from "./support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

/** @param {number} count @param {(index: number) => string} name */
const ring = (count, name = String) =>
  Array.from({ length: count }, (_, index) => `${name(index)} ${name((index + 1) % count)}`).join("\n");

async function openFile(figure, text) {
  await button(figure, "Open…").click();
  await figure
    .locator("input[type=file]")
    .setInputFiles({ name: "g.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await says(figure, /There is a Hamiltonian.*Read as/);
  await ready(figure);
  await button(figure, "Close").click();
}

function countWrites() {
  globalThis.writes = 0;
  for (const [prototype, name] of [
    [Storage.prototype, "setItem"],
    [IDBObjectStore.prototype, "put"],
  ]) {
    const write = prototype[name];
    prototype[name] = function (...values) {
      globalThis.writes += 1;
      return write.apply(this, values);
    };
  }
}

const isPinStored = async (page) => (await storedRecords(page)).some(({ saved }) => /&pin[=%@]/.test(saved));

test("a file of several slices is read whole, with a letter of two code units across the cut", async () => {
  const edges = ring(80_000, (index) => `😀${index}`);
  const lastInSlice = 2 ** 20 - 1;
  const text = "\n".repeat(lastInSlice - edges.lastIndexOf("😀", lastInSlice)) + edges;
  assert.equal(text.codePointAt(lastInSlice), "😀".codePointAt(0));
  for (const chosen of [false, true]) {
    const source = chosen ? "" : `src="${browser.site.publish(text)}"`;
    const { figure, problems } = await browser.show(`<hamilton-graph ${source} closed layout="circle">`);
    if (chosen) await openFile(figure, text);
    await says(figure, /There is a Hamiltonian cycle\..*80,000 vertices, 80,000 edges/);
    assert.deepEqual(problems, []);
  }
});

test("src is decoded and read with the figure's settings, and an empty file is refused", async () => {
  const source = browser.site.publish(gzipSync(Buffer.from("\ufeffé b\r\nb 😀", "utf16le")));
  const { figure } = await browser.show(`<hamilton-graph src="${source}" directed start="é" step="end">`);
  await says(figure, /From b to 😀.*directed, 3 vertices, 2 edges/);
  await figure.evaluate((element, src) => Object.assign(element, { src }) && null, browser.site.publish(" \r\n"));
  await says(figure, /The file is empty/);
});

for (const [where, count] of [
  ["the address", 20_000],
  ["the tab's storage", 400_000],
]) {
  test(`a graph too large for ${where} lasts through reloads and another tab, and steps do not rewrite it`, async () => {
    const text = ring(count);
    const { page, figure } = await browser.openApp("#graph?layout=circle", { before: countWrites });
    await openFile(figure, text);
    await eventually(() => isPinStored(page));
    const pin = await settingOf(figure, "pin");
    await page.waitForTimeout(1000);

    const written = await page.evaluate(() => writes);
    for (const step of [1, 2, 3]) {
      await button(figure, "Step forward").click();
      await eventually(() => stepOf(figure), step);
      await page.waitForTimeout(400);
    }
    assert.equal(await page.evaluate(() => writes), written);
    await page.reload();
    await ready(figure);
    assert.equal(await settingOf(figure, "pin"), pin);
    assert.equal(await stepOf(figure), 3);

    await page.getByRole("link", { name: "Tower of Hanoi" }).click();
    await eventually(() => page.evaluate(() => location.hash.startsWith("#hanoi?")));
    await page.reload();
    await page.getByRole("link", { name: "Any graph" }).click();
    await says(page.locator("hamilton-graph"), /There is a Hamiltonian/);
    assert.ok((await settingOf(page.locator("hamilton-graph"), "graph")) === text);
  });
}

test("a long paste lasts through a reload that follows at once", async () => {
  const { page, figure } = await browser.openApp("#hanoi?mode=check");
  const text = `${"# a remark of some length\n".repeat(8000)}a b\n`;
  await figure.getByRole("textbox").evaluate((box, long) => {
    for (const value of ["a c\n", long]) {
      box.value = value;
      box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }
    setTimeout(() => location.reload());
  }, text);
  await page.waitForEvent("load");
  await eventually(async () => (await figure.getByRole("textbox").inputValue()) === text);
});
