// Lays an author's catalogue and single sentences over the catalogue that we ship.

import { failure, InputError, reworded } from "../solver/errors.js";
import { fetchFile } from "../solver/files.js";
import { keyOf, readPo, type Wordings } from "./po.js";
import { SHIPPED } from "./shipped.js";
import { tableOf } from "./table.js";
import { languageIn, translator } from "./translate.js";
import type { Language, Wish } from "./types.js";

async function fetchCatalogue(address: string): Promise<Wordings> {
  let text: string;
  try {
    const file = await fetchFile(address);
    const { decodeText } = await import("../solver/decode.js");
    text = decodeText(file instanceof Uint8Array ? file : new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    throw failure(InputError, "The catalogue “{address}” could not be read: {cause}.", { address, cause });
  }
  const wordings = readPo(text);
  if (typeof wordings !== "number") return wordings;
  throw failure(InputError, "The catalogue “{address}” must be a PO file, but its line {line} is not.", {
    address,
    line: wordings,
  });
}

/** The author names a sentence by its English alone, and so rewords it in every context. */
function reword(wordings: Wordings, json: string): void {
  let sentences: unknown;
  try {
    sentences = JSON.parse(json);
  } catch {
    // It is refused below.
  }
  const isObject = typeof sentences === "object" && sentences !== null && !Array.isArray(sentences);
  const entries = Object.entries(isObject ? (sentences as object) : {});
  if (!isObject || entries.some(([, forms]) => [forms].flat().some((form) => typeof form !== "string"))) {
    throw failure(
      InputError,
      "sentences must be a JSON object from English sentences to texts, or to lists of plural forms.",
    );
  }
  for (const [english, forms] of entries) {
    for (const key of wordings.keys()) if (key.endsWith(keyOf(english))) wordings.delete(key);
    wordings.set(keyOf(english), [forms].flat());
  }
}

function localeOf(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll("_", "-"))[0] ?? "en";
  } catch {
    return localeOf(/^[a-z]{2,3}$/.test(languageIn(tag)) ? languageIn(tag) : "en");
  }
}

export async function assemble({ lang, catalogue, sentences }: Wish): Promise<Language> {
  const shipped = await SHIPPED.get(languageIn(lang))?.();
  const wordings = readPo(shipped?.default ?? "") as Wordings;
  const tag = shipped || catalogue ? localeOf(lang) : "en";
  const t = translator((english) => wordings.get(keyOf(english))?.[0], tag);
  try {
    for (const [key, forms] of catalogue ? await fetchCatalogue(catalogue) : []) wordings.set(key, forms);
    if (sentences) reword(wordings, sentences);
  } catch (error) {
    throw reworded(error, t);
  }
  return { tag, t, table: tableOf(wordings, tag) };
}
