import type { Span } from "easygist";
import { type Command, type Marks, NO_MARKS, type Report } from "../messages";
import { chosenWord } from "./choosing";
import { PageText } from "./pageText";
import { clearPaint, paint, scrollToRange } from "./paint";

/** The page is polled: no event covers `pushState`, shadow trees and views that are hidden by a class. */
const CHECK_MS = 400;
/** After a page loads or an app moves on, its article may still be arriving for this long. */
const SETTLING_MS = 5000;
/** Reading a busy page again takes at most this share of its time. */
const MAX_BUSY_SHARE = 0.1;

const address = (): string => location.href.replace(/#[^/!].*|#$/, "");
const textSize = (): number => document.documentElement.textContent.length;

/** One panel's use of this page: it reports the text, keeps it up to date, and marks it. */
export class Session {
  private text: PageText | null = null;
  private isSelection = false;
  private revision = 0;
  private marks = NO_MARKS;
  /** The page as it was when it was last read. */
  private seen = { address: address(), size: 0 };
  private settledAt = performance.now() + SETTLING_MS;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly ending = new AbortController();

  constructor(private readonly report: (report: Report) => void) {
    const hear = (event: MouseEvent | KeyboardEvent): void => {
      const word = this.text && chosenWord(event, this.text);
      if (word) report({ type: "chosen", revision: this.revision, word });
    };
    for (const type of ["click", "keyup"] as const)
      addEventListener(type, hear, { capture: true, signal: this.ending.signal });
  }

  obey(command: Command): void {
    if (command.type === "read") this.start(command.selection);
    else if (command.revision !== this.revision) return;
    else if (command.type === "mark") this.mark(command.marks);
    else if (command.type === "word") paint("easygist-word", this.rangesOf(command.parts));
    else {
      const ranges = this.rangesOf([command.span]);
      paint("easygist-current", ranges);
      if (ranges.length > 0) scrollToRange(ranges[0]);
    }
  }

  end(): void {
    this.ending.abort();
    clearTimeout(this.timer);
    clearPaint();
  }

  private start(selection: boolean): void {
    this.isSelection = selection;
    if (document.contentType === "application/pdf") this.report({ type: "pdf" });
    else if (selection || document.readyState !== "loading") this.read();
    else document.addEventListener("readystatechange", () => this.read(), { once: true, signal: this.ending.signal });
  }

  private read(): void {
    const started = performance.now();
    const before = this.text;
    this.text = this.isSelection ? PageText.ofSelection() : PageText.ofArticle();
    this.seen = { address: address(), size: textSize() };
    if (this.revision > 0 && this.text?.document.text === before?.document.text) {
      // The same words, perhaps in new nodes.
      this.mark(this.marks);
    } else {
      this.revision += 1;
      this.mark(NO_MARKS);
      paint("easygist-word", []);
      this.report(
        this.text ? { type: "text", revision: this.revision, document: this.text.document } : { type: "no-text" },
      );
    }
    this.checkIn(Math.max(CHECK_MS, (performance.now() - started) / MAX_BUSY_SHARE));
  }

  private checkIn(delay: number): void {
    this.timer = setTimeout(() => {
      if (this.hasMovedOn()) this.read();
      else this.checkIn(CHECK_MS);
    }, delay);
  }

  private hasMovedOn(): boolean {
    const navigated = address() !== this.seen.address;
    // A selection is a snapshot, and is never made again.
    if (this.isSelection) {
      if (navigated) this.report({ type: "left" });
      return false;
    }
    if (navigated || (this.text && !this.text.stillShows(this.marks.sentences))) {
      this.settledAt = performance.now() + SETTLING_MS;
      return true;
    }
    const isSettling = performance.now() < this.settledAt;
    // Text that arrives in a shadow tree does not add to the size.
    if (isSettling && !this.text) return true;
    return (isSettling || this.marks.sentences.length === 0) && textSize() !== this.seen.size;
  }

  private mark(marks: Marks): void {
    if (JSON.stringify(marks.sentences) !== JSON.stringify(this.marks.sentences)) paint("easygist-current", []);
    this.marks = marks;
    paint("easygist-sentence", this.rangesOf(marks.sentences));
    paint("easygist-hard-word", this.rangesOf(marks.hardWords));
  }

  private rangesOf(spans: Span[]): Range[] {
    return spans.flatMap((span) => this.text?.ranges(span) ?? []);
  }
}
