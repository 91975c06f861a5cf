// Where a page has pictures, without the cost of decoding them.
import { AnnotationMode, OPS, type PDFPageProxy, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Picture } from "./lines";

/** In points. A smaller picture is an icon or a rule. */
const SMALLEST_PICTURE = 50;

/**
 * PDF.js is told to skip every picture, but their places remain: a picture is a unit square, so the page is scaled up
 * to its size just before it. `shapes` counts the outlines that are drawn.
 */
export async function findDrawings(
  page: PDFPageProxy,
  view: number[],
): Promise<{ pictures: Picture[]; shapes: number }> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const pictures: Picture[] = [];
  const saved: number[][] = [];
  let matrix = view;
  fnArray.forEach((operator, index) => {
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operator !== OPS.transform && operator !== OPS.paintFormXObjectBegin) return;
    const operands = argsArray[index] as unknown[];
    matrix = Util.transform(
      matrix,
      (operator === OPS.transform ? operands : operands[0]) ?? [1, 0, 0, 1, 0, 0],
    ) as number[];
    const [a, b, c, d, x, y] = matrix;
    const [width, height] = [a + c, b + d];
    if (Math.min(Math.abs(width), Math.abs(height)) < SMALLEST_PICTURE) return;
    const [left, top] = [Math.min(x, x + width), Math.min(y, y + height)];
    pictures.push({ left, top, right: left + Math.abs(width), bottom: top + Math.abs(height) });
  });
  return { pictures, shapes: fnArray.filter((operator) => operator === OPS.constructPath).length };
}
