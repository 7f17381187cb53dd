// Code mode, used as a learner would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  eventually,
  openExample,
  ready,
  says,
  settingOf,
  startBrowser,
  stepOf,
  storedRecords,
} from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const browser = await startBrowser();
after(() => browser.close());

const SWAPPED = `function hanoi(n, a, b, c) {
  if (n === 0) return;
  hanoi(n - 1, a, c, b);
  console.log(a, "->", b);
  hanoi(n - 1, c, a, b);
}
hanoi(3, "A", "C", "B");`;
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";

const editorOf = (figure) => figure.locator(".cm-content");
const usesEngine = (requests) => requests.some((address) => /\/(python|javascript)\//.test(address));

/** The names of the controls that are outside the figure, too small to press, or on another. */
const misfitsIn = (figure) =>
  figure.locator(".frame").evaluate((frame) => {
    const whole = frame.getBoundingClientRect();
    const boxes = [...frame.querySelectorAll(".twin, .program")].map((one) => [one, one.getBoundingClientRect()]);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const fits = ([one, box]) =>
      box.right <= whole.right &&
      box.bottom <= whole.bottom &&
      Math.min(box.width, box.height) >= 24 &&
      !boxes.some(([other, its]) => other !== one && overlap(box, its));
    return boxes.filter((entry) => !fits(entry)).map(([one]) => one.ariaLabel ?? one.textContent);
  });

test("a program in a link waits for Run, is shown its mistake, is mended and lasts through a reload", async () => {
  const link = `#hanoi?mode=code&language=javascript&autoplay&code=${encodeURIComponent(SWAPPED)}`;
  const { page, figure, requests, problems } = await browser.openApp(link);
  await editorOf(figure).waitFor();
  assert.ok(!usesEngine(requests));
  await button(figure, "Run").click();
  await says(figure, /See line 5\..*cause is on line 5/);
  assert.match(await figure.locator(".cm-fault").textContent(), /c, a, b/);
  await editorOf(figure).fill(SWAPPED.replace("c, a, b", "c, b, a"));
  await page.keyboard.press("Control+Enter");
  await says(figure, /solves 3 discs/);
  await button(figure, "Restart").click();
  for (let step = 0; step < 2; step += 1) await button(figure, "Step into").click();
  await eventually(() => stepOf(figure), 2);
  await figure.locator(".cm-running").waitFor();
  await page.reload();
  await says(figure, /press Run/);
  assert.match(await editorOf(figure).textContent(), /c, b, a/);
  assert.deepEqual(problems, []);
});

test("Python runs from a child script under the strict policy, and Stop ends a loop", async () => {
  const code = "while True:\n      pass";
  const tag = `<knights-tour mode="code" board="5"><script type="text/plain" data-setting="code">\n  ${code}\n</script></knights-tour>`;
  const { page, figure } = await browser.show(tag, { headers: { "Content-Security-Policy": POLICY } });
  await button(figure, "Run").click();
  await says(figure, /Running…$|Running… Write/);
  await button(figure, "Stop").click();
  await says(figure, /cancelled/);
  await button(figure, "Show the starter").click();
  await eventually(() => settingOf(figure, "code"), null);
  await button(figure, "Run").click();
  await says(figure, /tour of all 25 squares/);
  assert.deepEqual(await page.evaluate(() => probe.violations), []);
});

test("Tab leads through the editor, and indents only for a reader who is writing", async () => {
  const { page, figure } = await browser.show('<hanoi-tower mode="code" code="x"></hanoi-tower>');
  await editorOf(figure).focus();
  await page.keyboard.press("Tab");
  assert.equal(await figure.locator(".cm-focused").count(), 0);
  await editorOf(figure).click();
  await page.keyboard.press("Tab");
  await eventually(() => settingOf(figure, "code"), "    x");
});

test("source that is pasted into Check is offered a run", async () => {
  const { figure } = await browser.openApp("#hanoi?mode=check");
  await figure.getByRole("textbox").fill(SWAPPED);
  await button(figure, "Run this program").click();
  await says(figure, /See line 5/);
});

test("each modelled problem is answered in its own terms, and fits at every width", async () => {
  const { page, figure } = await browser.openApp("#graph");
  for (const [name, answer] of [
    ["Square sums", /All 15 go in one row/],
    ["A Gray code", /go in one ring/],
    ["A word chain", /go in one row/],
    ["A knight in 3D", /All \d+ go in one row/],
    ["Hanoi’s positions", /All 27 go in one row/],
  ]) {
    const before = await settingOf(figure, "example");
    await openExample(page, name);
    await eventually(async () => (await settingOf(figure, "example")) !== before);
    await ready(figure);
    await says(figure, answer);
    for (const width of [308, 600, 768, 1400]) {
      await figure.evaluate((element, value) => element.style.setProperty("width", `${value}px`), width);
      await eventually(() => figure.locator("canvas").evaluate((canvas) => canvas.width), width);
      assert.deepEqual(await misfitsIn(figure), [], `${name} at ${width}`);
    }
    await figure.evaluate((element) => element.removeAttribute("style"));
  }
});

/** Runs in the page: keeps in `programsRun` each program that is handed to an engine. */
function noteProgramsRun() {
  globalThis.programsRun = [];
  const { postMessage } = Worker.prototype;
  Object.getPrototypeOf(Worker.prototype).postMessage = function (message, ...rest) {
    if (message.job?.code !== undefined) programsRun.push(message.job.code);
    return postMessage.call(this, message, ...rest);
  };
}

for (const kind of ["editor", "plain box"]) {
  test(`the text in the ${kind} is the text that runs, after every action that can change it`, async () => {
    const { page, figure } = await browser.openApp("#graph", { before: noteProgramsRun });
    if (kind === "plain box") await page.route(/\/editor-/, (route) => route.abort());
    const box = kind === "editor" ? editorOf(figure) : figure.locator(".program textarea");
    const shownText = () =>
      box.evaluate((element) => element.value ?? [...element.children].map((line) => line.textContent).join("\n"));
    const assign = (values) => figure.evaluate((element, given) => void Object.assign(element, given), values);
    // These leave the focus in the text, as a tap does.
    const press = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
    const type = () => box.fill("this is broken");
    const actions = {
      "a link": () => assign({ query: "mode=code&language=javascript" }),
      typing: type,
      "the starter": () => press("More…").then(() => press("Show the starter")),
      "a preset": () => type().then(() => openExample(page, "Square sums")),
      "the next preset": () => openExample(page, "A Gray code"),
      "an author's example": () => assign({ example: "word-chain" }),
      "an author's code": () => assign({ code: "// the author's\r\nnothing()" }),
      "undo in the text": () => type().then(() => box.press("Control+z")),
      "saved work": async () => {
        const saved = await figure.evaluate((element) => element.saved);
        await openExample(page, "A knight in 3D");
        await ready(figure);
        await assign({ saved });
      },
      "the other language": () =>
        assign({ query: "mode=code" })
          .then(() => press("Python: change the language"))
          .then(() => page.getByRole("radio", { name: "JavaScript" }).dispatchEvent("click")),
    };
    for (const [name, act] of Object.entries(actions)) {
      await act();
      await ready(figure);
      const shown = await shownText();
      await page.evaluate(() => programsRun.splice(0));
      await press("Run");
      await eventually(() => page.evaluate(() => programsRun.length), 1);
      await ready(figure);
      const ran = await page.evaluate(() => programsRun[0]);
      assert.equal(shown.trimEnd(), ran.replaceAll("\r", "").trimEnd(), `after ${name}`);
    }
  });
}

test("a page that runs no code loads none of it, and the offline script says that it cannot", async () => {
  const { requests } = await browser.show('<hanoi-tower view="pegs code"></hanoi-tower>');
  assert.ok(!usesEngine(requests) && !requests.some((address) => /editor|programs/.test(address)));
  const head = '<script src="/lib/towers-and-tours.offline.js"></script>';
  const { figure } = await browser.visit(
    browser.site.publish(htmlPage('<hanoi-tower mode="code"></hanoi-tower>', head)),
  );
  assert.match(await figure.getByRole("textbox", { name: "Your program" }).inputValue(), /def hanoi/);
  await button(figure, "Run").click();
  await says(figure, /offline script cannot run/);
});

test("on a phone the editor has our face and ten lines after a failed run, and Run stays above the keyboard", async () => {
  const link = `#hanoi?mode=code&language=javascript&code=${encodeURIComponent(SWAPPED)}`;
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
  const { page, figure } = await browser.openApp(link, phone);
  await button(figure, "Run").tap();
  await says(figure, /See line 5/);
  await editorOf(figure).tap();
  const linesInView = () =>
    figure
      .locator(".cm-scroller")
      .evaluate((box) => box.clientHeight / Number.parseFloat(getComputedStyle(box).lineHeight));
  await eventually(async () => (await linesInView()) >= 10);
  const face = await editorOf(figure).evaluate((text) => {
    const [first] = [...document.fonts].filter(({ family }) =>
      getComputedStyle(text).fontFamily.includes(family.replaceAll('"', "")),
    );
    return first?.loaded.then(({ status }) => status);
  });
  assert.equal(face, "loaded");

  // No keyboard opens here, so this tells the page what a phone would.
  const keyboardTop = 330;
  await editorOf(figure).fill(SWAPPED.replace("c, a, b", "c, b, a"));
  await page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value });
    visualViewport.dispatchEvent(new Event("resize"));
  }, keyboardTop);
  const run = button(figure.locator(".program"), "Run");
  const { y, height } = await run.boundingBox();
  assert.ok(y > 0 && y + height <= keyboardTop);
  await run.tap();
  await says(figure, /solves 3 discs/);
  assert.equal(await figure.locator(".cm-focused").count(), 0);
});

test("an exercise lists its cases, shows the first wrong one, tells the page, and remembers its result", async () => {
  const code = SWAPPED.replace(/\n.*$/, "");
  const exercise = {
    version: 1,
    puzzle: "hanoi",
    function: "hanoi",
    arguments: ["discs", "from", "to", "spare"],
    starter: { javascript: code },
    cases: [{ discs: 1 }, { discs: 3 }],
  };
  const tag = `<hanoi-tower id="task"><script type="application/json" data-setting="exercise">${JSON.stringify(exercise)}</script></hanoi-tower>`;
  const { page, figure, problems } = await browser.show(tag);
  await figure.evaluate((element) => {
    globalThis.scores = [];
    element.addEventListener("marked", ({ detail }) => scores.push(detail.score));
  });
  assert.equal(await figure.getByRole("button", { name: /Watch|Four discs/ }).count(), 0);
  await button(figure, "Run").click();
  await says(figure, /1 of 2.*cause is on line 5/);
  await button(figure, "Case discs=1: right").click();
  await says(figure, /solves 1 disc/);
  await editorOf(figure).fill(code.replace("c, a, b", "c, b, a"));
  await button(figure, "Run").click();
  await says(figure, /2 of 2/);
  assert.deepEqual(await page.evaluate(() => scores), [1, 2]);
  await eventually(async () => JSON.stringify(await storedRecords(page)).includes("right+right"));
  await page.reload();
  await button(figure, "Case discs=3: right").waitFor();
  await button(figure, "Reset").click();
  await eventually(async () => (await editorOf(figure).textContent()).includes("c, a, b"));
  assert.deepEqual(problems, []);
});

test("a call tree opens on its example already run, and takes a pasted program in C", async () => {
  const { figure, problems } = await browser.show('<call-tree example="fibonacci" language="javascript"></call-tree>', {
    headers: { "Content-Security-Policy": POLICY },
  });
  await says(figure, /15 calls, 5 deep\. 9 repeat/);
  await figure
    .getByRole("textbox")
    .fill(
      '#include <stdio.h>\nint sum(int n) { return n ? n + sum(n - 1) : 0; }\nint main() { printf("%d", sum(3)); }',
    );
  await says(figure, /fetches the compiler, about 27 MB|has changed/);
  await button(figure, "Run").click();
  await says(figure, /4 calls, 4 deep/);
  assert.deepEqual(
    problems.filter((problem) => !/style/.test(problem)),
    [],
  );
});

test("Haskell is not run as Python, and its output can be checked", async () => {
  const code = "hanoi :: Int -> [Move]\nhanoi 0 = []";
  const { figure } = await browser.openApp(`#hanoi?mode=code&language=haskell&code=${encodeURIComponent(code)}`);
  await says(figure, /Haskell cannot run in the page/);
  await button(figure, "Check its output").click();
  await eventually(() => settingOf(figure, "mode"), "check");
});
