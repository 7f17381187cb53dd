// What the settings `lang`, `catalogue` and `sentences` ask for, and the language that comes of them.
import { SHIPPED } from "./shipped.js";
import { languageIn, translator } from "./translate.js";
import type { Language, Wish } from "./types.js";

export type { Language, Wish };

export const ENGLISH: Language = { tag: "en", t: translator(), table: "" };

export const wishIn = (setting: (name: string) => string | null | undefined): Wish => ({
  lang: setting("lang")?.trim() ?? "",
  catalogue: setting("catalogue")?.trim() ?? "",
  sentences: setting("sentences")?.trim() ?? "",
});

/** A language with no catalogue is spoken as English. */
export const isEnglish = ({ lang, catalogue, sentences }: Wish): boolean =>
  !SHIPPED.has(languageIn(lang)) && !catalogue && !sentences;

const loading = new Map<string, Promise<Language>>();

/** It rejects with an InputError if the author's own words cannot be read. */
export async function loadLanguage(wish: Wish): Promise<Language> {
  if (isEnglish(wish)) return ENGLISH;
  const key = JSON.stringify(wish);
  const coming = loading.get(key) ?? import("./assemble.js").then(({ assemble }) => assemble(wish));
  loading.set(key, coming);
  coming.catch(() => loading.delete(key));
  return coming;
}
