// E-books and exported pages set powers, struck-out words and captions by class. With no browser at hand, the rules of
// their style sheets are copied to the elements, where `appearance.ts` finds them.

const LOOK =
  /(?:^|;)\s*(?:font-(?:size|style|weight)|text-(?:align|decoration(?:-line)?)|vertical-align|top)\s*:[^;]*/gi;
/** The programs that write these files use no other kind of selector. */
const CLASS_SELECTOR = /^[a-z\d]*\.[\w-]+$/i;

/** Declarations by selector, such as "span.raised" or ".raised". The one that wins comes first. */
export type StyleRules = Map<string, string>;

export function readRules(css: string, rules: StyleRules = new Map()): StyleRules {
  let [depth, selectors] = [0, ""];
  // What is nested is for print, or for a screen of some size.
  for (const [, text, brace] of css.replace(/\/\*[^]*?(\*\/|$)/g, "").matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{" && depth++ === 0) selectors = text.slice(text.lastIndexOf(";") + 1);
    if (brace !== "}" || depth === 0 || --depth > 0) continue;
    const look = text.match(LOOK)?.join(";");
    for (const selector of look ? selectors.split(",").map((one) => one.trim()) : []) {
      if (CLASS_SELECTOR.test(selector)) rules.set(selector, `${look};${rules.get(selector) ?? ""}`.slice(0, 500));
    }
  }
  return rules;
}

export function applyRules(root: Element, rules: StyleRules): void {
  for (const element of rules.size > 0 ? root.querySelectorAll("[class]") : []) {
    const selectors = [element.localName, ""].flatMap((tag) => [...element.classList].map((name) => `${tag}.${name}`));
    const styles = selectors.flatMap((selector) => rules.get(selector) ?? []);
    if (styles.length > 0) element.setAttribute("style", [element.getAttribute("style") ?? "", ...styles].join(";"));
  }
}
