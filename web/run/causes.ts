// A cause is named only when an experiment confirms it: one edit, after which the program is right.
import type { Translate } from "../language/translate.js";
import { type Edit, edited, editsOf } from "./edits.js";
import { type Allowance, type Bench, type Judged, lastEnding, type Observation, type Trial } from "./trial.js";

/** In the units of `Meter`, so that the same cause is found on every machine. */
const MOST_WORK = { hanoi: 2500, knight: 7000, graph: 2500 };
/** What it costs to set a run up and to judge it. */
const WORK_PER_RUN = { python: 12, javascript: 8, c: 50, cpp: 120 };
/** Each takes about a second to compile. */
const MOST_RUNS_IN_CPP = 24;
/** Most edits show what they are worth within a few steps. */
const GLANCE: Allowance = { steps: 6000, work: 200 };
export const LONG_LOOK: Allowance = { steps: 100_000, work: 1200 };
/** The longest program that is edited. Each experiment has to compile it. */
const MOST_CHARACTERS = 20_000;

const lineAt = (code: string, index: number) => code.slice(0, index).split("\n").length;

const oneLine = (text: string) => text.trim().replace(/\s*\n\s*/g, " ");

function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** The likeliest first: common slips, near where the fault was seen. */
function inOrder(edits: Edit[], { trial: { code }, leads, verdict }: Judged): Edit[] {
  const lines = [verdict.fault?.line, ...leads.lines];
  const distance = (index: number) => {
    const place = lines.indexOf(lineAt(code, index));
    return place < 0 ? 1.2 : place / (place + 3);
  };
  const costOf = ({ rarity, span, statement }: Edit) =>
    rarity + 1.5 * Math.min(distance(span[0]), distance(statement.span[0]));
  const seen = new Set([code]);
  return edits
    .map((edit) => ({ edit, cost: costOf(edit) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ edit }) => edit)
    .filter((edit) => seen.size < seen.add(edited(code, edit)).size);
}

function causeOf(edit: Edit, code: string, t: Translate): Trial["cause"] {
  const line = lineAt(code, edit.span[0]);
  const mended = edited(code, edit).split("\n");
  const text = edit.added ?? oneLine(mended.slice(line - 1, lineAt(code, edit.span[1])).join("\n"));
  const places = { line: String(line), text };
  const isBefore = edit.span[0] === edit.statement.span[0];
  const sentences = {
    replace: t("The cause is on line {line}: the answer is right once it reads “{text}”.", places),
    drop: t("The cause is on line {line}: the answer is right without “{text}”.", {
      ...places,
      text: oneLine(code.slice(...edit.span)),
    }),
    insert: isBefore
      ? t("A statement is missing before line {line}: the answer is right with “{text}” there.", places)
      : t("A statement is missing after line {line}: the answer is right with “{text}” there.", places),
    mark: t("The first square is never marked: the answer is right with “{text}” before line {line}.", places),
    unshare: t("Line {line} makes every row the same list: the answer is right once it reads “{text}”.", places),
  };
  return { line, text: sentences[edit.kind] };
}

/** Runs a mended program on another question. */
export type Retrial = (code: string) => Promise<Judged>;

class Experiments {
  #runs = 0;
  readonly #workAtStart: number;
  readonly #trial: Trial;

  constructor(
    private readonly bench: Bench,
    private readonly faulty: Judged,
    private readonly others: Retrial[],
  ) {
    this.#workAtStart = bench.work;
    // An edit must not make the puzzle smaller.
    const { size } = faulty.leads;
    this.#trial = { ...faulty.trial, size: faulty.trial.size ?? (size[0] ? size : undefined) };
  }

  async firstThatMends(edits: Edit[]): Promise<Edit | undefined> {
    const before = await this.#glance(this.#trial);
    const showedFault = before.leads.hasSymptom || lastEnding(before) !== "steps" || before.verdict.result === "wrong";
    const unsettled: { edit: Edit; begun: Observation; doubt: number }[] = [];
    for (const edit of edits) {
      if (this.#isSpent(unsettled.length > 0 ? 0.5 : 1)) break;
      const after = await this.#glance({ ...this.#trial, code: edited(this.#trial.code, edit) });
      const goesOn = lastEnding(after) === "steps" && after.verdict.result !== "wrong" && !after.leads.hasSymptom;
      if (goesOn && !showedFault && edit.kind !== "mark") {
        // All was well so far, so the edit that mends it probably changes only what comes later.
        const hasRun = before.leads.lines.includes(lineAt(this.#trial.code, edit.span[0]));
        const doubt = sameBytes(before.traced.events, after.traced.events) ? Number(hasRun) : 2;
        unsettled.push({ edit, begun: after, doubt });
      } else if (await this.#mends(goesOn ? await this.#finish(after) : after)) return edit;
    }
    for (const { edit, begun } of unsettled.sort((a, b) => a.doubt - b.doubt)) {
      if (this.#isSpent(1)) break;
      if (await this.#mends(await this.#finish(begun))) return edit;
    }
    return undefined;
  }

  #isSpent(share: number): boolean {
    const { work, plan } = this.bench;
    if (plan.language === "cpp" && this.#runs > share * MOST_RUNS_IN_CPP) return true;
    return (
      work - this.#workAtStart + this.#runs * WORK_PER_RUN[plan.language] > share * MOST_WORK[plan.puzzle ?? "hanoi"]
    );
  }

  async #glance(trial: Trial): Promise<Judged> {
    this.#runs++;
    return this.bench.judge(await this.bench.trace(trial, GLANCE), GLANCE);
  }

  /** An answer in a program's own lists is seen only while it is recorded. */
  async #finish(begun: Observation): Promise<Judged> {
    const { bench } = this;
    this.#runs++;
    if (this.faulty.leads.source === "state") return bench.run(begun.trial, LONG_LOOK);
    return bench.judge(await bench.runOn(begun, LONG_LOOK), LONG_LOOK);
  }

  /** A program that is merely lucky, silenced, or made to give up has not been mended. */
  #isMended({ verdict, leads }: Judged): boolean {
    const { source, hasSymptom } = this.faulty.leads;
    if (verdict.result !== "right" || (hasSymptom && leads.hasSymptom)) return false;
    // Its variables were right all along, and what it prints is in question.
    if (this.faulty.verdict.result === "right") return leads.source === "printed";
    if (leads.source === "claim") return source === "claim";
    // Its variables were not seen to the end, so an edit that only shortens the search would seem to mend it.
    if (leads.source === "state" && source === "none" && this.faulty.sequel) return false;
    const answersAlike = leads.source === "printed" || leads.source === source || source === "none";
    return answersAlike && verdict.optimal !== false && verdict.complete !== false;
  }

  async #mends(run: Judged): Promise<boolean> {
    if (!this.#isMended(run)) return false;
    for (const other of this.others) {
      if ((await other(run.trial.code)).verdict.result === "wrong") return false;
    }
    return true;
  }
}

/** The same run, judged again with its cause; or nothing. The mended program must not fail the `others`. */
export async function withCause(bench: Bench, faulty: Judged, others: Retrial[]): Promise<Judged | undefined> {
  const { code, language } = bench.plan;
  // An engine that had to be killed has recorded nothing, and would be killed again.
  const isWorthTrying = faulty.leads.mendable && faulty.traced.events.length > 0;
  const outline = isWorthTrying && code.length <= MOST_CHARACTERS && (await bench.outline());
  if (!outline) return undefined;
  const edits = inOrder(editsOf(code, outline, language), faulty);
  const edit = await new Experiments(bench, faulty, others).firstThatMends(edits);
  const cause = edit && causeOf(edit, code, bench.options.language.t);
  return cause && bench.judge({ ...faulty, trial: { ...faulty.trial, cause } });
}
