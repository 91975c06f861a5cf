// Texts and files made up for the tests.
import { strToU8, zipSync } from "fflate";
import { PDFDocument, StandardFonts } from "pdf-lib";

export const PARAGRAPHS = [
  "The island of Varn has relied on one ferry for sixty years. It carries pupils to school on the mainland, and it brings back food, fuel and the post. When storms keep it in the harbour, the shop runs out of bread within two days.",
  "Last spring the council ordered an electric ferry from a shipyard in Norway. The new boat will be longer than the old one, and it will carry twice as many cars. Its batteries will charge overnight from three wind turbines on the northern cliffs.",
  "Not everyone welcomes the change. Fishermen fear that the larger pier will block the channel that they use at low tide, and some older residents expect crowds of summer visitors. The council has promised to limit bookings in July and August.",
  "Engineers tested the electric ferry through the winter. It crossed in waves of four metres without trouble, and it used a third less energy than its makers had predicted. The crew say that they can now talk in the engine room without shouting.",
  "The old ferry will not be scrapped. A group of volunteers has bought it for one pound, and they plan to open it as a museum beside the harbour. They are collecting tickets, letters and photographs from families on the island.",
];

/** `count` different paragraphs of different lengths. */
export function manyParagraphs(count) {
  return Array.from({ length: count }, (_, index) => {
    const more = index % 3 === 0 ? ` ${PARAGRAPHS[(index + 2) % 5]}` : "";
    return `${PARAGRAPHS[index % 5]}${more} This was the view of ${index + 2} people.`;
  });
}

export async function printToPdf(browser, html, options = {}) {
  const page = await browser.newPage();
  await page.setContent(html);
  const margin = { top: "22mm", bottom: "22mm", left: "18mm", right: "18mm" };
  const pdf = await page.pdf({ format: "A4", margin, ...options });
  await page.close();
  return pdf;
}

/** Each page is a list of `[text, options of pdf-lib's drawText]`, drawn in that order. */
export async function drawPdf(pages) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  for (const texts of pages) {
    const page = pdf.addPage([595, 842]);
    for (const [text, options] of texts) page.drawText(text, { font, size: 10, ...options });
  }
  return pdf.save();
}

export function wrap(text, width) {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g"));
}

export function makeDocx(body, styles = "", parts = {}) {
  const namespaces =
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" ' +
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"';
  return zipSync({
    "word/document.xml": strToU8(`<w:document ${namespaces}><w:body>${body}</w:body></w:document>`),
    "word/styles.xml": strToU8(`<w:styles ${namespaces}>${styles}</w:styles>`),
    ...Object.fromEntries(Object.entries(parts).map(([name, contents]) => [name, Buffer.from(contents)])),
  });
}
