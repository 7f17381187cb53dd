import { readOptions, readRun } from "../solver/options.js";
import { packSettings } from "../solver/wire.js";
import { Bench, type RunRequest } from "./trial.js";

/** For the two arguments of a call of the API. */
export async function openBench(kind: RunRequest, options: unknown, run: unknown): Promise<Bench> {
  const watching = readRun(run);
  const { settings, language } = await readOptions(options, watching.signal);
  return Bench.open(kind, packSettings(settings), { ...watching, language }, false);
}
