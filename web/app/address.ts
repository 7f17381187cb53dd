// The app's address: `#hanoi?discs=4&step=7`.

/** The address as it was last read or written, and the mark that tells its query from any other. */
let known = { hash: "", mark: "" };
let isLeft = false;

export function readAddress(): { name: string; query: string; mark: string } {
  const [, name = "", short = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  // Release 1.0 stored a long query in the history entry, with a stamp for its mark.
  const { query: long, stamp } = (!short && history.state) || {};
  known = { hash: location.hash, mark: stamp || short };
  return { name: name.toLowerCase(), query: long || short, mark: known.mark };
}

/** The query with which this entry of the tab's history began, before the address followed the figure. */
export const firstQuery = (): string => history.state?.first ?? location.hash.replace(/^[^?]*\??/, "");

/** Runs `last` as the page ends, when a change of address would no longer count. */
export function whenLeaving(last: () => void): void {
  addEventListener("pagehide", () => {
    isLeft = true;
    last();
    isLeft = false;
  });
}

/** Gives the mark of the address that a reload would find. */
export function writeAddress(puzzle: string, query: string): string {
  // The reader may have followed a link since.
  if (isLeft || location.hash !== known.hash) return known.mark;
  try {
    history.replaceState({ first: firstQuery() }, "", `#${puzzle}${query && `?${query}`}`);
    known = { hash: location.hash, mark: query };
  } catch {
    // A sandboxed iframe may not change its address.
  }
  return known.mark;
}
