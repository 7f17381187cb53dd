// Node is only imitated here. A program that fails for want of something that it has is not shown to be wrong.

const ABSENT_NAMES =
  /^'(Intl|Text(?:En|De)coder|URL\w*|atob|btoa|crypto|fetch|localStorage|navigator|confirm|Event\w*|Abort\w+|Worker)' is not/;

let lastAbsent: string | undefined;

/** An imitation that notes which of its members is asked for in vain. */
export function watched<Imitation extends object>(name: string, imitation: Imitation): Imitation {
  return new Proxy(imitation, {
    get(members, key) {
      // `await` asks everything for `then`.
      if (typeof key === "string" && !(key in members) && key !== "then") lastAbsent = `${name}.${key}`;
      return Reflect.get(members, key);
    },
  });
}

/** What is lacking, if that may be why the program threw this. */
export function gapBehind(error: unknown): string | undefined {
  if (error instanceof ReferenceError) return ABSENT_NAMES.exec(error.message)?.[1];
  return error instanceof TypeError && error.message === "not a function" ? lastAbsent : undefined;
}
