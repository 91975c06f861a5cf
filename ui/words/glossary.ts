import type {
  Definition,
  Document,
  Explanation,
  Language,
  Level,
  Rewording,
  Sentence,
  SourceSpan,
  WordCard,
  WordToLearn,
} from "easygist";
import type { Client, Run } from "easygist/client";
import { createContext } from "preact";
import { sentenceAt } from "../components/pieces";
import { stillIn } from "../easier/edits";
import type { Correction } from "../storage/schema";

/** Tells one meaning from another, in any language. */
export function meaningKey({ lemma, meaning }: Pick<Explanation, "lemma" | "meaning">): string {
  return `${lemma}: ${meaning ?? ""}`;
}

/**
 * A word's card with the reader's own choice of meaning. `guess` is the key of the engine's, and `chosen` that of the
 * dictionary's meaning, which the reader may have put into their own words.
 */
export type CorrectedCard = WordCard & { guess: string; chosen: string; isOwn: boolean };

/** A correction keeps its place in the list, since the first for a meaning also holds for the word's other uses. */
export function withCorrection(corrections: Correction[], added: Correction): Correction[] {
  const place = corrections.findIndex((old) => startsWith(old, added));
  return place < 0 ? [...corrections, added] : corrections.with(place, added);
}

const startsWith = (one: Omit<SourceSpan, "end">, other: Omit<SourceSpan, "end">): boolean =>
  one.document === other.document && one.start === other.start;

/** What the words of one text mean for one reader. Only sentences that are asked about are explained. */
export class Glossary {
  private readonly asked = new Map<number, Promise<void>>();
  private readonly answered = new Map<number, Explanation[]>();
  private readonly chosen = new Map<Correction, Promise<Definition | undefined>>();
  private batch?: { sentences: Sentence[]; done: Promise<void> };

  /** The client must have loaded the dictionary, and `language`. */
  constructor(
    private readonly client: Client,
    private readonly documents: Document[],
    private readonly reader: { level: Level; known?: string[] },
    readonly language: Language | undefined,
    private readonly corrections: Correction[],
  ) {}

  /** What `hardIn` has already given. */
  knownIn(sentence: Sentence): Explanation[] | undefined {
    const words = this.answered.get(sentence.index);
    return words && stillIn(sentence, words);
  }

  /** A sentence's hard words and phrases. Sentences that are asked about together share one call. */
  async hardIn(sentence: Sentence): Promise<Explanation[]> {
    if (!this.asked.has(sentence.index)) {
      const sentences: Sentence[] = [];
      this.batch ??= { sentences, done: Promise.resolve().then(() => this.explain(sentences)) };
      this.batch.sentences.push(sentence);
      this.asked.set(sentence.index, this.batch.done);
    }
    await this.asked.get(sentence.index);
    return this.knownIn(sentence) ?? [];
  }

  /** The same sentences, which must be in order, in easier words. */
  async reword(sentences: Sentence[], rewordings: Rewording[], run: Run): Promise<Sentence[]> {
    const options = { ...this.reader, rewordings, sentences: sentences.map(({ index }) => index) };
    return (await this.client.simplify(this.documents, options, run)).sentences;
  }

  async cardAt(document: number, offset: number): Promise<CorrectedCard | null> {
    const card = await this.client.explainAt(this.documents, document, offset, { language: this.language });
    if (!card) return null;
    const corrected = await this.corrected(card);
    const { others, ...guessed } = card;
    const all = guessed.meaning === null ? others : [guessed as Definition, ...others];
    const rest = all.filter((other) => meaningKey(other) !== meaningKey(corrected));
    const [guess, correction] = [meaningKey(card), this.correctionOf(card)];
    return { ...corrected, others: rest, guess, chosen: correction?.to ?? guess, isOwn: !!correction?.own };
  }

  /** Every word and phrase of some sentences, hard or not. */
  async everyWordIn(sentences: Sentence[], run: Run): Promise<Explanation[]> {
    const options = { all: true, language: this.language, sentences: sentences.map(({ index }) => index) };
    const words = await this.client.explain(this.documents, options, run);
    return Promise.all(words.map((word) => this.corrected(word)));
  }

  lookUp(typed: string): Promise<Definition[]> {
    return this.client.lookUp(typed, { language: this.language });
  }

  find(typed: string): Promise<Explanation[]> {
    return this.client.findWord(this.documents, typed);
  }

  async toLearn(among: Sentence[], run: Run, known = this.reader.known): Promise<WordToLearn[]> {
    const options = { ...this.reader, known, sentences: among.map(({ index }) => index) };
    const words = await this.client.wordsToLearn(this.documents, options, run);
    return Promise.all(words.map((word) => this.corrected(word)));
  }

  private async explain(sentences: Sentence[]): Promise<void> {
    this.batch = undefined;
    sentences.sort((one, other) => one.index - other.index);
    const options = { ...this.reader, language: this.language, sentences: sentences.map(({ index }) => index) };
    const found = await this.client.explain(this.documents, options);
    const words = await Promise.all(found.map((word) => this.corrected(word)));
    for (const { index } of sentences) this.answered.set(index, []);
    for (const word of words) this.answered.get(sentenceAt(sentences, word)?.index ?? -1)?.push(word);
  }

  /** A text mostly keeps to one sense of a word, so a correction holds wherever the same guess has none of its own. */
  private correctionOf(word: Explanation): Correction | undefined {
    const fitting = this.corrections.filter(({ from }) => from === meaningKey(word));
    return fitting.find((own) => startsWith(own, word)) ?? fitting.at(0);
  }

  private async corrected<T extends Explanation>(word: T): Promise<T> {
    const correction = this.correctionOf(word);
    if (!correction) return word;
    if (!this.chosen.has(correction)) this.chosen.set(correction, this.definitionOf(correction));
    const definition = await this.chosen.get(correction);
    const chosen = definition ? { ...word, translation: undefined, ...definition } : word;
    if (!correction.own) return chosen;
    const { meaning, hint, translation, language } = correction.own;
    // The dictionary's translation may not be true of another meaning.
    const usual = meaning === chosen.meaning ? chosen.translation : undefined;
    return { ...chosen, meaning, hint: hint ?? null, translation: language === this.language ? translation : usual };
  }

  private async definitionOf({ document, offset, to }: Correction): Promise<Definition | undefined> {
    const card = await this.client.explainAt(this.documents, document, offset, { language: this.language });
    return card?.others.find((other) => meaningKey(other) === to);
  }
}

/** Undefined until the dictionary has loaded. */
export const GlossaryContext = createContext<Glossary | undefined>(undefined);
