// Runs bench/NAME.bench.mjs for each name given, or all of them, and prints each target beside its figure.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync("bench").flatMap((file) => /^(.+)\.bench\.mjs$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Choose from ${all.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n## ${name}\n\n| what | target | measured |\n|---|---|---|`);
  const { default: measure } = await import(`./${name}.bench.mjs`);
  await measure(({ what, target, measured, met }) =>
    console.log(`| ${what} | ${target} | ${measured}${met ? "" : " **(missed)**"} |`),
  );
}
