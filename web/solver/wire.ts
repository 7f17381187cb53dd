// Requests as bytes. The other side is src/base/wire.h.

const NOT_ASCII = /[\u0080-\uffff]/;
const LONGEST_COPIED_BY_HAND = 100;
const encoder = new TextEncoder();

/** ASCII has a byte for each letter, so it can be written straight into its place. */
const encoded = (part: string | Uint8Array) =>
  typeof part === "string" && NOT_ASCII.test(part) ? encoder.encode(part) : part;

/** Their number, then each name and value. */
export function packSettings(settings: Iterable<[string, string | Uint8Array]>): Uint8Array {
  const texts = [...settings].flat();
  return pack(texts, texts.length / 2);
}

export const packTexts = (...texts: (string | Uint8Array)[]): Uint8Array => pack(texts, 0).subarray(4);

/** Each list is its count, and then its texts. */
export function packLists(head: Uint8Array, ...lists: string[][]): Uint8Array {
  const parts = [head, ...lists.map((texts) => pack(texts, texts.length))];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((offset, part) => {
    bytes.set(part, offset);
    return offset + part.length;
  }, 0);
  return bytes;
}

/** The count, then each text after its length. */
function pack(texts: (string | Uint8Array)[], count: number): Uint8Array {
  const parts = texts.map(encoded);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + 4 + part.length, 4));
  let offset = 0;
  const putNumber = (number: number) => {
    for (let shift = 0; shift < 32; shift += 8) bytes[offset++] = number >>> shift;
  };
  putNumber(count);
  for (const part of parts) {
    putNumber(part.length);
    if (typeof part !== "string") bytes.set(part, offset);
    else if (part.length > LONGEST_COPIED_BY_HAND) encoder.encodeInto(part, bytes.subarray(offset));
    // For an accessor's few letters, an encoder costs more than the answer.
    else for (let i = 0; i < part.length; i++) bytes[offset + i] = part.charCodeAt(i);
    offset += part.length;
  }
  return bytes;
}

/** Takes the first string off packed bytes. */
function splitText(bytes: Uint8Array): [text: string, rest: Uint8Array] {
  const end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return [new TextDecoder().decode(bytes.subarray(4, end)), bytes.subarray(end)];
}

export const unpackText = (bytes: Uint8Array): string => splitText(bytes)[0];

export function unpackSettings(bytes: Uint8Array): [string, string][] {
  const settings: [string, string][] = [];
  for (let rest = bytes.subarray(4); rest.length > 0; ) {
    const [name, after] = splitText(rest);
    const [value, next] = splitText(after);
    settings.push([name, value]);
    rest = next;
  }
  return settings;
}
