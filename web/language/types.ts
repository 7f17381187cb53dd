import type { Translate } from "./translate.js";

export interface Wish {
  lang: string;
  catalogue: string;
  sentences: string;
}

export interface Language {
  /** The language that its sentences are in. */
  tag: string;
  t: Translate;
  /** For the modules. It is empty for plain English. */
  table: string;
}
