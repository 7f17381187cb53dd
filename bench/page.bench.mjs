// What figures cost a page, in headless Chromium with software rendering.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  addAndRemove,
  assertSteps,
  comesToRest,
  FIGURES,
  framesIn,
  holdings,
  manyFigures,
  ready,
  setTabHidden,
  startBrowser,
} from "../tests/browser/support/browser.mjs";
import { htmlPage } from "../tests/browser/support/site.mjs";

/** A call tree also fetches an editor and an engine. */
const TAGS = FIGURES.split(", ").slice(0, 3);
const TALL = '<div style="height: 4000px"></div>';
const MOVING = { reducedMotion: "no-preference" };

/** @param {string[]} requests */
function gzippedKilobytes(requests) {
  const files = requests.flatMap((address) => /\/lib\/(.+)/.exec(address)?.[1] ?? []);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000;
}

async function downloads({ visit, site }, report) {
  const { page, requests } = await visit(
    site.publish(htmlPage(TALL + TAGS.map((tag) => `<${tag}></${tag}>`).join(""))),
  );
  await comesToRest(page);
  const early = gzippedKilobytes(requests);
  report({
    what: "script loaded before any figure is near",
    target: "≤ 15 KB gzipped",
    measured: `${early.toFixed(1)} KB`,
    met: early <= 15,
  });
  for (const tag of TAGS) await ready(page.locator(tag));
  const all = gzippedKilobytes(requests);
  report({
    what: "everything for the first figure, with fonts",
    target: "≤ 550 KB gzipped",
    measured: `${all.toFixed(0)} KB`,
    met: all <= 550,
  });
}

async function thirtyFigures({ show }, report) {
  const { page, requests, problems } = await show(manyFigures(30));
  const figures = await page.locator(FIGURES).all();
  for (const figure of [...figures, ...figures.toReversed()]) {
    await figure.scrollIntoViewIfNeeded();
    await assertSteps(figure).catch((error) => problems.push(error));
  }
  const megabytes = (await holdings(page)).wasmBytes / 1e6;
  const fetches = requests.filter((address) => address.endsWith(".wasm")).length;
  const compilations = await page.evaluate(() => probe.compilations);
  report({
    what: "30 figures, scrolled end to end and back",
    target: "all work; ≤ 150 MB of wasm memory; one fetch and compilation",
    measured: `${problems.length} faults; ${megabytes.toFixed(1)} MB; ${fetches} and ${compilations}`,
    met: problems.length === 0 && megabytes <= 150 && fetches === 1 && compilations === 1,
  });
}

async function idleFrames({ show }, report) {
  const { page, figure } = await show(`<hanoi-tower discs="20"></hanoi-tower>${TALL}`, MOVING);
  const framesAfter = async (change) => {
    await change();
    await framesIn(page, 1000);
    return framesIn(page, 2000);
  };
  const paused = await framesAfter(() => {});
  const playing = await framesAfter(() => figure.evaluate((element) => element.play()));
  const hidden = await framesAfter(() => setTabHidden(page, true));
  await setTabHidden(page, false);
  const offScreen = await framesAfter(() => page.evaluate(() => scrollTo(0, 3000)));
  report({
    what: "frames in 2 s: paused, off screen, in a (simulated) hidden tab",
    target: "0",
    measured: `${paused}, ${offScreen}, ${hidden} (playing: ${playing})`,
    met: paused + offScreen + hidden === 0 && playing > 0,
  });
}

async function growth({ show }, report) {
  const { page } = await show("<hanoi-tower></hanoi-tower>");
  // The first rounds fill the caches of fonts and of compiled script.
  await addAndRemove(page, 60);
  const before = await holdings(page);
  await addAndRemove(page, 200);
  const later = await holdings(page);
  const [wasm, listeners, contexts, nodes, script] = ["wasmBytes", "listeners", "contexts", "nodes", "scriptBytes"].map(
    (name) => later[name] - before[name],
  );
  report({
    what: "adding and removing a figure 200 times",
    target: "no growth (script heap: under 2 KB a figure)",
    measured: `${wasm} bytes of wasm memory, ${listeners} listeners, ${contexts} contexts, ${nodes} nodes, ${(script / 1000).toFixed(0)} KB of script heap`,
    met: Math.max(wasm, listeners, contexts, nodes) <= 0 && script < 200 * 2000,
  });
}

export default async function (report) {
  const browser = await startBrowser();
  try {
    for (const measure of [downloads, thirtyFigures, idleFrames, growth]) await measure(browser, report);
  } finally {
    await browser.close();
  }
}
