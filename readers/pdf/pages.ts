// The one place that knows PDF.js. It runs in this thread, which is never the page's own.
import { getDocument, type PDFPageProxy, Util, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import type { TextContent } from "pdfjs-dist/types/src/display/api";
import { NOT_LOADED, ReadError } from "../document";
import { commonest } from "../typography";
import { withFractionsJoined } from "./fractions";
import { ITALIC, joinRuns, MONOSPACE, type Page, type Run } from "./lines";
import { findDrawings } from "./pictures";

export type Load = (address: string) => Promise<Uint8Array>;

const MAX_PAGES = 2000;
/** Scanners and libraries stamp a few words on pages that are otherwise pictures. */
const MOST_STAMPED_CHARACTERS = 200;
/** A scan covers this share of its page, and a page whose letters are drawn as shapes has so many of them. */
const SCAN_SHARE = 0.5;
const MANY_SHAPES = 200;
const ITALIC_NAME = /[Ii]tal|[Oo]bli|It$|TI\d/;

const fetchBytes: Load = async (address) => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
};

export async function readPages(bytes: Uint8Array, load = fetchBytes): Promise<Page[]> {
  let isMapMissing = false;
  /** Chinese, Japanese and Korean fonts name a table of their codes, even when the text in them is English. */
  class CharacterMaps {
    fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== "cMapUrl") return Promise.reject(new Error("Only drawing needs it."));
      const maps = import.meta.webpackContext("pdfjs-dist/cmaps", { regExp: /^\.\/.*\.bcmap$/ });
      return load(maps(`./${filename}`) as string).catch((error: unknown) => {
        // PDF.js would go on without the font's text.
        isMapMissing = true;
        throw error;
      });
    }
  }
  const loading = getDocument({
    data: new Uint8Array(bytes),
    BinaryDataFactory: CharacterMaps,
    useWorkerFetch: false,
    useWasm: false,
    maxImageSize: 0,
    disableFontFace: true,
    fontExtraProperties: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await loading.promise;
    if (pdf.numPages > MAX_PAGES) throw new ReadError(`is too long. The limit is ${MAX_PAGES} pages.`);
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const damaged = (): Page => ({ height: 0, runs: [], pictures: [], unread: "damaged" });
      pages.push(await pdf.getPage(number).then(readPage).catch(damaged));
    }
    if (isMapMissing) throw new ReadError(NOT_LOADED);
    return pages;
  } catch (error) {
    if (error instanceof Error && error.name === "PasswordException") {
      throw new ReadError("is locked with a password. Open it and save a copy with no password.");
    }
    throw error;
  } finally {
    await loading.destroy();
  }
}

async function readPage(page: PDFPageProxy): Promise<Page> {
  const { items: marked, styles } = await page.getTextContent();
  const items = marked.filter((item): item is Extract<TextContent["items"][number], { str: string }> => "str" in item);
  // The page is turned until most of its text is level, whichever way it is meant to be shown.
  const turn = ([across, up]: number[]): number =>
    (Math.round(Math.atan2(up, across) / (Math.PI / 2)) * 90 + 360) % 360;
  const rotation = commonest(items.map((item) => [turn(item.transform as number[]), item.str.length]));
  const view = page.getViewport({ scale: 1, rotation });
  const { pictures, shapes } = await findDrawings(page, view.transform);
  const fontOf = (id: string): string => {
    if (styles[id].fontFamily === "monospace") return MONOSPACE;
    const { name = "" } = (page.commonObjs.has(id) ? page.commonObjs.get(id) : {}) as { name?: string };
    return ITALIC_NAME.test(name) ? id + ITALIC : id;
  };
  const runs: Run[] = [];
  for (const item of items) {
    const [across, down, , height, left, baseline] = Util.transform(view.transform, item.transform) as number[];
    // Other text is a watermark, a stamp in the margin or a chart's axis.
    if (!item.str || Math.abs(down) > 0.1 * across) continue;
    const text = item.str.replaceAll("\0", "\ufffd");
    const font = fontOf(item.fontName);
    runs.push({ text, left, right: left + item.width, baseline, size: Math.abs(height), font });
  }
  const text = runs
    .map((run) => run.text)
    .join("")
    .replace(/\s/g, "");
  page.cleanup();

  const covered = pictures.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0);
  const isScan = covered > SCAN_SHARE * view.width * view.height || (text.length === 0 && shapes > MANY_SHAPES);
  // A font that does not say which letters it draws gives control codes and private characters.
  const isGarbled = text.replace(/[\p{Cc}\p{Co}\ufffd]/gu, "").length < 0.75 * text.length;
  const unread = isGarbled ? "damaged" : isScan && text.length < MOST_STAMPED_CHARACTERS ? "picture" : undefined;
  return { height: view.height, runs: joinRuns(withFractionsJoined(runs)), pictures, unread };
}
