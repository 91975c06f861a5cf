// What is really on the screen. Styles and attributes can be right while a browser paints nothing.

/**
 * The red, green and blue of each pixel in some boxes of the window.
 * @param {{ x: number, y: number, width: number, height: number }[]} boxes
 * @returns {Promise<number[][]>}
 */
export async function pixelsIn(page, boxes) {
  const png = await page.screenshot({ encoding: "base64", captureBeyondViewport: false });
  const channels = await page.evaluate(
    async (png, boxes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return boxes.flatMap(({ x, y, width, height }) => [...canvas.getImageData(x, y, width, height).data]).join();
    },
    png,
    boxes.filter(({ width, height }) => width >= 1 && height >= 1),
  );
  const values = channels.split(",").map(Number);
  return Array.from({ length: values.length / 4 }, (_, pixel) => values.slice(4 * pixel, 4 * pixel + 3));
}

/** The commonest colour, as "#rrggbb". Around text, that is its background. */
export function commonestColour(pixels) {
  const counts = new Map();
  for (const pixel of pixels) {
    const colour = `#${Buffer.from(pixel).toString("hex")}`;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

/** Whether a red line runs through them. Its edges are blended, so no exact colour is asked for. */
export function hasRedLine(pixels) {
  return pixels.filter(([red, green, blue]) => red > 150 && red - green > 70 && Math.abs(green - blue) < 45).length > 8;
}
