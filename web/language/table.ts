// A language as the table that both modules read (src/base/catalogue.h).
import type { Wordings } from "./po.js";

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** Whole millions have a form of their own in French, Spanish, Portuguese and others. */
const COUNTS_IN_TABLE = [...Array(200).keys(), 1_000_000];

/** A PO file's own rule is a C expression, so the platform's is used. Its forms come in the order of CATEGORIES. */
function pluralForms(locale: string): string {
  const rules = new Intl.PluralRules(locale);
  const categories = COUNTS_IN_TABLE.map((count): string => rules.select(count));
  const used = CATEGORIES.filter((category) => categories.includes(category));
  return categories.map((category) => used.indexOf(category)).join("");
}

export function tableOf(wordings: Wordings, locale: string): string {
  const numbers = new Intl.NumberFormat(locale, { numberingSystem: "latn" });
  const groupSign = numbers.formatToParts(1e6).find(({ type }) => type === "group")?.value ?? "";
  const fewestGrouped = numbers.format(1000) === "1000" ? 5 : 4;
  const sentences = [...wordings].sort(([a], [b]) => (a < b ? -1 : 1));
  return [groupSign, String(fewestGrouped), pluralForms(locale)]
    .concat(sentences.flatMap(([key, forms]) => [key, forms.join("\x01")]))
    .map((field) => `${field.replaceAll("\0", "")}\0`)
    .join("");
}
