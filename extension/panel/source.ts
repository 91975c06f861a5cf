import type { Document, Span } from "easygist";
import type { Reading } from "../../readers/document";
import { IS_FIREFOX } from "../browser";
import type { Chosen, Command, Marks, Report, Selection } from "../messages";
import { readPdfTab } from "./pdfTab";
import { ASLEEP, BROWSER_PAGE, LOCAL_FILE, NO_ACCESS, NO_ARTICLE, type Problem, unreadablePdf } from "./problems";

export type Tab = chrome.tabs.Tab & { id: number };

const RETRIES = 3;
const RETRY_MS = 50;

interface Listener {
  changed(): void;
  /** The page that was read has gone. */
  left(): void;
}

/** The panel's hold on one page in one tab. Closing it clears the page's highlights. */
export class Source {
  /** Neither of these two is set while the tab is being read. */
  document?: Document;
  problem?: Problem;
  /** Names the pages of a PDF that could not be read. */
  warning?: string;
  /** Of the page's text. Undefined for a text that cannot be marked in its page. */
  private revision?: number;
  /** Hears each word that the reader chooses in the page. */
  onChosen?: (word: Chosen) => void;
  private retries = 0;
  private port?: chrome.runtime.Port;
  private readonly closing = new AbortController();

  /** @param clicked The reader has just asked for this tab, so a refusal is not for want of asking. */
  constructor(
    readonly tab: Tab,
    private readonly listener: Listener,
    readonly selection?: Selection,
    private readonly clicked = false,
  ) {
    if (!tab.active && (tab.discarded || tab.frozen)) this.problem = ASLEEP;
    else this.reach();
  }

  get canMark(): boolean {
    return this.revision !== undefined;
  }

  /** Whether the tab should be read afresh. A connected page reports its own changes. */
  isOutdatedBy(tab: Tab): boolean {
    if (this.port) return false;
    const moved = tab.url?.split("#")[0] !== this.tab.url?.split("#")[0];
    const woke = this.problem === ASLEEP && !tab.discarded && !tab.frozen;
    const loaded = !this.document && tab.status === "complete" && this.tab.status !== "complete";
    return moved || woke || loaded;
  }

  mark(marks: Marks): void {
    if (this.revision !== undefined) this.send({ type: "mark", revision: this.revision, marks });
  }

  reveal({ start, end }: Span): void {
    if (this.revision !== undefined) this.send({ type: "reveal", revision: this.revision, span: { start, end } });
  }

  showWord(parts: Span[]): void {
    if (this.revision !== undefined) this.send({ type: "word", revision: this.revision, parts });
  }

  close(): void {
    this.closing.abort();
    this.port?.disconnect();
    this.port = undefined;
  }

  private reach(): void {
    if (!this.closing.signal.aborted) this.connect().catch(() => this.tryAgain());
  }

  /** The access that a click grants can reach the page a moment after the click reaches the panel. */
  private tryAgain(): void {
    if (this.clicked && this.retries++ < RETRIES) setTimeout(() => this.reach(), RETRY_MS * this.retries);
    else this.readWithoutPage();
  }

  private async connect(): Promise<void> {
    const frameId = this.selection?.frameId ?? 0;
    const target = { tabId: this.tab.id, frameIds: [frameId] };
    // In Firefox, only a user style sheet reaches into shadow trees. Chromium paints no highlight from one.
    const styles = {
      target,
      files: ["highlights.css"],
      origin: IS_FIREFOX ? "USER" : "AUTHOR",
    } satisfies chrome.scripting.CSSInjection;
    await chrome.scripting.executeScript({ target, files: ["content.js"], injectImmediately: true });
    if (this.closing.signal.aborted) return;

    const port = (this.port = chrome.tabs.connect(this.tab.id, { frameId }));
    let answered = false;
    port.onMessage.addListener((report: Report) => {
      answered = true;
      this.hear(report);
    });
    port.onDisconnect.addListener(() => {
      // Reading the error tells the browser that it has been handled.
      void chrome.runtime.lastError;
      this.port = undefined;
      if (answered) this.listener.left();
      else this.tryAgain();
    });
    this.send({ type: "read", selection: !!this.selection });
    // Each insertion adds a copy, so the last one is taken out first. The page may have gone by now.
    await Promise.allSettled([chrome.scripting.removeCSS(styles), chrome.scripting.insertCSS(styles)]);
  }

  private send(command: Command): void {
    this.port?.postMessage(command);
  }

  private hear(report: Report): void {
    if (report.type === "left") this.listener.left();
    else if (report.type === "chosen") {
      if (report.revision === this.revision) this.onChosen?.(report.word);
    } else if (report.type === "text") this.settle(report);
    else if (this.selection) this.readWithoutPage();
    else if (report.type === "pdf") this.readPdf();
    else this.settle({ problem: NO_ARTICLE });
  }

  private readWithoutPage(): void {
    const { url, title } = this.tab;
    if (this.selection?.text.trim()) this.settle({ document: { text: this.selection.text, title } });
    else if (!url) this.settle({ problem: this.clicked ? BROWSER_PAGE : NO_ACCESS });
    else if (url.startsWith("file:")) this.settle({ problem: LOCAL_FILE });
    // Firefox lets no script into its PDF viewer, so the address is the only sign.
    else if (IS_FIREFOX && /^http.*[./]pdf\b/i.test(url)) this.readPdf();
    else this.settle({ problem: BROWSER_PAGE });
  }

  private readPdf(): void {
    readPdfTab(this.tab.url ?? "", this.closing.signal).then(
      (reading) => this.settle(reading),
      (error: Error) => this.settle({ problem: unreadablePdf(error.message) }),
    );
  }

  private settle({
    document,
    revision,
    problem,
    warning,
  }: Partial<Reading> & { revision?: number; problem?: Problem }): void {
    if (this.closing.signal.aborted) return;
    Object.assign(this, { document, revision, problem, warning });
    this.listener.changed();
  }
}
