import type { JSX } from "preact";
import { type Book, chooseChapter, type OpenText } from "../storage/text";

export function ChapterChoice({ text, book }: { text: OpenText; book: Book }): JSX.Element {
  return (
    <label class="chapter-choice">
      Chapter
      <select
        value={book.chosen ?? ""}
        onChange={({ currentTarget: { value } }) => chooseChapter(text, value ? Number(value) : null)}
      >
        <option value="">The whole book</option>
        {book.chapters.map(({ title }, index) => (
          <option key={index} value={index}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
