// What authors write: the recipes in the docs, the script API, events, driving buttons and colours.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertSteps,
  comesToRest,
  eventually,
  FIGURES,
  pictureOf,
  ready,
  startBrowser,
  stepOf,
} from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

/** The first example in the section of that title. */
function example(title) {
  const [, text] = readFileSync("docs/embedding.md", "utf8").split(`# ${title}\n`);
  return /```\w+\n(.+?)```/s.exec(text)[1].replaceAll(/"\/?towers-and-tours\//g, '"/lib/');
}

/** Keeps the figure's events in `heard`, and any that bubble in `bubbled`. */
function listen(figure) {
  return figure.evaluate((element) => {
    Object.assign(globalThis, { heard: [], bubbled: [] });
    for (const type of ["step", "answer", "solved", "error"]) {
      element.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
      document.addEventListener(type, () => bubbled.push(type));
    }
  });
}

test("the recipes in the docs work", async () => {
  for (const title of ["A Markdown site", "An offline folder"]) {
    const { figure, problems } = await show(example(title), { head: "" });
    assert.ok((await pictureOf(figure)).colours > 20);
    assert.deepEqual(problems, []);
  }
  const framed = await visit(site.publish(htmlPage(example("An iframe"), "")));
  await assertSteps(framed.page.frameLocator("iframe").locator(FIGURES));

  const { page, figure, problems } = await show(example("Plain HTML"), { head: "" });
  await page.getByText("See the largest disc move").click();
  assert.match(await figure.evaluate((element) => element.narration), /Disc 4/);
  await ready(page.locator("hamilton-graph"));
  assert.equal(await page.locator("hamilton-graph").evaluate((element) => element.length), 4n);
  await page.addScriptTag({ type: "module", content: example("Driving a figure") });
  await eventually(() => figure.evaluate((element) => element.length === 31n && element.step > 4n));
  assert.deepEqual(problems, []);
});

test("a script can read and set the step, past 2^53 too, and change settings", async () => {
  const { figure } = await show('<hanoi-tower discs="64" step="2"></hanoi-tower>');
  const seen = await figure.evaluate(async (element) => {
    const steps = [element.step];
    for (const step of [5, 2n ** 63n, 2n ** 70n, -1]) {
      element.step = step;
      steps.push(element.step);
    }
    const earlier = element.ready;
    element.setAttribute("discs", "5");
    const renewed = element.ready !== earlier;
    await element.ready;
    element.step = 16;
    const svg = new DOMParser().parseFromString(await element.toSVG(), "image/svg+xml").documentElement;
    return {
      steps,
      renewed,
      length: element.length,
      narration: element.narration,
      root: svg.localName,
      text: svg.textContent,
    };
  });
  assert.deepEqual(seen.steps, [2n, 5n, 2n ** 63n, 2n ** 64n - 1n, 0n]);
  assert.deepEqual([seen.renewed, seen.length, seen.root], [true, 31n, "svg"]);
  assert.match(seen.narration, /Disc 5/);
  assert.match(seen.text, /Disc 5/);
});

test("a button drives its figure every time, whatever the reader did in between", async () => {
  const { page, figure } = await show(
    '<button data-figure="f" data-discs="4" data-step="4">Go</button><hanoi-tower id="f"></hanoi-tower>',
  );
  for (let round = 0; round < 2; round += 1) {
    await page.getByRole("button", { name: "Go", exact: true }).click();
    assert.deepEqual(await figure.evaluate((element) => [element.step, element.length]), [4n, 15n]);
    await assertSteps(figure);
  }
});

test("events tell of steps, verdicts and a finished game, and do not bubble", async () => {
  const { page, figure } = await show(
    '<knights-tour board="5"></knights-tour><hanoi-tower discs="1" mode="play"></hanoi-tower>',
  );
  const heard = (type) => page.evaluate((wanted) => heard.filter((event) => event.type === wanted), type);
  await listen(figure);
  await assertSteps(figure);
  assert.deepEqual(
    (await heard("step")).map(({ step }) => step),
    [1n],
  );
  await figure.evaluate((element) => element.setAttribute("board", "3"));
  await ready(figure);
  assert.deepEqual(
    (await heard("answer")).map(({ verdict }) => verdict),
    ["impossible"],
  );

  const tower = page.locator("hanoi-tower");
  await ready(tower);
  await listen(tower);
  await tower.getByRole("application").pressSequentially("ab");
  assert.deepEqual(await heard("solved"), [{ type: "solved", step: 1n }]);
  assert.deepEqual(await page.evaluate(() => bubbled), []);
});

test("a bad attribute shows in the figure and the console, and mending it mends the figure", async () => {
  const { page, figure, problems } = await show("<hanoi-tower></hanoi-tower>");
  await listen(figure);
  await figure.evaluate((element) => element.setAttribute("discs", "2.5"));
  const message = /discs must be a whole number from 0 to 100/;
  await assert.rejects(ready(figure), message);
  assert.match(await figure.getByRole("status").textContent(), message);
  assert.match(problems.join(), message);
  assert.deepEqual(await page.evaluate(() => heard.map(({ type, name }) => [type, name])), [["error", "InputError"]]);
  await figure.evaluate((element) => element.removeAttribute("discs"));
  await ready(figure);
  await assertSteps(figure);
});

test("src fetches a graph, and a missing file or a second source is an error", async () => {
  const { figure } = await show(`<hamilton-graph src="${site.publish("a b\nb c")}"></hamilton-graph>`);
  assert.equal(await figure.evaluate((element) => element.length), 2n);
  await figure.evaluate((element) => element.setAttribute("src", "/missing.gv"));
  await assert.rejects(ready(figure), /404/);
  await figure.evaluate((element) => element.setAttribute("preset", "cube"));
  await assert.rejects(ready(figure), /one source/);
});

test("a quiet illustration loops within its range, but not for a reader who wants no motion", async () => {
  const body = '<hanoi-tower controls="none" autoplay loop range="3-5" speed="8"></hanoi-tower>';
  const { page, figure } = await show(body, { reducedMotion: "no-preference" });
  await listen(figure);
  await eventually(() => page.evaluate(() => heard.length >= 8));
  const steps = await page.evaluate(() => heard.map(({ step }) => Number(step)));
  assert.deepEqual([Math.min(...steps), Math.max(...steps)], [3, 5]);
  assert.equal(await figure.getByRole("button").count(), 0);

  const still = await show(body);
  await comesToRest(still.page);
  assert.equal(await stepOf(still.figure), 3);
});

test("CSS properties and the reader's theme colour the picture, also when they change", async () => {
  const { page, figure } = await show('<hanoi-tower step="1"></hanoi-tower>');
  const hasColour = (colour) =>
    figure.locator("canvas").evaluate((canvas, [red, green, blue]) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue);
    }, colour);
  const brightness = () =>
    figure.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(4, 200, 1, 1).data[1]);
  assert.ok((await brightness()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => (await brightness()) < 60);
  await page.addStyleTag({ content: ":root { --tt-paper: #fdf6e3; --tt-accent: rgb(10 110 92) }" });
  await eventually(() => hasColour([253, 246, 227]));
  assert.ok(await hasColour([10, 110, 92]));
});
