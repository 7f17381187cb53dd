// The starter programs, the problems to model and the examples of recursion, from the folder programs.
import texts from "program-texts";

/** By name and then by language. Each puzzle's starter has the puzzle's name. */
export const PROGRAMS: Record<string, Record<string, string> | undefined> = { ...texts, calls: texts.fibonacci };
