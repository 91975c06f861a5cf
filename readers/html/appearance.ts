// How an element shows: asked of the browser on a live page, and worked out from the markup in a parsed one.

export interface Appearance {
  display: "none" | "inline" | "block";
  /** False for text that takes up room but cannot be seen. A child may turn it back on. */
  visible?: boolean;
  keepsLineBreaks?: boolean;
  bold?: boolean;
  raised?: boolean;
}

const tags = (names: string): Set<string> => new Set(names.split(" "));

const NEVER_TEXT = tags(
  "audio canvas datalist embed head iframe input map noscript object option rp rt script select style svg template " +
    "textarea title video annotation annotation-xml",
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
  const view = element.ownerDocument.defaultView;
  return view ? computed(element, view.getComputedStyle(element)) : declared(element);
}

function computed(element: Element, style: CSSStyleDeclaration): Appearance {
  const { display } = style;
  if (display === "none") return HIDDEN;
  if (style.position === "absolute" && /^rect\([01]px,? [01]px/.test(style.getPropertyValue("clip"))) return HIDDEN;
  const flows = /^(inline|contents|ruby|math)/.test(display) && !BLOCKS.has(element.localName);
  // A floated first letter is a block to CSS, and part of a word to the reader.
  const isDropCap = !flows && style.cssFloat === "left" && element.textContent.trim().length <= 2;
  const isFlowingDiv = element.localName === "div" && display === "inline";
  return {
    display: flows || isDropCap || isFlowingDiv || element.parentElement?.closest("math") ? "inline" : "block",
    visible: style.visibility === "visible",
    keepsLineBreaks: /^(pre|break-spaces)/.test(style.whiteSpace),
    bold: Number(style.fontWeight) >= 600,
    raised: element.localName === "sup" || style.verticalAlign === "super",
  };
}

/** Reads the attribute's text, because a strict content security policy leaves `element.style` empty. */
function declared(element: Element): Appearance {
  const tag = element.localName;
  const style = element.getAttribute("style");
  const is = (property: string, value: RegExp): boolean | undefined => {
    const found = style && new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]+)`, "i").exec(style);
    return found ? value.test(found[1]) : undefined;
  };
  const hidden = element.hasAttribute("hidden") && element.getAttribute("hidden") !== "until-found";
  // Word writes a list's markers out as text, and flags them so.
  if (hidden || is("display", /none/i) || is("mso-list", /ignore/i)) return HIDDEN;
  if (tag === "dialog" && !element.hasAttribute("open")) return HIDDEN;
  return {
    display: BLOCKS.has(tag) || is("display", /^(block|flex|grid)/i) ? "block" : "inline",
    visible: is("visibility", /visible/i),
    keepsLineBreaks: is("white-space(?:-collapse)?", /^(pre|break-spaces)/i) ?? (tag === "pre" || undefined),
    bold: is("font-weight", /bold|[6-9]00/i) ?? (tag === "b" || tag === "strong" || undefined),
    raised: tag === "sup" || is("vertical-align", /super/i),
  };
}
