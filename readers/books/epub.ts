// An e-book's running text and chapters, without its front and back matter.
import { type Archive, resolveLink } from "../archive";
import { decode } from "../decode";
import { assemble, type Block, ReadError, type Reading, sizeOf } from "../document";
import { decodeHtml, parsePage } from "../html/file";
import { withoutFurniture } from "../html/furniture";
import { applyRules, readRules, type StyleRules } from "../html/styleSheet";
import { walk } from "../html/walk";
import { parseXml } from "../parseXml";
import { child, descendants, elements, textOf, type XmlElement } from "../xml";
import { SHORTEST_CHAPTER } from "./chapters";
import { type Entry, readContents } from "./contents";

/** What a book may declare a part of itself to be, that is not its running text. */
const MATTER_TYPE =
  /\b(cover|(half)?titlepage|copyright-page|imprint|colophon|dedication|toc|loi|lot|landmarks|acknowledgments|other-credits|contributors|index|bibliography|glossary|(foot|end|rear)notes?|noteref|pagebreak)\b/;
const MATTER_TITLE =
  /^(cover|(half[- ]?)?title( page)?|(un)?copyright( page| notice)?|imprint|colophon|dedication|(table of )?contents|(list of )?(illustrations|figures|tables|plates)|acknowledge?ments?|about the (author|publisher|translator)s?|(also|books) by .*|praise for .*|index|bibliography|(foot|end)?notes|transcriber.s notes?|.*project gutenberg.*)[.:]?$/i;
/** Publishers name the files for what they hold, even those that the contents leave out. */
const MATTER_FILE =
  /(^|[^a-z])(cover|(half)?[-_]?title([-_]?page)?|copy(right)?([-_]?page)?|dedication|toc|contents|ack(nowledge?ments?)?|about[-_]?(the[-_]?)?(author|publisher)|also[-_]?by|praise|newsletter|colophon|imprint)\d*\.\w+$/;
/** In characters. A part with more prose than this, and than a tenth of the book, is text whatever its title says. */
const LONGEST_MATTER = 3000;

interface Section {
  title: string;
  blocks: Block[];
}

export async function readEpub(archive: Archive): Promise<Reading> {
  const root = descendants(parseXml(await archive.require("META-INF/container.xml")), "rootfile").at(0);
  const path = root?.attributes["full-path"] ?? "";
  const book = parseXml(await archive.require(path));
  const parts = readingOrder(book, path);
  await refuseProtected(archive, parts);

  const entries = await readContents(archive, book, path);
  const rules = await readStyles(archive, book, path);
  const sections: Section[] = [{ title: "", blocks: [] }];
  let missing = 0;
  for (const part of parts) {
    const bytes = await archive.read(part);
    if (!bytes) {
      missing += 1;
      continue;
    }
    const { body } = parsePage(decodeHtml(bytes), true);
    if (parts.length > 1 && MATTER_FILE.test(part) && body.textContent.length <= LONGEST_MATTER) continue;
    applyRules(body, rules);
    addPart(body, entries.length > 0 ? entries.filter((entry) => entry.part === part) : undefined, sections);
  }
  const title = textOf(descendants(child(book, "metadata"), "title").at(0)).trim();
  const warning = missing > 0 ? `is not whole: it lacks ${missing} of its ${parts.length} parts.` : undefined;
  return { ...bind(sections, title), warning };
}

function readingOrder(book: XmlElement, path: string): string[] {
  const links = new Map(elements(child(book, "manifest")).map(({ attributes }) => [attributes.id, attributes.href]));
  const shown = elements(child(book, "spine")).filter(({ attributes }) => attributes.linear !== "no");
  return [...new Set(shown.map(({ attributes }) => resolveLink(links.get(attributes.idref) ?? "?", path).part))];
}

async function readStyles(archive: Archive, book: XmlElement, path: string): Promise<StyleRules> {
  const rules: StyleRules = new Map();
  for (const { attributes } of elements(child(book, "manifest"))) {
    const bytes =
      attributes["media-type"] === "text/css" && (await archive.read(resolveLink(attributes.href ?? "", path).part));
    if (bytes) readRules(decode(bytes, "utf-8"), rules);
  }
  return rules;
}

/** Fonts are often scrambled in a book that anyone may read. */
async function refuseProtected(archive: Archive, parts: string[]): Promise<void> {
  const list = await archive.read("META-INF/encryption.xml");
  const scrambled = descendants(list && parseXml(list), "CipherReference");
  if (scrambled.some(({ attributes }) => parts.includes(resolveLink(attributes.URI ?? "", "").part))) {
    throw new ReadError("is copy-protected (DRM), so only the seller's own app can read it.");
  }
}

/** Adds one file's blocks, and starts a section at each entry. With no table of contents, each file is a section. */
function addPart(body: Element, entries: Entry[] | undefined, sections: Section[]): void {
  const waiting = new Map(entries?.map((entry) => [entry.id, entry]));
  // The entry that each piece of text falls under.
  const under = new Map<Node, Entry | undefined>();
  let current = waiting.get("");
  const visit = (node: Node, isMatter: boolean): void => {
    if (node.nodeType !== node.ELEMENT_NODE) return isMatter ? (node as Text).remove() : void under.set(node, current);
    const attribute = (name: string): string => (node as Element).getAttribute(name) ?? "";
    current = waiting.get(attribute("id") || attribute("name") || "#") ?? current;
    isMatter ||=
      MATTER_TYPE.test(`${attribute("epub:type")} ${attribute("role")}`) ||
      /pagen(um|o)|boilerplate/.test(attribute("class"));
    for (const inner of [...node.childNodes]) visit(inner, isMatter);
  };
  visit(body, false);

  const blocks = withoutFurniture(walk(body));
  if (!entries) sections.push({ title: blocks.find(({ kind }) => kind === "heading")?.text ?? "", blocks: [] });
  let last: Entry | undefined;
  for (const { kind, text, pieces } of blocks) {
    const entry = pieces.length > 0 ? under.get(pieces[pieces.length - 1].node) : last;
    if (entry && entry !== last) sections.push({ title: entry.title, blocks: [] });
    last = entry;
    // A book's preformatted text is verse or a letter more often than code, which the engine recognizes anyway.
    sections[sections.length - 1].blocks.push({ kind: kind === "code" ? "paragraph" : kind, text });
  }
}

function bind(sections: Section[], title: string): Reading {
  const prose = ({ blocks }: Section): number => sizeOf(blocks.filter(({ kind }) => kind === "paragraph"));
  const longest = Math.max(LONGEST_MATTER, sections.reduce((sum, section) => sum + prose(section), 0) / 10);
  const titled = sections.filter((section) => section.title && !MATTER_TITLE.test(section.title));
  // What comes before the first entry of the contents, and the title page that may be that entry.
  const isFront = (section: Section): boolean =>
    titled.length > 2 &&
    (section === sections[0] || (section === titled[0] && section.title === title)) &&
    prose(section) <= Math.min(LONGEST_MATTER, prose(titled[1]) / 2);
  const text = sections.filter(
    (section) => !isFront(section) && (!MATTER_TITLE.test(section.title) || prose(section) > longest),
  );
  const kept = text.some(prose) ? text : sections;
  const document = assemble(
    kept.flatMap(({ blocks }) => blocks),
    title,
  );
  const spans = document.blocks ?? [];
  let next = 0;
  const chapters = kept.flatMap((section) => {
    const [first, last] = [next, (next += section.blocks.length) - 1];
    const isChapter = section.title && !MATTER_TITLE.test(section.title) && prose(section) >= SHORTEST_CHAPTER;
    return isChapter ? [{ title: section.title, start: spans[first].start, end: spans[last].end }] : [];
  });
  return { document, chapters };
}
