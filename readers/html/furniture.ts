// What surrounds a text and is no part of it: menus, notices, advertisements, captions.
import { findAsides } from "../asides";
import { isLive } from "./appearance";
import type { Box, DomBlock } from "./walk";

const TAGS = new Set(["nav", "aside", "footer", "menu", "button", "label"]);
const ROLES =
  /^(navigation|menu|menubar|toolbar|tablist|search|complementary|contentinfo|alert|status|tooltip|doc-(endnotes|bibliography|toc))$/;
const REFERENCE_CLASS = /(^|\s)(references|reflist|refbegin|footnotes|navbox|hatnote|infobox)(\s|$)/;
/** Words in class names and ids. Any of them may also turn up on the article itself, so they are only suspects. */
const SUSPECT_NAME =
  /\b(ads?|advert\w*|promo|sponsored|newsletter|subscribe|signup|related|recirc\w*|share|sharing|comments?|breadcrumbs?|toc|byline|bio|disclaimer|copyright|pull ?quote|caption|credits?|cutline|notice|popup|modal)\b/;
const CONSENT_NAME = /cookie|consent|gdpr|onetrust|didomi|\bcmp\b/;
const CONSENT_TEXT =
  /\b(we|this (web)?site|our (web)?site|our partners)\b[^.]{0,60}\b(uses?|stores?|sets?)\b[^.]{0,60}\b(cookies|your device|personal data)|\b(accept|reject|allow|manage)( all)? cookies|your (consent|privacy)/i;
const ARTICLE = "main, article, [role=main], [itemprop=articleBody]";

/** A suspect that covers more than this share of the page, and more than a few lines, is the text itself. */
const MAX_SUSPECT_SHARE = 1 / 3;
const FEW_LINES = 400;

export function* ancestors(box: Box | null): Generator<Box> {
  for (; box; box = box.parent) yield box;
}

export function withoutFurniture(blocks: DomBlock[]): DomBlock[] {
  const boxes = new Set<Box>();
  for (const block of blocks) {
    for (let box = block.box; box.parent && !boxes.has(box); box = box.parent) boxes.add(box);
  }
  const furniture = new Set<Box>();
  const suspects = new Map<Box, string>();
  for (const box of boxes) {
    const name = nameOf(box.element);
    const suspicion = SUSPECT_NAME.exec(name)?.[0] ?? suspectLayout(box);
    if (isDeclaredFurniture(box.element) || isConsentNotice(box, name)) furniture.add(box);
    else if (suspicion) suspects.set(box, suspicion);
  }
  const isClear = (block: DomBlock): boolean => ![...ancestors(block.box)].some((box) => furniture.has(box));
  const asides = findAsides(blocks.filter(isClear));
  const rest = blocks.filter(
    (block) => block.kind !== "caption" && !asides.has(block) && isClear(block) && !isStrayConsentText(block),
  );

  let total = 0;
  const covered = new Map<string | undefined, number>();
  for (const { box, text } of rest) {
    total += text.length;
    for (const suspicion of new Set([...ancestors(box)].map((outer) => suspects.get(outer)))) {
      covered.set(suspicion, (covered.get(suspicion) ?? 0) + text.length);
    }
  }
  for (const [box, suspicion] of suspects) {
    const size = covered.get(suspicion) ?? 0;
    if (size < total && size <= Math.max(FEW_LINES, total * MAX_SUSPECT_SHARE)) furniture.add(box);
  }
  return rest.filter(isClear);
}

/** Class names and id as lower-case words. */
export function nameOf(element: Element): string {
  return `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .replace(/[-_]+/g, " ")
    .toLowerCase();
}

function isDialog(element: Element): boolean {
  return (
    element.localName === "dialog" ||
    /dialog$/.test(element.getAttribute("role") ?? "") ||
    element.getAttribute("aria-modal") === "true"
  );
}

function isDeclaredFurniture(element: Element): boolean {
  return (
    TAGS.has(element.localName) ||
    ROLES.test(element.getAttribute("role") ?? "") ||
    REFERENCE_CLASS.test(element.getAttribute("class") ?? "") ||
    // Some sites open each story in a dialog over their front page.
    (isDialog(element) && !element.querySelector(ARTICLE))
  );
}

/** Its words must give it away as well as its name or its buttons: a recipe may have the class "tag-cookies". */
function isConsentNotice({ element, characters }: Box, name: string): boolean {
  const isNamed = CONSENT_NAME.test(name) || isDialog(element);
  if (!isNamed && !(characters < 3 * FEW_LINES && element.querySelector(":scope > button, :scope > * > button"))) {
    return false;
  }
  if (element.matches(ARTICLE) || (!isDialog(element) && element.querySelector(`${ARTICLE}, h1`))) return false;
  return CONSENT_TEXT.test(element.textContent) || (isNamed && /cookie.?(banner|notice|bar|consent)/.test(name));
}

/** On a page that says where its article is, talk of cookies anywhere else is a notice. */
function isStrayConsentText({ text, box }: DomBlock): boolean {
  if (!CONSENT_TEXT.test(text) || [...ancestors(box)].some(({ element }) => element.matches(ARTICLE))) return false;
  return !!box.element.ownerDocument.querySelector(ARTICLE);
}

function suspectLayout({ element, pictures, blocks, characters }: Box): string | undefined {
  if (element.localName === "div" && pictures > 0 && blocks <= 2 && characters < 250) return "under a picture";
  // On a live page, a highlight in folded text could not be seen.
  return isLive(element) && element.matches("details:not([open])") ? "folded" : undefined;
}
