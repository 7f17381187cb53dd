// Finds out whether a program is right, by as many runs as that takes (docs/running.md).
import { LONG_LOOK, type Retrial, withCause } from "./causes.js";
import { withGuessedCall } from "./guesses.js";
import { withOtherInput } from "./inputs.js";
import { type Bench, type Judged, lastEnding } from "./trial.js";

const GLANCE = { steps: 20_000, work: 2000 };

/** The same trial on a tower of another size, if the program reads that. */
function withOtherTower(bench: Bench, { trial, leads }: Judged): Retrial[] {
  const { plan } = bench;
  if (plan.puzzle !== "hanoi" || !leads.read || trial.input !== plan.sizeInput || !plan.size) return [];
  const discs = plan.size[0] === 3 ? 5 : 3;
  return [(code) => bench.run({ ...trial, code, input: `${discs}\n`, argv: [`${discs}`], size: [discs] }, LONG_LOOK)];
}

/** Whether what the program prints depends on the size that it is given. */
async function heedsSize(bench: Bench, run: Judged): Promise<boolean> {
  const { trial, leads } = run;
  if (!leads.read || !trial.madeUpInput) return false;
  const input = trial.input.replace(/\d+/g, (size) => String(Number(size) + 1));
  const other = await bench.run({ ...trial, input, argv: input.match(/\S+/g) ?? [] }, GLANCE);
  // Prompts echo the input, so the verdicts are compared and not the output.
  return other.verdict.fault?.text !== run.verdict.fault?.text;
}

/** Whether it goes on asking, however often it is answered. */
async function asksWithoutEnd(bench: Bench, run: Judged): Promise<boolean> {
  if (lastEnding(run) !== "input") return false;
  const again = await bench.run({ ...run.trial, input: run.trial.input.repeat(100) }, GLANCE);
  return lastEnding(again) === "input" && again.verdict.calls === 0;
}

const isRight = (run: Judged) => run.verdict.result === "right";

/** For a whole program, of which nothing is known beforehand. */
export async function judgeProgram(bench: Bench): Promise<Judged> {
  let run = await bench.run(bench.plainTrial());
  if (!bench.plan.puzzle || (isRight(run) && !run.leads.mendable)) return run;

  const mayBeMisfed = run.leads.read && run.trial.madeUpInput && ["input", "answer"].includes(run.leads.next);
  const fed = mayBeMisfed ? await withOtherInput(bench, run.trial) : undefined;
  if (fed && (isRight(fed) || run.verdict.result === "undecided")) run = fed;

  if (run.leads.next === "size" && (await heedsSize(bench, run)))
    run = await bench.judge({ ...run, trial: { ...run.trial, strict: true } });

  const explained = await withCause(bench, run, withOtherTower(bench, run));
  if (explained) return explained;

  // A program that has answered wrongly, or has failed, is not excused by one good function.
  const lacksAnswer = run.leads.next === "size" || (run.leads.next !== "none" && run.leads.source === "none");
  if (!lacksAnswer || run.verdict.result !== "undecided" || (await asksWithoutEnd(bench, run))) return run;
  return (await withGuessedCall(bench)) ?? run;
}
