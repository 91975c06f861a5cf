import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { analyse } from "chardet";

/** What editors save English text in, on a computer that is set up in English or in the learner's own language. */
const ENCODINGS = /^(UTF-8|UTF-16..|windows-1252|ISO-8859-1|GB18030|Big5|Shift_JIS|EUC-KR)$/;
/** Bytes that are not UTF-8 pass for it less surely than this. */
const SURELY_UTF_8 = 80;
/** The encoding is recognized from this much, around the first byte that is not ASCII. */
const SAMPLE_BYTES = 65_536;

/** A byte order mark outranks `encoding`. Without either, the encoding is recognized. */
export function decode(bytes: Uint8Array, encoding = recognize(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}

export function isEncoding(name = ""): boolean {
  return !["replacement", null].includes(normalizeEncoding(name));
}

function recognize(bytes: Uint8Array): string {
  const first = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const start = first - (first % (SAMPLE_BYTES / 2));
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).filter(({ name }) => ENCODINGS.test(name));
  const utf8 = matches.find(({ name, confidence }) => name === "UTF-8" && confidence >= SURELY_UTF_8);
  return (utf8 ?? matches.at(0))?.name ?? "windows-1252";
}
