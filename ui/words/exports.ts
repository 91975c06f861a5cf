import type { SavedWord } from "../storage/savedWords";

const COLUMNS: Record<string, (word: SavedWord) => string | null | undefined> = {
  Word: (word) => word.lemma,
  "Part of speech": (word) => word.partOfSpeech,
  Level: (word) => word.level,
  Meaning: warnedMeaning,
  Translation: (word) => word.translation,
  Sentence: (word) => sentencesOf(word).join(" | "),
  Text: (word) => [...new Set(word.uses.flatMap(({ source }) => source || []))].join(" | "),
  Pronunciation: (word) => word.pronunciation,
};

function sentencesOf({ uses }: SavedWord): string[] {
  return uses.flatMap(({ sentence }) => sentence || []);
}

function warnedMeaning({ meaning, rude }: SavedWord): string | null {
  return rude ? `(rude) ${meaning ?? ""}` : meaning;
}

/**
 * A spreadsheet runs a cell that starts with one of = + - @, so those get an apostrophe. One that splits at semicolons
 * starts a cell after each of them too, whatever the quotes say.
 */
function csvCell(value: string): string {
  const inert = value.replace(/\s+/g, " ").replace(/(^|;)(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}

/** The byte order mark makes Excel read UTF-8. */
export function wordsAsCsv(words: SavedWord[]): string {
  const rows = [Object.keys(COLUMNS), ...words.map((word) => Object.values(COLUMNS).map((cell) => cell(word) ?? ""))];
  return `\ufeff${rows.map((row) => `${row.map(csvCell).join()}\r\n`).join("")}`;
}

/** Also the characters that start Anki's own syntax: [sound:…], {{c1::…}}, \(…\), and # for a comment. */
function ankiText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[&<>"[{\\#]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Two fields, front and back, for Anki's Basic note type. */
export function wordsForAnki(words: SavedWord[]): string {
  const notes = words.map((word) => {
    const { lemma, partOfSpeech, translation, pronunciation, level } = word;
    const kind = partOfSpeech === "other" ? "" : ` (${partOfSpeech})`;
    const sentences = sentencesOf(word).map((sentence) => `<br><i>${ankiText(sentence)}</i>`);
    const front = `<b>${ankiText(lemma)}</b>${kind}${sentences.join("")}`;
    const noMeaning = level ? "Not in the dictionary" : "A name, or a word from another language";
    const meaning = warnedMeaning(word)?.trim() || (translation?.trim() ? undefined : noMeaning);
    const back = [meaning, translation, pronunciation && `/${pronunciation}/`]
      .flatMap((line) => (line ? ankiText(line) : []))
      .join("<br>");
    return `${front}\t${back}\n`;
  });
  return `#separator:tab\n#html:true\n#notetype:Basic\n#tags:easygist\n${notes.join("")}`;
}
