import type { JSX } from "preact";
import { type Book, chooseChapter } from "../storage/text";

export function ChapterChoice({ book }: { book: Book }): JSX.Element {
  return (
    <label class="chapter-choice">
      Chapter
      <select
        value={book.chosen ?? ""}
        onChange={({ currentTarget: { value } }) => chooseChapter(book, value ? Number(value) : null)}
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
