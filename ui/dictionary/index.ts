// Short definitions, on the device. build.mjs makes the two files and describes their layout.

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb" | "other";

export interface Definition {
  english?: string;
  chinese?: string;
}

/** Set by the build. The single file has no room for Chinese. */
declare const SINGLE_FILE: boolean;

export const HAS_CHINESE = !SINGLE_FILE;

const CODES: Record<PartOfSpeech, string> = { noun: "n", verb: "v", adjective: "a", adverb: "r", other: "o" };

class Table {
  private text?: Promise<string>;

  constructor(private readonly url: URL) {}

  async find(headwords: string[], partOfSpeech: PartOfSpeech): Promise<string | undefined> {
    const text = await (this.text ??= this.load());
    for (const headword of headwords) {
      const start = text.indexOf(`\n${headword}\t`) + 1;
      if (start === 0) continue;
      const senses = text.slice(start, text.indexOf("\n", start)).split("\t").slice(1);
      // A noun used as an adjective, or a tagger's slip, is better served by the commonest sense than by none.
      return (senses.find((sense) => sense[0] === CODES[partOfSpeech]) ?? senses[0]).slice(1);
    }
    return undefined;
  }

  private async load(): Promise<string> {
    try {
      const { ok, status, body } = await fetch(this.url);
      if (!ok || !body) throw new Error(`Status ${status}`);
      return await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
    } catch (cause) {
      this.text = undefined;
      throw new Error("The dictionary did not load. Go online and try again.", { cause });
    }
  }
}

const englishTable = new Table(new URL("./data/english.dict", import.meta.url));
const chineseTable = SINGLE_FILE ? undefined : new Table(new URL("./data/chinese.dict", import.meta.url));

/** The ways a dictionary may spell the lemma, likeliest first. */
function headwordsFor(lemma: string): string[] {
  const word = lemma.trim().toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'");
  const plain = word.normalize("NFKD").replace(/\p{M}/gu, "");
  return [...new Set([word, plain, plain.replaceAll("-", ""), plain.replace(/\.$/, ""), `${plain}.`])];
}

/** A language is left out where it has no entry. Rejects if a dictionary cannot be loaded, and tries again next time. */
export async function define(
  lemma: string,
  partOfSpeech: PartOfSpeech,
  options: { chinese?: boolean } = {},
): Promise<Definition> {
  const headwords = headwordsFor(lemma);
  const [english, chinese] = await Promise.all([
    englishTable.find(headwords, partOfSpeech),
    options.chinese ? chineseTable?.find(headwords, partOfSpeech) : undefined,
  ]);
  return { ...(english && { english }), ...(chinese && { chinese }) };
}
