// The public types of towers-and-tours/solver.

/** How far a long call has come. `fraction` runs from 0 to 1, where it is known. */
export interface Progress {
  stage: string;
  fraction?: number;
}

/** The second argument of every call. */
export interface RunOptions {
  /** 10,000 unless given. `Infinity` lifts the limit. */
  timeLimitMs?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

type Flag = boolean | 0 | 1 | string;
type Whole = number | bigint | string;
/** A keyword, in any letter case. */
type Keyword<Known extends string> = Known | (string & {});
type Bytes = Uint8Array | ArrayBuffer;

/** File and rank from 1, with [1, 1] at the bottom left. */
export type Square = [x: number, y: number];
/** `"c2"`, `"3,2"` or `[3, 2]`. */
export type SquareName = string | readonly number[];
export type HanoiNotation = Keyword<"haskell" | "python" | "json" | "arrows" | "sentences" | "csv">;
export type TourNotation = Keyword<"algebraic" | "pairs" | "grid" | "json" | "csv">;
export type GraphNotation = Keyword<"dot" | "edges" | "graphml" | "mermaid">;

/** The language of texts and errors. It is English unless `lang` is given. */
export interface Wording {
  lang?: string;
  /** The address of a PO file with translations of your own. */
  catalogue?: string | URL;
  /** Your own wording for some English sentences. A list gives plural forms. */
  sentences?: string | Record<string, string | readonly string[]>;
}

export interface HanoiOptions extends Wording {
  discs?: Whole;
  pegs?: Whole;
  from?: string;
  to?: string;
  rule?: Keyword<"classic" | "cyclic" | "adjacent">;
  names?: string | readonly string[];
  moves?: string | Bytes | readonly unknown[];
  /** How to read `moves`, where an error asks. */
  reading?: string;
  /** Without `from`, a random start. */
  seed?: Whole;
  recursion?: Keyword<"three-calls" | "zero" | "one">;
  notation?: HanoiNotation;
}

export interface Board extends Wording {
  board?: string | number;
  surface?: Keyword<"plane" | "cylinder" | "torus" | "mobius" | "klein">;
  piece?:
    | Keyword<"knight" | "camel" | "zebra" | "giraffe" | "king" | "wazir">
    | readonly number[]
    | readonly SquareName[];
  holes?: string | readonly SquareName[];
  order?: string | readonly SquareName[];
}

/** Exactly one of `graph`, `src` and `preset`. */
export interface GraphSource extends Wording {
  /** A file's text or bytes, gzipped or not; or what would be its JSON. */
  graph?: string | Bytes | object;
  src?: string | URL;
  preset?: string;
  format?: string;
  directed?: Flag;
  /** Whether the first line is a heading, where an error asks. */
  header?: Flag;
  /** Which graph of a file that holds several, from 1. */
  index?: Whole;
}

export interface Question<Vertex> {
  start?: Vertex;
  end?: Vertex;
  closed?: Flag;
  moves?: string | Bytes | readonly Vertex[];
  /** Places in the tour, from 1: `"a1=1 c3=17"` or `{ a1: 1 }`. For a board also a grid. */
  clues?: string | Readonly<Record<string, number>> | readonly unknown[];
  /** These must be visited in this order. */
  through?: string | readonly Vertex[];
  /** Edges, such as `"a1-b3"`. */
  use?: string | readonly (string | readonly Vertex[])[];
  avoid?: string | readonly (string | readonly Vertex[])[];
  /** For solving: the longest path, or with `closed` the longest cycle. */
  longest?: Flag;
  /** How to read `moves`, where an error asks. */
  reading?: string;
  method?: Keyword<"auto" | "warnsdorff" | "greedy" | "backtrack">;
  tour?: Whole;
  /** Another tour, and the same one for the same seed. */
  seed?: Whole;
}

export interface KnightOptions extends Board, Question<SquareName> {
  labels?: Keyword<"algebraic" | "xy" | "rowcol" | "index">;
  notation?: TourNotation;
}

export interface PuzzleOptions extends Board {
  kind?: Keyword<"clues" | "through">;
  seed?: Whole;
}

export interface GraphOptions extends GraphSource, Question<string | number> {}

export interface Tower {
  /** The number of moves. */
  readonly length: bigint;
  readonly optimal: "proved" | "presumed" | "unknown";
  /** Moves and discs count from 1. */
  move(number: number | bigint): { disc: number; from: string; to: string };
  /** The peg of each disc after that many moves, smallest disc first. */
  position(moves: number | bigint): string;
  text(notation?: HanoiNotation, first?: number | bigint, count?: number | bigint): string;
}

export interface Reason<Vertex> {
  kind:
    | "too-small"
    | "ends"
    | "disconnected"
    | "one-way"
    | "dead-ends"
    | "cut"
    | "colours"
    | "two-colourings"
    | "forced-edges"
    | "no-cover"
    | "parity"
    | "exhausted"
    | "time-limit"
    | "memory-limit"
    | "stuck"
    | "clues";
  text: string;
  /** The forced edges. */
  edges: [Vertex, Vertex][];
  /** The pieces or the colours. */
  groups: Vertex[][];
}

export interface Answer<Vertex> {
  readonly verdict: "found" | "impossible" | "unknown";
  /** The number of squares or vertices visited; 0 unless found. */
  readonly length: number;
  /** The steps that `warnsdorff`, `greedy` or `backtrack` took, backing up included. */
  readonly steps?: number;
  /** With clues, `through`, `use` or `avoid`: whether this is the only tour, if that is known. If it is not, `other` is one more. */
  readonly unique?: boolean;
  readonly other?: Vertex[];
  /** With `longest`. No path is longer than `bound`, and `why` says why, if it has `missed` any. */
  readonly optimal?: "proved" | "unknown";
  readonly bound?: number;
  readonly missed?: Vertex[];
  readonly why?: string;
  /** From index 0. */
  path(first?: number | bigint, count?: number | bigint): Vertex[];
  /** Goes on with a search that ran out of time. Any other answer is given again. */
  resume(run?: RunOptions): Promise<this>;
}

export interface KnightAnswer extends Answer<Square> {
  readonly reason?: Reason<Square> & { squares: Square[] };
  /** The same as `path` in bulk: x, y, x, y, … */
  coordinates(first?: number | bigint, count?: number | bigint): Int32Array;
  /** The index at which a square is visited; -1 unless found. */
  indexOf(square: SquareName): number;
  text(notation?: TourNotation, first?: number | bigint, count?: number | bigint): string;
}

/** What was assumed or left out in reading a text. */
export interface Notes {
  warnings: string[];
  /** Those of the warnings that could change the verdict, if there are any. */
  doubts?: string[];
}

export interface GraphAnswer extends Answer<string>, Notes {
  /** The graph that the verdict is about. */
  readonly read: { format: string; vertices: number; edges: number; directed: boolean };
  readonly reason?: Reason<string> & { vertices: string[] };
}

type Pairs = [number, number][];

/** Links of the network. In a case they are assumed, and in a step they are concluded. */
interface ProofFacts {
  used?: Pairs;
  dropped?: Pairs;
}

export interface ProofStep extends ProofFacts {
  rule: "question" | "degree" | "loop" | "border" | "count" | "faces" | "parity" | "case";
  nodes?: number[];
  weights?: Pairs;
  sets?: number[][];
  around?: number[][];
  case?: number;
  map?: Pairs;
}

export interface ProofCase extends ProofFacts {
  region?: number[];
  steps: ProofStep[];
}

/** Plain JSON, which docs/proofs.md defines. */
export interface Proof {
  format: "towers-and-tours-proof";
  version: 1;
  question: { vertices: string[]; edges: Pairs; directed: boolean; closed: boolean; moves?: number[]; end?: number };
  cases: ProofCase[];
}

/** For a graph it also says what was read. */
export interface Proved extends Partial<Notes & Pick<GraphAnswer, "read">> {
  /** The leaves of the proof: each case ends in one contradiction. */
  cases: number;
  proof: Proof;
}

/** The proof may also be the text or bytes of its file. */
export type ProofOptions = (KnightOptions | GraphOptions) & { proof: Proof | object | string | Bytes };

export interface ProofCheck {
  valid: boolean;
  /** The first thing that is wrong. */
  error?: string;
}

export interface Graph extends Notes {
  vertices: string[];
  /** Indexes into `vertices`. */
  edges: [number, number][];
  directed: boolean;
  format: string;
  /** How many graphs the file holds. */
  graphs: number;
}

interface Check extends Notes {
  /** `wrong` rests on evidence. What cannot be told is `undecided`. */
  result: "right" | "wrong" | "undecided";
  legal: boolean;
  /** It is a whole solution, or rightly says that there is none. */
  correct: boolean;
  /** The verdict in a sentence or two, with what was assumed. */
  summary: string;
  /** The lines that were not moves. */
  ignored: string[];
  /** The first fault. `step` counts from 1. */
  error?: { step: number; text: string };
}

export interface HanoiCheck extends Check {
  solved: boolean;
  optimal: boolean;
  /** The first move that no shortest solution makes, if it comes before `error`. */
  departure?: { step: number; text: string };
  assumed: { discs?: number; pegs?: number; from?: string; to?: string; names?: string[] };
}

export interface TourCheck extends Check {
  complete: boolean;
  closed: boolean;
  assumed: Record<string, string>;
  /** On a board: how the text was read, and the first squares that it leaves out. */
  reading?: string;
  missed?: Square[];
}
