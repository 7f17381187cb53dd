// towers-and-tours render
import { isAbsolute, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { withFiles } from "./files.js";
import { readNumber, refuseExtra } from "./flags.js";
import type { Command } from "./help.js";
import { Status, UsageError } from "./outcome.js";
import { print, showProgress } from "./terminal.js";

/** A relative path stays relative, so that a tag works on the site that has the file. */
const addressOf = (path: string): string =>
  isAbsolute(path) ? pathToFileURL(path).href : normalize(path).split(sep).map(encodeURIComponent).join("/");

export const draw: Command = {
  usage: "render LINK [OPTION…]",
  about: "Prints a figure as SVG. LINK is a link to the app, or what follows its #. Flags add to its settings.",
  flags: [
    { name: "width", value: "N", help: "In pixels. By default 640." },
    { name: "height", value: "N", help: "In pixels. By default 400." },
    { name: "tikz", help: "Prints the picture as TikZ, for LaTeX." },
    { name: "tag", help: "Prints the figure's HTML tag, with the picture inside as its fallback." },
    { name: "trust-link", help: "Lets the link's own src and catalogue read a file or fetch a URL." },
  ],
  uses: () => true,
  async run(words) {
    const { own, settings, positionals } = words;
    const [link, ...extra] = positionals;
    if (!link) throw new UsageError("Give a link, such as 'knight?board=5x5&step=end'.");
    refuseExtra(extra);
    if (own.has("tikz") && own.has("tag")) throw new UsageError("Choose one of --tikz and --tag.");
    const { render } = await import("../render/index.js");
    const text = await render(link, {
      settings: await withFiles(settings, addressOf),
      trustLink: own.has("trust-link"),
      as: own.has("tikz") ? "tikz" : own.has("tag") ? "tag" : "svg",
      width: readNumber(words, "width"),
      height: readNumber(words, "height"),
      base: pathToFileURL("./"),
      onProgress: showProgress,
    });
    await print(text);
    return Status.good;
  },
};
