/** The input is wrong. The message names the cause, and what is allowed. */
export class InputError extends Error {
  override name = "InputError";
}

/** The result is too big, or needs too much time or memory. The message names the limit. */
export class LimitError extends Error {
  override name = "LimitError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error loses its class on the way out of a worker. */
export function reviveError(name: string, message: string): Error {
  if (name === "InputError") return new InputError(message);
  return name === "LimitError" ? new LimitError(message) : new Error(message);
}
