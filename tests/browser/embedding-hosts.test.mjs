// The places that figures are put: plain hosts, other origins, strict policies, folders and sandboxed iframes.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertSteps, button, comesToRest, FIGURES, pictureOf, ready, startBrowser } from "./support/browser.mjs";
import { htmlPage, SCRIPT, startSite } from "./support/site.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

/** Reading this needs the solver module. */
const GRAPH =
  '<hamilton-graph><script type="text/plain">graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]</script></hamilton-graph>';
const workersOf = (page) =>
  page.evaluate(() => probe.workers.filter((worker) => worker.answers > 0).map(({ address }) => address.slice(0, 5)));

test("a host with no special headers and the wrong type for .wasm", async () => {
  const { page, figure, problems } = await show(GRAPH, { head: SCRIPT.replace("/lib/", "/untyped/") });
  await assertSteps(figure);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  assert.deepEqual(problems, []);
});

test("a script from another origin finds its files, and starts its worker from a blob", async (context) => {
  const other = await startSite();
  context.after(other.close);
  const { page, figure, problems } = await show(GRAPH, { head: SCRIPT.replace("/lib/", `${other.origin}/cors/`) });
  await assertSteps(figure);
  assert.deepEqual(await workersOf(page), ["blob:"]);
  assert.deepEqual(problems, []);
});

test("with no workers at all the solver runs in the page", async () => {
  const { figure, problems } = await show(GRAPH, { before: () => delete globalThis.Worker });
  await assertSteps(figure);
  assert.deepEqual(problems, []);
});

test("the Content-Security-Policy in the docs is enough, with and without its worker-src", async () => {
  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readFileSync("docs/embedding.md", "utf8"));
  assert.doesNotMatch(policy, /'unsafe-/);
  const { page, figure, problems } = await show(GRAPH, { headers: { "Content-Security-Policy": policy } });
  await assertSteps(figure);
  await button(figure, "Share and export").click();
  for (const name of ["SVG", "PNG", "Animated GIF"])
    await Promise.all([page.waitForEvent("download"), button(figure, name).click()]);
  await page.pdf();
  assert.deepEqual(await workersOf(page), ["blob:"]);
  assert.deepEqual([...problems, ...(await page.evaluate(() => probe.violations))], []);

  const stricter = await show(GRAPH, {
    headers: { "Content-Security-Policy": policy.replace(/; worker-src[^;]*/, "") },
  });
  await assertSteps(stricter.figure);
  assert.deepEqual(await workersOf(stricter.page), []);
});

test("the offline script alone works from a folder, and so does the app", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "course-"));
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync("dist/towers-and-tours.offline.js", join(folder, "towers-and-tours.offline.js"));
  writeFileSync(join(folder, "lesson.html"), htmlPage(GRAPH, '<script src="towers-and-tours.offline.js"></script>'));
  for (const address of [
    pathToFileURL(join(folder, "lesson.html")).href,
    `${pathToFileURL("dist/index.html")}#knight?board=5x5`,
  ]) {
    const { figure, problems } = await visit(address);
    await ready(figure);
    await assertSteps(figure);
    assert.deepEqual(problems, []);
  }
});

test("the app works in a sandboxed iframe", async () => {
  const source = "/lib/index.html#graph?graph=a-b,b-c&controls=player";
  const { page, problems } = await visit(
    site.publish(htmlPage(`<iframe sandbox="allow-scripts" src="${source}" width="600" height="450"></iframe>`, "")),
  );
  const frame = page.frameLocator("iframe");
  const figure = frame.locator(FIGURES);
  await ready(figure);
  assert.equal(await figure.evaluate(() => origin), "null");
  await assertSteps(figure);
  assert.equal(await frame.getByRole("navigation").count(), 0);
  // An opaque origin is refused the app's two font files, and its form fields use the system's font.
  assert.deepEqual(
    problems.filter((problem) => !/Access to font|net::ERR_FAILED/.test(problem)),
    [],
  );
});

test("names stay text in the page, in SVG, in DOT and in CSV", async () => {
  const markup = '<img src=x onerror="globalThis.ran=1">';
  const { page, figure, problems } = await show(
    '<hamilton-graph></hamilton-graph><hanoi-tower discs="2" names="=1+1 @b -c" notation="csv"></hanoi-tower>',
  );
  const svgText = await figure.evaluate(async (element, name) => {
    element.setAttribute("graph", JSON.stringify([[name, "</text>&"]]));
    element.setAttribute("caption", name);
    const svg = new DOMParser().parseFromString(await element.toSVG(), "image/svg+xml");
    return svg.querySelector("parsererror, img") ? "broken" : svg.documentElement.textContent;
  }, markup);
  assert.ok(svgText.includes(markup) && svgText.includes("</text>&"), svgText);
  assert.ok((await figure.getByRole("status").textContent()).includes(markup));

  const exported = async (from, name) => {
    await button(from, "Share and export").click();
    await from.getByRole("button", { name }).click();
    return from.getByRole("textbox", { name: "Text to copy" }).inputValue();
  };
  assert.ok((await exported(figure, /DOT/)).includes(JSON.stringify(markup)));
  await button(figure, "Tag").click();
  assert.doesNotMatch(await figure.getByRole("textbox", { name: "Text to copy" }).inputValue(), /<img/);
  const csv = await exported(page.locator("hanoi-tower"), /Moves as text/);
  assert.match(csv, /=1\+1/);
  assert.doesNotMatch(csv, /(^|,)"?[=@+-]/m);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.evaluate(() => globalThis.ran), undefined);
  assert.deepEqual(problems, []);
});

test("the browser draws the scripts that our fonts lack", async () => {
  const { page, figure } = await show("<hanoi-tower></hanoi-tower>");
  // Were the letters missing, each pair would be the same row of boxes.
  const pictures = new Set();
  for (const settings of ["names=Жук+b+c", "names=Дом+b+c", "caption=مرحبا", "caption=سلامة"]) {
    await figure.evaluate((element, query) => Object.assign(element, { query }).ready, settings);
    await comesToRest(page);
    pictures.add((await pictureOf(figure)).hash);
  }
  assert.equal(pictures.size, 4);
});

test("nothing is asked of another origin, and nothing is stored for a reader who only looks", async () => {
  for (const open of [
    () => show(GRAPH),
    () => visit(`${site.origin}/lib/#graph?graph=a-b`),
    () => visit(`${site.origin}/lib/recursion.html`),
  ]) {
    const { page, figure, requests } = await open();
    await ready(figure);
    assert.deepEqual(
      requests.filter((address) => !address.replace(/^blob:/, "").startsWith(`${site.origin}/`)),
      [],
    );
    assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  }
});

test("a lesson that is opened from a folder still has its figures", async () => {
  const { figure } = await visit(new URL("../../dist/recursion.html", import.meta.url).href);
  await ready(figure);
  assert.equal(await figure.evaluate((element) => Number(element.length)), 3);
});
