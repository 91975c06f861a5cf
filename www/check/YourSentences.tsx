import type { CheckedSentence, Sentence, Wording } from "easygist";
import type { JSX } from "preact";
import { sentenceAt } from "../../ui/components/pieces";
import type { Desk } from "../views/desk";
import { SentenceLink } from "../views/SentenceLink";
import type { Checked } from "./checked";

const WORDINGS: Record<Wording, string> = {
  verbatim: "copied word for word",
  "mostly-copied": "mostly copied",
  patched: "close to this sentence of the text",
  "partly-copied": "some words are from the text",
  own: "we found no copying",
  "no-sentence": "not a full sentence",
};

/** How much was copied, and then what was done to it. */
function labels({ wording, operations, phrases }: CheckedSentence, all: Sentence[]): string[] {
  if (wording === "own" && operations.length > 0) return ["many words are from the text"];
  if (wording !== "verbatim" && wording !== "mostly-copied") return [WORDINGS[wording]];
  const joined = new Set(phrases.flatMap(({ source, copied }) => (source && copied ? [sentenceAt(all, source)] : [])))
    .size;
  const hasOwnWords = phrases.some(({ source }) => !source);
  const done = [
    hasOwnWords && "some words added or changed",
    operations.includes("reduction") && !hasOwnWords && "shortened from one sentence",
    joined > 1 && `joins ${joined > 2 ? joined : "two"} sentences`,
    operations.includes("transformation") && "words in a new order",
    operations.includes("reordering") && "not in the text's order",
  ];
  return [WORDINGS[wording], ...done.filter((label) => label !== false)];
}

export function YourSentences({ checked, desk }: { checked: Checked; desk: Desk }): JSX.Element {
  const all = desk.reading?.sentences ?? [];
  return (
    <section class="card">
      <header class="card-head">
        <h2>Your sentences</h2>
        <p class="muted key">
          <span class="borrowed" data-copied="true">
            copied
          </span>{" "}
          <span class="borrowed" data-copied="false">
            also in the text
          </span>
        </p>
      </header>
      <ol class="numbered traced">
        {checked.sentences.map((sentence, place) => {
          const frame = sentence.frame && sentenceAt(all, sentence.frame);
          return (
            <li key={place}>
              <span class="number">{place + 1}</span>
              <div>
                <p class="prose">{linkedPhrases(sentence, checked.draft, desk.show)}</p>
                <ul class="operations" data-own={sentence.wording === "own"}>
                  {labels(sentence, all).map((words) => (
                    <li key={words}>{words}</li>
                  ))}
                </ul>
                {frame && <SentenceLink sentence={frame} onShow={desk.show} />}
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function linkedPhrases(sentence: CheckedSentence, draft: string, show: Desk["show"]): (string | JSX.Element)[] {
  const pieces = [];
  let done = sentence.start;
  for (const { start, end, source, copied } of sentence.phrases) {
    if (!source) continue;
    const follow = (event: Event): void => {
      event.preventDefault();
      show(source);
    };
    pieces.push(
      draft.slice(done, start),
      <a
        class="borrowed"
        href="#check"
        title={copied ? "Copied from the text" : "Also in the text"}
        data-copied={copied}
        onClick={follow}
      >
        {draft.slice(start, end)}
      </a>,
    );
    done = end;
  }
  return [...pieces, draft.slice(done, sentence.end)];
}
