// One run of a program: an engine records it, and the solver judges the recording.
import type { SolverRequests } from "../generated/solver.js";
import type { Language as Wording } from "../language/language.js";
import { newJobId, submit } from "../solver/client.js";
import { reworded } from "../solver/errors.js";
import { answerOf, type Reply } from "../solver/protocol.js";
import { packTexts } from "../solver/wire.js";
import { record, type Watchers } from "./engines.js";
import type { Outline } from "./outline.js";
import { type Call, endingOf, type Job, type Outcome } from "./protocol.js";

export interface ProgramOptions extends Watchers {
  /** For each run of the program. It starts once the engine has. */
  timeLimitMs: number;
  /** That of the verdict, not of the program. */
  language: Wording;
}

/** A puzzle's own name for running a program. */
export type RunRequest = "runHanoi" | "runTour" | "runGraph" | "runSearch" | "runProgram";
/** These are explained in src/solver/run_answers.h. */
export type Plan = SolverRequests["planRun"]["gives"];
type Heard = SolverRequests["judgeRun"]["gives"];
export type Leads = Heard["leads"];

/** How a program is run, and what it is held to. Most of it is the `Brief` of src/judge/program/brief.h. */
export interface Trial {
  code: string;
  input: string;
  argv: string[];
  madeUpInput: boolean;
  call?: Call;
  answer?: "returned" | "printed" | "either";
  /** With no puzzle: the JSON of the answer. */
  expect?: string;
  strict?: boolean;
  size?: number[];
  note?: string;
  cause?: { line: number; text: string };
}

/** The API's result. */
export type Verdict = Heard["check"] &
  Heard["run"] & { optimal?: boolean; complete?: boolean; depth?: number; assumed?: { board?: string } };

/** A run that comes to the limit on steps is made again, unrecorded. That is its `sequel`. */
export interface Observation {
  trial: Trial;
  traced: Outcome;
  sequel?: Outcome;
}

export interface Judged extends Observation {
  verdict: Verdict;
  leads: Leads;
  /** For a figure. */
  data: Uint8Array;
}

/** How far a run may go. Without `work` it has the caller's time. */
export interface Allowance {
  steps: number;
  work?: number;
  timeLimitMs?: number;
}

/** A figure shows every step. A mark needs only enough of them to see what the program does. A million calls
 * take some four million. */
const STEPS = { figure: 2_000_000, mark: 300_000, tree: 5_000_000 };
/** An experiment is limited by its work. This is for the operations that count as none. */
const EXPERIMENT_LIMIT_MS = 10_000;
const EXPERIMENT_LIMITS = { outputBytes: 200_000, memoryBytes: 96 * 2 ** 20 };
/** Filling the memory or the output takes few steps, and much time. */
const WORK_OF_ENDING: Record<string, number> = { memory: 200, output: 20 };

export const lastEnding = ({ traced, sequel }: Observation): string | undefined => endingOf(sequel ?? traced);

/** Judging is limited by its own steps, and not by the clock. */
function ask<Kind extends "planRun" | "judgeRun" | "readModel">(
  kind: Kind,
  request: Uint8Array,
  { signal, language }: ProgramOptions,
): Promise<Reply<Kind>> {
  return submit({ id: newJobId(), kind, request, timeLimitMs: Infinity }, { signal, language });
}

/** The members of `Recorded` in src/solver/api.h. */
function packedRun({ json, events }: Outcome, sequel: Outcome | undefined, brief: object): (Uint8Array | string)[] {
  return [json, events, sequel?.json ?? "", JSON.stringify(brief)];
}

/** Runs one program, and variants of it, against one puzzle. */
export class Bench {
  /** All that its runs have done so far, as `Meter` counts it. */
  work = 0;
  readonly whole: Allowance;
  /** A mark must come out the same each time, and a reader who presses Run again expects other random numbers. */
  readonly #seed: number;
  #outline?: Promise<Outline | undefined>;

  private constructor(
    private readonly kind: RunRequest,
    private readonly settings: Uint8Array,
    readonly plan: Plan,
    readonly options: ProgramOptions,
    private readonly forFigure: boolean,
  ) {
    this.whole = { steps: kind === "runProgram" ? STEPS.tree : forFigure ? STEPS.figure : STEPS.mark };
    this.#seed = forFigure ? Math.floor(Math.random() * 2 ** 31) : 1;
  }

  /** `settings` are packed. It rejects if they are bad, before any engine is fetched. */
  static async open(
    kind: RunRequest,
    settings: Uint8Array,
    options: ProgramOptions,
    forFigure: boolean,
  ): Promise<Bench> {
    const plan = answerOf(await ask("planRun", packTexts(kind, settings), options));
    return new Bench(kind, settings, plan, options, forFigure);
  }

  /** The program as it is, with its own input or else the size. */
  plainTrial(): Trial {
    const { code, input: given, sizeInput } = this.plan;
    const input = given || sizeInput;
    const isListed = given !== "" || this.plan.puzzle !== "graph";
    return { code, input, argv: (isListed && input.match(/\S+/g)) || [], madeUpInput: given === "" };
  }

  async trace(trial: Trial, allowance: Allowance): Promise<Observation> {
    return { trial, traced: await this.#record("trace", trial, allowance) };
  }

  async runOn({ trial, traced }: Observation, allowance: Allowance): Promise<Observation> {
    return { trial, traced, sequel: await this.#record("bare", trial, allowance) };
  }

  async run(trial: Trial, allowance = this.whole): Promise<Judged> {
    const begun = await this.trace(trial, allowance);
    return this.judge(lastEnding(begun) === "steps" ? await this.runOn(begun, allowance) : begun, allowance);
  }

  /** Only a whole run is shown in a figure. */
  async judge({ trial, traced, sequel }: Observation, { work }: Allowance = this.whole): Promise<Judged> {
    if (work === undefined) this.options.onProgress?.({ stage: "judging" });
    const { code, input, argv, call, ...brief } = trial;
    const shown = this.forFigure && work === undefined;
    const run = packedRun(traced, sequel, { ...brief, shown, called: call !== undefined });
    const reply = await ask("judgeRun", packTexts(this.kind, this.settings, ...run), this.options);
    const heard = answerOf(reply);
    return { trial, traced, sequel, verdict: { ...heard.check, ...heard.run }, leads: heard.leads, data: reply.data };
  }

  /** The graph that the program describes. */
  async model(): Promise<Reply<"readModel">> {
    const recording = await this.#record("model", this.plainTrial(), this.whole);
    this.options.onProgress?.({ stage: "judging" });
    return ask("readModel", packTexts(...packedRun(recording, undefined, { shown: this.forFigure })), this.options);
  }

  /** Nothing if the program cannot be read. */
  outline(): Promise<Outline | undefined> {
    this.#outline ??= this.#record("outline", this.plainTrial(), { steps: 0, work: 5000 }).then(
      ({ json }) => JSON.parse(new TextDecoder().decode(json)).outline,
    );
    return this.#outline;
  }

  async #record(task: Job["task"], { code, input, argv, call }: Trial, allowance: Allowance): Promise<Outcome> {
    const { plan, options } = this;
    const { steps, work } = allowance;
    const isExperiment = work !== undefined;
    const limits = { ...plan.limits, ...(isExperiment && EXPERIMENT_LIMITS), steps, work };
    const job = { task, language: plan.language, code, input, argv, call, seed: this.#seed, limits };
    const timeLimitMs = isExperiment ? EXPERIMENT_LIMIT_MS : (allowance.timeLimitMs ?? options.timeLimitMs);
    const watchers = isExperiment ? { signal: options.signal } : options;
    const outcome = await record(job, timeLimitMs, watchers).catch((error) => {
      throw reworded(error, options.language.t);
    });
    // An engine that had to be killed has used all its time.
    this.work += (outcome.work ?? timeLimitMs) + (WORK_OF_ENDING[endingOf(outcome) ?? ""] ?? 0);
    return outcome;
  }
}
