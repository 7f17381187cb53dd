import type { Mark } from "../marks.js";

/** How marks are printed. Rows come as soon as they are known, and a whole document at the end. */
export interface Report {
  header?: string;
  row?(mark: Mark): string;
  document?(marks: Mark[]): string;
}
