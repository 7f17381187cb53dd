// A line a file, for a person or for a program.
import { explanation, faultOf, type Mark } from "../marks.js";
import { oneLine, toJson } from "../terminal.js";
import type { Report } from "./report.js";

function plainRow(mark: Mark): string {
  const line = faultOf(mark)?.line;
  const place = oneLine(mark.file) + (line ? `:${line}` : "");
  const points = mark.cases ? `${mark.score} of ${mark.outOf}. ` : "";
  return `${place}: ${mark.result}: ${(points + explanation(mark)).trim()}\n`;
}

export const PLAIN: Report = { row: plainRow };

export const JSON_LINES: Report = { row: (mark) => `${toJson(mark)}\n` };
