// Chinese translations from ECDICT.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "csv-parse/sync";

const CODES = { n: "n", pl: "n", v: "v", vt: "v", vi: "v", aux: "v", a: "a", adj: "a", ad: "r", adv: "r" };
const MAX_MEANINGS = 4;

/** Headword to part of speech to translation, for the words of `english` and any that ECDICT's corpora have seen. */
export function readEcdict(english) {
  const csv = readFileSync(createRequire(import.meta.url).resolve("ecdict/assets/ecdict.csv"));
  const words = new Map();
  for (const { word, translation, bnc, frq } of parse(csv, { columns: true })) {
    const headword = word.toLowerCase();
    const isWanted = english.has(headword) || (Number(bnc) + Number(frq) > 0 && /^[a-z'-]+$/.test(word));
    if (!isWanted || (word !== headword && words.has(headword))) continue;
    const entry = translations(translation);
    if (entry.size > 0) words.set(headword, entry);
  }
  return words;
}

/** Lines look like "vt. 跑, 驾驶". Those with a [field] or no part of speech serve only when there is no other. */
function translations(text) {
  const lines = text.split(/(?:\\r)?\\n/).map((line) => /^(?:([a-z]+)\.\s*)?(.*)/.exec(line.trim()));
  const general = lines.filter(([, part, meanings]) => part && !meanings.startsWith("["));
  const groups = new Map();
  for (const [, part, meanings] of general.length > 0 ? general : lines.slice(0, 1)) {
    const code = CODES[part] ?? "o";
    const list = meanings.replace(/^(&\s*[a-z]+\.|\[.+?\])\s*/, "").split(/\s*[,;，；]\s*(?![^(（]*[)）])/);
    if (!groups.has(code)) groups.set(code, []);
    // "Can" and "will" are auxiliaries far more often than they are main verbs.
    groups.get(code)[part === "aux" ? "unshift" : "push"](list.filter(Boolean));
  }
  const entry = new Map();
  for (const [code, lists] of groups) {
    // Transitive and intransitive uses are on separate lines, and each gets its turn.
    const inTurns = Array.from({ length: MAX_MEANINGS }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
    if (inTurns.length > 0) entry.set(code, [...new Set(inTurns)].slice(0, MAX_MEANINGS).join("，"));
  }
  return entry;
}
