// A table for a spreadsheet.
import type { Puzzle } from "../../puzzles.js";
import type { Case } from "../../run/exercise/types.js";
import { explanation, faultOf, type Mark } from "../marks.js";
import type { Report } from "./report.js";

type Cell = string | number | boolean | undefined;
type Column = [title: string, cellOf: (mark: Mark) => Cell];

/**
 * An apostrophe stops a spreadsheet from taking text for a formula, a number or a date. Some split cells at semicolons
 * and tabs, whatever the quotes.
 */
function textCell(text: string): string {
  const safe = text.replace(/^(?=[\d\s.,:/%e+-]+$)|(?<=^|[;\t\r\n])(?=[\s"]*[=+@-])/gi, "'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const rowOf = (cells: Cell[]): string =>
  `${cells.map((cell) => (typeof cell === "string" ? textCell(cell) : cell)).join(",")}\n`;

const member = (name: keyof Mark): Column => [name, (mark) => mark[name] as Cell];

const FAULT: Column[] = [
  ["fault", (mark) => faultOf(mark)?.kind],
  ["line", (mark) => faultOf(mark)?.line],
  ["summary", explanation],
];

function questionColumns(puzzle: Puzzle): Column[] {
  const facts = puzzle === "hanoi" ? (["solved", "optimal"] as const) : (["complete", "closed"] as const);
  return [member("legal"), ...facts.map(member), ["step", (mark) => mark.error?.step], ...FAULT];
}

/** A case that is undecided has no score yet, so its cell is empty. */
function exerciseColumns(cases: Case[]): Column[] {
  const scoreAt = (index: number) => (mark: Mark) => {
    const one = mark.cases?.[index];
    return one?.result === "undecided" ? undefined : one?.score;
  };
  return [
    member("score"),
    member("outOf"),
    ...FAULT,
    ...cases.map(({ name }, index): Column => [name, scoreAt(index)]),
  ];
}

export function csv(puzzle: Puzzle, cases: Case[] | undefined, bom: boolean): Report {
  const columns = [member("file"), member("result"), ...(cases ? exerciseColumns(cases) : questionColumns(puzzle))];
  return {
    header: (bom ? "\ufeff" : "") + rowOf(columns.map(([title]) => title)),
    row: (mark) => rowOf(columns.map(([, cellOf]) => cellOf(mark))),
  };
}
