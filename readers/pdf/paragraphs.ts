// From columns of lines to paragraphs, headings, list items and captions.
import type { BlockKind } from "easygist";
import { findAsides, LONGEST_ASIDE, type SetBlock } from "../asides";
import { type Block, sizeOf } from "../document";
import { commonest, couldBeHeading, endsSentence } from "../typography";
import { DOUBTFUL_JOINT } from "./dropCaps";
import { ITALIC, type Line, MONOSPACE, type Picture, usualSize } from "./lines";

/** Word draws its bullets from the private-use area. */
const BULLET = /^[•◦▪■●○‣∙·►▶➢➤✓✔\ue000-\uf8ff]\s*/;
const MARKER = /^([-–*]|\(?(\d{1,2}|[a-z])[.)])\s/;
const CAPTION = /^(fig(ure|\.)?|table|chart|photo|source)\s*([\dIVX]+(\.\d+)?\s*[.:|–—](?!\d)|:)/i;

const MOST_NOTE_LINES = 10;

export interface Column {
  lines: Line[];
  /** Those of its whole page. */
  pictures: Picture[];
  /** The usual size of type on its page. */
  pageSize: number;
}

/** A line, with what its place in its column says about it. */
interface Placed extends Line {
  /** From the line above. Undefined at the top of a column. */
  drop?: number;
  indent: number;
  /** The room left at its end. */
  slack: number;
  underPicture: boolean;
  /** Only a few lines of its column follow it, and a gap parts them from the rest. */
  isAtFoot: boolean;
  pageSize: number;
}

interface Style {
  size: number;
  font?: string;
  /** From one baseline to the next, in ems. */
  leading: number;
}

/** What the blocks before one say about its small print. */
interface Setting {
  /** No paragraph of the body has come yet, so it may be a masthead. */
  beforeBody: boolean;
  /** It follows a heading, as in a box of key points. */
  inBox: boolean;
}

export function toBlocks(columns: Column[], bodySize: number): Block[] {
  const lines = columns.flatMap(place);
  const bodyLines = lines.filter((line) => isSameSize(line.size, bodySize));
  const body: Style = {
    size: bodySize,
    font: commonest(bodyLines.map((line) => [line.font, line.font ? line.text.length : 0])),
    leading: usualLeading(bodyLines),
  };
  const groups: Placed[][] = [];
  lines.forEach((line, index) => {
    const group = groups.at(-1);
    if (group && !startsBlock(line, group, lines.at(index + 1), body)) group.push(line);
    else groups.push([line]);
  });

  const blocks: SetBlock[] = [];
  let unfinished: { block: Block; size: number } | undefined;
  const setting: Setting = { beforeBody: true, inBox: false };
  for (const group of groups) {
    const text = joinLines(group.map((line) => line.text));
    const size = usualSize(group);
    const kind = kindOf(text, group, body, setting);
    setting.beforeBody &&= kind !== "paragraph" || size < 0.92 * bodySize;
    setting.inBox = kind === "heading" || (setting.inBox && size < 0.92 * bodySize && kind !== "other");
    // The picture is not shown, so words that only label it would say nothing.
    if (kind === "caption" && !CAPTION.test(text) && !endsSentence(text)) continue;
    // A sentence may go on past a footnote, a figure or the end of a column.
    if (
      unfinished &&
      kind === "paragraph" &&
      isSameSize(size, unfinished.size) &&
      resumes(group[0], unfinished.block)
    ) {
      unfinished.block.text = joinLines([unfinished.block.text, text]);
    } else {
      const italic = group.every((line) => line.font.endsWith(ITALIC));
      // Small print and pictures have been judged already, with the page at hand.
      const look = { italic, size: bodySize, bold: false, centred: false, afterPicture: false };
      const block: SetBlock = { ...look, kind, text: text.replace(BULLET, "") };
      if (block.text) blocks.push(block);
      if (kind === "heading") unfinished = undefined;
      else if ((kind === "paragraph" || kind === "item") && size > 0.94 * (unfinished?.size ?? 0))
        unfinished = { block, size };
      if (unfinished?.block !== block) continue;
    }
    if (unfinished && (endsSentence(text) || !isFull(group[group.length - 1], ""))) unfinished = undefined;
  }
  const notes = findAsides(blocks);
  return blocks.map((block) => ({ kind: notes.get(block) ?? block.kind, text: block.text }));
}

function place({ lines: column, pictures, pageSize }: Column): Placed[] {
  const left = column.reduce((least, line) => Math.min(least, line.left), Infinity);
  const foot = column.findIndex(
    (line, index) =>
      line.isNote &&
      index > 0 &&
      index >= column.length - MOST_NOTE_LINES &&
      line.baseline - column[index - 1].baseline > 1.6 * line.size,
  );
  return column.map((line, index) => {
    // Measured against its neighbours, since an abstract or a quotation is narrower than its column.
    const near = column.slice(Math.max(0, index - 3), index + 4).filter((other) => isSameSize(other.size, line.size));
    return {
      ...line,
      drop: index > 0 ? line.baseline - column[index - 1].baseline : undefined,
      pageSize,
      isAtFoot: foot > 0 && index >= foot,
      indent: line.left - left,
      underPicture: pictures.some((picture) => isUnder(line, picture)),
      slack: Math.max(...near.map((other) => other.right)) - line.right,
    };
  });
}

/** Measured where a sentence runs on, so that a text of one-line paragraphs does not pass for double spacing. */
function usualLeading(lines: Placed[]): number {
  const drops = lines.flatMap(({ drop, size, text }): [number, number][] =>
    drop ? [[Math.round((20 * drop) / size) / 20, /^\p{Ll}/u.test(text) ? 1 : 0]] : [],
  );
  return commonest([[1.3, 0.5], ...drops]) ?? 1.3;
}

function isSameSize(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.06 * b;
}

/** Whether the line ended because the next word did not fit. */
function isFull(line: Placed, next: string): boolean {
  const word = next ? next.split(" ", 1)[0].length : 14;
  return line.slack < (0.55 * word + 1.5) * line.size;
}

function startsBlock(line: Placed, group: Placed[], next: Placed | undefined, body: Style): boolean {
  const last = group[group.length - 1];
  // A line that is mostly small capitals, or a term in other type, takes their size.
  const isMixed = !(line.font && last.font) && Math.abs(line.size / last.size - 1) < 0.25 && line.drop !== undefined;
  const mayGoOn = isSameSize(line.size, last.size) || (isMixed && !endsSentence(last.text) && isFull(last, line.text));
  if (!mayGoOn || BULLET.test(line.text) || isFootnote([line]) || (line.drop === undefined && isFootnote(group)))
    return true;
  if (
    line.drop === undefined &&
    (isUnderPicture(group, body) || (line.font && last.font && line.font !== last.font && /^\p{Lu}/u.test(line.text)))
  )
    return true;
  if (line.drop !== undefined && line.drop > (body.leading + 0.25) * Math.max(line.size, last.size)) return true;
  const runsOn = /^\p{Ll}/u.test(line.text) && !MARKER.test(line.text);
  if (runsOn && !endsSentence(last.text)) return line.drop === undefined && CAPTION.test(group[0].text);
  if (line.tabular !== last.tabular) return true;
  // A large heading wraps where its designer likes.
  if (line.size > 1.15 * body.size) return line.drop === undefined || line.font !== last.font;
  if (!isFull(last, line.text)) return true;
  if (group.length <= 2 && isEmphasized(group, body) && line.font === body.font && couldBeHeading(last.text))
    return true;
  if (!endsSentence(last.text) && !last.text.endsWith(":")) return line.drop === undefined && CAPTION.test(line.text);

  const isIndented = line.indent - (line.drop === undefined ? 0 : last.indent) > 0.6 * line.size;
  const hangs = BULLET.test(last.text) || MARKER.test(last.text) || (next?.drop && next.indent >= line.indent - 1);
  const leavesList = group.length > 1 && last.indent - line.indent > 0.6 * line.size;
  const changesFont = isEmphasized([line], body) && last.font === body.font;
  return (isIndented && !hangs) || leavesList || changesFont || MARKER.test(line.text) || CAPTION.test(line.text);
}

/** Verses and numbered clauses have raised numbers too, but do not stand at the foot of a page. */
function isFootnote([first]: Placed[]): boolean {
  return !!first.isNote && first.isAtFoot;
}

function isEmphasized(lines: Placed[], body: Style): boolean {
  return lines.every((line) => line.font && line.font !== body.font);
}

function resumes(line: Placed, block: Block): boolean {
  return (
    /^\p{Ll}/u.test(line.text) ||
    (line.indent < 0.6 * line.size && /\b(the|of|an?|in|to|and|by)$|[,-]$/.test(block.text.slice(-8)))
  );
}

/** Whether the lines are a caption with no label: they are set apart by their type or their place. */
function isUnderPicture(lines: Placed[], body: Style): boolean {
  const [first, last] = [lines[0], lines[lines.length - 1]];
  if (!first.underPicture || first.size > 1.02 * body.size || BULLET.test(first.text) || sizeOf(lines) > LONGEST_ASIDE)
    return false;
  const isInset = lines.every((line) => line.indent > line.size) && (lines.length > 1 || !endsSentence(last.text));
  return first.size < 0.95 * body.size || isEmphasized(lines, body) || isInset;
}

function kindOf(text: string, lines: Placed[], body: Style, { beforeBody, inBox }: Setting): BlockKind {
  const size = usualSize(lines);
  if (CAPTION.test(text) || isUnderPicture(lines, body)) return "caption";
  if (isFootnote(lines)) return "other";
  if (!/\p{L}{2}/u.test(text) || lines.filter((line) => line.tabular).length > lines.length / 2) return "other";
  if (body.font !== MONOSPACE && lines.every((line) => line.font === MONOSPACE)) return "code";
  if (BULLET.test(text)) return "item";
  // Small print is a footnote, a label or a masthead, unless it reads like an abstract, a quotation or a box's text.
  const isLabel =
    text.length < 200 && (!endsSentence(text) || (size < 0.85 * Math.min(body.size, lines[0].pageSize) && !inBox));
  const isMasthead = beforeBody && text.length < 300 && isEmphasized(lines, body);
  if (size < 0.92 * body.size && (/^[\d*∗†]/.test(text) || isLabel || isMasthead)) return "other";
  const standsOut = size > 1.08 * body.size || isEmphasized(lines, body) || text === text.toUpperCase();
  if ((standsOut && couldBeHeading(text)) || (size > 1.3 * body.size && !endsSentence(text))) return "heading";
  return MARKER.test(text) ? "item" : "paragraph";
}

/** A break after a hyphen is kept, for the lexicon to tell "bar-rier" from "well-known". */
function joinLines(lines: string[]): string {
  return lines
    .join("\n")
    .replaceAll("\u00ad\n", "")
    .replace(/(?<=\S[–—])\n/g, "")
    .replaceAll("‐\n", "-\n")
    .replace(/(?<!\p{L}-)\n/gu, " ")
    .replaceAll(DOUBTFUL_JOINT, "\n");
}

function isUnder({ left, right, baseline, size }: Line, picture: Picture): boolean {
  const gap = baseline - picture.bottom;
  return gap > 0 && gap < 3.5 * size && left < picture.right && right > picture.left;
}
