// Keeps a figure in the language that its settings and its page ask for.
import { ENGLISH, isEnglish, type Language, loadLanguage, type Wish, wishIn } from "../language/language.js";
import { inheritedLanguage } from "./dom.js";
import type { Opening } from "./state.js";
import { viewer } from "./viewer.js";

/** What has come of a wish. With an `error`, the language is the nearest that could be had. */
interface Outcome {
  language: Language;
  error?: Error;
}

const outcomes = new Map<string, Outcome>();
/** The viewer's copy of each language, which all figures share. */
const handles = new Map<Language, number>([[ENGLISH, 0]]);

export function giveLanguage(view: number, language: Language): void {
  if (!handles.has(language)) handles.set(language, viewer.readLanguage(language.table));
  viewer.setLanguage(view, handles.get(language) ?? 0);
}

const outcomeOf = (wish: Wish): Outcome | undefined =>
  isEnglish(wish) ? { language: ENGLISH } : outcomes.get(JSON.stringify(wish));

async function fulfil(wish: Wish): Promise<void> {
  let outcome: Outcome;
  try {
    outcome = { language: await loadLanguage(wish) };
  } catch (error) {
    const language = await loadLanguage({ ...wish, catalogue: "", sentences: "" }).catch(() => ENGLISH);
    outcome = { language, error: error as Error };
  }
  outcomes.set(JSON.stringify(wish), outcome);
}

function wishOf(host: Element, setting: (name: string) => string | null): Wish {
  const wish = wishIn(setting);
  return { ...wish, lang: wish.lang || inheritedLanguage(host) };
}

/** The wish of a figure that is about to start, from its link if it has one. */
export function firstWish(host: Element, { saved, link: opened, itsLink }: Opening): Wish {
  const query = opened ?? itsLink ?? (saved && "");
  const link = new URLSearchParams(query);
  return wishOf(host, (name) => (query === undefined ? host.getAttribute(name) : link.get(name)));
}

/** What to wait for, if anything, so that a figure's first words are in its language. */
export const prepareLanguage = (wish: Wish): Promise<void> | undefined => (outcomeOf(wish) ? undefined : fulfil(wish));

export class Speech {
  language = ENGLISH;
  /** Another language is on its way. */
  pending = false;
  #wished = "";

  constructor(
    private readonly host: Element,
    private readonly view: number,
    private readonly arrived: () => void,
  ) {}

  /** Says whether the language has changed. */
  speak(wish: Wish): boolean {
    const { language } = outcomeOf(wish) ?? this;
    if (language === this.language) return false;
    giveLanguage(this.view, language);
    this.language = language;
    return true;
  }

  /** Looks at the settings and the page again, and says whether the language has changed. */
  follow(): boolean {
    const wish = wishOf(this.host, (name) => viewer.fieldText(this.view, name));
    const key = JSON.stringify(wish);
    const outcome = outcomeOf(wish);
    if (key === this.#wished && this.pending === !outcome) return false;
    this.#wished = key;
    this.pending = !outcome;
    if (!outcome) fulfil(wish).then(this.arrived);
    const changed = this.speak(wish);
    // The author can mend their own words. If ours did not come, English will do.
    if (outcome?.error?.name === "InputError") viewer.fail(this.view, outcome.error.message, false);
    else if (outcome?.error) console.error(outcome.error);
    return changed;
  }
}
