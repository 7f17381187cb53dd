// `render` in Node beside the element in a browser, and pictures where there is no JavaScript.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { render } from "../../dist/render.js";
import { button, eventually, ready, startBrowser } from "./support/browser.mjs";
import { htmlPage, SCRIPT } from "./support/site.mjs";

const { show, visit, site, close } = await startBrowser();
after(close);

const TAGS = { hanoi: "hanoi-tower", knight: "knights-tour", graph: "hamilton-graph" };

test("it gives the SVG that the element gives, with errands and without", async () => {
  const { page } = await show("<hanoi-tower></hanoi-tower>");
  for (const link of [
    "hanoi?discs=4&step=7&view=pegs+code+stack",
    "hanoi?discs=6&step=40&view=moves+tree&controls=none&theme=dark",
    "hanoi?mode=check&moves=A-%3EB+A-%3EB&names=A+B+%D0%96%C3%A9",
    "hanoi?mode=play&moves=ab",
    "knight?board=3x3&view=board+graph",
    "knight?board=7x7&start=b1&view=board+starts",
    "knight?board=6x6&holes=a1+a2&step=end",
    "graph?preset=petersen&closed&step=end",
    `graph?src=${site.publish("digraph { a -> b -> c -> a; b -> d -> c }")}&step=2`,
  ]) {
    const [, puzzle, query] = /(\w+)\?(.*)/.exec(link);
    const drawn = await page.evaluate(
      ([tag, query]) => {
        const figure = Object.assign(document.createElement(tag), { query, style: "width: 700px; height: 450px" });
        document.body.replaceChildren(figure);
        return figure.toSVG();
      },
      [TAGS[puzzle], query],
    );
    assert.equal(await render(link, { width: 700, height: 450, trustLink: true }), drawn, link);
  }
});

test("every form of a link names the same figure, and figures may be drawn at once", async () => {
  const pictures = await Promise.all([
    ...[
      "#Knight?board=4&closed",
      "https://example.com/app/?x=1#knight?board=4&closed",
      "board=4&closed",
      "?board=4&closed",
    ].map((link) => render(link)),
    render("knight?board=9", { settings: { board: 4, closed: true } }),
  ]);
  assert.equal(new Set(pictures).size, 1);
  assert.match(pictures[0], /There is no closed tour/);
});

test("bad input is refused, a signal stops a long search, and the next call works", async () => {
  await assert.rejects(render("hanoi?discs=x"), { name: "InputError", message: /discs must be/ });
  await assert.rejects(render("graph?graph=digraph{"), { name: "InputError" });
  await assert.rejects(render("hanoi", { discs: 3 }), /no option “discs”/);
  await assert.rejects(render("hanoi", { width: Number.NaN }), /width must be/);
  const search = "knight?start=d4&closed&method=backtrack&step=end";
  await assert.rejects(render(search, { signal: AbortSignal.timeout(100) }), { name: "TimeoutError" });
  assert.match(await render("hanoi?names=塔+b+c"), /塔/);
});

test("a tag's picture fits a phone with no JavaScript, and stays until the figure is drawn", async () => {
  const tag = await render("knight?board=5x5&step=end", { as: "tag" });
  const plain = await visit(site.publish(htmlPage(tag)), {
    javaScriptEnabled: false,
    viewport: { width: 320, height: 600 },
  });
  const { x, width } = await plain.page.locator("knights-tour > svg").boundingBox();
  assert.ok(width > 280 && x + width <= 320);

  const { page, figure } = await visit(site.publish(htmlPage(tag, "")));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/viewer.wasm", (route) => held.then(() => route.continue()));
  await page.addScriptTag({ type: "module", url: /src="(.+)"/.exec(SCRIPT)[1] });
  await figure.getByText("Loading the figure").waitFor();
  const picture = page.locator("knights-tour > svg");
  assert.ok((await picture.boundingBox()).height > 300);
  release();
  await ready(figure);
  assert.equal(await picture.isVisible(), false);
});

test("Share has the tag with its picture, and TikZ", async () => {
  const { figure } = await show(
    '<knights-tour board="5" step="end" style="width: 640px; height: 400px"></knights-tour>',
  );
  const text = () => figure.getByRole("textbox", { name: "Text to copy", includeHidden: true }).inputValue();
  await button(figure, "Share and export").click();
  await button(figure, "Tag with its picture").click();
  assert.match(await text(), /<knights-tour [^>]+><svg /);
  await button(figure, "TikZ").click();
  const tikz = await render("knight?board=5&step=end", { as: "tikz" });
  await eventually(text, tikz);
  assert.match(tikz, /\\node\[.+\{(\\bfseries )?24\};/);
  assert.match(tikz, /There is a tour/);
});

test("TikZ fits an indented line, and draws the letters that TeX lacks or says what they need", async () => {
  const tikzWith = (name) => render(`graph?graph=${encodeURIComponent(`${name} b`)}`, { as: "tikz", width: 900 });
  for (const name of ["Αθήνα", "Oświęcim", "Þórshöfn", "Москва"]) {
    const tikz = await tikzWith(name);
    assert.match(tikz, /Needs \\usepackage{tikz}\./);
    assert.ok(!tikz.replace(/^%.*/gm, "").includes(name) && tikz.includes(`% ${name}\n\\path`), name);
    const [, unit, left, right] = /x=([\d.]+)pt.*?bounding box\] \(([-\d.]+),.*?rectangle \(([\d.]+)/s.exec(tikz);
    assert.ok(unit * (right - left) <= 345 - 15);
  }
  assert.match(await tikzWith("北京"), /Needs .*XeLaTeX/);
});
