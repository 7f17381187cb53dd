// From what each case came to, to the marks. It does not matter here how the program was run.
import type { Translate } from "../../language/translate.js";
import type { Fault } from "../types.js";
import type { Case, CaseMark, Marks, Requirement, Result, Task } from "./types.js";

export interface Outcome {
  result: Result;
  summary: string;
  fault?: Fault;
  optimal?: boolean;
  solved?: boolean;
  recursed?: boolean;
  unmet?: Requirement;
}

/** Points such as 0.1 and 0.2 should add up to 0.3. */
const sum = (numbers: number[]): number => Number(numbers.reduce((all, one) => all + one, 0).toPrecision(12));

/** A recursion may stop at one disc. */
const needsRecursion = ({ settings }: Case): boolean => !("discs" in settings) || Number(settings.discs) > 1;

const missing = (unmet: Requirement, text: string): Outcome => ({
  result: "wrong",
  summary: text,
  fault: { kind: "wrong", text },
  unmet,
});

/** A base case does not recurse, so recursion is asked of the program and not of each case. */
function withRequirements({ require, cases }: Task, outcomes: Outcome[], t: Translate): Outcome[] {
  const loopsOnly =
    require.includes("recursive") &&
    !outcomes.some(({ recursed }) => recursed) &&
    cases.some((one, index) => needsRecursion(one) && outcomes[index]?.result === "right");
  return outcomes.map((outcome) => {
    if (outcome.result !== "right") return outcome;
    if (require.includes("shortest") && outcome.solved && !outcome.optimal) {
      return missing("shortest", `${outcome.summary} ${t("The exercise asks for the shortest solution.")}`);
    }
    return loopsOnly
      ? missing("recursive", t("The answer is right, but the exercise asks for recursion, and there was none."))
      : outcome;
  });
}

export function score(task: Task, outcomes: Outcome[], t: Translate): Marks {
  const cases = withRequirements(task, outcomes, t).map(({ result, summary, fault, unmet }, index): CaseMark => {
    const { name, points } = task.cases[index] as Case;
    return {
      name,
      result,
      points,
      score: result === "right" ? points : 0,
      summary,
      ...(fault && { fault }),
      ...(unmet && { unmet }),
    };
  });
  const has = (wanted: Result): boolean => cases.some(({ result }) => result === wanted);
  return {
    result: has("wrong") ? "wrong" : has("undecided") ? "undecided" : "right",
    score: sum(cases.map((one) => one.score)),
    outOf: sum(cases.map((one) => one.points)),
    cases,
  };
}
