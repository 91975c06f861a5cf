// Rich Text Format, as TextEdit, WordPad and Word save it.
import { decode, isEncoding } from "../decode";
import type { Block } from "../document";
import { FORMULA, readOfficeMath } from "../formula";
import type { XmlElement } from "../xml";
import { type Format, kindOfStyle, Paragraphs } from "./paragraphs";

/** A control word and its number, bytes in hexadecimal, a control symbol, a brace, or plain text. */
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)|[^]/giy;

const table = <Value>(entries: Record<string, Value>): Map<string, Value> => new Map(Object.entries(entries));

const CHARACTERS = table({
  ...{ tab: " ", line: "\n", emspace: " ", enspace: " ", qmspace: " ", emdash: "—", endash: "–", bullet: "•" },
  ...{ lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”", "~": " ", _: "-", "\\": "\\", "{": "{", "}": "}" },
});
const SWITCHES = table<keyof Format>({
  b: "bold",
  i: "italic",
  v: "hidden",
  deleted: "struck",
  strike: "struck",
  striked: "struck",
  super: "raised",
});
const PARAGRAPH_ENDS = new Set(["par", "\n", "\r", "cell", "nestcell", "sect", "page"]);
const PICTURES = new Set(["pict", "shppict", "NeXTGraphic"]);
/** Groups that hold no running text, besides those that are marked with a star. */
const LEFT_OUT =
  /^(colortbl|info|pict|nonshppict|NeXTGraphic|mmathPict|(head|foot)er[lrf]?|footnote|annotation|fldinst|listtext|pntext|objdata|shprslt|sp|nonesttables|[xt]c|xe|revtbl)$/;
/** The code page of each font character set that names one. */
const CODE_PAGES = new Map(
  Object.entries({
    0: 1252,
    2: 1252,
    77: 10000,
    128: 932,
    129: 949,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
  }),
);
const ENCODINGS = table({
  10000: "macintosh",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  65001: "utf-8",
});

/** What a group inherits from the one around it. */
interface State extends Format {
  destination: "text" | "fonts" | "styles" | "none";
  fontNumber?: number;
  style?: number;
  inCell?: boolean;
  /** How many characters follow each Unicode one, for programs that cannot read it. */
  fallbacks: number;
  /** The part of a formula that the group holds. A formula has Word's elements, each with an "m" before its name. */
  term?: XmlElement;
}

export function readRtf(bytes: Uint8Array): Block[] {
  return new RtfReader(bytes).read();
}

class RtfReader {
  private readonly paragraphs = new Paragraphs();
  private readonly outer: State[] = [];
  private state: State = { destination: "text", fallbacks: 1 };
  private readonly fonts = new Map<number | undefined, { name: string; codePage?: number }>();
  private readonly styleNames = new Map<number | undefined, string>();
  private codePage = 1252;
  private defaultFont?: number;
  /** Bytes wait here, since one character may take two. */
  private pending: number[] = [];
  private toSkip = 0;
  /** A star marks a group that a program may skip if it does not know the next word. */
  private starred = false;
  private opensGroup = false;

  constructor(private readonly bytes: Uint8Array) {}

  read(): Block[] {
    // Each byte is one character, so that places in the two agree.
    const source = decode(this.bytes, "windows-1252");
    const tokens = new RegExp(TOKEN);
    for (let token; (token = tokens.exec(source));) {
      const [, word, number, hex, symbol, brace, text] = token;
      if (hex) this.addBytes([parseInt(hex, 16)]);
      else if (text) this.addBytes(this.bytes.subarray(token.index, tokens.lastIndex));
      else if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
      else if (word ?? symbol ?? brace) {
        this.flush();
        if (!brace) this.control(word ?? symbol, number === undefined ? undefined : Number(number));
        else if (this.group(brace)) return this.paragraphs.finish();
      }
    }
    throw new Error("The file ends in the middle of a group.");
  }

  /** Whether the file's outermost group has closed. */
  private group(brace: string): boolean {
    this.toSkip = 0;
    if (brace === "{") this.outer.push({ ...this.state });
    else {
      const { term } = this.state;
      this.state = this.outer.pop() ?? this.state;
      if (term && !this.state.term) this.paragraphs.addFormula(readOfficeMath(term) || FORMULA, this.state);
    }
    this.opensGroup = brace === "{";
    return this.outer.length === 0;
  }

  private addBytes(bytes: Iterable<number>): void {
    if (this.state.destination === "none") return;
    for (const byte of bytes) {
      if (this.toSkip > 0) this.toSkip -= 1;
      else this.pending.push(byte);
    }
  }

  private flush(): void {
    if (this.pending.length === 0) return;
    const codePage = this.font()?.codePage ?? this.codePage;
    const encoding = ENCODINGS.get(String(codePage)) ?? `windows-${codePage}`;
    this.addText(decode(Uint8Array.from(this.pending), isEncoding(encoding) ? encoding : "windows-1252"));
    this.pending = [];
  }

  private font(): { name: string; codePage?: number } | undefined {
    return this.fonts.get(this.state.fontNumber ?? this.defaultFont);
  }

  private addText(text: string): void {
    const { destination, style, term } = this.state;
    const font = this.font();
    if (term) {
      term.attributes.val = text;
      term.children.push({ name: "t", attributes: {}, children: [text] });
    } else if (destination === "text") this.paragraphs.add(text, { ...this.state, font: font?.name });
    else if (destination === "styles") this.styleNames.set(style, text.split(/[;,]/)[0].trim());
    else if (destination === "fonts" && font) font.name += text.replace(";", "").trim();
  }

  private control(word: string, number: number | undefined): void {
    const { state } = this;
    if (state.destination === "none") return;
    if (word === "u" || CHARACTERS.has(word)) {
      if (word === "u" || this.toSkip === 0) this.addText(CHARACTERS.get(word) ?? String.fromCharCode(number ?? 32));
      this.toSkip = word === "u" ? state.fallbacks : Math.max(0, this.toSkip - 1);
    } else if (PARAGRAPH_ENDS.has(word)) {
      const kind = kindOfStyle(this.styleNames.get(state.style) ?? "") ?? state.kind;
      if (!state.hidden && !state.struck) this.paragraphs.end({ ...state, kind }, state.inCell);
    } else if (word === "*") {
      this.starred = true;
      return;
    } else if (this.opensGroup && (word === "mmath" || (state.term && /^m(?!mathPict)/.test(word)))) {
      const term = { name: word.slice(1), attributes: {}, children: [] };
      state.term?.children.push(term);
      state.term = term;
    } else if (LEFT_OUT.test(word) || (this.starred && word !== "shpinst")) {
      if (PICTURES.has(word)) this.paragraphs.addPicture();
      state.destination = "none";
    } else this.format(word, number);
    this.starred = this.opensGroup = false;
  }

  private format(word: string, number: number | undefined): void {
    const { state } = this;
    const key = SWITCHES.get(word);
    if (key) return void Object.assign(state, { [key]: number !== 0 });
    switch (word) {
      case "fonttbl":
      case "stylesheet":
        state.destination = word === "fonttbl" ? "fonts" : "styles";
        break;
      case "ansicpg":
      case "mac":
        this.codePage = number ?? 10000;
        break;
      case "deff":
        this.defaultFont = number;
        break;
      case "f":
        state.fontNumber = number;
        if (state.destination === "fonts") this.fonts.set(number, { name: "" });
        break;
      case "fcharset":
        this.fonts.set(state.fontNumber, { name: "", codePage: CODE_PAGES.get(String(number)) });
        break;
      case "uc":
        state.fallbacks = Math.max(0, number ?? 1);
        break;
      case "fs":
        state.size = (number ?? 24) / 2;
        break;
      case "sub":
      case "nosupersub":
        state.raised = false;
        break;
      case "plain":
        for (const key of [...SWITCHES.values(), "size", "fontNumber"] as const) state[key] = undefined;
        break;
      case "pard":
        state.kind = state.style = state.centred = state.inCell = undefined;
        break;
      case "s":
        state.style = number;
        break;
      case "outlinelevel":
        if (Number(number) < 9) state.kind = "heading";
        break;
      case "ls":
        state.kind ??= "item";
        break;
      case "qc":
        state.centred = true;
        break;
      case "intbl":
        state.inCell = true;
    }
  }
}
