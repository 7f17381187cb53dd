// towers-and-tours/render: a figure's picture, with no browser.
import { element } from "../element/snippets.js";
import { InputError } from "../solver/errors.js";
import type { Progress } from "../solver/types.js";
import { refuseAddresses, withAbsoluteAddresses } from "./addresses.js";
import { svgOf } from "./headless.js";
import { queryOf, readLink } from "./link.js";
import { tikzOf } from "./tikz.js";

export { InputError, LimitError } from "../solver/errors.js";

export interface RenderOptions {
  /** An SVG file, the default; a `tikzpicture`; or the figure's HTML tag with the SVG as its fallback. */
  as?: "svg" | "tikz" | "tag";
  /** In CSS pixels; 640 by 400 unless given. */
  width?: number;
  height?: number;
  /** These are added to the link's settings, or replace them. */
  settings?: Record<string, unknown>;
  /** Lets the link's own `src` and `catalogue` read a file or fetch a URL. Those in `settings` always may. */
  trustLink?: boolean;
  /** What a relative address starts from. One in a link that is a whole URL starts from that. */
  base?: string | URL;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

const SIDES = { least: 120, most: 8192 };

/** Draws the moment that a link shows: `knight?board=5x5&step=end`, or a whole URL that ends so. */
export async function render(link: string | URL, options: RenderOptions = {}): Promise<string> {
  const {
    as = "svg",
    width = 640,
    height = 400,
    settings = {},
    trustLink,
    base,
    signal,
    onProgress,
    ...others
  } = options;
  for (const name of Object.keys(others)) {
    throw new InputError(`render has no option “${name}”. A figure's own go in the link, or in settings.`);
  }
  if (!["svg", "tikz", "tag"].includes(as)) throw new InputError(`as must be svg, tikz or tag, not “${as}”.`);
  for (const [name, side] of Object.entries({ width, height })) {
    if (side >= SIDES.least && side <= SIDES.most) continue;
    throw new InputError(`${name} must be a number from ${SIDES.least} to ${SIDES.most}, not “${side}”.`);
  }
  const { puzzle, own, added, app } = readLink(link, settings);
  if (trustLink !== true) refuseAddresses(own);
  const absolute = [
    ...withAbsoluteAddresses(own, app ?? base),
    ...withAbsoluteAddresses(added, base ?? (trustLink === true ? app : undefined)),
  ];
  const svg = await svgOf(puzzle, queryOf(absolute), width, height, { signal, onProgress });
  const query = queryOf([...own, ...added]);
  return as === "tikz" ? tikzOf(svg) : as === "tag" ? `${element(puzzle, query, svg)}\n` : svg;
}
