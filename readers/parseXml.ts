import { SaxesParser } from "saxes";
import { decode } from "./decode";
import { elements, type XmlElement } from "./xml";

/** Called as each element closes. If it returns true the element leaves the tree, so a long file is never held whole. */
type Take = (element: XmlElement, parent: XmlElement) => boolean;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function parseXml(bytes: Uint8Array, take?: Take): XmlElement {
  const open: XmlElement[] = [{ name: "", attributes: {}, children: [] }];
  const parser = new SaxesParser({ position: false, xmlns: false });
  const addText = (text: string): void => void open[open.length - 1].children.push(text);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const attributes: XmlElement["attributes"] = {};
    for (const name in tag.attributes) attributes[localName(name)] = tag.attributes[name];
    open.push({ name: localName(tag.name), attributes, children: [] });
  });
  parser.on("closetag", () => {
    const element = open.pop() as XmlElement;
    const parent = open[open.length - 1];
    if (!take?.(element, parent)) parent.children.push(element);
  });
  parser.on("error", (error) => {
    // E-books use HTML's entities in their titles. Anything else means that text is missing.
    if (!error.message.includes("undefined entity")) throw error;
  });
  parser.write(decode(bytes, "utf-8")).close();
  return elements(open[0])[0];
}
