// Settings as properties: from a script, from React and from Vue.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { build } from "esbuild";
import { assertSteps, button, eventually, ready, settingOf, startBrowser, stepOf } from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

/** Each defines `draw(tag, props)`, which updates the page at once. */
const FRAMEWORKS = {
  React: `import { createElement } from "react"; import { flushSync } from "react-dom"; import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    globalThis.draw = (tag, { listener, ...props }) => flushSync(() => root.render(createElement(tag, { ...props, onstep: listener })));`,
  Vue: `import { h, render } from "vue";
    globalThis.draw = (tag, { listener, ...props }) => render(h(tag, { ...props, onStep: listener }), document.querySelector("main"));`,
};

for (const [name, contents] of Object.entries(FRAMEWORKS)) {
  test(`${name} sets, changes and removes settings of every type`, async () => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      minify: true,
      write: false,
    });
    const { page, figure, problems } = await visit(site.publish(htmlPage("")));
    await page.addScriptTag({ content: outputFiles[0].text });
    const draw = (tag, props) =>
      page.evaluate(
        async ([tag, props]) => {
          draw(tag, { ...props, listener: (event) => (globalThis.heard = event.detail.step) });
          await null;
          const element = document.querySelector(tag);
          await element.ready;
          return `${element.step} of ${element.length}`;
        },
        [tag, props],
      );
    assert.equal(await draw("hanoi-tower", { step: "end", discs: 3, view: ["pegs", "code"] }), "7 of 7");
    assert.match(await figure.evaluate((element) => element.toSVG()), />Code</);
    assert.equal(await draw("hanoi-tower", { step: "end", discs: 4 }), "15 of 15");
    assert.equal(await draw("hanoi-tower", { discs: 4 }), "0 of 15");
    assert.equal(await draw("hanoi-tower", { step: 20, discs: 5 }), "20 of 31");
    assert.equal(await page.evaluate(() => heard), 20n);
    assert.equal(await draw("hanoi-tower", {}), "0 of 7");

    const graph = { Oslo: ["Bergen", "Bodø"], Bergen: ["Bodø"], Bodø: ["Oslo"] };
    assert.equal(await draw("hamilton-graph", { graph, closed: true, step: "end" }), "3 of 3");
    assert.match(await figure.evaluate((element) => element.toSVG()), />Bergen</);
    assert.equal(await draw("hamilton-graph", { graph, closed: false, step: "end" }), "2 of 2");
    assert.equal(await draw("knights-tour", { board: 5, start: [3, 3], holes: [], captions: { 0: "Go!" } }), "0 of 24");
    assert.equal(await figure.evaluate((element) => element.narration), "Go!");
    assert.deepEqual(problems, []);
  });
}

test("no setter throws, and each reads back", async () => {
  const { page } = await show("<hanoi-tower></hanoi-tower>");
  const schemas = Object.values(JSON.parse(readFileSync("build/schema.json", "utf8")));
  const seen = await page.evaluate(async (all) => {
    const missing = [];
    for (const [index, tag] of ["hanoi-tower", "knights-tour", "hamilton-graph"].entries()) {
      const element = document.createElement(tag);
      for (const { name, values } of all[index]) {
        if (!(name in element)) missing.push(name);
        for (const value of [...values, "end", "", " 3 ", "x", 2.5, -1, Number.NaN, 7n, true, [], {}, null, undefined])
          element[name] = value;
      }
    }
    const tower = document.querySelector("hanoi-tower");
    tower.discs = 7;
    tower.loop = true;
    await tower.ready;
    return { missing, read: [tower.discs, tower.loop, tower.length, tower.getAttribute("discs")] };
  }, schemas);
  assert.deepEqual(seen, { missing: [], read: [7, true, 127n, "7"] });
});

test("properties that were set before the elements were defined count", async () => {
  const early =
    '<hanoi-tower></hanoi-tower><script>Object.assign(document.querySelector("hanoi-tower"), { step: "end", discs: 4 })</script>';
  assert.equal(await stepOf((await show(early)).figure), 15);
});

test("an early property that is undefined leaves its attribute alone", async () => {
  const early =
    '<hanoi-tower discs="4"></hanoi-tower><script>const tower = document.querySelector("hanoi-tower"); tower.discs = tower.discs</script>';
  assert.equal(await (await show(early)).figure.evaluate((element) => element.length), 15n);
});

test("a figure that is moved into another document keeps its style and its game", async () => {
  const { page, figure, problems } = await show(
    '<hanoi-tower mode="play"></hanoi-tower><iframe width="700" height="600"></iframe>',
  );
  await figure.getByRole("application").pressSequentially("abac");
  const [moves, { height }] = [await settingOf(figure, "moves"), await figure.boundingBox()];
  await figure.evaluate((element) => document.querySelector("iframe").contentDocument.body.append(element));
  const moved = page.frameLocator("iframe").locator("hanoi-tower");
  await moved.evaluate((element) => element.ready);
  assert.deepEqual([await settingOf(moved, "moves"), (await moved.boundingBox()).height], [moves, height]);
  await button(moved, "Undo").click();
  await eventually(() => stepOf(moved), 1);

  await moved.evaluate((element) => parent.document.body.prepend(Object.assign(element, { mode: "watch" })));
  await ready(figure);
  await assertSteps(figure);
  assert.deepEqual(problems, []);
});
