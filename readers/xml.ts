// XML as a light tree. Prefixes are dropped, since each program chooses its own.

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Array<XmlElement | string>;
}

export function elements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const isWanted = (node: XmlElement | string): node is XmlElement =>
    typeof node !== "string" && (name === undefined || node.name === name);
  return parent?.children.filter(isWanted) ?? [];
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((node): node is XmlElement => typeof node !== "string" && node.name === name);
}

/** The outermost elements of that name, at any depth. */
export function descendants(parent: XmlElement | undefined, name: string): XmlElement[] {
  return elements(parent).flatMap((element) => (element.name === name ? [element] : descendants(element, name)));
}

export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}
