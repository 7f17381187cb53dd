// A program's table of statements, which each engine takes from its language's own syntax tree.

/** Indexes into the program's text, in UTF-16 units. */
export type Span = [start: number, end: number];

/** Its parts are its own, and not those of the statements inside it. */
export interface Statement {
  span: Span;
  kind: "expression" | "return" | "simple" | "compound";
  /** Statements that follow each other in one body share this number. */
  block: number;
  /** An index into the outline's scopes. */
  scope: number;
  /** What stands between two operands, or between a target and its value. */
  operators: Span[];
  /** Whole numbers with their signs, and truth values. */
  literals: Span[];
  variables: Span[];
  /** What is taken as true or false. */
  tests: Span[];
  /** Arguments, parameters, and the items of a list. */
  groups: Span[][];
  calls: { name: string; arguments: Span[] }[];
  /** `board[x][y] = step` has the container `board` and two indexes. */
  store?: { target: Span; container: Span; indexes: Span[] };
  /** `path.append(square)`. */
  addition?: { container: Span; method: string; item: Span };
  /** A list that repeats one and the same row, and the text that makes each row anew. */
  sharedRows?: { span: Span; apart: string };
}

/** The top level, which is the first, or a function. */
export interface Scope {
  name: string;
  /** The name by which a `Call` reaches it, if one can. */
  path?: string;
  /** An index into the scopes, or -1. */
  parent: number;
  /** Without a method's own object. */
  parameters: string[];
  /** How many of them have no default. */
  required: number;
  /** Its variables, in the groups in which they are bound. */
  bindings: string[][];
}

export interface Outline {
  /** In the order of the text. */
  statements: Statement[];
  scopes: Scope[];
}
