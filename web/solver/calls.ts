// The API's calls as jobs. A slice can be long, as in reading a large file, so the caller keeps a clock of its own.
import type { Language } from "../language/language.js";
import { forget, type Handling, loadModule, newJobId, submit } from "./client.js";
import { LimitError } from "./errors.js";
import { type Run, readRun } from "./options.js";
import type { ApiRequest, Reply } from "./protocol.js";
import type { RunOptions } from "./types.js";

/** Time for a job that stops by itself to say so. */
const GRACE_MS = 70;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Packed settings, and the language to answer in. */
export interface Question {
  request: Uint8Array;
  language: Language;
}

type Place = Pick<Handling, "punctual" | "after"> & { id: number };

const newPlace = ({ limited, signal }: Run): Place => ({ id: newJobId(), punctual: limited || signal !== undefined });

/** Gives the reply, or else what will become of the job that is `late`. */
function attempt<Kind extends ApiRequest>(
  kind: Kind,
  { request, language }: Question,
  { limited, timeLimitMs, ...watchers }: Run,
  { id, ...place }: Place,
): Promise<{ reply?: Reply<Kind>; late?: Promise<Reply | undefined> }> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let settled = false;
    const onClock = (leftMs: number) => {
      if (settled || !limited || leftMs + GRACE_MS > LONGEST_TIMER_MS) return;
      clearTimeout(timer);
      timer = setTimeout(() => resolve({ late: coming.catch(() => undefined) }), leftMs + GRACE_MS);
    };
    const coming = submit({ kind, request, id, timeLimitMs }, { ...watchers, ...place, language, onClock });
    coming
      .then((reply) => resolve({ reply }), reject)
      .finally(() => {
        settled = true;
        clearTimeout(timer);
      });
  });
}

/** Running out of time is an error. */
export async function send<Kind extends ApiRequest>(
  kind: Kind,
  question: Question,
  options: unknown,
  id = newJobId(),
): Promise<Reply<Kind>> {
  const run = readRun(options);
  const { reply } = await attempt(kind, question, run, { ...newPlace(run), id });
  if (reply) return reply;
  forget(id);
  const { t } = question.language;
  throw new LimitError(t("The time limit of {seconds} s ran out.", { seconds: run.timeLimitMs / 1000 }));
}

type Resumable<Answer> = Answer & { resume(run?: RunOptions): Promise<Resumable<Answer>> };

/** `present` is given no reply if the time ran out in a long slice. Its answer gets a `resume`. */
export async function search<Kind extends ApiRequest, Answer extends object>(
  kind: Kind,
  question: Question,
  options: unknown,
  present: (reply: Reply<Kind> | undefined, module: WebAssembly.Module) => Answer,
  earlier?: Place,
): Promise<Resumable<Answer>> {
  const run = readRun(options);
  const place = earlier ?? newPlace(run);
  const { reply, late } = await attempt(kind, question, run, place);
  const answer = present(reply, await loadModule());
  const resumable = reply?.resumable ?? true;
  const unused = resumable ? [{ ...place, after: late }] : [];
  const again = resumable ? question : undefined;
  // Only the first to resume has the search. A second starts its own.
  const resume = async (more?: RunOptions) => (again ? search(kind, again, more, present, unused.pop()) : answer);
  return Object.defineProperty(answer, "resume", { value: resume }) as Resumable<Answer>;
}
