// How long figures hold the page's main thread, beside the build that TT_BASELINE names.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { button, eventually, framesIn, ready, says, startBrowser, stepOf } from "../tests/browser/support/browser.mjs";
import { htmlPage } from "../tests/browser/support/site.mjs";

/** @typedef {import("./exact/baseline.mjs").Report} Report */
/** @typedef {Awaited<ReturnType<typeof startBrowser>>} Browser */

const MOVING = { reducedMotion: "no-preference" };
const LARGE = '<hamilton-graph preset="grid-100x100" step="5000" speed="30">';
const ROUNDS = 3;
const LONGEST_TASK_MS = 100;

/** Making a WebGL context and copying a finished frame each wait for the software renderer, which is not our time. */
function watchThread() {
  const waits = [];
  for (const [{ prototype }, name] of [
    [CanvasRenderingContext2D, "drawImage"],
    [HTMLCanvasElement, "getContext"],
    [WebGLRenderingContext, "getExtension"],
  ]) {
    const call = prototype[name];
    prototype[name] = function (...values) {
      const start = performance.now();
      const result = call.apply(this, values);
      waits.push({ start, duration: performance.now() - start });
      return result;
    };
  }
  const waiting = (from, to) =>
    waits.reduce((sum, { start, duration }) => sum + (start >= from && start < to ? duration : 0), 0);
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const longest = (own) =>
    Math.max(0, ...tasks.map(({ startTime, duration }) => duration - own * waiting(startTime, startTime + duration)));
  window.thread = { waiting, longest };
}

/** @param {import("playwright-core").Page} page @param {import("playwright-core").Locator} figure */
async function stepping(page, figure) {
  await figure.evaluate((element) => element.play());
  const first = await stepOf(figure);
  await eventually(async () => (await stepOf(figure)) !== first);
  return () => framesIn(page, 2000);
}

/** @type {typeof stepping} */
async function panning(page, figure) {
  await figure.getByRole("button", { name: /zoom in/i }).click();
  await page.mouse.move(400, 150);
  await page.mouse.down();
  return async () => {
    for (let turn = 0; turn < 60; turn++) await page.mouse.move(400 + 40 * Math.sin(turn / 5), 150 + turn);
  };
}

/** Our mean time for a frame. @param {Browser} browser @param {string} tag @param {typeof stepping} begin */
async function frameMs(browser, tag, begin) {
  const { page, figure } = await browser.show(tag, { ...MOVING, before: watchThread });
  const go = await begin(page, figure);
  const start = await page.evaluate(() => {
    probe.frameTimes = [];
    return performance.now();
  });
  await go();
  const ms = await page.evaluate((from) => {
    const all = probe.frameTimes.reduce((sum, time) => sum + time, 0);
    return (all - thread.waiting(from, Infinity)) / probe.frameTimes.length;
  }, start);
  await page.close();
  return ms;
}

/** @param {Browser[]} browsers ours, then any baseline @param {Report} report */
async function frames(browsers, report) {
  for (const [tag, begin] of [
    ["<hanoi-tower loop>", stepping],
    ["<knights-tour loop>", stepping],
    ["<hamilton-graph loop>", stepping],
    ['<hamilton-graph preset="grid-10x10" speed="30" loop>', stepping],
    [LARGE, stepping],
    [LARGE, panning],
  ]) {
    const times = browsers.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, browser] of browsers.entries()) times[index].push(await frameMs(browser, tag, begin));
    }
    const [ours, baseline] = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
    report({
      what: `a frame while ${begin.name} ${tag}`,
      target: "≤ the baseline's",
      measured: `${ours.toFixed(1)} ms; ${baseline ? `${(ours / baseline).toFixed(2)} of ${baseline.toFixed(1)} ms` : "no baseline"}`,
      met: ours <= baseline,
    });
  }
}

/** @param {number} count @param {(index: number) => string} edge */
const edgeList = (count, edge) => Buffer.from(Array.from({ length: count }, (_, index) => edge(index)).join("\n"));

/** Each vertex is joined to the next `reach`. */
const ring = (count, reach = 1) =>
  edgeList(count * reach, (index) => `${index % count} ${(index + 1 + Math.floor(index / count)) % count}`);

/** @param {Browser} browser @param {Report} report */
async function longTasks({ site, visit }, report) {
  const pageOf = (tag) => site.publish(htmlPage(tag));
  const circle = (file, more = "") => pageOf(`<hamilton-graph src="${site.publish(file)}" layout="circle" ${more}>`);
  const app = `${site.origin}/lib/index.html#graph?layout=circle`;
  const longRing = ring(2_000_000);
  for (const [what, address, chosen] of [
    ["a 1000×1000 torus, compared", pageOf('<knights-tour board="1000" surface="torus" view="compare">')],
    ["a 1000×1000 torus, searched", pageOf('<knights-tour board="1000" surface="torus" method="warnsdorff" autoplay>')],
    ["a 1,000,000² board", pageOf('<knights-tour board="1000000" step="end">')],
    ["100 discs in every view", pageOf('<hanoi-tower discs="100" view="pegs code stack tree moves" autoplay>')],
    ["a ring of 2,000,000 vertices", circle(longRing, "autoplay")],
    ["a star of 500,000 vertices", circle(edgeList(500_000, (index) => `hub ${index}`))],
    ["2,000,000 vertices and 10,000,000 edges", circle(ring(2_000_000, 5))],
    ["the ring as a chosen file", pageOf('<hamilton-graph layout="circle">'), longRing],
    ["a chosen file of 1 MB, in the app", app, ring(85_000)],
    ["the ring as a chosen file, in the app", app, longRing],
  ]) {
    const { page, figure } = await visit(address, { ...MOVING, before: watchThread });
    await ready(figure);
    if (chosen) {
      const path = join(mkdtempSync(join(tmpdir(), "towers-")), "graph.txt");
      writeFileSync(path, chosen);
      await button(figure, "Open…").click();
      await figure.locator("input[type=file]").setInputFiles(path);
      await says(figure, /Read as/);
      await ready(figure);
      rmSync(dirname(path), { recursive: true });
    }
    await page.mouse.move(400, 150, { steps: 5 });
    await framesIn(page, 4000);
    const [own, whole] = await page.evaluate(() => [thread.longest(1), thread.longest(0)]);
    await page.close();
    report({
      what: `the longest task, from loading on: ${what}`,
      target: `≤ ${LONGEST_TASK_MS} ms`,
      // A browser reports only tasks of 50 ms or more.
      measured: `${own < 50 ? "under 50" : own.toFixed(0)} ms (${whole.toFixed(0)} ms with the software renderer)`,
      met: own <= LONGEST_TASK_MS,
    });
  }
}

/** @param {Report} report */
export default async function (report) {
  const browsers = [await startBrowser()];
  try {
    if (process.env.TT_BASELINE) browsers.push(await startBrowser(process.env.TT_BASELINE));
    await frames(browsers, report);
    await longTasks(browsers[0], report);
  } finally {
    for (const browser of browsers) await browser.close();
  }
}
