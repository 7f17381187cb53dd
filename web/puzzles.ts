/** Each puzzle's name in links, and its element. */
export const TAGS = { hanoi: "hanoi-tower", knight: "knights-tour", graph: "hamilton-graph" } as const;

export type Puzzle = keyof typeof TAGS;
