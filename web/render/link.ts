// A figure as it is named to `render`: a link, the part after its #, or an element's query.
import { SETTINGS } from "../generated/settings.js";
import type { Puzzle } from "../puzzles.js";
import { InputError } from "../solver/errors.js";
import { textOf } from "../solver/options.js";

/** A name in lower case, and its value. */
export type Setting = [name: string, value: string];

export interface Link {
  puzzle: Puzzle;
  /** Those of the link's settings that the caller has not replaced. */
  own: Setting[];
  /** The caller's. */
  added: Setting[];
  /** The address of the app, if the link has one. */
  app?: string;
}

const PUZZLES = Object.keys(SETTINGS) as Puzzle[];

const plainName = (name: string): string => name.trim().toLowerCase();

/** A query alone must have settings that only one puzzle has. */
function puzzleWith(settings: Setting[]): Puzzle | undefined {
  const fitting = PUZZLES.filter((puzzle) => settings.every(([name]) => Object.hasOwn(SETTINGS[puzzle], name)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function settingsIn(query: string): Setting[] {
  // URLSearchParams would pass over a broken escape.
  for (const part of query.split("&")) {
    try {
      decodeURIComponent(part);
    } catch {
      throw new InputError(`The link is cut off or damaged in the setting “${part.split("=")[0]}”. Copy it again.`);
    }
  }
  return [...new URLSearchParams(query)].map(([name, value]) => [plainName(name), value]);
}

export const queryOf = (settings: Setting[]): string => String(new URLSearchParams(settings));

/** `settings` are added to the link's own, or replace them. */
export function readLink(link: string | URL, settings: object): Link {
  const [, app, fragment = ""] = /^(?:([^#=]*|[a-z]+:[^#]*)#)?(.*)$/s.exec(String(link).trim()) ?? [];
  const [, name, query = ""] = /^(?:([^?=&]*)(?:\?|$))?(.*)$/s.exec(fragment) ?? [];
  const added = Object.entries(settings)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]): Setting => [plainName(key), textOf(key, value)]);
  const own = settingsIn(query).filter(([key]) => !added.some(([other]) => other === key));
  const puzzle = name ? PUZZLES.find((known) => known === name.toLowerCase()) : puzzleWith([...own, ...added]);
  if (!puzzle) throw new InputError("A link must start with hanoi, knight or graph, as in knight?board=5x5.");
  return { puzzle, own, added, app: app && URL.canParse(app) ? app : undefined };
}
