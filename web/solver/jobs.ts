// The figures' way into the solver.
import type { SolverRequest } from "../generated/solver.js";
import { forget, newJobId, submit } from "./client.js";
import { readSource } from "./files.js";
import type { Reply } from "./protocol.js";
import { StartsSurvey } from "./starts.js";
import type { Task, TaskOptions } from "./task.js";
import { unpackSettings } from "./wire.js";

type Request = SolverRequest | "starts" | "fetch";

const MOST_UNFINISHED = 2;

/** The tasks that ran out of time and can go on, the oldest first. */
const unfinished: { kind: Request; request: Uint8Array; task: Task }[] = [];

const equal = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, index) => byte === b[index]);

function singleJob<Kind extends SolverRequest>(kind: Kind, request: Uint8Array, file?: Uint8Array): Task<Reply<Kind>> {
  const id = newJobId();
  return {
    run: (options) =>
      submit({ id, kind, request, file, timeLimitMs: options.timeLimitMs }, { ...options, urgent: true }),
    forget: () => forget(id),
  };
}

async function newTask(kind: Request, request: Uint8Array, { signal, language }: TaskOptions): Promise<Task> {
  if (kind === "starts") return new StartsSurvey(request, (share) => singleJob("shareOfStarts", share));
  if (kind !== "fetch") return singleJob(kind, request);
  const address = new Map(unpackSettings(request)).get("src")?.trim() ?? "";
  const file = await readSource(address, signal, language.t);
  return singleJob("readDocument", request, file);
}

/**
 * Runs an errand of src/base/request.h. It rejects with an Error whose message is for the reader. A search that ran out of
 * time goes on when it is asked for again with the same bytes.
 */
export async function runTask(kind: Request, request: Uint8Array, options: TaskOptions): Promise<Uint8Array> {
  const earlier = unfinished.findIndex((old) => old.kind === kind && equal(old.request, request));
  const task =
    (earlier < 0 ? undefined : unfinished.splice(earlier, 1)[0]?.task) ?? (await newTask(kind, request, options));
  const reply = await task.run(options);
  if (reply.resumable) unfinished.push({ kind, request, task });
  for (const old of unfinished.splice(0, unfinished.length - MOST_UNFINISHED)) old.task.forget();
  return reply.data;
}
