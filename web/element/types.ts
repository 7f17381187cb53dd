// The public types of the elements.
import type { Settings } from "../generated/settings.js";
import type { Marks } from "../run/exercise/types.js";
import type { FigureElement } from "./element.js";

export interface StepDetail {
  step: bigint;
  narration: string;
  /** The move that this step makes, if it makes one. Only a tower's has a disc. */
  move?: { from: string; to: string; disc?: number };
  /** The calls that are under way, the outermost first; at most the innermost 200. */
  stack: { name: string; arguments: { name: string; value: string }[] }[];
  /** The running line of the listing or the program, from 1. */
  line?: number;
}

export interface FigureEventMap {
  step: CustomEvent<StepDetail>;
  answer: CustomEvent<{ verdict: "found" | "impossible" | "unknown"; text: string }>;
  solved: CustomEvent<{ step: bigint }>;
  /** A program has been run on every case of the exercise. */
  marked: CustomEvent<Marks>;
  error: CustomEvent<{ name: string; message: string }>;
  /** The settings or the step changed, and `query` and `saved` with them. */
  change: CustomEvent<{ stepOnly: boolean }>;
}

type Events = Omit<HTMLElementEventMap, keyof FigureEventMap> & FigureEventMap;

interface Listeners<Self> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: Self, event: Events[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: Self, event: Events[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

/** An element with its typed events, and its settings as properties. */
export type Figure<Puzzle extends keyof Settings> = Listeners<FigureElement> &
  FigureElement &
  Omit<Settings[Puzzle], "step" | "lang">;

export type HanoiTower = Figure<"hanoi">;
export type KnightsTour = Figure<"knight">;
export type HamiltonGraph = Figure<"graph">;
export type CallTree = Figure<"calls">;
export type { Marks, Settings };
