// Node's `Buffer`, as far as programs use it to gather their input and output. Its text is always UTF-8.

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    const escapes = Array.from(this.subarray(start, end), (byte) => `%${byte.toString(16).padStart(2, "0")}`);
    return decodeURIComponent(escapes.join(""));
  }

  write(text: string, offset = 0): number {
    const bytes = from(text).subarray(0, this.length - offset);
    this.set(bytes, offset);
    return bytes.length;
  }
}

function from(source: string | ArrayLike<number>): Bytes {
  if (typeof source !== "string") return new Bytes(source);
  const parts = encodeURIComponent(source.toWellFormed()).match(/%..|./g) ?? [];
  return new Bytes(parts.map((part) => (part.length > 1 ? Number.parseInt(part.slice(1), 16) : part.charCodeAt(0))));
}

export const Buffer = {
  from,
  alloc: (size: number, fill: number | string = 0): Bytes =>
    new Bytes(size).fill(typeof fill === "string" ? fill.charCodeAt(0) : fill),
  allocUnsafe: (size: number): Bytes => new Bytes(size),
  concat: (parts: (string | Bytes)[]): Bytes => from(parts.flatMap((part) => [...from(part)])),
  byteLength: (text: string): number => from(text).length,
  isBuffer: (item: unknown): boolean => item instanceof Bytes,
};
