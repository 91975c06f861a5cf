// OpenDocument text, as LibreOffice saves it, with tracked changes accepted.
import { type Archive, LOCKED, resolveLink } from "../archive";
import { type Block, ReadError } from "../document";
import { FORMULA, readMathMl } from "../formula";
import { parseXml } from "../parseXml";
import { child, descendants, elements, textOf, type XmlElement } from "../xml";
import { cascade, type Format, kindOfStyle, Paragraphs, Styles } from "./paragraphs";

const CHARACTERS = new Map(Object.entries({ s: " ", tab: " ", "line-break": "\n" }));
/** Deleted text, notes, comments, pronunciation guides, pictures' descriptions, and what the program generates. */
const LEFT_OUT =
  /^(tracked-changes|note|annotation|ruby-text|title|desc|number|forms|hidden-text|script|table-of-content|bibliography|.*-index)$/;

export async function readOdt(archive: Archive): Promise<Block[]> {
  const manifest = await archive.read("META-INF/manifest.xml");
  const parts = elements(manifest && parseXml(manifest));
  if (parts.some((part) => child(part, "encryption-data"))) throw new ReadError(LOCKED);

  const formulas = new Map<string, string>();
  for (const { attributes } of parts) {
    if (!attributes["media-type"]?.endsWith(".formula")) continue;
    const { part } = resolveLink(`${attributes["full-path"]}content.xml`, "");
    formulas.set(part, readMathMl(parseXml(await archive.require(part))));
  }
  const reader = new BodyReader(formulas);
  const styles = await archive.read("styles.xml");
  reader.addStyles(child(styles && parseXml(styles), "styles"));
  parseXml(await archive.require("content.xml"), (element, parent) => {
    if (element.name === "automatic-styles") reader.addStyles(element);
    if (parent.name === "text") reader.block(element, {}, false);
    return parent.name === "text";
  });
  return reader.paragraphs.finish();
}

function formatOf(style: XmlElement): Format {
  const settings = {
    ...child(style, "paragraph-properties")?.attributes,
    ...child(style, "text-properties")?.attributes,
  };
  const is = (name: string, pattern: RegExp): boolean | undefined =>
    settings[name] === undefined ? undefined : pattern.test(settings[name]);
  return {
    kind: kindOfStyle(style.attributes.name?.replaceAll("_20_", " ") ?? ""),
    bold: is("font-weight", /bold|[6-9]00/),
    italic: is("font-style", /italic|oblique/),
    centred: is("text-align", /center/),
    size: is("font-size", /pt$/) ? parseFloat(settings["font-size"] ?? "") : undefined,
    font: settings["font-name"]?.replace(/(?<=\p{L})\d$/u, ""),
    raised: is("text-position", /^(super|[1-9])/),
    hidden: is("display", /none/),
    struck: is("text-line-through-style", /^(?!none)/),
  };
}

class BodyReader {
  readonly paragraphs = new Paragraphs();
  private readonly styles = new Styles();
  private defaults: Format = {};
  /** Text boxes wait for the end of the paragraph that they are anchored in. */
  private readonly boxes: XmlElement[] = [];

  constructor(private readonly formulas: Map<string, string>) {}

  addStyles(styles: XmlElement | undefined): void {
    for (const style of elements(styles)) {
      const { family, name, "parent-style-name": parent } = style.attributes;
      if (style.name === "default-style" && family === "paragraph") this.defaults = formatOf(style);
      else if (style.name === "style") this.styles.add(`${family} ${name}`, formatOf(style), `${family} ${parent}`);
    }
  }

  block(element: XmlElement, outer: Format, inCell: boolean): void {
    const { name, attributes } = element;
    if (name === "p" || name === "h") {
      const style = this.styles.get(`paragraph ${attributes["style-name"]}`);
      const format = cascade(this.defaults, outer, style, name === "h" ? { kind: "heading" } : {});
      this.runs(element, format);
      this.paragraphs.end(format, inCell);
      for (const box of this.boxes.splice(0)) this.block(box, {}, false);
    } else if (!LEFT_OUT.test(name) && attributes.display !== "none") {
      const format: Format = name === "list" ? { kind: "item" } : outer;
      for (const inner of elements(element)) this.block(inner, format, inCell || name === "table-cell");
    }
  }

  private runs(parent: XmlElement, format: Format): void {
    for (const node of parent.children) {
      if (typeof node === "string") this.paragraphs.add(node.replace(/[ \t\r\n]+/g, " "), format);
      else this.inline(node, parent, format);
    }
  }

  private inline(element: XmlElement, parent: XmlElement, format: Format): void {
    const { name, attributes } = element;
    const character = CHARACTERS.get(name);
    if (character) this.paragraphs.add(character, format);
    else if (name === "image") this.paragraphs.addPicture();
    else if (name === "object") this.paragraphs.addFormula(this.formula(element), format);
    else if (name === "text-box" || name === "p") this.boxes.push(element);
    // Inside a frame "title" describes a picture. In a paragraph it is a field, which shows the document's title.
    else if (name === "title" && parent.name !== "frame") this.paragraphs.add(textOf(element), format);
    else if (!LEFT_OUT.test(name)) {
      this.runs(element, cascade(format, this.styles.get(`text ${attributes["style-name"]}`)));
    }
  }

  /** Empty for any other object, such as a chart. */
  private formula(object: XmlElement): string {
    const [inside] = descendants(object, "math");
    if (inside) return readMathMl(inside) || FORMULA;
    return this.formulas.get(resolveLink(`${object.attributes.href?.replace(/\/$/, "")}/content.xml`, "").part) ?? "";
  }
}
