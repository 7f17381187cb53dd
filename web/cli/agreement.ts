// Several files answer one task, so they must agree on what the flags leave open.
import type { Mark } from "./marks.js";
import { UsageError } from "./outcome.js";

/** The number of discs, or of squares in `5x6`. A peg has no size. */
const sizeOf = (value: string): number =>
  /^\d/.test(value) ? value.split("x").reduce((all, side) => all * Number(side), 1) : 0;

/** A file that is not right disagrees only by being about a larger task, since a smaller one may just be unfinished. */
export function requireAgreement(marks: Mark[], open: string[]): void {
  for (const name of open) {
    const shown = marks.filter(({ assumed }) => assumed?.[name] !== undefined);
    const valueIn = (mark: Mark): string => String(mark.assumed?.[name]);
    const right = shown.find(({ result }) => result === "right");
    if (!right) continue;
    const other = shown.find((mark) =>
      mark.result === "right" ? valueIn(mark) !== valueIn(right) : sizeOf(valueIn(mark)) > sizeOf(valueIn(right)),
    );
    if (!other) continue;
    const [one, two] = [right, other].map((mark) => `“${mark.file}” is for ${name} ${valueIn(mark)}`);
    throw new UsageError(`The files answer different tasks: ${one}, and ${two}. Say which is meant with --${name}.`);
  }
}
