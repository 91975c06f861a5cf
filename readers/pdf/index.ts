import type { Document } from "easygist";
import { getDocument, type PDFDocumentProxy, PDFWorker, Util, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { assemble, ReadError } from "../document";
import { inReadingOrder } from "./columns";
import { joinRuns, MONOSPACE, type Page, type Run, usualSize } from "./lines";
import { withoutMargins } from "./margins";
import { toBlocks } from "./paragraphs";

const MAX_PAGES = 2000;
/** Scanners and libraries stamp a few words on pages that are otherwise pictures. */
const MIN_CHARACTERS_PER_PAGE = 20;

export async function readPdf(file: Blob): Promise<Document> {
  const data = await file.arrayBuffer();
  const port = new Worker(
    /* webpackChunkName: "pdf-worker" */ new URL("pdfjs-dist/legacy/build/pdf.worker.mjs", import.meta.url),
  );
  const workerFailed = new Promise<never>((_, reject) => {
    port.onerror = () => reject(new ReadError("needs a part of easygist that did not load. Go online and try again."));
  });
  const settings = { verbosity: VerbosityLevel.ERRORS };
  const worker = PDFWorker.create({ port, ...settings });
  try {
    const loading = getDocument({ data, worker, useWasm: false, disableFontFace: true, ...settings });
    return await Promise.race([loading.promise.then(readText), workerFailed]);
  } catch (error) {
    if (error instanceof Error && error.name === "PasswordException") {
      throw new ReadError("is locked with a password. Open it and save a copy with no password.");
    }
    throw error;
  } finally {
    worker.destroy();
    port.terminate();
  }
}

async function readText(pdf: PDFDocumentProxy): Promise<Document> {
  if (pdf.numPages > MAX_PAGES) throw new ReadError(`is too long. The limit is ${MAX_PAGES} pages.`);
  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(pdf, number));

  const bodySize = usualSize(pages.flatMap((page) => page.runs));
  const columns = withoutMargins(pages, bodySize).flatMap((runs) => inReadingOrder(runs, bodySize));
  const blocks = toBlocks(columns, bodySize);
  const document = assemble(blocks, blocks[0]?.kind === "heading" ? blocks[0].text : undefined);
  if (document.text.length < MIN_CHARACTERS_PER_PAGE * pages.length) {
    throw new ReadError(
      "is a scan: its pages are pictures, with no text to read. Use text recognition (OCR) on it first.",
    );
  }
  return document;
}

async function readPage(pdf: PDFDocumentProxy, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const view = page.getViewport({ scale: 1 });
  const runs: Run[] = [];
  const { items, styles } = await page.getTextContent();
  for (const item of items) {
    if (!("str" in item) || !item.str) continue;
    const [across, down, , height, left, baseline] = Util.transform(view.transform, item.transform) as number[];
    // Text that is not level is a watermark, a stamp in the margin or a chart's axis.
    if (Math.abs(down) > 0.1 * across) continue;
    const text = item.str.replaceAll("\0", "");
    const font = styles[item.fontName].fontFamily === "monospace" ? MONOSPACE : item.fontName;
    runs.push({ text, left, right: left + item.width, baseline, size: Math.abs(height), font });
  }
  page.cleanup();
  return { height: view.height, runs: joinRuns(runs) };
}
