// The reader's work outlives its tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  button,
  eventually,
  FIGURES,
  ready,
  says,
  settingOf,
  startBrowser,
  storedRecords,
} from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const browser = await startBrowser();
after(() => browser.close());

const APP = `${browser.site.origin}/lib/index.html`;
const GAME = '<hanoi-tower mode="play" controls="player"></hanoi-tower>';
const WARNING = /cannot store your work/;

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, "utf8"));
const movesOf = (figure) => settingOf(figure, "moves");
const isStored = (page, pattern) =>
  eventually(async () => (await storedRecords(page)).some(({ saved }) => pattern.test(saved)));

/** A page that its author can change. */
function authorsPage(body) {
  const page = { body };
  page.address = browser.site.route((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(htmlPage(page.body)),
  );
  return page;
}

async function open(address, options) {
  const visited = await browser.visit(address, options);
  await ready(visited.figure);
  return visited;
}

/** Closes the tab, and opens another. */
const comeBack = (address) => open(address, { returning: true });

async function play(figure, keys) {
  await ready(figure);
  await figure.getByRole("application").pressSequentially(keys);
}

async function write(figure, program) {
  await figure.locator(".cm-content").fill(program);
  await eventually(() => settingOf(figure, "code"), program);
}

test("a game, a paste, a program and a graph are found again in an author's page", async () => {
  const { address } = authorsPage(`${GAME}<knights-tour mode="check" board="5"></knights-tour>
    <hanoi-tower mode="code" code="starter()"></hanoi-tower><hamilton-graph preset="cube"></hamilton-graph>`);
  const figuresOf = async ({ page }) => {
    const figures = await page.locator(FIGURES).all();
    for (const figure of figures) await ready(figure);
    return figures;
  };
  const first = await open(address);
  const [game, paste, program, graph] = await figuresOf(first);
  await paste.getByRole("textbox").fill("a1 b3");
  await write(program, "mine()");
  await button(graph, "Open…").click();
  await graph.getByRole("textbox", { name: "Paste a graph" }).fill("home park");
  await says(graph, /2 vertices/);
  await eventually(async () => (await storedRecords(first.page)).length, 3);
  await play(game, "abacbc");

  const again = await comeBack(address);
  const found = (await figuresOf(again)).map((figure, index) =>
    settingOf(figure, ["moves", "moves", "code", "graph"][index]),
  );
  assert.deepEqual(await Promise.all(found), ["ab ac bc", "a1 b3", "mine()", "home park"]);
  assert.deepEqual([...first.problems, ...again.problems], []);
});

test("a lesson's exercise is found again", async () => {
  const address = `${browser.site.origin}/lib/recursion.html`;
  const { page } = await open(address);
  await play(page.locator("#try"), "ab");
  await isStored(page, /moves=ab/);
  const figure = (await comeBack(address)).page.locator("#try");
  await ready(figure);
  assert.equal(await movesOf(figure), "ab");
});

test("the app opens on the work that was left, with or without index.html, and else on its preset", async () => {
  const { page, figure } = await browser.openApp("#hanoi?mode=play&discs=4");
  await play(figure, "abac");
  await isStored(page, /moves=ab\+ac/);
  const again = await comeBack(APP.replace("index.html", ""));
  assert.equal(await movesOf(again.figure), "ab ac");
  await eventually(() => /moves=ab\+ac/.test(again.page.url()));
  assert.equal(await (await comeBack(`${APP}#knight`)).figure.evaluate((element) => element.shownPreset), 0);
});

test("work is found by the id, wherever the figure moves and however its look changes", async () => {
  const [one, two] = ["one", "two"].map((id) => `<hanoi-tower id="${id}" mode="play" caption="Old"></hanoi-tower>`);
  const site = authorsPage(one + two);
  const { page, figure } = await open(site.address);
  await play(figure, "ab");
  await isStored(page, /moves=ab/);
  site.body = two + one.replace("Old", "New");
  const again = await comeBack(site.address);
  const moved = again.page.locator("#one");
  await says(moved.locator(".frame"), /New/);
  assert.deepEqual([await movesOf(again.figure), await movesOf(moved)], [null, "ab"]);
});

test("with no id, work is found by the page, the place and the settings", async () => {
  const site = authorsPage(GAME + GAME);
  const { page } = await open(site.address);
  await play(page.locator(FIGURES).nth(1), "ab");
  await isStored(page, /moves=ab/);
  site.body = `<hanoi-tower mode="play" discs="5"></hanoi-tower>${GAME}${GAME}`;
  for (const [address, expected] of [
    [site.address, [null, null, "ab"]],
    [authorsPage(GAME + GAME).address, [null, null]],
  ]) {
    const figures = await (await comeBack(address)).page.locator(FIGURES).all();
    assert.deepEqual(await Promise.all(figures.map((figure) => ready(figure).then(() => movesOf(figure)))), expected);
  }
});

test("work does not show under a changed question, and is still there under the old one", async () => {
  const tag = (settings) => `<hanoi-tower id="task" mode="code" ${settings}></hanoi-tower>`;
  const site = authorsPage(tag('discs="3" code="starter()"'));
  const { page, figure } = await open(site.address);
  await write(figure, "mine()");
  await isStored(page, /mine/);
  for (const [settings, code] of [
    ['discs="4" code="starter()"', "starter()"],
    ['discs="3" code="other()"', "other()"],
    ['discs="3" code="starter()" language="javascript"', "starter()"],
    ['code="starter()" discs="3"', "mine()"],
  ]) {
    site.body = tag(settings);
    assert.equal(await settingOf((await comeBack(site.address)).figure, "code"), code, settings);
  }
});

test("nor does it show when the file that src names has changed", async () => {
  let graph = "a b\nb c";
  const src = browser.site.route((_, response) => response.end(graph));
  const { address } = authorsPage(`<hamilton-graph mode="check" src="${src}"></hamilton-graph>`);
  const { page, figure } = await open(address);
  await figure.getByRole("textbox").fill("a b c");
  await isStored(page, /moves=a\+b\+c/);
  assert.equal(await movesOf((await comeBack(address)).figure), "a b c");
  graph = "a c\nb c";
  assert.equal(await movesOf((await comeBack(address)).figure), null);
});

test("work on a question that an author's button asks can be had when it asks again", async () => {
  const { address } = authorsPage(
    `<button data-figure="f" data-discs="5">Five</button>${GAME.replace(">", ' id="f">')}`,
  );
  const { page, figure } = await open(address);
  await page.getByText("Five").click();
  await play(figure, "ab");
  await isStored(page, /moves=ab/);
  const again = await comeBack(address);
  assert.equal(await movesOf(again.figure), null);
  await again.page.getByText("Five").click();
  await button(again.figure, "Back to my game").click();
  await eventually(() => movesOf(again.figure), "ab");
});

test("work yields to a link that brings its own, fills a link that brings none, and has a way back", async () => {
  const link = `${APP}#hanoi?mode=code&discs=4`;
  const { page, figure } = await open(link);
  await write(figure, "mine()");
  await isStored(page, /mine/);
  for (const [address, code] of [
    [`${link}&code=theirs()`, "theirs()"],
    [`${APP}#hanoi?mode=code&discs=5`, null],
  ]) {
    const again = (await comeBack(address)).figure;
    assert.equal(await settingOf(again, "code"), code);
    await button(again, "Settings").click();
    await again.getByRole("button", { name: /^Program: .mine/ }).click();
    await eventually(() => settingOf(again, "code"), "mine()");
  }
  assert.equal(await settingOf((await comeBack(link)).figure, "code"), "mine()");
});

test("neither the reader's own bookmark nor a bad link costs the work", async () => {
  const { page, figure } = await browser.openApp("#hanoi?mode=code");
  await write(figure, "mine()");
  await isStored(page, /mine/);
  await comeBack(`${APP}#hanoi?mode=code&code=mine()`);
  const bad = await browser.visit(`${APP}#hanoi?from=z`, { returning: true });
  await assert.rejects(ready(bad.figure));
  await bad.page.waitForTimeout(1000);
  assert.equal(await settingOf((await comeBack(`${APP}#hanoi?mode=code`)).figure, "code"), "mine()");
});

test("each iframe of the app has its own work", async () => {
  const frames = [3, 4].map(
    (discs) => `<iframe height="400" src="${APP}#hanoi?mode=play&discs=${discs}&controls=player"></iframe>`,
  );
  const { address } = authorsPage(frames.join(""));
  const figureIn = (page, index) => page.frameLocator(`iframe >> nth=${index}`).locator(FIGURES);
  const { page } = await browser.visit(address);
  await play(figureIn(page, 1), "ab");
  await isStored(page, /moves=ab/);
  const again = (await browser.visit(address, { returning: true })).page;
  for (const index of [0, 1]) await ready(figureIn(again, index));
  assert.deepEqual([await movesOf(figureIn(again, 0)), await movesOf(figureIn(again, 1))], [null, "ab"]);
  assert.equal(await button(figureIn(again, 0), "Back to my game").count(), 0);
});

test("Start again gives the author's figure, and leaves nothing stored", async () => {
  const { address } = authorsPage('<hanoi-tower mode="code" code="starter()" controls="player"></hanoi-tower>');
  const first = await open(address);
  await write(first.figure, "mine()");
  await isStored(first.page, /mine/);
  const { page, figure } = await comeBack(address);
  await button(figure, "Start again").click();
  await eventually(() => settingOf(figure, "code"), "starter()");
  await eventually(async () => (await storedRecords(page)).length, 0);
  assert.equal(await settingOf((await comeBack(address)).figure, "code"), "starter()");
});

for (const opens of ["before", "after"]) {
  test(`a second tab that opens ${opens} the first has work does not destroy it`, async () => {
    const { address } = authorsPage('<hanoi-tower mode="code" controls="player"></hanoi-tower>');
    const first = await open(address);
    const second = await first.page.context().newPage();
    if (opens === "before") await second.goto(address).then(() => ready(second.locator(FIGURES)));
    await write(first.figure, "first()");
    await isStored(first.page, /first/);
    if (opens === "after") await second.goto(address);
    await write(second.locator(FIGURES), "second()");
    await isStored(second, /second/);
    await first.page.close();
    await isStored(second, /first/);

    const { page, figure } = await comeBack(address);
    assert.equal(await settingOf(figure, "code"), "second()");
    await button(figure, "Back to my program").click();
    await eventually(() => settingOf(figure, "code"), "first()");
    await eventually(async () => (await storedRecords(page)).length, 1);
  });
}

test("where storage is refused, the page says so once, when there is work to lose", async () => {
  const source = browser.site.publish(
    htmlPage(GAME + GAME, '<script src="/lib/towers-and-tours.offline.js"></script>'),
  );
  const { page, problems } = await browser.visit(
    browser.site.publish(
      htmlPage(`<iframe sandbox="allow-scripts" src="${source}" width="700" height="900"></iframe>`, ""),
    ),
  );
  const frame = page.frameLocator("iframe");
  const [one, two] = [0, 1].map((index) => frame.locator(FIGURES).nth(index));
  await ready(one);
  assert.equal(await frame.getByRole("alert").count(), 0);
  await play(one, "ab");
  assert.match(await one.getByRole("alert").textContent(), WARNING);
  await button(one, "Close").click();
  await play(one, "ac");
  await play(two, "ab");
  await page.waitForTimeout(700);
  assert.deepEqual([await frame.getByRole("alert").count(), await movesOf(one), problems], [0, "ab ac", []]);
});

test("where storage is full, the page says so, and what was stored before stays", async () => {
  const { address } = authorsPage('<hanoi-tower mode="check"></hanoi-tower>');
  const { page, figure } = await open(address);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = browser.site;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await figure.getByRole("textbox").fill("a b");
  await isStored(page, /moves=a\+b/);
  const noise = Array.from({ length: 40_000 }, (_, index) => `# ${(Math.imul(index, 0x9e3779b9) >>> 0).toString(36)}`);
  await figure.getByRole("textbox").evaluate(
    (box, value) => {
      Object.assign(box, { value }).dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    },
    `${noise.join("\n")}\na c`,
  );
  assert.match(await figure.getByRole("alert").textContent(), WARNING);
  // Closing the tab would lift the quota, just as the figure tries once more.
  await page.reload();
  await ready(figure);
  assert.equal(await movesOf(figure), "a b");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
});

const storesNothing = async (page) => {
  await page.waitForTimeout(700);
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
};

test('keep="none" stores nothing, in a tag or a link, and shows nothing that was stored', async () => {
  for (const address of [authorsPage(GAME.replace(">", ' keep="none">')).address, `${APP}#hanoi?mode=play&keep=none`]) {
    const { page, figure } = await open(address);
    await play(figure, "ab");
    await storesNothing(page);
  }
  const site = authorsPage(GAME);
  const { page, figure } = await open(site.address);
  await play(figure, "ab");
  await isStored(page, /moves=ab/);
  site.body = GAME.replace(">", ' keep="none">');
  assert.equal(await movesOf((await comeBack(site.address)).figure), null);
});

test("nothing is stored until the reader makes something, whatever they look at or the author changes", async () => {
  const { page, figure } = await browser.show('<hanoi-tower mode="check" moves="a b"></hanoi-tower>');
  await figure.evaluate((element) => Object.assign(element, { moves: "a c" }).ready);
  for (const name of ["Watch mode", "More discs", "Step forward", "Play mode", "Code mode"]) {
    await button(figure, name).click();
    await ready(figure);
  }
  await storesNothing(page);
});

/** Runs in a page: stores records as a release did. */
async function storeRecords(records) {
  const opening = indexedDB.open("towers-and-tours");
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("work"));
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("work", "readwrite");
  for (const record of records) {
    transaction.objectStore("work").put({ ...record, texts: record.texts.map((text) => new Blob([text])) }, record.key);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

test("stored records of every format version open whole", async () => {
  for (const { path, body, records, shows } of fixture("kept-1/pages.json")) {
    const { page } = await browser.visit(browser.site.publish("<!doctype html>"));
    await page.evaluate(storeRecords, records);
    await page.route(`**${path}`, (route) => route.fulfill({ contentType: "text/html", body: htmlPage(body) }));
    await page.goto(browser.site.origin + path);
    const figure = page.locator(FIGURES).last();
    await ready(figure);
    for (const [name, value] of Object.entries(shows)) assert.equal(await settingOf(figure, name), value, path);
  }
});

test("what release 1.0 left in a tab opens, in the app and in a lesson, and then outlives the tab", async () => {
  const [{ saved }] = fixture("saved-1/figures.json");
  const lesson = "/lib/recursion.html 1 id=try discs=3 mode=play controls=player";
  for (const [path, selector, leave] of [
    [
      "/lib/",
      "hanoi-tower",
      (text) => sessionStorage.setItem("towers-and-tours /lib/ app hanoi", JSON.stringify(["", text])),
    ],
    [
      "/lib/",
      "hanoi-tower",
      (text) => history.replaceState({ overflow: { "app hanoi": JSON.stringify(["", text]) } }, ""),
    ],
    ["/lib/recursion.html", "#try", (text, name) => sessionStorage.setItem(`towers-and-tours ${name}`, text)],
  ]) {
    const address = browser.site.origin + path;
    const { page } = await browser.visit(browser.site.publish("<!doctype html>"));
    await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }), {
      times: 1,
    });
    await page.goto(address);
    await page.evaluate(`(${leave})(...${JSON.stringify([saved, lesson])})`);
    await page.reload();
    await ready(page.locator(selector));
    await isStored(page, /moves=ac\+ab/);
    const figure = (await comeBack(address)).page.locator(selector);
    await button(figure, "Play mode").click();
    await eventually(() => movesOf(figure), "ac ab");
  }
});
