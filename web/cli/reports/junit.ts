// JUnit XML: a suite for each file, and a test for each case.
import type { Case } from "../../run/exercise/types.js";
import { type Mark, type Test, testsOf } from "../marks.js";
import type { Report } from "./report.js";

const ELEMENTS = { wrong: "failure", unreadable: "error", undecided: "skipped" };

/** XML 1.0 has no way to write most control characters, or half of a surrogate pair. */
const escaped = (text: string): string =>
  text
    .replace(/[&<>"\t\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");

const attributes = (values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join("");

const count = (tests: Test[], wanted: Test["result"]): number => tests.filter(({ result }) => result === wanted).length;

const totals = (tests: Test[]) => ({
  tests: tests.length,
  failures: count(tests, "wrong"),
  errors: count(tests, "unreadable"),
});

function testcase(file: string, { name, result, summary, fault }: Test): string {
  const opening = `    <testcase${attributes({ name, classname: file })}`;
  if (result === "right") return `${opening}/>`;
  const element = ELEMENTS[result];
  const about = attributes({ message: summary, ...(result !== "undecided" && { type: fault?.kind ?? result }) });
  const text = fault?.line ? `${file}:${fault.line}: ${summary}` : summary;
  return `${opening}>\n      <${element}${about}>${escaped(text)}</${element}>\n    </testcase>`;
}

export function junit(cases: Pick<Case, "name" | "points">[]): Report {
  const document = (marks: Mark[]): string => {
    const suites = marks.map((mark) => ({ file: mark.file, tests: testsOf(mark, cases) }));
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<testsuites${attributes(totals(suites.flatMap(({ tests }) => tests)))}>`,
      ...suites.flatMap(({ file, tests }) => [
        `  <testsuite${attributes({ name: file, ...totals(tests), skipped: count(tests, "undecided") })}>`,
        ...tests.map((test) => testcase(file, test)),
        "  </testsuite>",
      ]),
      "</testsuites>\n",
    ].join("\n");
  };
  return { document };
}
