import { readdirSync } from "node:fs";
import { makeEpub, makeOdt, paragraph, run } from "../../tests/readers/files.js";
import { read } from "../../tests/readers/node.js";
import { drawPdf, makeDocx, wrap } from "../../tests/readers/samples.js";
import { prose } from "../../tests/support/prose.js";
import { SITE, withChromium } from "../browser.js";
import { table } from "../report.js";
import { bestTime, inTurn } from "../timing.js";
import { runCommand } from "./command.js";

const LONG_WORDS = 100_000;
const LINES_ON_A_PAGE = 55;

const tagged = (paragraphs, tag) => paragraphs.map((text) => `<${tag}>${text}</${tag}>`).join("");

function pdfOf(paragraphs) {
  const lines = paragraphs.flatMap((text) => [...(wrap(text, 100) ?? []), ""]);
  const pages = Array.from({ length: Math.ceil(lines.length / LINES_ON_A_PAGE) }, (_, page) =>
    lines.slice(page * LINES_ON_A_PAGE, (page + 1) * LINES_ON_A_PAGE),
  );
  return drawPdf(pages.map((page) => page.map((line, place) => [line, { x: 60, y: 780 - 13 * place }])));
}

/** Each makes a file of some paragraphs. */
const FORMATS = {
  txt: (paragraphs) => paragraphs.join("\n\n"),
  html: (paragraphs) => `<!doctype html><article>${tagged(paragraphs, "p")}</article>`,
  rtf: (paragraphs) => `{\\rtf1\\ansi ${paragraphs.join("\\par\n")}}`,
  docx: (paragraphs) => makeDocx(paragraphs.map((text) => paragraph(run(text))).join("")),
  odt: (paragraphs) => makeOdt(tagged(paragraphs, "text:p")),
  epub: (paragraphs) => makeEpub({ "text.xhtml": tagged(paragraphs, "p") }, `<li><a href="text.xhtml">Text</a></li>`),
  pdf: pdfOf,
};

/** Without the characters that a format would have to escape. */
const paragraphsOf = (text) => text.split(/\n\s*\n/).map((block) => block.replace(/[^\w.,;:'"?!()-]+/g, " "));

/** Runs in the page. As there, each file gets a new worker. */
async function readInWorker(script, name, base64) {
  const file = new File([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], name);
  const start = performance.now();
  const [worker, { port1, port2 }] = [new Worker(script), new MessageChannel()];
  worker.postMessage(file, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  worker.terminate();
  if (data.refusal) throw new Error(`${name} ${data.refusal}`);
  return performance.now() - start;
}

/** @param {import("../inputs.js").Inputs} inputs */
export function files({ article }) {
  const texts = [article.input, prose(LONG_WORDS)].map(paragraphsOf);
  const script = readdirSync(SITE).find((name) => /^reader\.\w+\.js$/.test(name));
  const places = ["Node", "A new worker in Chromium", "`easygist FILE`"];
  const headings = places.flatMap((place) => [`${place}: 4,000 words`, "100,000"]);
  const print = table("Milliseconds to read a file", ["Type", ...headings, "Its peak MB"]);
  return withChromium(SITE, { files: { "/index.html": "" } }, (visit, url) =>
    visit(async (page) => {
      await page.goto(url);
      for (const [type, make] of Object.entries(FORMATS)) {
        const [name, made] = [`text.${type}`, await inTurn(texts, async (text) => Buffer.from(await make(text)))];
        const inNode = await inTurn(made, (bytes) => bestTime(() => read(name, bytes), ""));
        const inChromium = await inTurn(made, (bytes) =>
          page.evaluate(readInWorker, script, name, bytes.toString("base64")),
        );
        const runs = made.map((bytes) => runCommand([], bytes));
        print(type, [...inNode, ...inChromium, ...runs.map(({ milliseconds }) => milliseconds), runs[1].megabytes]);
      }
    }),
  );
}
