// An e-book's table of contents: EPUB 3's navigation page, or EPUB 2's NCX.
import { type Archive, resolveLink } from "../archive";
import { decodeHtml, parsePage } from "../html/file";
import { parseXml } from "../parseXml";
import { child, elements, textOf, type XmlElement } from "../xml";

export interface Entry {
  title: string;
  part: string;
  /** Empty for the start of the part. */
  id: string;
}

interface Branch {
  title: string;
  link?: string | null;
  branches: Branch[];
}

/** An entry that holds chapters, and not sections of one. */
const HOLDS_CHAPTERS = /^(part|book|volume|unit|act)\b/i;
const CHAPTER = /^(chapter\b|[IVX]+\b|\d+\b(?!\.\d))/i;

/** The entries at the level of chapters. */
export async function readContents(archive: Archive, book: XmlElement, path: string): Promise<Entry[]> {
  const items = elements(child(book, "manifest")).map(({ attributes }) => attributes);
  const navigation = items.find((item) => /\bnav\b/.test(item.properties ?? ""));
  const item = navigation ?? items.find((item) => item["media-type"] === "application/x-dtbncx+xml");
  const part = item?.href && resolveLink(item.href, path).part;
  const bytes = await archive.read(part);
  if (!part || !bytes) return [];
  const branches = navigation ? fromNavigation(decodeHtml(bytes)) : fromNcx(child(parseXml(bytes), "navMap"));
  return chaptersIn(branches).flatMap(({ title, link }) =>
    link ? [{ title: title.replace(/\s+/g, " ").trim(), ...resolveLink(link, part) }] : [],
  );
}

function chaptersIn(branches: Branch[]): Branch[] {
  return branches.flatMap((branch) => {
    const title = branch.title.trim();
    const isTitle = !CHAPTER.test(title) && branch.branches.some((inner) => CHAPTER.test(inner.title.trim()));
    const holdsChapters = branches.length === 1 || isTitle || HOLDS_CHAPTERS.test(title);
    return [branch, ...(holdsChapters ? chaptersIn(branch.branches) : [])];
  });
}

function fromNcx(parent: XmlElement | undefined): Branch[] {
  return elements(parent, "navPoint").map((point) => ({
    title: textOf(child(point, "navLabel")),
    link: child(point, "content")?.attributes.src,
    branches: fromNcx(point),
  }));
}

function fromNavigation(html: string): Branch[] {
  const lists = [...parsePage(html, true).querySelectorAll("nav")];
  const branchesOf = (parent: Element | undefined): Branch[] =>
    [...(parent?.querySelector("ol, ul")?.children ?? [])].map((item) => ({
      title: item.firstElementChild?.textContent ?? "",
      link: item.firstElementChild?.getAttribute("href"),
      branches: branchesOf(item),
    }));
  return branchesOf(lists.find((list) => list.getAttribute("epub:type")?.includes("toc")) ?? lists.at(0));
}
