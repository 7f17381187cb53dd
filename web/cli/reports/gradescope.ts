// Gradescope's results.json, which is about one student's submission.
import type { Case } from "../../run/exercise/types.js";
import { type Mark, type Test, testsOf } from "../marks.js";
import type { Report } from "./report.js";

/** Gradescope has no third status, so an undecided case says so in its text, and has a tag. */
function entryOf({ name, result, points, score, summary, fault }: Test) {
  const opening = result === "undecided" ? "Undecided: " : fault?.line ? `Line ${fault.line}: ` : "";
  const status = result === "right" ? "passed" : "failed";
  return { name, score, max_score: points, status, output: opening + summary, tags: [result] };
}

export function gradescope(cases: Pick<Case, "name" | "points">[]): Report {
  const document = (marks: Mark[]): string => {
    const tests = marks.flatMap((mark) => testsOf(mark, cases)).map(entryOf);
    const score = marks[0]?.score ?? tests.reduce((sum, test) => sum + test.score, 0);
    // Otherwise what a student's program says could be shown as HTML.
    const formats = { test_name_format: "text", test_output_format: "text" };
    return `${JSON.stringify({ score, ...formats, tests }, undefined, 2)}\n`;
  };
  return { document };
}
