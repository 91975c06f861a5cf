// Word's main text, with tracked changes accepted. Headers, footers, notes and comments are other parts of the file.
import { type Archive, resolveLink } from "../archive";
import type { Block } from "../document";
import { FORMULA, readOfficeMath } from "../formula";
import { parseXml } from "../parseXml";
import { child, descendants, elements, textOf, type XmlElement } from "../xml";
import { cascade, type Format, kindOfStyle, Paragraphs, Styles } from "./paragraphs";

/** Word for the web numbers the main part. */
export const MAIN_PART = /^word\/document\d*\.xml$/;
const STYLES_PART = /^word\/styles\d*\.xml$/;

const CHARACTERS = new Map(Object.entries({ tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Properties, tracked deletions, pronunciation guides, and the copy of a text box that is kept for old versions. */
const LEFT_OUT = new Set(["pPr", "rPr", "del", "moveFrom", "rt", "Fallback"]);

/** `readInset` reads a file that is set into this one whole, as programs that export to Word often do. */
export async function readDocx(
  archive: Archive,
  readInset: (name: string, bytes: Uint8Array) => Promise<Block[]>,
): Promise<Block[]> {
  const main = archive.find(MAIN_PART) ?? "";
  const [styles, links] = await Promise.all(
    [archive.find(STYLES_PART), `${main.replace("/", "/_rels/")}.rels`].map(async (name) => {
      const bytes = await archive.read(name);
      return bytes && parseXml(bytes);
    }),
  );
  const insets = new Map<string | undefined, Block[]>();
  for (const { attributes } of elements(links)) {
    if (!attributes.Type?.endsWith("/aFChunk")) continue;
    const { part } = resolveLink(attributes.Target ?? "", main);
    insets.set(attributes.Id, await readInset(part, await archive.require(part)));
  }
  const reader = new BodyReader(styles, insets);
  parseXml(await archive.require(main), (element, parent) => {
    if (parent.name === "body") reader.block(element, false);
    return parent.name === "body";
  });
  return reader.paragraphs.finish();
}

function setting(properties: XmlElement | undefined, name: string): string | undefined {
  const element = child(properties, name);
  return element && (element.attributes.val ?? "");
}

function runFormat(properties: XmlElement | undefined): Format | undefined {
  if (!properties) return undefined;
  const is = (name: string, test = (value: string) => !["0", "false", "off"].includes(value)): boolean | undefined => {
    const value = setting(properties, name);
    return value === undefined ? undefined : test(value);
  };
  return {
    bold: is("b"),
    italic: is("i"),
    size: Number(setting(properties, "sz")) / 2 || undefined,
    font: child(properties, "rFonts")?.attributes.ascii,
    raised: is("vertAlign", (value) => value === "superscript"),
    hidden: is("vanish"),
    struck: is("dstrike") || is("strike"),
  };
}

function paragraphFormat(properties: XmlElement | undefined): Format {
  // Outline level 9 is body text, and list 0 is no list.
  const isItem = Number(setting(child(properties, "numPr"), "numId")) > 0;
  const kind = Number(setting(properties, "outlineLvl")) < 9 ? "heading" : isItem ? "item" : undefined;
  const alignment = setting(properties, "jc");
  return { kind, centred: alignment === undefined ? undefined : alignment === "center" };
}

class BodyReader {
  readonly paragraphs = new Paragraphs();
  private readonly styles = new Styles();
  private readonly defaults?: Format;
  private readonly defaultStyle?: string;
  /** Text boxes wait for the end of the paragraph that they are anchored in. */
  private readonly boxes: XmlElement[] = [];

  constructor(
    styles: XmlElement | undefined,
    private readonly insets: Map<string | undefined, Block[]>,
  ) {
    this.defaults = runFormat(descendants(child(styles, "docDefaults"), "rPr").at(0));
    for (const style of elements(styles, "style")) {
      const name = setting(style, "name") ?? "";
      const { styleId = name, type, default: isDefault } = style.attributes;
      const kind = type === "character" ? undefined : kindOfStyle(name);
      const format = cascade(runFormat(child(style, "rPr")), paragraphFormat(child(style, "pPr")), { kind });
      this.styles.add(styleId, format, setting(style, "basedOn"));
      if (type === "paragraph" && isDefault === "1") this.defaultStyle = styleId;
    }
  }

  block(element: XmlElement, inCell: boolean): void {
    if (element.name === "p") this.paragraph(element, inCell);
    else if (element.name === "altChunk") this.paragraphs.addBlocks(this.insets.get(element.attributes.id) ?? []);
    else if (!isLeftOut(element)) {
      for (const inner of elements(element)) this.block(inner, inCell || element.name === "tc");
      if (element.name === "tc") this.paragraphs.end({}, true);
    }
  }

  private paragraph(paragraph: XmlElement, inCell: boolean): void {
    const properties = child(paragraph, "pPr");
    const style = this.styles.get(setting(properties, "pStyle") ?? this.defaultStyle);
    const format = cascade(this.defaults, style, paragraphFormat(properties), { kind: style?.kind });
    this.runs(paragraph, format);

    const mark = child(properties, "rPr");
    const isDropCap = /drop|margin/.test(child(properties, "framePr")?.attributes.dropCap ?? "");
    if (isDropCap || child(mark, "del") || child(mark, "moveFrom") || runFormat(mark)?.hidden) return;
    this.paragraphs.end(format, inCell);
    for (const box of this.boxes.splice(0)) this.block(box, false);
  }

  private runs(parent: XmlElement, outer: Format): void {
    const own = child(parent, "rPr");
    const format = own ? cascade(outer, this.styles.get(setting(own, "rStyle")), runFormat(own)) : outer;
    for (const element of elements(parent)) {
      const { name, attributes } = element;
      const character = CHARACTERS.get(name);
      if (name === "t") this.paragraphs.add(textOf(element), format);
      else if (character) this.paragraphs.add(character, format);
      else if (name === "sym") {
        const symbol = String.fromCharCode(parseInt(attributes.char ?? "", 16) || 0xfffd);
        this.paragraphs.add(symbol, { ...format, font: attributes.font, raised: false });
      } else if (name === "oMath") this.paragraphs.addFormula(readOfficeMath(element), format);
      else if (name === "object" && /^Equation/.test(child(element, "OLEObject")?.attributes.ProgID ?? "")) {
        this.paragraphs.addFormula(FORMULA, format);
      } else if (name === "pic" || name === "imagedata" || name === "chart") this.paragraphs.addPicture();
      else if (name === "txbxContent") this.boxes.push(element);
      else if (!isLeftOut(element)) this.runs(element, format);
    }
  }
}

/** A form's empty field holds a prompt, such as "Click here to enter text." */
function isLeftOut(element: XmlElement): boolean {
  return LEFT_OUT.has(element.name) || (element.name === "sdt" && !!child(child(element, "sdtPr"), "showingPlcHdr"));
}
