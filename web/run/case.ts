// One case of an exercise: one call of a named function, or one run of the whole program. Here nothing is guessed.
import { readOptions } from "../solver/options.js";
import { packSettings } from "../solver/wire.js";
import { LONG_LOOK, withCause } from "./causes.js";
import type { Case, Task } from "./exercise/types.js";
import { type Allowance, Bench, type Judged, type ProgramOptions } from "./trial.js";
import type { Program } from "./types.js";

const REQUESTS = { hanoi: "runHanoi", knight: "runTour", graph: "runSearch", calls: "runProgram" } as const;

export class CaseRunner {
  constructor(
    private readonly task: Task,
    private readonly program: Pick<Program, "language" | "code">,
    private readonly options: ProgramOptions,
  ) {}

  async open({ settings, input }: Case, forFigure = false): Promise<Bench> {
    const asked = await readOptions({ ...settings, ...this.program, input }, this.options.signal);
    return Bench.open(REQUESTS[this.task.puzzle], packSettings(asked.settings), this.options, forFigure);
  }

  run(bench: Bench, { call, expect }: Case, code = bench.plan.code, allowance?: Allowance): Promise<Judged> {
    const plain = bench.plainTrial();
    const unfed = call && plain.madeUpInput ? { input: "", argv: [], madeUpInput: false } : {};
    return bench.run({ ...plain, ...unfed, code, call, expect, answer: this.task.answer, strict: true }, allowance);
  }

  /** Also looks for a cause, which may take some seconds. An edit that spoils a neighbouring case is none. */
  async explain(bench: Bench, given: Case): Promise<Judged> {
    const { cases } = this.task;
    const neighbours = cases.filter((_, index) => Math.abs(index - cases.indexOf(given)) === 1);
    const retrials = neighbours.map(
      (one) => async (code: string) => this.run(await this.open(one), one, code, LONG_LOOK),
    );
    const run = await this.run(bench, given);
    return (await withCause(bench, run, retrials)) ?? run;
  }
}
