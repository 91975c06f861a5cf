// Finds the article among a page's blocks. Readability judges a skeleton of the page, so the page is never changed.
import { Readability } from "@mozilla/readability";
import { sizeOf } from "../document";
import { endsSentence } from "../typography";
import { ancestors, nameOf, withoutFurniture } from "./furniture";
import { isPlainText } from "./plainText";
import { type Box, type DomBlock, walk } from "./walk";

export interface Article {
  title: string;
  blocks: DomBlock[];
}

/** Less prose than two short sentences is not an article. */
const MIN_PROSE_CHARACTERS = 40;
/** A layout that holds this share of the article's prose is one of the article's own. */
const MAIN_LAYOUT_SHARE = 0.2;

const SIDE_MATTER =
  /author|about|card|teaser|more|recommend|popular|trending|footer|header|sidebar|widget|banner|\bcta\b|donat|support|contact|meta|note|promo|related|comment/;

/** Null for a page with no running text, such as a list of links or a form. `skeleton` is an empty page to work in. */
export function findArticle(page: Document, skeleton = page.implementation.createHTMLDocument()): Article | null {
  // An SVG or XML document has no body.
  const candidates = page.body ? withoutFurniture(walk(page.body)) : [];
  if (isPlainText(candidates)) return { title: page.title, blocks: candidates };

  const { title, chosen } = askReadability(candidates, page.title, skeleton);
  addMissedSections(candidates, chosen);
  if (sizeOf([...chosen].filter(isProse)) < MIN_PROSE_CHARACTERS) return null;

  // Readability sets the headline aside, and with it any heading that stood alone between sections.
  const start = candidates.findIndex((block) => chosen.has(block) && isProse(block));
  const headline = candidates
    .slice(0, start)
    .findLast((block) => block.box.element.localName === "h1" && !block.linked);
  const introducesChosen = (block: DomBlock, index: number): boolean =>
    block.kind === "heading" && index > start && chosen.has(candidates[index + 1]);
  const blocks = candidates.filter(
    (block, index) => chosen.has(block) || block === headline || introducesChosen(block, index),
  );
  // A page's title may add the site's name to the headline, or be the site's name alone.
  const isBetter = headline && (page.title.includes(headline.text) || headline.text.length > title.length);
  return { title: isBetter ? headline.text : title, blocks };
}

function isProse({ kind, text, linked }: DomBlock): boolean {
  return (
    (kind === "paragraph" || kind === "item") && linked < text.length / 2 && (text.length > 200 || endsSentence(text))
  );
}

function askReadability(
  blocks: DomBlock[],
  title: string,
  skeleton: Document,
): { title: string; chosen: Set<DomBlock> } {
  skeleton.title = title;
  const copies = new Map<Box, Element>();
  const copyOf = (box: Box): Element => {
    if (!box.parent) return skeleton.body;
    let copy = copies.get(box);
    if (!copy) {
      // Readability would take a custom element or a restyled span for inline text.
      const tag = box.element.localName;
      copy = skeleton.createElement(/^(span|a|form|body)$|\W/.test(tag) ? "div" : tag);
      for (const name of ["class", "id", "itemprop"]) {
        const value = box.element.getAttribute(name);
        if (value) copy.setAttribute(name, value);
      }
      copyOf(box.parent).append(copy);
      copies.set(box, copy);
    }
    return copy;
  };
  blocks.forEach(({ box, text, linked }, index) => {
    // The mark is an attribute because Readability starts again from serialized HTML when a pass finds too little.
    const mark = skeleton.createElement(box.blocks > 1 ? "p" : "span");
    mark.dataset.block = String(index);
    if (linked) mark.appendChild(skeleton.createElement("a")).append(text.slice(0, linked));
    mark.append(text.slice(linked));
    copyOf(box).append(mark);
  });

  const found = new Readability(skeleton, { keepClasses: true, serializer: (node) => node as Element }).parse();
  const marks = found?.content?.querySelectorAll<HTMLElement>("[data-block]") ?? [];
  return {
    title: found?.title ?? title,
    chosen: new Set([...marks].map((mark) => blocks[Number(mark.dataset.block)])),
  };
}

/**
 * Readability keeps one container and its siblings, so it loses sections of an article that advertisements have cut
 * up. They are known by being laid out as the chosen prose is.
 */
function addMissedSections(blocks: DomBlock[], chosen: Set<DomBlock>): void {
  const isTeaser = (index: number): boolean =>
    index > 0 && blocks[index - 1].linked > 0.9 * blocks[index - 1].text.length;
  const prose = blocks.filter((block, index) => isProse(block) && (chosen.has(block) || !isTeaser(index)));
  // A last paragraph that links elsewhere is a closing note, and Readability was right to leave it.
  if (prose.at(-1)?.linked) prose.pop();
  const scopes = new Map<Box, number>();
  const layouts = new Map<string, DomBlock[]>();
  for (const block of prose) {
    const layout = layoutOf(block.box, scopes);
    if (!layouts.has(layout)) layouts.set(layout, []);
    layouts.get(layout)?.push(block);
  }
  const enough = MAIN_LAYOUT_SHARE * sizeOf(prose.filter((block) => chosen.has(block)));
  for (const alike of layouts.values()) {
    if (sizeOf(alike.filter((block) => chosen.has(block))) > enough) for (const block of alike) chosen.add(block);
  }
}

/** The path to a box. Inside an article, plain wrappers do not count. Elsewhere they do, and so do their classes. */
function layoutOf(box: Box, scopes: Map<Box, number>): string {
  const path = [...ancestors(box)];
  const depth = path.findIndex(({ element }) => element.matches("article, main"));
  if (depth < 0) {
    return path
      .map(
        ({ element }) =>
          `${element.localName}.${element.getAttribute("class")?.trim().split(/\s/, 1)[0].replace(/\d+/g, "")}`,
      )
      .join();
  }
  if (!scopes.has(path[depth])) scopes.set(path[depth], scopes.size);
  const tags = path.slice(0, depth).map(({ element }) => SIDE_MATTER.exec(nameOf(element))?.[0] ?? element.localName);
  return [scopes.get(path[depth]), ...tags.filter((tag) => tag !== "div" && tag !== "section")].join();
}
