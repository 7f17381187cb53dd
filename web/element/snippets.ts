// A figure's moment as a link, a tag or an iframe.
import { type Puzzle, TAGS } from "../puzzles.js";

function escaped(text: string): string {
  return text.replace(/[&<>"\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

export interface Moment {
  puzzle: Puzzle;
  query: string;
  /** The folder of dist/, and the address of the app. */
  folder: string;
  app: string;
  title: string;
  height: number;
}

/** A file's address has to work from wherever the link or the tag is put. */
function portable(query: string): string {
  return query.replace(/(^|&)src=([^&]+)/, (whole, before: string) => {
    const src = new URLSearchParams(whole).get("src") ?? "";
    return `${before}src=${encodeURIComponent(new URL(src, document.baseURI).href)}`;
  });
}

export function link({ app, puzzle, query }: Moment): string {
  return `${app}#${puzzle}${query ? `?${portable(query)}` : ""}`;
}

export function tag({ folder, puzzle, query }: Moment): string {
  const attributes = [...new URLSearchParams(portable(query))].map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const script = `<script type="module" src="${escaped(folder)}towers-and-tours.js"></script>`;
  return `${script}\n<${TAGS[puzzle]}${attributes.join("")}></${TAGS[puzzle]}>`;
}

export function iframe(moment: Moment): string {
  // With `controls`, the app shows the figure alone.
  const query = new URLSearchParams(moment.query).has("controls")
    ? moment.query
    : `${moment.query}&controls=full`.replace(/^&/, "");
  const source = escaped(link({ ...moment, query })).replaceAll("&#38;", "&amp;");
  return `<iframe src="${source}" title="${escaped(moment.title)}" width="100%" height="${moment.height}" frameborder="0" loading="lazy"></iframe>`;
}
