// What became of one file, as a line for a person, a spreadsheet or a program.
import type { Puzzle } from "../puzzles.js";
import type { HanoiRun, TourRun } from "../run/types.js";
import { oneLine, toJson } from "./terminal.js";

export interface Mark extends Partial<Omit<HanoiRun & TourRun, "assumed" | "result">> {
  file: string;
  result: "right" | "wrong" | "undecided" | "unreadable";
  summary: string;
}

export interface Table {
  header: string;
  row(mark: Mark): string;
}

/** The summary, with whatever else a marker must know that it does not say. */
function explanation({ summary, fault, error, departure, doubts = [] }: Mark): string {
  const more = [fault?.text ?? error?.text ?? departure?.text ?? "", ...doubts];
  const news = more.filter((text) => !summary.includes(text));
  return oneLine((news[0]?.includes(summary) ? news : [summary, ...news]).join(" "));
}

export const PLAIN: Table = {
  header: "",
  row: (mark) =>
    `${oneLine(mark.file)}${mark.fault?.line ? `:${mark.fault.line}` : ""}: ${mark.result}: ${explanation(mark)}\n`,
};

export const JSON_LINES: Table = { header: "", row: (mark) => `${toJson(mark)}\n` };

/**
 * An apostrophe stops a spreadsheet from taking text for a formula, a number or a date. Some split cells at semicolons
 * and tabs, whatever the quotes.
 */
function textCell(text: string): string {
  const safe = text.replace(/^(?=[\d\s.,:/%e+-]+$)|(?<=^|[;\t\r\n])(?=[\s"]*[=+@-])/gi, "'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function csv(puzzle: Puzzle): Table {
  const facts = puzzle === "hanoi" ? (["solved", "optimal"] as const) : (["complete", "closed"] as const);
  return {
    header: `file,result,legal,${facts},step,fault,line,summary\n`,
    row(mark) {
      const { file, result, legal, error, fault } = mark;
      const cells = [result, legal, ...facts.map((name) => mark[name]), error?.step, fault?.kind, fault?.line];
      return `${[textCell(file), ...cells, textCell(explanation(mark))].join(",")}\n`;
    },
  };
}
