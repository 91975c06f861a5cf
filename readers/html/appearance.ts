// How an element shows: asked of the browser on a live page, and worked out from the markup in a parsed one.

export interface Appearance {
  display: "none" | "inline" | "block";
  /** False for text that takes up room but cannot be seen. A child may turn it back on. */
  visible?: boolean;
  keepsLineBreaks?: boolean;
  bold?: boolean;
  italic?: boolean;
  centred?: boolean;
  /** In pixels, given the size around it. */
  size?: (outer: number) => number;
  raised?: boolean;
}

const tags = (names: string): Set<string> => new Set(names.split(" "));

const NEVER_TEXT = tags(
  "audio canvas datalist embed head iframe input map noscript object option rp rt script select style svg template " +
    "textarea title video annotation annotation-xml del s strike",
);
const BLOCKS = tags(
  "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure " +
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td " +
    "tfoot th thead tr ul",
);
/** Labels for screen readers, icon fonts, and the links that sites attach to headings. */
const UNSEEN_CLASS =
  /\b(sr-only|visually-?hidden|screen-?reader(-text|-only)?|off-?screen|material-(icons|symbols)|mw-editsection|headerlink|katex-mathml)\b/i;

const HIDDEN: Appearance = { display: "none" };

export function appearanceOf(element: Element): Appearance {
  if (NEVER_TEXT.has(element.localName) || UNSEEN_CLASS.test(element.getAttribute("class") ?? "")) return HIDDEN;
  return isLive(element) ? computed(element, getComputedStyle(element)) : declared(element);
}

/** Whether it is on the page that is being shown, and not in one that was only parsed. */
export function isLive(element: Element): boolean {
  return element.ownerDocument === globalThis.document;
}

function computed(element: Element, style: CSSStyleDeclaration): Appearance {
  const { display } = style;
  if (display === "none" || style.textDecorationLine.includes("line-through")) return HIDDEN;
  if (style.position === "absolute" && /^rect\([01]px,? [01]px/.test(style.getPropertyValue("clip"))) return HIDDEN;
  const flows = /^(inline|contents|ruby|math)/.test(display) && !BLOCKS.has(element.localName);
  // A floated first letter is a block to CSS, and part of a word to the reader.
  const isDropCap = !flows && style.getPropertyValue("float") === "left" && element.textContent.trim().length <= 2;
  const isFlowingDiv = element.localName === "div" && display === "inline";
  return {
    display: flows || isDropCap || isFlowingDiv || element.parentElement?.closest("math") ? "inline" : "block",
    visible: style.visibility === "visible",
    keepsLineBreaks: /^(pre|break-spaces)/.test(style.whiteSpace),
    bold: Number(style.fontWeight) >= 600,
    italic: style.fontStyle !== "normal",
    centred: style.textAlign.endsWith("center"),
    size: () => parseFloat(style.fontSize),
    raised: element.localName === "sup" || style.verticalAlign === "super",
  };
}

/** Reads the attribute's text, because a strict content security policy leaves `element.style` empty. */
function declared(element: Element): Appearance {
  const tag = element.localName;
  const style = element.getAttribute("style");
  const valueOf = (property: string): string | undefined =>
    style ? new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]+)`, "i").exec(style)?.[1] : undefined;
  const is = (property: string, value: RegExp): boolean | undefined => {
    const found = valueOf(property);
    return found === undefined ? undefined : value.test(found);
  };
  const hidden = element.hasAttribute("hidden") && element.getAttribute("hidden") !== "until-found";
  // Word writes a list's markers out as text, and flags them so.
  if (hidden || is("display", /none/i) || is("mso-list", /ignore/i)) return HIDDEN;
  if (is("text-decoration(?:-line)?", /line-through/i)) return HIDDEN;
  if (tag === "dialog" && !element.hasAttribute("open")) return HIDDEN;
  return {
    display: BLOCKS.has(tag) || is("display", /^(block|flex|grid)/i) ? "block" : "inline",
    visible: is("visibility", /visible/i),
    keepsLineBreaks: is("white-space(?:-collapse)?", /^(pre|break-spaces)/i) ?? (tag === "pre" || undefined),
    bold: is("font-weight", /bold|[6-9]00/i) ?? (tag === "b" || tag === "strong" || undefined),
    italic: is("font-style", /italic|oblique/i) ?? (tag === "i" || tag === "em" || undefined),
    centred:
      is("text-align", /center/i) ?? (tag === "center" || element.getAttribute("align") === "center" || undefined),
    size: (outer) => inPixels(valueOf("font-size") ?? (tag === "small" ? "smaller" : ""), outer),
    raised:
      tag === "sup" || is("vertical-align", /super/i) || (is("top", /^-[\d.]+em/) && is("font-size", /^0?\.\d+em/)),
  };
}

export const USUAL_SIZE = 16;

function inPixels(size: string, outer: number): number {
  if (size.includes("small")) return 0.8 * outer;
  const units = new Map(Object.entries({ px: 1, pt: 4 / 3, rem: USUAL_SIZE, em: outer, "%": outer / 100 }));
  return parseFloat(size) * (units.get(/[a-z%]+/.exec(size)?.[0] ?? "") ?? NaN) || outer;
}
