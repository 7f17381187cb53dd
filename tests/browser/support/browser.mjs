// Chromium on a local site, and what tests do with figures in it.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { installProbe } from "./probe.mjs";
import { htmlPage, startSite } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const PATIENCE_MS = Number(process.env.TT_PATIENCE_MS ?? 60_000);
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // WebGL stays. Putting the page together through it too, in software, would take most of the tests' time.
  "--disable-gpu-compositing",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  // Otherwise the shell dies of a bad address in wasm, and leaves no stack.
  "--disable-features=WebAssemblyTrapHandler",
];

export const FIGURES = "hanoi-tower, knights-tour, hamilton-graph, call-tree";

/** @param {string} [dist] another build than ours */
export async function startBrowser(dist) {
  const site = await startSite(dist);
  const browser = await chromium.launch({ executablePath: process.env.TT_CHROMIUM, args: FLAGS });

  let contextKey;

  /** A context costs far more than a tab, so one is kept while the options stay the same. */
  async function contextFor(options) {
    if (contextKey !== JSON.stringify(options)) {
      contextKey = JSON.stringify(options);
      await browser.contexts()[0]?.close();
      const context = await browser.newContext({
        viewport: { width: 800, height: 700 },
        reducedMotion: "reduce",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
    }
    return browser.contexts()[0];
  }

  /**
   * Opens an address in a new tab, and closes the one before. `problems` collects errors, and `requests` addresses.
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions & { before?: () => void, returning?: boolean }} options
   *   `before` runs in the page first. Only a `returning` reader finds the work that earlier visits stored.
   */
  async function visit(address, { before, returning, ...options } = {}) {
    const context = await contextFor(options);
    const earlier = context.pages();
    const page = await context.newPage();
    for (const other of earlier) await other.close();
    if (!returning) {
      const devtools = await context.newCDPSession(page);
      await devtools.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "indexeddb" });
      await devtools.detach();
    }
    await page.addInitScript(installProbe);
    if (before) await page.addInitScript(before);
    const problems = [];
    const requests = [];
    page.on("pageerror", (error) => problems.push(error.stack || String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(address);
    return { page, problems, requests, figure: page.locator(FIGURES).first() };
  }

  return {
    site,
    visit,
    /** Visits a page with this body, and waits for its first figure. @param {string} body */
    async show(body, { head, headers, ...options } = {}) {
      const visited = await visit(site.publish(htmlPage(body, head), headers), options);
      await ready(visited.figure);
      return visited;
    },
    /** Visits the app, and waits for its figure. @param {string} hash */
    async openApp(hash, options) {
      const visited = await visit(`${site.origin}/lib/index.html${hash}`, options);
      await ready(visited.figure);
      return visited;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}

/** @param {Locator} figure */
export function ready(figure) {
  return figure.evaluate(async (element, patience) => {
    const late = new Promise((_, reject) => setTimeout(reject, patience, new Error("The figure is not ready.")));
    await Promise.race([late, customElements.whenDefined(element.localName).then(() => element.ready)]);
  }, PATIENCE_MS);
}

/** Waits until `read` gives `expected`. @param {() => unknown} read */
export async function eventually(read, expected = true) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end && (await read()) !== expected; ) await sleep(25);
  assert.equal(await read(), expected, String(read));
}

/** Waits until the words under the picture match. @param {Locator} figure @param {RegExp} pattern */
export async function says(figure, pattern) {
  const read = () => figure.getByRole("status").first().textContent();
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end && !pattern.test(await read()); ) await sleep(25);
  assert.match(await read(), pattern);
}

/** A setting, as the figure's link has it. @param {Locator} figure @param {string} name */
export const settingOf = (figure, name) =>
  figure.evaluate((element, key) => new URLSearchParams(element.query).get(key), name);

/** @param {Locator} figure */
export const stepOf = (figure) => figure.evaluate((element) => Number(element.step));

/** @param {Locator} figure @param {string} name */
export const button = (figure, name) => figure.getByRole("button", { name, exact: true });

/** Presses a button of the menu “More”. @param {Locator} figure @param {string} name */
export async function pressInMenu(figure, name) {
  await button(figure, "More…").click();
  await button(figure.getByRole("dialog"), name).click();
}

/** Opens one of the app's examples from the gallery. @param {Page} page @param {string} name */
export async function openExample(page, name) {
  await button(page, "Examples").dispatchEvent("click");
  await button(page.locator("dialog"), name).dispatchEvent("click");
}

/** The work in the page's IndexedDB, read without making a database. @param {Page} page */
export function storedRecords(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open("towers-and-tours"));
    const records = await result(database.transaction("work").objectStore("work").getAll());
    database.close();
    return records.map((record) => ({ ...record, texts: record.texts.map(({ size }) => size) }));
  });
}

/** A hash of the figure's canvas, and how many colours it has. @param {Locator} figure */
export function pictureOf(figure) {
  return figure.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    if (!canvas?.width) return { hash: 0, colours: 0 };
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const colours = new Set(pixels.filter((_, index) => index % 7 === 0)).size;
    return { hash: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0), colours };
  });
}

/** @param {Locator} figure */
export const isDark = (figure) =>
  figure.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(4, 100, 1, 1).data[1] < 128);

/** Clicks "Step forward", and checks that both the step and the picture move on. @param {Locator} figure */
export async function assertSteps(figure) {
  await eventually(async () => (await pictureOf(figure)).colours > 20);
  const [step, { hash }] = [await stepOf(figure), await pictureOf(figure)];
  await button(figure, "Step forward").click();
  await eventually(() => stepOf(figure), step + 1);
  await eventually(async () => (await pictureOf(figure)).hash !== hash);
}

/** The frames drawn in the next `milliseconds`. @param {Page} page */
export function framesIn(page, milliseconds) {
  return page.evaluate(async (wait) => {
    const before = probe.frameTimes.length;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return probe.frameTimes.length - before;
  }, milliseconds);
}

/** Waits for half a second without a frame. @param {Page} page */
export const comesToRest = (page) => eventually(() => framesIn(page, 500), 0);

/** Headless Chromium has no hidden tabs, so this tells the page what a browser would. @param {Page} page */
export function setTabHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** What the page holds after a garbage collection. @param {Page} page */
export async function holdings(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round += 1) {
    await sleep(100);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: scriptBytes } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  const own = await page.evaluate(() => ({
    contexts: probe.contexts.length,
    wasmBytes: probe.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
  }));
  return { nodes, listeners, scriptBytes, ...own };
}

/** Adds a figure of each kind in turn, waits for its picture, and removes it. @param {Page} page */
export function addAndRemove(page, times) {
  return page.evaluate(async (count) => {
    const tags = ['<hanoi-tower discs="4">', '<knights-tour board="5x5">', '<hamilton-graph preset="cube">'];
    const holder = document.querySelector("main");
    for (let round = 0; round < count; round += 1) {
      holder.insertAdjacentHTML("afterbegin", tags[round % tags.length]);
      await holder.firstElementChild.ready;
      holder.firstElementChild.remove();
    }
    probe.frameTimes.length = 0;
  }, times);
}

/** `count` figures of all three kinds. */
export function manyFigures(count) {
  const tags = [
    (index) => `<hanoi-tower discs="${3 + (index % 5)}"></hanoi-tower>`,
    (index) => `<knights-tour board="${5 + (index % 4)}"></knights-tour>`,
    (index) => `<hamilton-graph preset="grid-3x${3 + (index % 4)}"></hamilton-graph>`,
  ];
  return Array.from({ length: count }, (_, index) => tags[index % 3](index)).join("<p>Some prose.</p>");
}
