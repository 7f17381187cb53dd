// A figure's life in a page: loading, drawing only when needed, resizing, losing WebGL, moving and leaving.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  addAndRemove,
  assertSteps,
  comesToRest,
  eventually,
  FIGURES,
  framesIn,
  holdings,
  manyFigures,
  pictureOf,
  ready,
  setTabHidden,
  startBrowser,
  stepOf,
} from "./support/browser.mjs";
import { withoutWebGl } from "./support/probe.mjs";
import { htmlPage, SCRIPT } from "./support/site.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

const TALL = '<div style="height: 4000px"></div>';

test("more figures than a browser has WebGL contexts all show and work, from one module", async () => {
  const { page, requests, problems } = await show(manyFigures(20));
  const figures = await page.locator(FIGURES).all();
  for (const figure of figures) {
    await figure.scrollIntoViewIfNeeded();
    await eventually(async () => (await pictureOf(figure)).colours > 20);
  }
  for (const index of [19, 9, 0]) await assertSteps(figures[index]);
  assert.deepEqual(await page.evaluate(() => [probe.contexts.length, probe.compilations]), [1, 1]);
  assert.equal(requests.filter((address) => address.endsWith(".wasm")).length, 1);
  assert.deepEqual(problems, []);
});

test("after a lost context the same picture is drawn again, text and all", async () => {
  const { page, figure, problems } = await show('<hanoi-tower names="Ω Ж ب"></hanoi-tower>');
  const goTo = async (step) => {
    await figure.evaluate((element, value) => Object.assign(element, { step: value }).ready, step);
    await comesToRest(page);
    return (await pictureOf(figure)).hash;
  };
  const pictures = [await goTo(1), await goTo(2)];
  for (const step of [1, 2]) {
    await page.evaluate(() => probe.contexts.at(-1).getExtension("WEBGL_lose_context").loseContext());
    assert.equal(await goTo(step), pictures[step - 1]);
  }
  assert.deepEqual(problems, []);
});

test("a playing figure comes back to its canvas after a burst of lost contexts", async () => {
  const { page, figure, problems } = await show('<hanoi-tower discs="20" autoplay></hanoi-tower>', {
    reducedMotion: "no-preference",
  });
  await page.evaluate(async () => {
    // The clock goes by frames, so that the losses are a burst on any machine.
    const tower = document.querySelector("hanoi-tower");
    const start = performance.now();
    const framesBefore = probe.frameTimes.length;
    performance.now = () => start + 40 * (probe.frameTimes.length - framesBefore);
    while (!tower.shadowRoot.querySelector(".plain")) {
      probe.contexts.at(-1).getExtension("WEBGL_lose_context")?.loseContext();
      await new Promise(requestAnimationFrame);
    }
  });
  await eventually(() => figure.locator(".plain").count(), 0);
  await figure.evaluate((element) => element.pause());
  await assertSteps(figure);
  assert.deepEqual(problems, []);
});

test("a context that is lost while the module downloads is replaced", async () => {
  const loseFirstContext = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...values) => {
      probe.contexts[0].getExtension("WEBGL_lose_context").loseContext();
      return instantiate(...values);
    };
  };
  const { page, figure, problems } = await show("<hanoi-tower></hanoi-tower>", { before: loseFirstContext });
  await assertSteps(figure);
  assert.equal(await page.evaluate(() => probe.contexts.length), 2);
  assert.deepEqual(problems, []);
});

test("a large graph's kept layers give the pixels of a fresh figure, after steps, a new theme and a lost context", async () => {
  const tag = (step) => `<hamilton-graph preset="grid-40x40" controls="none" step="${step}" theme="dark">`;
  const restingPicture = async ({ page, figure }) => {
    await comesToRest(page);
    return (await pictureOf(figure)).hash;
  };
  const fresh = [await restingPicture(await show(tag(700))), await restingPicture(await show(tag(701)))];
  assert.notEqual(fresh[0], fresh[1]);
  const used = await show(tag(1200).replace("dark", "light"));
  const change = (values) => used.figure.evaluate((element, given) => Object.assign(element, given).ready, values);
  for (const values of [{ theme: "dark" }, { step: 699 }, { step: 700 }]) {
    await change(values);
    await comesToRest(used.page);
  }
  assert.equal(await restingPicture(used), fresh[0]);
  await used.page.evaluate(() => probe.contexts.at(-1).getExtension("WEBGL_lose_context").loseContext());
  await change({ step: 701 });
  assert.equal(await restingPicture(used), fresh[1]);
  assert.deepEqual(used.problems, []);
});

test("with no WebGL a figure is shown as SVG, still works, and comes to rest", async () => {
  const tag = '<knights-tour board="5" view="board moves stack"></knights-tour>';
  const { page, figure, problems } = await show(tag, { before: withoutWebGl, viewport: { width: 400, height: 700 } });
  const svg = figure.locator("svg:visible").first();
  const atStart = await svg.innerHTML();
  assert.ok((await svg.locator("*").count()) > 20);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await eventually(() => stepOf(figure), 1);
  await eventually(async () => (await svg.innerHTML()) !== atStart);
  await comesToRest(page);
  assert.deepEqual(problems, []);
});

test("print shows every figure as SVG, even one that was never scrolled to", async () => {
  const { page } = await show(
    `<hanoi-tower theme="dark"></hanoi-tower>${TALL}<knights-tour step="end"></knights-tour>`,
  );
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  for (const figure of await page.locator(FIGURES).all()) {
    assert.ok((await figure.locator("svg:visible *").count()) > 5);
    assert.equal(await figure.locator("canvas:visible").count(), 0);
  }
});

test("no frames are drawn when paused, off screen or in a hidden tab", async () => {
  const { page, figure } = await show(`<hanoi-tower discs="20"></hanoi-tower>${TALL}`, {
    reducedMotion: "no-preference",
  });
  const moves = () => eventually(async () => (await framesIn(page, 200)) > 0);
  await comesToRest(page);
  await figure.evaluate((element) => element.play());
  await moves();
  await page.evaluate(() => scrollTo(0, 3000));
  await comesToRest(page);
  await page.evaluate(() => scrollTo(0, 0));
  await moves();
  await setTabHidden(page, true);
  await comesToRest(page);
  await setTabHidden(page, false);
  await moves();
  await figure.evaluate((element) => element.pause());
  await comesToRest(page);
});

test("a figure follows its CSS size and the pixel ratio, and leaves the title, the address and #canvas alone", async () => {
  const { page, figure } = await show('<hanoi-tower></hanoi-tower><canvas id="canvas" width="7" height="7"></canvas>');
  const address = page.url();
  const pixels = () => figure.locator("canvas").evaluate(({ width, height }) => `${width}x${height}`);
  await figure.evaluate((element) => Object.assign(element.style, { width: "400px", height: "350px" }));
  await eventually(pixels, "400x350");
  await assertSteps(figure);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 700,
    height: 700,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await eventually(pixels, "800x700");
  assert.equal(await page.title(), "Host page");
  assert.equal(page.url(), address);
  assert.equal(
    await page.locator("#canvas").evaluate((canvas) => canvas.outerHTML),
    '<canvas id="canvas" width="7" height="7"></canvas>',
  );
});

test("the page does not jump when a figure loads, and the fallback shows until then", async () => {
  const body =
    '<hanoi-tower><span id="fallback">Three discs.</span></hanoi-tower><knights-tour controls="none"></knights-tour><p id="below">Below.</p>';
  const { page, figure } = await visit(
    site.publish(htmlPage(body, "<style>hanoi-tower { display: block; height: 28rem; margin-block: 1em }</style>")),
  );
  const top = async () => (await page.locator("#below").boundingBox()).y;
  const reserved = await figure.boundingBox();

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.addScriptTag({ type: "module", url: "/lib/towers-and-tours.js" });
  await figure.getByText("Loading").waitFor();
  assert.ok(await page.locator("#fallback").isVisible());
  assert.deepEqual(await figure.boundingBox(), reserved);
  const whileLoading = await top();
  release();
  await ready(page.locator("knights-tour"));
  await ready(figure);
  assert.ok(!(await page.locator("#fallback").isVisible()));
  assert.equal(await top(), whileLoading);
});

test("a figure far from the screen loads nothing, and one that cannot load says so", async () => {
  const { page, figure, requests } = await visit(
    site.publish(htmlPage(`${TALL}<hanoi-tower>Three discs.</hanoi-tower>`)),
  );
  await comesToRest(page);
  assert.deepEqual(
    requests.filter((address) => /\.wasm|live/.test(address)),
    [],
  );
  await page.route("**/*.wasm", (route) => route.abort());
  await figure.scrollIntoViewIfNeeded();
  await figure.getByText("could not be loaded").waitFor();
  await assert.rejects(ready(figure), /could not be loaded/);
});

test("a browser that cannot adopt style sheets shows the children, and the app says why it cannot start", async () => {
  const before = () => {
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    globalThis.CSSStyleSheet = () => {};
  };
  for (const head of [SCRIPT, '<script src="/lib/towers-and-tours.offline.js"></script>']) {
    const body = "<hanoi-tower><b>Three discs.</b></hanoi-tower>";
    const { page, problems } = await visit(site.publish(htmlPage(body, head)), { before });
    assert.ok(await page.getByText("Three discs.").isVisible());
    assert.deepEqual(problems, ["Towers & Tours: this browser is too old to show the figures."]);
  }
  const { page } = await visit(`${site.origin}/lib/index.html`, { before });
  await page.getByText("This browser is too old").waitFor();
});

test("moving a figure keeps its state, at once or later", async () => {
  const { page, figure, problems } = await show('<hanoi-tower discs="4"></hanoi-tower><section></section>');
  await assertSteps(figure);
  const steps = await page.evaluate(async () => {
    const element = document.querySelector("hanoi-tower");
    document.querySelector("section").append(element);
    const atOnce = element.step;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.querySelector("main").append(element);
    await element.ready;
    return [atOnce, element.step, element.length];
  });
  assert.deepEqual(steps, [1n, 1n, 15n]);
  await assertSteps(figure);
  assert.deepEqual(problems, []);
});

test("removing figures frees their memory and listeners", async () => {
  const { page, problems } = await show("<hanoi-tower></hanoi-tower>", { viewport: { width: 400, height: 500 } });
  await addAndRemove(page, 6);
  const { scriptBytes: _, ...before } = await holdings(page);
  await addAndRemove(page, 21);
  const { scriptBytes: __, ...later } = await holdings(page);
  assert.deepEqual(later, before);
  assert.deepEqual(problems, []);
});

test("the solver is fetched when it is needed, shows progress, and stops when cancelled or removed", async () => {
  const { page, figure, requests } = await show('<knights-tour board="7x9" start="c3"></knights-tour>');
  assert.ok(!requests.some((address) => address.endsWith("solver.wasm")));
  const answersIn = (milliseconds) =>
    page.evaluate(async (wait) => {
      const total = () => probe.workers.reduce((sum, worker) => sum + worker.answers, 0);
      const before = total();
      await new Promise((resolve) => setTimeout(resolve, wait));
      return total() - before;
    }, milliseconds);
  const stops = [
    () => figure.getByRole("button", { name: "Cancel" }).press("Enter"),
    () => figure.evaluate((element) => element.remove()),
  ];
  for (const stop of stops) {
    await figure.getByRole("button", { name: /count/i }).press("Enter");
    await figure.getByRole("status").filter({ hasText: /\d%/ }).waitFor({ state: "attached" });
    assert.ok((await answersIn(600)) > 0);
    await stop();
    await answersIn(300);
    assert.equal(await answersIn(600), 0);
  }
});

test("importing twice, or with no DOM, is harmless", async () => {
  const head = SCRIPT + SCRIPT.replace("/lib/", "/cors/");
  const { figure, problems } = await show("<hanoi-tower></hanoi-tower>", { head });
  await assertSteps(figure);
  assert.deepEqual(problems, []);
  await assert.doesNotReject(import("../../dist/towers-and-tours.js"));
});

test("a game stays the reader's after the figure has been away, so the author's new board drops it", async () => {
  const { figure, problems } = await show('<knights-tour mode="play" start="h8"></knights-tour>');
  const query = await figure.evaluate(async (element) => {
    element.focus();
    for (const key of ["Enter", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter"]) {
      element.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    const parent = element.parentNode;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    parent.append(element);
    await element.ready;
    const played = element.query;
    element.setAttribute("start", "a1");
    element.setAttribute("board", "5x5");
    await element.ready;
    return [played, element.query];
  });
  assert.match(query[0], /moves=h8\+f7/);
  assert.doesNotMatch(query[1], /moves/);
  assert.deepEqual(problems, []);
});

test("print shows the fallback of a figure that is still being read", async () => {
  const graph = '<hamilton-graph graph="a b">Two vertices.</hamilton-graph>';
  const { page } = await show(`<hanoi-tower></hanoi-tower>${TALL}${graph}`);
  await page.route("**/solver.wasm", () => {});
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.getByText("Two vertices.").isVisible());
});

test("a misspelt setting gets a warning, and other attributes get none", async () => {
  const before = () => {
    globalThis.warnings = [];
    console.warn = (text) => warnings.push(text);
  };
  const { page } = await show('<hanoi-tower disks="5" role="img" id="a" data-x lang="en"></hanoi-tower>', { before });
  assert.deepEqual(await page.evaluate(() => warnings), [
    "<hanoi-tower>: there is no setting “disks”. Did you mean “discs”?",
  ]);
});
