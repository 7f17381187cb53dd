// Runs a figure's requests: in the solver or an engine, which are fetched when the first one comes.
import type { Request } from "../generated/solver.js";
import type { Language } from "../language/language.js";
import type { Errand } from "./state.js";
import { copyIn, copyOut } from "./transfer.js";
import { viewer } from "./viewer.js";

/** After this a search says "unknown" and offers to go on, and a proof is done without. Others can be cancelled. */
const SEARCH_LIMIT_MS = 10_000;
const OTHER_LIMIT_MS = 120_000;

const PROGRAM_REQUESTS = [
  "example",
  "readExercise",
  "markExercise",
  "runHanoi",
  "runTour",
  "runGraph",
  "runSearch",
  "runProgram",
] as const;
const isAboutProgram = (kind: Request): kind is (typeof PROGRAM_REQUESTS)[number] =>
  PROGRAM_REQUESTS.some((own) => own === kind);

interface Owner {
  view: number;
  language: Language;
  /** Calls the figure, and has it look again. */
  tell(action: () => void): void;
  emit?(type: string, detail: object): void;
  /** With no fraction, the bar goes. */
  showDownload?(fraction?: number): void;
}

export class Errands {
  readonly #running = new Map<number, AbortController>();

  constructor(private readonly owner: Owner) {}

  async start({ id, kind, address, size }: Errand): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    const { view } = this.owner;
    const tell = (action: () => void): void => (signal.aborted ? undefined : this.owner.tell(action));
    this.#running.set(id, controller);
    try {
      const request = await copyOut(address, size);
      // If it was dropped meanwhile, those bytes were no longer the request's.
      signal.throwIfAborted();
      const reply = await this.#run(kind, request, signal, (words) =>
        tell(() => viewer.errandProgress(view, id, words)),
      );
      const text = await copyIn(reply);
      if (signal.aborted) viewer.freeText(text);
      tell(() => viewer.errandReply(view, id, text));
    } catch (error) {
      const { name, message } = error as Error;
      tell(() => viewer.errandError(view, id, message, name !== "InputError"));
    }
    this.#running.delete(id);
  }

  cancelUnless(wanted: (id: number) => boolean): void {
    for (const [id, controller] of this.#running) if (!wanted(id)) controller.abort();
  }

  async #run(
    kind: Request,
    request: Uint8Array,
    signal: AbortSignal,
    report: (words: string) => void,
  ): Promise<Uint8Array | string> {
    const { language } = this.owner;
    const { t } = language;
    const missing = (): never => {
      throw new Error(t("The solver could not be loaded. Check the connection, and try again."));
    };
    if (isAboutProgram(kind)) {
      const { answerFigure } = await import("../run/errand.js").catch(missing);
      const { owner } = this;
      return answerFigure(kind, request, {
        signal,
        language,
        report,
        onDownload: (fraction) => owner.showDownload?.(fraction),
        onMarks: (marks) => owner.emit?.("marked", marks),
      }).finally(() => owner.showDownload?.());
    }
    const { runTask } = await import("../solver/jobs.js").catch(missing);
    return runTask(kind, request, {
      signal,
      language,
      timeLimitMs: kind === "solve" || kind === "longest" || kind === "storyboard" ? SEARCH_LIMIT_MS : OTHER_LIMIT_MS,
      onProgress: ({ stage, fraction }) =>
        report(fraction === undefined ? `(${stage})` : t("{percent}%", { percent: Math.floor(fraction * 100) })),
    });
  }
}
