// A picture as TikZ. It is made from the SVG that src/scene/svg.cpp writes, one element a line, so that every view has
// it and the viewer carries no second writer.
import { type Contour, outlinesOf, type Point } from "./outlines.js";
import { isPlainTex, texText } from "./tex-text.js";

type Box = [left: number, top: number, right: number, bottom: number];

interface Shape {
  tag: string;
  attributes: Record<string, string>;
  text: string;
}

/** The text of an article is 345 pt wide, a paragraph is indented by 15, and `\input` adds a space. */
const WIDEST_PT = 325;
const PT_IN_A_PIXEL = 0.75;
/** The letters of TeX's typewriter face are narrower than ours by this much. */
const MONO_STRETCH = 0.6 / 0.525;
/** Longer text is taken to be flush left, and shorter to be centred. */
const LONGEST_LABEL = 12;
const MARGIN = 2;

const rounded = (number: number): number => Number(number.toFixed(2));
const comment = (text: string): string => `% ${text.replace(/\s/g, " ").slice(0, 200)}`;
const unescaped = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

function parse(line: string): Shape {
  const [, tag = "", list = "", text = ""] = /^<(\/?\w+)([^>]*)>([^<]*)/.exec(line) ?? [];
  const pairs = [...list.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
  return { tag, attributes: Object.fromEntries(pairs), text: unescaped(text) };
}

const numbersOf = <Name extends string>({ attributes }: Shape, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, Number(attributes[name] ?? 0)])) as Record<Name, number>;

const pointsOf = ({ attributes }: Shape): string[] => attributes.points?.split(" ") ?? [];

function boxOf(shape: Shape): Box {
  const { x, y, width, height, cx, cy, r, textLength } = numbersOf(
    shape,
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "r",
    "textLength",
  );
  const size = Number(shape.attributes["font-size"]);
  if (shape.tag === "circle") return [cx - r, cy - r, cx + r, cy + r];
  if (shape.tag === "text") return [x, y - size, x + textLength, y + size / 4];
  if (!shape.attributes.points) return [x, y, x + width, y + height];
  return pointsOf(shape)
    .map((pair) => `${pair},${pair}`.split(",").map(Number) as Box)
    .reduce(union);
}

const union = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];
const overlap = (a: Box, b: Box): Box => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];
const rectangle = ([left, top, right, bottom]: Box): string =>
  `(${rounded(left)},${rounded(top)}) rectangle (${rounded(right)},${rounded(bottom)})`;

/** Leaves out what is clipped away, and gives the box around the rest. */
function visible(shapes: Shape[], page: Box): { shown: Shape[]; bounds: Box } {
  const clips = [page];
  let bounds: Box | undefined;
  const shown = shapes.filter((shape) => {
    if (shape.tag === "/svg") return clips.pop();
    const box = overlap(boxOf(shape), clips.at(-1) ?? page);
    if (shape.tag === "svg") return clips.push(box);
    if (box[0] > box[2] || box[1] > box[3]) return false;
    bounds = union(box, bounds ?? box);
    return true;
  });
  const [left, top, right, bottom] = bounds ?? page;
  return { shown, bounds: [left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN] };
}

const point = ([x, y]: Point): string => `(${rounded(x)},${rounded(y)})`;
const towards = ([x, y]: Point, [toX, toY]: Point): Point => [(x + 2 * toX) / 3, (y + 2 * toY) / 3];

/** TikZ has only cubic curves. */
function curve(contour: Contour): string {
  const pieces = contour.map(({ control, end }, index) => {
    const from = contour.at(index - 1)?.end ?? end;
    const by = `.. controls ${point(towards(from, control))} and ${point(towards(end, control))} ..`;
    return `${index === 0 ? point(from) : ""}\n  ${String(control) === String(end) ? "--" : by} ${point(end)}`;
  });
  return `${pieces.join("")} -- cycle`;
}

class Writer {
  readonly colours = new Map<string, string>();
  /** Some text has letters that neither TeX's fonts nor ours have. */
  needsFont = false;

  /** `unit` is a pixel, in points. */
  constructor(private readonly unit: number) {}

  colour(css: string): string {
    if (!this.colours.has(css)) this.colours.set(css, `tt${this.colours.size + 1}`);
    return this.colours.get(css) as string;
  }

  command(shape: Shape): string {
    const { cx, cy, r } = shape.attributes;
    const path = (outline: string): string => `\\path[${this.#paint(shape)}] ${outline};`;
    // TeX reads a line at a time into a buffer of its own size.
    const points = (): string =>
      pointsOf(shape)
        .map((pair, index) => `${index % 6 === 5 ? "\n  " : ""}(${pair})`)
        .join(" -- ");
    switch (shape.tag) {
      case "svg":
        return `\\begin{scope}\\clip ${rectangle(boxOf(shape))};`;
      case "/svg":
        return "\\end{scope}";
      case "rect":
        return path(rectangle(boxOf(shape)));
      case "circle":
        return path(`(${cx},${cy}) circle[radius=${r}]`);
      case "polyline":
        return path(points());
      case "polygon":
        return path(`${points()} -- cycle`);
      case "text":
        return isPlainTex(shape.text) ? this.#node(shape) : this.#letters(shape);
      default:
        throw new Error(`There is no TikZ for <${shape.tag}>.`);
    }
  }

  #points(pixels: string | number): string {
    return `${rounded(Number(pixels) * this.unit)}pt`;
  }

  #paint({ attributes }: Shape): string {
    const { fill, stroke, rx, width, height } = attributes;
    return [
      fill && `fill=${this.colour(fill)}`,
      attributes["fill-opacity"] && `fill opacity=${attributes["fill-opacity"]}`,
      stroke && `draw=${this.colour(stroke)}, line width=${this.#points(attributes["stroke-width"] ?? 1)}`,
      attributes["stroke-opacity"] && `draw opacity=${attributes["stroke-opacity"]}`,
      rx && `rounded corners=${this.#points(Math.min(Number(rx), Number(width) / 2, Number(height) / 2))}`,
    ]
      .filter(Boolean)
      .join(", ");
  }

  #letters(shape: Shape): string {
    const { attributes, text } = shape;
    const { x, y, textLength } = numbersOf(shape, "x", "y", "textLength");
    const face = "font-family" in attributes ? 2 : Number("font-weight" in attributes);
    const letters = outlinesOf(text, face, Number(attributes["font-size"]), [x, y], textLength);
    this.needsFont ||= !letters;
    if (!letters) return this.#node(shape);
    const paths = letters.map((contours) => `\\path[${this.#paint(shape)}] ${contours.map(curve).join(" ")};`);
    return [comment(text), ...paths].join("\n");
  }

  #node(shape: Shape): string {
    const { attributes, text } = shape;
    const { x, y, textLength } = numbersOf(shape, "x", "y", "textLength");
    const mono = "font-family" in attributes;
    const centred = !mono && text.length <= LONGEST_LABEL;
    const scale = (Number(attributes["font-size"]) * this.unit * (mono ? MONO_STRETCH : 1)) / 10;
    const options = [
      `text=${this.colour(attributes.fill ?? "#000000")}`,
      attributes["fill-opacity"] && `text opacity=${attributes["fill-opacity"]}`,
      `scale=${Number(scale.toFixed(3))}`,
      !centred && "anchor=base west",
    ].filter(Boolean);
    const face = mono ? "\\ttfamily " : "font-weight" in attributes ? "\\bfseries " : "";
    return `\\node[${options.join(", ")}] at (${rounded(centred ? x + textLength / 2 : x)},${y}) {${face}${texText(text)}};`;
  }
}

export function tikzOf(svg: string): string {
  const [, title, paper, ...rest] = svg.trim().split("\n").slice(0, -1).map(parse) as [Shape, Shape, Shape, ...Shape[]];
  const { shown, bounds } = visible(rest, boxOf(paper));
  const unit = Number(Math.min(PT_IN_A_PIXEL, WIDEST_PT / (bounds[2] - bounds[0])).toFixed(3));
  const writer = new Writer(unit);
  const { fill = "#ffffff" } = paper.attributes;
  // The document's own paper will do in place of any that is nearly white.
  const ground = /^#(f.){3}$/.test(fill) ? "" : `, fill=${writer.colour(fill)}`;
  const commands = shown.map((shape) => writer.command(shape));
  return [
    comment(title.text),
    `% Needs \\usepackage{tikz}${writer.needsFont ? ", and XeLaTeX or LuaLaTeX with a font that has its letters" : ""}.`,
    `\\begin{tikzpicture}[x=${unit}pt, y=-${unit}pt, line join=round,`,
    "  every node/.style={inner sep=0pt, anchor=base, font=\\sffamily\\fontsize{10}{12}\\selectfont}]",
    ...[...writer.colours].map(([css, name]) => `\\definecolor{${name}}{HTML}{${css.slice(1).toUpperCase()}}`),
    `\\path[use as bounding box${ground}] ${rectangle(bounds)};`,
    ...commands,
    "\\end{tikzpicture}",
    "",
  ].join("\n");
}
