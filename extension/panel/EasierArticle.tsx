import type { Sentence } from "easygist";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { SentenceText } from "../../ui/components/SentenceText";
import { WordArea } from "../../ui/components/WordArea";
import type { WordChoice, WordsIn } from "../../ui/components/wordPlaces";
import { EasierSwitch } from "../../ui/easier/EasierSwitch";
import { isReworded } from "../../ui/easier/edits";
import { Original } from "../../ui/easier/Original";
import { useEasierText } from "../../ui/easier/useEasierText";

interface Props {
  /** Every sentence of the tabs, so that an index is a place here. */
  sentences: Sentence[];
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
}

/** The whole article in easier words. It stands in the panel, since a web page's own text is never changed. */
export function EasierArticle({ sentences, wordsIn, onWord }: Props): JSX.Element {
  const body = useMemo(() => sentences.filter(({ prose, kind }) => prose || kind === "heading"), [sentences]);
  const easier = useEasierText(body);
  const blocks = useMemo(() => {
    const found: Sentence[][] = [];
    for (const sentence of easier ?? []) {
      if (found.at(-1)?.[0].block === sentence.block) found.at(-1)?.push(sentence);
      else found.push([sentence]);
    }
    return found;
  }, [easier]);
  return (
    <section class="card easier-article" aria-label="The whole article">
      <EasierSwitch
        setting="easierText"
        label="The whole article in easier words"
        isReworded={easier?.some(isReworded) ?? false}
      />
      {easier && (
        <WordArea label="Words of the article" wordsIn={wordsIn} onWord={onWord}>
          {blocks.map((block) => (
            <p key={block[0].index} class="prose" data-kind={block[0].kind}>
              {block.map((sentence) => (
                <span key={sentence.index}>
                  <SentenceText sentence={sentence} />
                  {isReworded(sentence) && <Original sentence={sentences[sentence.index]} />}{" "}
                </span>
              ))}
            </p>
          ))}
        </WordArea>
      )}
    </section>
  );
}
