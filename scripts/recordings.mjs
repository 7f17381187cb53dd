// Records the programs of tests/data/mistakes.json with the engines of dist/, for the native tests of the analysis.
// Run it after a change to what the engines record.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { record } from "../tests/node/support/internals.mjs";
import { programs } from "../tests/node/support/programs.mjs";

/** Few steps, to keep the files small. */
const LIMITS = { steps: 2500, outputBytes: 2000, memoryBytes: 2 ** 29 };

mkdirSync("tests/data/recordings", { recursive: true });
for (const { program, name, change = ["", ""] } of JSON.parse(readFileSync("tests/data/mistakes.json", "utf8"))) {
  const { options } = programs.find((one) => `${one.puzzle}/${one.name}` === program);
  const settings = { ...options, code: options.code.replace(...change) };
  const job = { ...settings, input: `${options.discs ?? options.board}\n`, argv: [], seed: 1, limits: LIMITS };
  const { json, events } = await record({ ...job, task: "trace" }, 60_000, {});
  const recording = new TextDecoder().decode(json);
  const isCutShort = JSON.parse(recording).ending === "steps";
  const sequel = isCutShort ? new TextDecoder().decode((await record({ ...job, task: "bare" }, 60_000, {})).json) : "";
  const words = new Int32Array(Uint8Array.from(events).buffer).join(" ");
  writeFileSync(
    `tests/data/recordings/${name}.json`,
    `${JSON.stringify({ settings, recording, sequel, events: words }, null, 1)}\n`,
  );
}
