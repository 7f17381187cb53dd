// What became of one file.
import type { Case, CaseMark, Marks, Result } from "../run/exercise/types.js";
import type { HanoiRun, TourRun } from "../run/types.js";
import { oneLine } from "./terminal.js";

/** A check, a run, or the marks of an exercise. */
export interface Finding extends Partial<Omit<HanoiRun & TourRun & Marks, "assumed" | "result">> {
  result: Result | "unreadable";
  assumed?: Record<string, unknown>;
}

export interface Mark extends Finding {
  file: string;
}

/** One line of a report of tests. */
export interface Test extends Omit<CaseMark, "result"> {
  result: Mark["result"];
}

/** The case that gives an exercise its result, unless that is right. */
export const decidingCase = ({ cases, result }: Finding): CaseMark | undefined =>
  result === "right" ? undefined : cases?.find((one) => one.result === result);

export const faultOf = (mark: Finding) => mark.fault ?? decidingCase(mark)?.fault;

/** The summary, with whatever else a marker must know that it does not say. */
export function explanation(mark: Finding): string {
  const deciding = decidingCase(mark);
  if (deciding) return oneLine(`${deciding.name}: ${explanation(deciding)}`);
  const { summary = "", fault, error, departure, doubts = [] } = mark;
  const more = [fault?.text ?? error?.text ?? departure?.text ?? "", ...doubts];
  const news = more.filter((text) => !summary.includes(text));
  return oneLine((news[0]?.includes(summary) ? news : [summary, ...news]).join(" "));
}

/** With no exercise, a file is one test of one point. An unreadable file fails every case. */
export function testsOf(mark: Mark, cases: Pick<Case, "name" | "points">[]): Test[] {
  if (mark.cases) return mark.cases.map((one) => ({ ...one, summary: explanation(one) }));
  const { result, fault } = mark;
  const summary = explanation(mark);
  return cases.map(({ name, points }) => ({
    name,
    points,
    result,
    fault,
    summary,
    score: result === "right" ? points : 0,
  }));
}
