// Running programs in a page: under the least content policy, from another origin, and with nothing within reach.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { escapes } from "../node/support/escapes.mjs";
import { programs } from "../node/support/programs.mjs";
import { startBrowser } from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";
const [python, javascript] = ["textbook.py", "textbook.js"].map(
  (name) => programs.find((one) => one.name === name).options,
);

let browser;
before(async () => {
  browser = await startBrowser();
});
after(() => browser.close());

/** Opens an empty page that has the API as `run`. */
async function open(script, headers) {
  const visited = await browser.visit(browser.site.publish(htmlPage("", ""), headers));
  await visited.page.evaluate(async (address) => {
    globalThis.run = await import(address);
  }, script);
  return visited;
}

function runIn(page, options) {
  return page.evaluate(async (given) => {
    const reports = [];
    const onProgress = (report) => reports.push(report);
    const result = await run.runHanoi(given, { timeLimitMs: 60_000, onProgress }).catch(({ message }) => ({ message }));
    return { ...result, reports };
  }, options);
}

test("both engines work under the least policy, and each is fetched once, on first use, with progress", async () => {
  const { page, problems, requests } = await open("/lib/run.js", { "Content-Security-Policy": POLICY });
  const fetched = (folder) => requests.filter((address) => address.includes(`/${folder}/`)).length;
  assert.equal(fetched("javascript") + fetched("python"), 0);
  assert.equal((await runIn(page, javascript)).solved, true);
  assert.equal(fetched("python"), 0);
  const { solved, reports } = await runIn(page, python);
  assert.equal(solved, true);
  assert.deepEqual([...new Set(reports.map(({ stage }) => stage))], ["downloading", "starting", "running", "judging"]);
  const fractions = reports.flatMap(({ fraction }) => fraction ?? []);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual([fractions[0] < 1, fractions.at(-1)], [true, 1]);

  const stopped = await page.evaluate(() => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "running" && setTimeout(() => controller.abort("enough"), 50);
    const limits = { timeLimitMs: Infinity, signal: controller.signal, onProgress };
    return run.runHanoi({ language: "javascript", code: "for (;;);" }, limits).catch(String);
  });
  assert.equal(stopped, "enough");
  for (const options of [
    { language: "javascript", code: "function f() {\n  f();\n}\nf();" },
    { language: "python", code: "def f():\n  yield from f()\nlist(f())" },
  ]) {
    const { fault } = await runIn(page, options);
    assert.deepEqual([fault.kind, fault.line], ["endless", 2]);
  }
  const deep = "const f = (n) => (n ? 1 + f(n - 1) : 0);\nconsole.log(f(500));";
  assert.equal((await runIn(page, { language: "javascript", code: deep })).output, "500\n");
  assert.deepEqual([fetched("javascript"), fetched("python"), problems], [2, 3, []]);
});

test("from another origin and with no policy at all, a program reaches no page, network or storage", async () => {
  const { page } = await open(`http://localhost:${browser.site.port}/cors/run.js`);
  let visits = 0;
  const address = browser.site.route((_, response) => response.end(String(++visits)));
  for (const options of [python, javascript]) assert.equal((await runIn(page, options)).solved, true);
  for (const attempt of escapes(address, "/secret.txt")) {
    assert.match((await runIn(page, attempt)).fault.kind, /error|needs/, attempt.code);
  }
  const traces = await page.evaluate(async () => [
    localStorage.length,
    await indexedDB.databases(),
    document.body.textContent,
  ]);
  assert.deepEqual([visits, ...traces], [0, 0, [], ""]);
});

test("a site without Python's files, and a policy without workers, each get a clear message", async () => {
  const { page } = await open("/untyped/run.js");
  await page.route("**/python/*", (route) => route.fulfill({ status: 404 }));
  assert.match((await runIn(page, python)).message, /^Python cannot be run here.*404/);
  assert.equal((await runIn(page, javascript)).solved, true);
  const strict = await open("/lib/run.js", { "Content-Security-Policy": POLICY.replace("; worker-src blob:", "") });
  assert.match((await runIn(strict.page, javascript)).message, /worker-src blob:/);
});
