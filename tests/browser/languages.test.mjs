// Figures and the app in other languages, and in a pseudo-language that shows what is untranslated or does not fit.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pseudoCatalogue } from "../node/support/catalogues.mjs";
import { button, eventually, FIGURES, ready, says, settingOf, startBrowser } from "./support/browser.mjs";
import { withoutWebGl } from "./support/probe.mjs";

const { site, show, openApp, close } = await startBrowser();
after(close);

const CYRILLIC = /\p{Script=Cyrillic}/u;
const catalogues = (requests) => requests.flatMap((address) => /languages\/(\w+)\./.exec(address)?.[1] ?? []);

test("a figure speaks the language around it, follows a change, and keeps the game", async () => {
  const { page, figure, requests, problems } = await show(
    '<div lang="ru-RU"><hanoi-tower mode="play" moves="a->b"></hanoi-tower></div><hanoi-tower></hanoi-tower>',
  );
  await says(figure, CYRILLIC);
  await says(page.locator(FIGURES).last(), /7 moves/);
  assert.deepEqual(catalogues(requests), ["ru"]);
  const moves = await settingOf(figure, "moves");
  await page.evaluate(() => document.querySelector("main > div").setAttribute("lang", "zh-CN"));
  await says(figure, /\p{Script=Han}/u);
  assert.equal(await settingOf(figure, "moves"), moves);
  assert.deepEqual(problems, []);
});

test("an English page fetches no catalogue, and the solver's words come in the figure's language", async () => {
  const { figure, requests } = await show('<hamilton-graph graph="digraph { a -> b }"></hamilton-graph>');
  assert.deepEqual(catalogues(requests), []);
  await figure.evaluate((element) => Object.assign(element, { lang: "ru", graph: "digraph { a -> " }) && 0);
  await says(figure, /^[^a-z]*\p{Script=Cyrillic}/u);
});

test("an author's catalogue and sentences lie over ours, and a broken catalogue is named", async () => {
  const own = site.publish('\uFEFFmsgid "Step forward"\r\nmsgstr "Un pas <b>"\r\n');
  const { figure } = await show(
    `<hanoi-tower lang="ru" catalogue="${own}" sentences='{"Step back": "Oops"}'></hanoi-tower>`,
  );
  await says(figure, CYRILLIC);
  await button(figure, "Un pas <b>").click();
  await button(figure, "Oops").waitFor();
  const broken = site.publish("<!doctype html>");
  await figure.evaluate((element, catalogue) => Object.assign(element, { lang: "en", catalogue }) && 0, broken);
  await says(figure, /must be a PO file, but its line 1 is not/);
});

test("the app starts in the browser's language, and keeps the one picked", async () => {
  const { page, figure, problems } = await openApp("#hanoi", { locale: "ru-RU" });
  await says(figure, CYRILLIC);
  assert.match(await page.title(), CYRILLIC);
  await page.locator(".language select").selectOption("en");
  await says(figure, /moves/);
  await page.reload();
  await ready(figure);
  await says(figure, /moves/);
  await page.goto(`${site.origin}/lib/index.html#knight?board=3&lang=de`);
  await eventually(() => page.locator("html").getAttribute("lang"), "de");
  assert.deepEqual(problems, []);
});

/** What the figure says, and those of its parts that stick out of it or lie over one another. */
function inspect(element) {
  const root = element.shadowRoot;
  const frame = element.getBoundingClientRect();
  const all = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const nameOf = (part) => part.ariaLabel ?? part.textContent;
  const isCode = (part) => /monospace/.test(getComputedStyle(part).fontFamily);
  const prose = (part) => (isCode(part) ? [] : [...part.childNodes]);
  const words = all("*:not(style, svg *, .cm-editor *), svg text").flatMap((part) => [
    ...prose(part)
      .filter((node) => node instanceof Text || node.localName === "tspan")
      .map(nameOf),
    ...["aria-label", "aria-valuetext", "title"].map((name) => part.getAttribute(name) ?? ""),
  ]);
  const boxes = (selector) => all(selector).map((part) => [nameOf(part), part.getBoundingClientRect()]);
  const outside = boxes("button, input, select, textarea, label, svg text")
    .filter(([, box]) => box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1))
    .map(([name]) => `outside: ${name}`);
  const twins = boxes("button.twin");
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const covered = twins.flatMap(([name, box], index) =>
    twins.slice(0, index).flatMap(([other, under]) => (overlap(box, under) ? `${name} over ${other}` : [])),
  );
  const cut = all("svg text").flatMap(({ textContent }) => (/\p{L}…$/u.test(textContent) ? `cut: ${textContent}` : []));
  return { words: words.join(" "), misfits: [...outside, ...covered, ...cut] };
}

/** Names that are the same in every language: of formats, programming languages, a parameter and a position. */
const NAMES =
  /Towers|Tours|JavaScript|Java|Python|Haskell|GraphML|Mermaid|TikZ|JSON|DOT|GIF|DIMACS|TSPLIB|\bvia\b|aaaaa/g;

const SCREENS = [
  "hanoi?discs=3&step=2",
  "hanoi?discs=3&mode=play&moves=a-%3Eb",
  "hanoi?discs=3&mode=check&moves=a-%3Eb+a-%3Eb",
  "hanoi?discs=5&view=growth+graph",
  "hanoi?discs=3&mode=code",
  "knight?board=5&start=a1&method=warnsdorff&step=4",
  "knight?board=3&view=board+graph",
  "knight?board=4&step=end",
  "knight?board=5&mode=play&moves=a1+b3+c5+e4+c3",
  "knight?board=6&surface=torus&view=surface",
  "knight?board=5&mode=check&moves=a1+b3+b4",
  "knight?board=4&longest&step=end",
  "knight?board=3&piece=wazir&clues=a1%3D1&step=end",
  "graph?preset=petersen&closed&step=2",
  "graph?graph=b-c+c-d&mode=model",
];

test("in a language of long words, nothing on a phone is English, cut or out of place", async () => {
  const catalogue = encodeURIComponent(site.publish(pseudoCatalogue()));
  const faults = [];
  for (const screen of SCREENS) {
    const { figure } = await openApp(`#${screen}&catalogue=${catalogue}`, {
      viewport: { width: 320, height: 640 },
      // The picture is then SVG, so every word on the screen can be read here.
      before: withoutWebGl,
    });
    const look = async (where) => {
      const { words, misfits } = await figure.evaluate(inspect);
      const english = words.replace(NAMES, "").match(/(?<!\p{L})(?=[a-z]*[aeiou])[a-z]{3,}(?!\p{L})/giu) ?? [];
      faults.push(...[...new Set(english), ...misfits].map((fault) => `${where}: ${fault}`));
    };
    const more = figure.getByRole("button", { name: /^M.{1,3}r.{1,3}…$/ });
    await more.waitFor();
    await look(screen);
    await more.click();
    await figure.getByRole("dialog").waitFor();
    await look(`${screen}, more`);
    await button(figure, "Séèttíìngs").click();
    await figure.getByRole("dialog").waitFor();
    await look(`${screen}, settings`);
  }
  assert.deepEqual(faults, []);
});
