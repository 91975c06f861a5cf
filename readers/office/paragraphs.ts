// What word processors have in common: runs of formatted text, gathered into paragraphs.
import { codePoint } from "dingbat-to-unicode";
import type { BlockKind } from "easygist";
import { addLook, findAsides, NO_LOOK, type SetBlock } from "../asides";
import type { Block } from "../document";
import { joinTerms } from "../formula";
import { couldBeHeading, endsSentence, flattenRaised } from "../typography";

/** Of a run or a paragraph. What is not set is inherited. */
export interface Format {
  kind?: BlockKind;
  bold?: boolean;
  italic?: boolean;
  centred?: boolean;
  /** In points. */
  size?: number;
  font?: string;
  raised?: boolean;
  hidden?: boolean;
  struck?: boolean;
}

const USUAL_POINTS = 11;
/** Some writers and programs make a list with no list style. */
const TYPED_BULLET = /^[•◦▪●‣·]\s+/;

/** By a style's built-in name, which is English whatever the program's language. */
const STYLE_KINDS: [RegExp, BlockKind][] = [
  [/^(heading \d+|title|subtitle)$/i, "heading"],
  [/caption|^(illustration|figure)$/i, "caption"],
  [/^(toc |contents \d|table of |index \d|bibliography)/i, "other"],
  [/^list (bullet|number)/i, "item"],
  [/\bcode\b|preformatted/i, "code"],
];

export function kindOfStyle(name: string): BlockKind | undefined {
  return STYLE_KINDS.find(([pattern]) => pattern.test(name))?.[1];
}

/** Each format overrides what it sets in those before it. */
export function cascade(...formats: Array<Format | undefined>): Format {
  const merged: Record<string, unknown> = {};
  for (const format of formats) {
    for (const key in format) merged[key] = format[key as keyof Format] ?? merged[key];
  }
  return merged;
}

/** Named formats, each of which may be based on another. */
export class Styles {
  private readonly own = new Map<string | undefined, { format: Format; parent?: string }>();
  private readonly resolved = new Map<string | undefined, Format>();

  add(name: string, format: Format, parent?: string): void {
    this.own.set(name, { format, parent });
  }

  get(name: string | undefined): Format | undefined {
    const style = this.own.get(name);
    if (style && !this.resolved.has(name)) {
      // This ends a circle of styles.
      this.resolved.set(name, style.format);
      this.resolved.set(name, cascade(this.get(style.parent), style.format));
    }
    return this.resolved.get(name);
  }
}

/** In the Symbol font "m" is μ, and the codes may be moved to the private-use area. */
export function inFont(text: string, font: string | undefined): string {
  if (!font || !/^(symbol|w(ing|eb)dings( \d)?)$/i.test(font)) return text;
  return text.replace(/[!-ÿ\uf020-\uf0ff]/g, (code) => codePoint(font, code.charCodeAt(0) & 0xff)?.string ?? code);
}

export class Paragraphs {
  private readonly blocks: SetBlock[] = [];
  private runs: Array<{ text: string; raised: boolean }> = [];
  private look = { ...NO_LOOK };
  private afterPicture = false;

  /** Hidden and struck-out text is not what the writer means to say. */
  add(text: string, format: Format): void {
    if (format.hidden || format.struck || !text) return;
    const { bold = false, italic = false, size = USUAL_POINTS, raised = false } = format;
    const last = this.runs.at(-1);
    if (raised && last?.raised) last.text += text;
    else this.runs.push({ text: inFont(text, format.font), raised });
    if (/[\p{L}\p{N}]/u.test(text)) addLook(this.look, { bold, italic, size, centred: true });
  }

  addFormula(text: string, format: Format): void {
    const before = this.runs.at(-1)?.text.slice(-1) ?? "";
    this.add(joinTerms([before, text]).slice(before.length), { ...format, font: "", raised: false });
  }

  addPicture(): void {
    this.afterPicture = true;
  }

  /** The blocks of a file that is set into this one. */
  addBlocks(blocks: Block[]): void {
    const plain = { bold: false, italic: false, centred: false, size: USUAL_POINTS, afterPicture: false };
    for (const { kind, text } of blocks) this.blocks.push({ ...plain, kind, text });
  }

  end({ kind, centred = false }: Format, inCell = false): void {
    const written = this.takeText();
    const text = written.replace(TYPED_BULLET, "");
    if (text !== written) kind ??= "item";
    const { look, afterPicture } = this;
    this.look = { ...NO_LOOK };
    if (!text) return;
    const isData = inCell && !endsSentence(text);
    kind ??= isData ? "other" : look.bold && couldBeHeading(text) ? "heading" : "paragraph";
    this.blocks.push({ ...look, kind, text, centred, afterPicture });
    this.afterPicture = false;
  }

  finish(): Block[] {
    this.end({});
    const asides = findAsides(this.blocks);
    return this.blocks.map((block) => ({ kind: asides.get(block) ?? block.kind, text: block.text }));
  }

  private takeText(): string {
    let before = "";
    const texts = this.runs.map(({ text, raised }, index, runs) => {
      const flat = raised
        ? flattenRaised(
            text,
            before,
            runs
              .slice(index + 1, index + 3)
              .map((run) => run.text)
              .join(""),
          )
        : text;
      before = (before + flat).slice(-8);
      // A note's mark may carry the space after it.
      return flat || (/\s$/.test(text) ? " " : "");
    });
    this.runs = [];
    return texts.join("").trim();
  }
}
