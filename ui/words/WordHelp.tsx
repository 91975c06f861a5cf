import type { Definition, Document, WordCard } from "easygist";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hardWordStep, nextHardWord } from "../components/hardWordJump";
import { Icon } from "../components/Icon";
import { LevelBadge } from "../components/LevelBadge";
import { ReadAloud } from "../components/ReadAloud";
import { useLatest } from "../components/useLatest";
import { describeError } from "../components/wording";
import { rangesIn, WORD_AREA, type WordChoice } from "../components/wordPlaces";
import { editOver } from "../easier/edits";
import { correctSavedWord } from "../storage/savedWords";
import { type CorrectedCard, type Glossary, meaningKey } from "./glossary";
import { KnowToggle } from "./KnowToggle";
import { Pronunciation, Translation, type WordEntry, WordHead } from "./Meaning";
import { OtherMeanings } from "./OtherMeanings";
import { type Own, OwnMeaning } from "./OwnMeaning";
import { SaveButton } from "./SaveButton";
import type { Dictionary } from "./useDictionary";
import { useFloatingCard } from "./useFloatingCard";

interface Props {
  choice: WordChoice;
  dictionary: Dictionary;
  documents: Document[];
  /** For a document that has none of its own. */
  title: string;
  onWord: (choice: WordChoice) => void;
  /** Must keep its identity between renders. */
  onClose: () => void;
  /** Hears where the word or phrase stands, once that is known. */
  onFound?: (card: CorrectedCard) => void;
}

type Entry = WordEntry & Pick<WordCard, "text" | "source" | "others"> & { inText?: CorrectedCard };

/** `picked` is the key of the meaning that the reader wants for a word that has no sentence to go by. */
async function entryFor(choice: WordChoice, glossary: Glossary, picked: string | undefined): Promise<Entry | null> {
  const { language } = glossary;
  if ("offset" in choice) {
    const card = await glossary.cardAt(choice.sentence.document, choice.offset);
    return card && { ...card, language, inText: card };
  }
  const all = await glossary.lookUp(choice.typed);
  const first = all.find((one) => meaningKey(one) === picked) ?? all.at(0);
  return first ? { ...first, language, text: choice.typed, others: all.filter((one) => one !== first) } : null;
}

/** A card beside the chosen word, with its meaning and what makes its sentence hard. */
export function WordHelp({ choice, dictionary, documents, title, onWord, onClose, onFound }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const { glossary, problem } = dictionary;
  const [picked, setPicked] = useState<string>();
  const [lastWord, setLastWord] = useState<WordChoice>();
  const find = useCallback(async () => glossary && entryFor(choice, glossary, picked), [choice, glossary, picked]);
  const lookUp = useLatest(choice, find);
  const entry = lookUp.value;
  const inText = entry?.inText;
  useFloatingCard(card, choice, inText, onClose);
  useLayoutEffect(() => inText && onFound?.(inText), [inText]);

  const sentence = "offset" in choice ? choice.sentence : undefined;
  const source = sentence ? (documents[sentence.document].title ?? title) : "";
  const easier = sentence && inText && editOver(sentence, inText)?.text;
  /** `to` is the key of a meaning in the dictionary, and `meaning` is how it now reads. */
  const correct = (to: string, meaning: WordEntry | undefined, own?: Own): void => {
    if (!entry) return;
    if (inText && "offset" in choice) {
      const { document, start, guess } = inText;
      dictionary.correct({ document, start, offset: choice.offset, from: guess, to, own });
    } else setPicked(to);
    const isFromHere = (saved: string): boolean =>
      saved === (sentence?.text ?? "") || (saved !== "" && documents.some(({ text }) => text.includes(saved)));
    if (meaning && meaning.meaning !== entry.meaning)
      correctSavedWord(entry, { ...meaning, language: entry.language }, isFromHere);
    card.current?.focus({ preventScroll: true });
    card.current?.scrollTo(0, 0);
  };
  const choose = (meaning: Definition): void => correct(meaningKey(meaning), meaning);

  const area = choice.anchor?.closest(WORD_AREA);
  const jump = async (step: -1 | 1): Promise<void> => {
    if (!area || !choice.anchor || !("offset" in choice)) return;
    const [from] = rangesIn(choice.anchor, [{ start: choice.offset, end: choice.offset + 1 }]);
    const next = await nextHardWord(area, from, step);
    if (next) onWord(next);
    else setLastWord(choice);
  };

  return (
    <div
      class="word-help"
      data-docked={!choice.anchor || undefined}
      popover="manual"
      role="dialog"
      aria-label="Word help"
      tabIndex={-1}
      ref={card}
      onKeyDown={(event) => {
        const step = hardWordStep(event);
        if (event.key === "Escape") onClose();
        if (!step) return;
        // The pressed button may be gone before the key reaches the page, which would then jump too.
        event.stopPropagation();
        void jump(step);
      }}
    >
      <div>
        <div aria-live="polite">
          {entry && easier && (
            <p class="word-form">
              <b>{easier}</b> is easier for the writer’s word:
            </p>
          )}
          {entry && <Meaning entry={entry} />}
          {entry === null && <p class="word-help-meaning">There is no help for this word.</p>}
          {lookUp.phase === "failed" && <p class="word-help-meaning">{describeError(lookUp.error)}</p>}
          {lookUp.phase !== "failed" && entry === undefined && !problem && (
            <p class="word-help-meaning muted">{glossary ? "Looking for the word…" : "Loading the dictionary…"}</p>
          )}
          {problem && <p class="word-help-meaning muted">{problem}</p>}
          {lastWord === choice && <p class="word-help-meaning muted">There are no more hard words.</p>}
        </div>
        {entry && (entry.others.length > 0 || inText) && (
          <OtherMeanings key={meaningKey(entry)} of={entry} others={entry.others} onChoose={choose}>
            {inText && (
              <OwnMeaning
                card={inText}
                language={entry.language}
                onSave={(own) => correct(inText.chosen, own && { ...entry, ...own }, own)}
              />
            )}
          </OtherMeanings>
        )}
        <div class="actions">
          {problem && (
            <button type="button" class="button" onClick={dictionary.retry}>
              <Icon name="again" /> Try again
            </button>
          )}
          {entry && <SaveButton entry={entry} text={entry.text} sentence={sentence?.text ?? ""} source={source} />}
          {entry && <ReadAloud label="Listen" parts={[entry.text.replace(" … ", " ")]} />}
          {area && entry !== undefined && (
            <button
              type="button"
              class="button"
              aria-label="Next hard word"
              aria-keyshortcuts="N"
              title="Next hard word (N)"
              onClick={() => void jump(1)}
            >
              Next <Icon name="next" />
            </button>
          )}
        </div>
        {entry && <KnowToggle entry={entry} />}
        <div class="word-help-notes">
          {sentence && (
            <p>
              This sentence is <LevelBadge level={sentence.level} /> {sentence.reasons.join(" · ")}
            </p>
          )}
          <p>
            {inText?.isOwn && "This meaning was changed by hand. "}
            {entry?.source === "wordnet" && !inText?.isOwn
              ? "This is from WordNet. Other meanings are"
              : "The dictionary is"}{" "}
            model-written (by AI) and can be wrong.
          </p>
        </div>
        <button type="button" class="icon-button word-help-close" aria-label="Close word help" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    </div>
  );
}

function Meaning({ entry }: { entry: Entry }): JSX.Element {
  const { text, lemma, level, meaning, translation, inText } = entry;
  const missing = level
    ? "This word is not in the dictionary."
    : "This looks like a name, or a word from another language.";
  const isOtherForm = inText && level && text.toLowerCase() !== lemma.toLowerCase();
  return (
    <>
      <WordHead entry={level ? entry : { ...entry, lemma: text }} />
      <p class="word-form">
        <Pronunciation entry={entry} /> {isOtherForm && <span>In the text: {text}</span>}
      </p>
      {translation && (
        <p class="word-help-translation">
          <Translation entry={entry} />
        </p>
      )}
      <p class="word-help-meaning">{meaning ?? missing}</p>
    </>
  );
}
