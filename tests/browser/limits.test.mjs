// A figure's limits, just below and far above. After a refusal the next request works, and memory has stayed small.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { holdings, startBrowser } from "./support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

const MOST_WASM_BYTES = 512e6;

/** A value is a text, or a text and how often to repeat it. The outcome is "ready", or matches the error. */
const CASES = {
  "hanoi-tower": [
    [{ discs: 100, pegs: 8, view: "pegs code stack tree moves graph growth", step: "end" }, /ready/],
    [{ discs: 1e9 }, /InputError: .*0 to 100/],
    [{ caption: ["x", 2000] }, /ready/],
    [{ caption: ["x", 1e6] }, /LimitError: .*2,000 bytes/],
    [{ mark: ["1 ", 10_000] }, /ready/],
    [{ mark: ["1 ", 100_000] }, /LimitError: .*10,000/],
    [{ view: ["pegs ", 2e6] }, /LimitError: view .*1 MB/],
    [{ mode: "check", moves: ["a b\nb a\n", 6e6] }, /LimitError: .*5,000,000/],
  ],
  "knights-tour": [
    [{ board: 1e6, view: "board graph moves starts compare", step: "end" }, /ready/],
    [{ board: 1e12 }, /InputError: .*1,000,000/],
    [{ board: 1000, method: "warnsdorff" }, /ready/],
    [{ board: 1e5, method: "warnsdorff" }, /LimitError: .*1,000,000 squares/],
    [{ board: 1e5, surface: "torus" }, /LimitError: .*1,000,000 squares/],
    [{ holes: ["a1 ", 1e7] }, /LimitError: holes .*16 MB/],
    [{ moves: ["a1 b3 ", 7e6] }, /LimitError: moves .*32 MB/],
  ],
  "hamilton-graph": [
    [{ graph: "p edge 2000000000 0" }, /LimitError: .*2,000,000 vertices/],
    [{ preset: "cube", moves: ["000 ", 1e7] }, /LimitError: moves .*32 MB/],
    [{ graph: ["a b\n", 3e7], closed: "" }, /LimitError: .*100 MB/],
  ],
};

for (const [tag, cases] of Object.entries(CASES)) {
  test(`<${tag}> works up to its limits, and refuses what is past them`, async () => {
    const { page, figure } = await browser.show(`<${tag}></${tag}>`);
    for (const [settings, expected] of cases) {
      const outcome = await figure.evaluate(async (element, given) => {
        for (const [name, value] of Object.entries(given)) {
          element.setAttribute(name, Array.isArray(value) ? value[0].repeat(value[1]) : value);
        }
        const result = await element.ready.then(() => "ready", String);
        for (const name of Object.keys(given)) element.removeAttribute(name);
        await element.ready;
        return result;
      }, settings);
      assert.match(outcome, expected, JSON.stringify(settings));
    }
    assert.ok((await holdings(page)).wasmBytes < MOST_WASM_BYTES);
  });
}
