import type { Sentence } from "easygist";
import type { JSX } from "preact";

/** A sentence quoted in a panel, which leads to its place in the article. */
export function SentenceLink({
  sentence,
  onShow,
}: {
  sentence: Sentence;
  onShow: (sentence: Sentence) => void;
}): JSX.Element {
  return (
    <button type="button" class="sentence-link" title="Show in the text" onClick={() => onShow(sentence)}>
      <span>{sentence.text}</span>
    </button>
  );
}
