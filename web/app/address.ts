// The app's address: `#hanoi?discs=4&step=7`.
import { hasOverflow, writeEntry } from "./storage.js";
import { Throttle } from "./throttle.js";

/** Browsers cut longer addresses off, so a large graph is kept in the history entry instead. */
const LONGEST_QUERY = 200_000;

const throttle = new Throttle();
/** The address as it was last read or written. A mark tells its query from any other: a long one has a stamp. */
let known = { hash: "", mark: "", long: false };

export function readAddress(): { name: string; query: string; mark: string } {
  throttle.flush();
  const [, name = "", short = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const long = !short && typeof history.state?.query === "string";
  const query: string = long ? history.state.query : short;
  known = { hash: location.hash, mark: (long && history.state.stamp) || query, long };
  return { name: name.toLowerCase(), query, mark: known.mark };
}

interface Addressed {
  query(): string;
  /** Stores the rest of the work, with the mark of the address that a reload would find. */
  store(mark: string): void;
}

/** Writing a large entry holds up the page, so then a mere step waits until the reader leaves. */
export function writeAddress(puzzle: string, figure: Addressed, stepOnly: boolean): void {
  const write = (leaving: boolean): void => {
    const query = figure.query();
    // The page's end leaves the address behind, and the reader may have followed a link since.
    if (!leaving && location.hash === known.hash) {
      const long = query.length > LONGEST_QUERY;
      const mark = long ? String(Math.random()) : query;
      figure.store(mark);
      const address = `#${puzzle}${long || !query ? "" : `?${query}`}`;
      if (writeEntry({ query: long && query, stamp: long && mark }, address)) {
        known = { hash: location.hash, mark, long };
        return;
      }
    }
    figure.store(known.mark);
  };
  if (stepOnly && (known.long || hasOverflow())) throttle.hold(write);
  else throttle.run(write);
}
