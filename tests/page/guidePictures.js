const MARGIN = 4;

/** The part of the page from the top of one element to the foot of another, or at most so tall. */
function areaOf({ page }, first, last = first, tallest = 480) {
  return page.evaluate(
    async (selectors, tallest, margin) => {
      await document.fonts.ready;
      const [{ x, y, width }, { bottom }] = selectors.map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      const height = Math.min(bottom - y, tallest);
      return { x: x - margin, y: y + scrollY - margin, width: width + 2 * margin, height: height + 2 * margin };
    },
    [first, last],
    tallest,
    MARGIN,
  );
}

/** Does what docs/guide.md describes, and yields the name and the area of each of its pictures while that shows. */
export async function* guidePictures(tab) {
  await tab.press("Medium");
  await tab.ready();
  await tab.press("A2");
  await tab.slide("length", 2);
  await tab.counts(".summary li", 3);
  await tab.hinted();
  yield ["summary", await areaOf(tab, ".summary", ".summary ol")];

  await tab.translateInto("es");
  await tab.chooseWord("scientist");
  await tab.sees(".word-help-translation");
  yield ["word", await areaOf(tab, ".word-help")];

  await tab.press("Close word help");
  await tab.press("Levels");
  await tab.sees(".chip");
  yield ["levels", await areaOf(tab, ".panel .card")];

  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).focus();
  await tab.page.keyboard.sendCharacter(
    "Bees dance to show other bees where the food is. A scientist found out how the dance works.",
  );
  await tab.counts(".traced > li", 2);
  yield ["check", await areaOf(tab, ".panel", ".panel", 630)];
}
