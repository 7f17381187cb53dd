// The app's address: `#hanoi?discs=4&step=7`.

/** Safari refuses more than a hundred changes in half a minute. */
const PAUSE_MS = 320;
/** Browsers cut longer addresses off, so a large graph is kept in the history entry instead. */
const LONGEST_QUERY = 200_000;

let pending: (() => void) | undefined;
let resting = false;
/** The address as it was last read or written. */
let knownHash = "";

export function readAddress(): { name: string; query: string } {
  pending = undefined;
  knownHash = location.hash;
  const [, name = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const stored: unknown = history.state?.query;
  return { name: name.toLowerCase(), query: query || (typeof stored === "string" ? stored : "") };
}

function flush(): void {
  const write = pending;
  pending = undefined;
  resting = write !== undefined;
  if (!write) return;
  const start = performance.now();
  write();
  setTimeout(flush, Math.max(PAUSE_MS, (performance.now() - start) * 20));
}

export function writeAddress(puzzle: string, currentQuery: () => string): void {
  pending = () => {
    // The reader may have followed a link since.
    if (location.hash !== knownHash) return;
    const query = currentQuery();
    const long = query.length > LONGEST_QUERY;
    try {
      history.replaceState(long ? { query } : null, "", `#${puzzle}${long || !query ? "" : `?${query}`}`);
      knownHash = location.hash;
    } catch {
      // A sandboxed iframe may not change its address.
    }
  };
  if (!resting) flush();
}
