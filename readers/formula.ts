// Formulas on one line. With their layout lost, 1/3 and 10³ would read as 13 and 103.
import { superscript } from "./typography";
import { child, elements, textOf, type XmlElement } from "./xml";

/** Stands for one that cannot be put on a line. A sentence with a silent hole in it would say something else. */
export const FORMULA = "(formula)";

const grouped = (term: string): string => (/^([\d.,]+|\p{L})[⁰¹²³⁴-⁹]*$|^\([^()]*\)$/u.test(term) ? term : `(${term})`);
const fraction = (top: string, bottom: string): string => `${grouped(top)}/${grouped(bottom)}`;
const raised = (term: string): string => (/^[-−+\d]*$/.test(term) ? superscript(term) : `^${grouped(term)}`);
const lowered = (index: string): string =>
  /^\d*$/.test(index) ? index.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]) : `_${grouped(index)}`;
const power = (base: string, exponent: string): string =>
  (/[/^⁰¹²³⁴-⁹]/.test(base) && !/^\([^()]*\)$/.test(base) ? `(${base})` : base) + raised(exponent);
const root = (term: string, degree: string): string => `${raised(degree)}√${grouped(term)}`;

/** Two and a half is "2 1/2", and not "21/2". */
export function joinTerms(terms: string[]): string {
  const touches = (term: string, index: number): boolean => /^\d+\//.test(term) && /\d$/.test(terms[index - 1] ?? "");
  return terms.map((term, index) => (touches(term, index) ? ` ${term}` : term)).join("");
}

export function readMathMl(element: XmlElement): string {
  if (/^m(i|n|o|text|s)$/.test(element.name)) return textOf(element).trim();
  if (/^(annotation|mphantom)/.test(element.name)) return "";
  const terms = elements(element).map(readMathMl);
  const [first = "", second = "", third = ""] = terms;
  switch (element.name) {
    case "mfrac":
      return fraction(first, second);
    case "msup":
      return power(first, second);
    case "msub":
    case "munder":
      return first + lowered(second);
    case "msubsup":
    case "munderover":
      return first + lowered(second) + raised(third);
    case "msqrt":
      return root(joinTerms(terms), "");
    case "mroot":
      return root(first, second);
    case "mfenced":
      return `(${terms.join(", ")})`;
    case "mtable":
    case "mmultiscripts":
      return FORMULA;
    default:
      return joinTerms(terms.filter(Boolean));
  }
}

/** Word's own markup for formulas. */
export function readOfficeMath(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const part = (name: string): string => readOfficeMath(child(element, name));
  const setting = (name: string): string | undefined =>
    child(child(element, `${element.name}Pr`), name)?.attributes.val;
  const scripts = (): string => lowered(part("sub")) + raised(part("sup"));
  switch (element.name) {
    case "t":
      return textOf(element);
    case "f":
      return setting("type") === "noBar" ? FORMULA : fraction(part("num"), part("den"));
    case "sSup":
      return power(part("e"), part("sup"));
    case "sSub":
    case "sSubSup":
      return part("e") + scripts();
    case "sPre":
      return scripts() + part("e");
    case "rad":
      return root(part("e"), part("deg"));
    case "nary":
      return `${setting("chr") ?? "∫"}${scripts()} ${part("e")}`;
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
      return part("e") + lowered(part("lim"));
    case "d": {
      const terms = elements(element, "e").map(readOfficeMath);
      return (setting("begChr") ?? "(") + terms.join(setting("sepChr") ?? "|") + (setting("endChr") ?? ")");
    }
    case "m":
    case "eqArr":
    case "limUpp":
      return FORMULA;
    default:
      return joinTerms(elements(element).map(readOfficeMath).filter(Boolean));
  }
}
