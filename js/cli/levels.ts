import type { Easiness, Level } from "easygist";

export interface LevelRow {
  file: string;
  level: Level | null;
  easiness: number | null;
  /** These three count the prose alone. */
  sentences: number;
  words: number;
  hardWords: number;
}

export function levelRow(file: string, { level, easiness, sentences }: Easiness): LevelRow {
  const prose = sentences.filter((sentence) => sentence.prose);
  const words = prose.reduce((sum, { text }) => sum + text.split(" ").length, 0);
  const hardWords = prose.reduce((sum, sentence) => sum + sentence.hardWords.length, 0);
  return { file, level, easiness, sentences: prose.length, words, hardWords };
}

export function levelTable(rows: LevelRow[]): string {
  const headings = ["Level", "Easiness", "Sentences", "Words", "Hard words"];
  const line = (cells: Array<string | number>, file: string) =>
    [...cells.map((cell, column) => String(cell).padStart(Math.max(headings[column].length, column && 7))), file].join(
      "  ",
    );
  const body = rows.map(({ file, level, easiness, sentences, words, hardWords }) => {
    const share = words > 0 ? `${((100 * hardWords) / words).toFixed(1)}%` : "-";
    return line([level ?? "-", easiness?.toFixed(2) ?? "-", sentences, words, share], file);
  });
  return [line(headings, "File"), ...body].join("\n");
}
