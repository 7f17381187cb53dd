// Text as outlines in the figure's own faces, for letters that TeX's fonts lack. It reads only what scripts/fonts.mjs
// writes: TrueType, with a character map of format 4.
import { FACES } from "../element/letters.js";

export type Point = [x: number, y: number];
/** A closed curve that goes from the end of each piece, by way of the next one's control point, to that one's end. */
export type Contour = { control: Point; end: Point }[];

interface Dot {
  at: Point;
  isOnCurve: boolean;
}

class Reader {
  constructor(
    private readonly data: DataView,
    public at: number,
  ) {}

  byte = (): number => this.data.getUint8(this.at++);
  signedByte = (): number => (this.byte() << 24) >> 24;
  word = (): number => (this.byte() << 8) | this.byte();
  signedWord = (): number => (this.word() << 16) >> 16;
  long = (): number => this.word() * 0x10000 + this.word();
}

const DOT = { onCurve: 1, shortX: 2, shortY: 4, repeats: 8, sameX: 16, sameY: 32 };
const PART = { words: 1, scale: 8, more: 32, twoScales: 64, matrix: 128 };

function readDots(reader: Reader, contourCount: number): Dot[][] {
  const ends = Array.from({ length: contourCount }, () => reader.word() + 1);
  const instructions = reader.word();
  reader.at += instructions;
  const flags: number[] = [];
  while (flags.length < (ends.at(-1) ?? 0)) {
    const flag = reader.byte();
    flags.push(...Array<number>(flag & DOT.repeats ? reader.byte() + 1 : 1).fill(flag));
  }
  const coordinates = (short: number, same: number): number[] => {
    let value = 0;
    return flags.map((flag) => {
      if (flag & short) value += flag & same ? reader.byte() : -reader.byte();
      else if (!(flag & same)) value += reader.signedWord();
      return value;
    });
  };
  const [xs, ys] = [coordinates(DOT.shortX, DOT.sameX), coordinates(DOT.shortY, DOT.sameY)];
  const dots = flags.map((flag, i): Dot => ({ at: [xs[i] ?? 0, ys[i] ?? 0], isOnCurve: (flag & DOT.onCurve) !== 0 }));
  return ends.map((end, i) => dots.slice(ends[i - 1] ?? 0, end));
}

class Face {
  readonly em: number;
  readonly #data: DataView;
  readonly #tables = new Map<string, number>();

  constructor(file: Uint8Array) {
    this.#data = new DataView(file.buffer, file.byteOffset, file.length);
    for (let row = 12; row < 12 + 16 * this.#data.getUint16(4); row += 16) {
      this.#tables.set(String.fromCharCode(...file.subarray(row, row + 4)), this.#data.getUint32(row + 8));
    }
    this.em = this.#read("head", 18).word();
  }

  /** 0 if it has none. */
  glyphOf(code: number): number {
    const map = this.#read("cmap", 8).long();
    const length = this.#read("cmap", map + 6).word();
    for (let last = map + 14; last < map + 14 + length; last += 2) {
      const column = (index: number): number => this.#read("cmap", last + 2 + index * length).word();
      if (code > this.#read("cmap", last).word() || code < column(1)) continue;
      const listed = last + 2 + 3 * length + column(3) + 2 * (code - column(1));
      const glyph = column(3) === 0 ? code : this.#read("cmap", listed).word();
      return glyph && (glyph + column(2)) & 0xffff;
    }
    return 0;
  }

  widthOf(glyph: number): number {
    return this.#read("hmtx", 4 * Math.min(glyph, this.#read("hhea", 34).word() - 1)).word();
  }

  dotsOf(glyph: number): Dot[][] {
    const isLong = this.#read("head", 50).word() === 1;
    const places = this.#read("loca", glyph * (isLong ? 4 : 2));
    const [start = 0, end] = [0, 1].map(() => (isLong ? places.long() : 2 * places.word()));
    if (start === end) return [];
    const contourCount = this.#read("glyf", start).signedWord();
    const reader = this.#read("glyf", start + 10);
    return contourCount >= 0 ? readDots(reader, contourCount) : this.#readParts(reader);
  }

  /** An accented letter is other glyphs, moved into place. */
  #readParts(reader: Reader): Dot[][] {
    const [flags, glyph] = [reader.word(), reader.word()];
    const offset = flags & PART.words ? reader.signedWord : reader.signedByte;
    const [dx, dy] = [offset(), offset()];
    const factor = (): number => reader.signedWord() / 0x4000;
    const xx = flags & (PART.scale | PART.twoScales | PART.matrix) ? factor() : 1;
    const [xy, yx] = flags & PART.matrix ? [factor(), factor()] : [0, 0];
    const yy = flags & (PART.twoScales | PART.matrix) ? factor() : xx;
    const moved = ({ at: [x, y], isOnCurve }: Dot): Dot => ({
      at: [xx * x + yx * y + dx, xy * x + yy * y + dy],
      isOnCurve,
    });
    const contours = this.dotsOf(glyph).map((dots) => dots.map(moved));
    return flags & PART.more ? [...contours, ...this.#readParts(reader)] : contours;
  }

  #read(table: string, offset: number): Reader {
    return new Reader(this.#data, (this.#tables.get(table) ?? 0) + offset);
  }
}

const faces = FACES.map((file) => new Face(file));

/** Between two control points, the curve passes through their middle. A straight piece has its end as its control. */
function contourOf(dots: Dot[], place: (point: Point) => Point): Contour {
  return dots.flatMap(({ at, isOnCurve }, index) => {
    const [before, after] = [dots.at(index - 1), dots[(index + 1) % dots.length]] as [Dot, Dot];
    if (isOnCurve) return before.isOnCurve ? { control: place(at), end: place(at) } : [];
    const end: Point = after.isOnCurve ? after.at : [(at[0] + after.at[0]) / 2, (at[1] + after.at[1]) / 2];
    return { control: place(at), end: place(end) };
  });
}

/** Each letter's contours, on a line from `start` of that `width`. Nothing, if the faces lack a letter. */
export function outlinesOf(
  text: string,
  face: number,
  size: number,
  start: Point,
  width: number,
): Contour[][] | undefined {
  const letters: { font: Face; glyph: number; from: number }[] = [];
  let ems = 0;
  for (const letter of text.normalize()) {
    const code = letter.codePointAt(0) ?? 0;
    const font = [faces[face], faces[0]].find((one) => one?.glyphOf(code));
    if (!font) return undefined;
    const glyph = font.glyphOf(code);
    letters.push({ font, glyph, from: ems });
    ems += font.widthOf(glyph) / font.em;
  }
  return letters.map(({ font, glyph, from }) => {
    const place = ([x, y]: Point): Point => [
      start[0] + ((from + x / font.em) * width) / ems,
      start[1] - (y / font.em) * size,
    ];
    return font.dotsOf(glyph).map((dots) => contourOf(dots, place));
  });
}
