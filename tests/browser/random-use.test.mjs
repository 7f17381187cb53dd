// Drives the app with seeded random actions, resizes, lost contexts, reloads and changes of mode and tab.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertSteps, button, eventually, ready, settingOf, startBrowser } from "./support/browser.mjs";

const ACTIONS = 10_000;
const browser = await startBrowser();
after(() => browser.close());

/** Runs in the page. */
async function useAtRandom({ seed, actions }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[below(items.length)];
  const keys = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Escape Home + - < > ? a b c i o u Delete".split(" ");
  const texts = [
    "",
    "0",
    "1",
    "4",
    "7",
    "-1",
    "2.5",
    "3x4",
    "5x6",
    "a1",
    "c2",
    "b",
    "cab",
    "zebra",
    "2-4",
    "a b\nb c",
    "A -> C",
    "塔 <b>",
    "[",
  ];
  const figure = document.querySelector("main > *");
  const root = figure.shadowRoot;
  const picture = root.querySelector(".picture");
  const pointer = (type, [x, y]) => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    picture.dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        pointerId: 1,
        clientX: left + (x * width) / 100,
        clientY: top + (y * height) / 100,
      }),
    );
  };

  for (let action = 1; action <= actions; action += 1) {
    const kind = below(100);
    if (kind < 50) {
      // Saving files is left to the tests of exports.
      const control = pick(
        [...root.querySelectorAll("button, select, textarea, input:not([type=file])")].filter(
          (item) => !item.closest('[aria-label^="Share"]'),
        ),
      );
      if (control?.matches("button, [type=checkbox]")) control.click();
      else if (control) {
        control.value = control.matches("select")
          ? pick(control.options).value
          : control.type === "range"
            ? below(Number(control.max))
            : pick(texts);
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
      }
    } else if (kind < 70) {
      picture.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: pick(keys) }));
    } else if (kind < 96) {
      const from = [below(100), 10 + below(60)];
      const to = kind < 88 ? from : [below(100), below(100)];
      pointer("pointerdown", from);
      pointer("pointermove", to);
      pointer(kind === 95 ? "pointercancel" : "pointerup", to);
    } else if (kind < 98) {
      figure.showPreset(below(figure.presets.length));
    } else if (kind < 99) {
      Object.assign(figure.style, { width: `${40 + below(560)}px`, height: `${40 + below(520)}px` });
    } else if (below(5) === 0) {
      probe.contexts.at(-1)?.getExtension("WEBGL_lose_context")?.loseContext();
    }
    if (action % 40 === 0) await new Promise(requestAnimationFrame);
  }
  figure.removeAttribute("style");
}

const plain = { hanoi: "discs=3", knight: "board=5x5", graph: "preset=cube" };
for (const [seed, puzzle] of Object.keys(plain).entries()) {
  test(`${puzzle}: random use leaves no error and no stuck figure`, async () => {
    const { page, figure, problems } = await browser.visit(`${browser.site.origin}/lib/index.html#${puzzle}`, {
      viewport: { width: 620, height: 700 },
    });
    await ready(figure);
    await page.evaluate(useAtRandom, { seed, actions: Math.ceil(ACTIONS / 3) });
    await figure.evaluate((element, query) => Object.assign(element, { query }), plain[puzzle]);
    await ready(figure);
    await page.waitForTimeout(1100);
    await figure.evaluate((element) => element.pause());
    await assertSteps(figure);
    // A figure reports a bad setting in the console, under its tag.
    assert.deepEqual(
      problems.filter((problem) => !/^<[a-z]+-[a-z]+>: /.test(problem)),
      [],
    );
  });
}

/** For each puzzle: where it opens, and the work that the reader has in each mode. */
const WORK = {
  hanoi: { query: "discs=3", play: "ab ac bc", check: "A -> B\nA -> C" },
  knight: { query: "board=6x6&holes=d4+d5", play: "a1 b3 c5", check: "a1 c2 e1" },
  graph: { query: "graph=a+b%0Ab+c%0Ac+d%0Ad+a", play: "a b", check: "d c b" },
};

test("work is still there after looking elsewhere at random", async () => {
  const { page, figure } = await browser.openApp("", { viewport: { width: 900, height: 700 } });
  const enter = async (mode) => {
    await button(figure, { watch: "Watch mode", play: "Play mode", check: "Your code" }[mode]).click();
    await ready(figure);
    if ((await settingOf(figure, "mode")) === "code") await button(figure, "Paste output").click();
    await eventually(async () => (await settingOf(figure, "mode")) ?? "watch", mode);
    await ready(figure);
  };
  const openTab = async (puzzle) => {
    await page.locator(`a[data-puzzle=${puzzle}]`).click();
    await eventually(() => page.url().includes(`#${puzzle}?`));
    await ready(figure);
  };
  const kept = {};
  const work = () => Promise.all(["moves", "holes", "graph"].map((name) => settingOf(figure, name)));
  for (const [puzzle, { query, play, check }] of Object.entries(WORK)) {
    await page.goto(`${browser.site.origin}/lib/index.html#${puzzle}?${query}&mode=play&moves=${play}`);
    await eventually(async () => (await settingOf(figure, "mode")) === "play" && (await work())[0] !== null);
    kept[puzzle] = { play: await work() };
    await enter("check");
    await figure.getByRole("textbox").fill(check);
    await eventually(() => settingOf(figure, "moves"), check);
    kept[puzzle].check = await work();
  }

  let state = 7;
  const pick = (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
  let puzzle = "graph";
  const actions = [
    () => page.reload().then(() => ready(figure)),
    () => {
      puzzle = pick(Object.keys(WORK));
      return openTab(puzzle);
    },
    () => enter("watch"),
    async () => {
      await button(figure, "Views").click();
      await figure.getByRole("dialog").getByText("Moves").click();
      await button(figure, "Close").click();
    },
    async () => {
      const mode = pick(["play", "check"]);
      await enter(mode);
      assert.deepEqual(await work(), kept[puzzle][mode], `${puzzle} in ${mode}`);
    },
  ];
  for (let action = 0; action < 60; action += 1) await pick(actions)();
});
