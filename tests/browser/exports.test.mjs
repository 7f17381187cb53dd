// What a figure exports, and that what was exported by a release still opens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { button, eventually, ready, startBrowser, stepOf } from "./support/browser.mjs";
import { htmlPage } from "./support/site.mjs";

const browser = await startBrowser();
after(() => browser.close());

/** Presses a button of the share sheet, and gives the text that it offers. */
async function exported(figure, name) {
  await button(figure, "Share and export").press("Enter");
  await button(figure, name).press("Enter");
  const box = figure.getByRole("textbox", { name: "Text to copy" });
  await box.waitFor();
  const text = await box.inputValue();
  await box.press("Escape");
  return text;
}

test("the link, the tag and the iframe reopen the moment, with the author's text as text", async () => {
  const { page, figure } = await browser.show(
    '<knights-tour board="5x5" holes="c3" step="7" caption="&lt;b&gt;&quot;A&quot; &amp; B"></knights-tour>',
  );
  const moves = await exported(figure, "Moves as text");
  const [link, tag, iframe] = [
    await exported(figure, "Link to this moment"),
    await exported(figure, "Tag"),
    await exported(figure, "Iframe"),
  ];
  for (const [address, reopened] of [
    [link, figure],
    [browser.site.publish(htmlPage(tag, "")), figure],
    [browser.site.publish(htmlPage(iframe, "")), page.frameLocator("iframe").locator("knights-tour")],
  ]) {
    await page.goto(address);
    await ready(reopened);
    assert.equal(await stepOf(reopened), 7);
    assert.equal(await reopened.evaluate((element) => element.narration), '<b>"A" & B');
    assert.equal(await exported(reopened, "Moves as text"), moves);
  }
});

test("the picture is saved as SVG, PNG and GIF, and the GIF library is fetched only then", async () => {
  const { page, figure, requests } = await browser.show('<hanoi-tower discs="2" step="1"></hanoi-tower>', {
    viewport: { width: 400, height: 600 },
  });
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(figure, name).click()]);
    return readFileSync(await download.path());
  };
  await button(figure, "Share and export").click();
  assert.match(String(await save("SVG")), /^<svg xmlns[\s\S]*Disc 1 goes from a to c/);
  const png = await save("PNG");
  assert.equal(png.readUInt32BE(16), 2 * (await figure.evaluate((element) => element.clientWidth)));
  assert.ok(!requests.some((url) => url.includes("/gif-")));

  const range = figure.getByRole("textbox", { name: "Steps in the GIF" });
  await range.fill("2-9");
  await button(figure, "Animated GIF").click();
  await figure.getByText("The steps must be a range within 0-3.").waitFor();
  await range.fill("1-2");
  const gif = await save("Animated GIF");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif],
  );
  assert.equal(frames, 9);
});

test("a GIF's last frame, laid over those before it, is the picture of its last step", async () => {
  const { page, figure } = await browser.show('<hanoi-tower discs="2" step="end" style="width: 400px"></hanoi-tower>');
  await button(figure, "Share and export").click();
  const lastFrame = async (steps) => {
    await figure.getByRole("textbox", { name: "Steps in the GIF" }).fill(steps);
    const [download] = await Promise.all([page.waitForEvent("download"), button(figure, "Animated GIF").click()]);
    return page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
        const context = new OffscreenCanvas(60, 60).getContext("2d");
        context.drawImage(image, 0, 0, 60, 60);
        return [...context.getImageData(0, 0, 60, 60).data];
      },
      [...readFileSync(await download.path())],
    );
  };
  const [built, whole, other] = [await lastFrame("1-3"), await lastFrame("3-3"), await lastFrame("1-1")];
  const distance = (first, second) => Math.max(...first.map((value, index) => Math.abs(value - second[index])));
  assert.ok(distance(built, whole) < 32);
  assert.ok(distance(other, whole) > 64);
});

test("a tag made after a refused link holds no markup of the link's", async () => {
  const { figure } = await browser.show('<hanoi-tower discs="2"></hanoi-tower>');
  await figure.evaluate((element) => {
    element.query = "discs=4&%3E%3Cb%3Ex&onclick=x";
  });
  assert.match(await exported(figure, "Tag"), /\n<hanoi-tower discs="2"><\/hanoi-tower>$/);
});

test("the links and tags of version 1 open on the same moment of the same solution", async () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/v1/figures.json", "utf8"));
  const check = async (figure, { link, step, length, moves }) => {
    await eventually(() => figure.evaluate((element) => `${element.step}/${element.length}`), `${step}/${length}`);
    await ready(figure);
    assert.equal(await exported(figure, "Moves as text"), moves, link);
  };
  const { page, figure } = await browser.visit(`${browser.site.origin}/lib/index.html`);
  for (const entry of stored) {
    await page.goto(`${browser.site.origin}/lib/index.html${entry.link}`);
    await check(figure, entry);
  }
  for (const entry of stored) {
    await page.goto(browser.site.publish(htmlPage(entry.tag)));
    await ready(figure);
    await check(figure, entry);
  }
});

test("an export that is refused leaves no earlier text on offer", async () => {
  const { figure } = await browser.show('<knights-tour board="4"></knights-tour>');
  const text = figure.getByRole("textbox", { name: "Text to copy" });
  await button(figure, "Share and export").click();
  await button(figure, "Link to this moment").click();
  await text.waitFor();
  await button(figure, "Moves as text").click();
  await figure.getByRole("dialog").getByText("There are no moves to save").waitFor();
  assert.equal(await text.count(), 0);
});
