/** Each figure's name in links, and its element. */
export const TAGS = {
  hanoi: "hanoi-tower",
  knight: "knights-tour",
  graph: "hamilton-graph",
  calls: "call-tree",
} as const;

export type Puzzle = keyof typeof TAGS;
/** Those that have an answer to find or to check. */
export type Solvable = Exclude<Puzzle, "calls">;
