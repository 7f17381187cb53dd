import { analyse } from "chardet";

const SAMPLE_BYTES = 16_384;
/** Those that Windows and its spreadsheets save in. On a short file, chardet would often name a rarer one. */
const ENCODINGS = [
  "UTF-8",
  "UTF-16LE",
  "UTF-16BE",
  "windows-1252",
  "ISO-8859-1",
  "windows-1251",
  "GB18030",
  "Shift_JIS",
  "Big5",
  "EUC-KR",
];
/** What chardet gives an encoding that is merely possible. */
const NO_EVIDENCE = 10;

function encodingOf(bytes: Uint8Array): string {
  // It goes by how often letters come, so a short file is repeated.
  const sample = Uint8Array.from({ length: SAMPLE_BYTES }, (_, index) => bytes[index % bytes.length] ?? 0);
  const match = analyse(sample).find(({ name, confidence }) => ENCODINGS.includes(name) && confidence > NO_EVIDENCE);
  return match?.name ?? "windows-1252";
}

/** A file's bytes as text. Valid UTF-8 is that; chardet names any other encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\uFFFD") && !text.includes("\0")) return text;
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}
