// The settings that make a figure read a file or fetch a URL.
import { InputError } from "../solver/errors.js";
import type { Setting } from "./link.js";

export const ADDRESSES = ["src", "catalogue"];

const isAddress = ([name, value]: Setting): boolean => ADDRESSES.includes(name) && value.trim() !== "";

/** A `data:` URL holds its own text, so it reaches nothing. */
export function refuseAddresses(settings: Setting[]): void {
  for (const [name, value] of settings.filter(isAddress)) {
    if (/^data:/i.test(value)) continue;
    throw new InputError(
      `The link's ${name} would read “${value}”. Give ${name} yourself, as a flag or in settings; ` +
        "or allow the link with --trust-link or trustLink.",
    );
  }
}

export function withAbsoluteAddresses(settings: Setting[], base?: string | URL): Setting[] {
  return settings.map(([name, value]) =>
    isAddress([name, value]) && base && URL.canParse(value, base) ? [name, new URL(value, base).href] : [name, value],
  );
}
