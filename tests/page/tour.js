import { LIBRARY, RIVERS } from "./support.js";

/** Takes a first visit through every screen of the page, and yields the name of each while it shows. */
export async function* tour(tab) {
  yield "start";

  await tab.press("Medium");
  await tab.hinted();
  yield "summary";

  await tab.saveWord("advertise");
  await tab.chooseWord("discovered");
  await tab.press("Save word");
  yield "word-help";

  await tab.press("Close word help");
  await tab.translateInto("ar");
  await tab.chooseWord("marked");
  await tab.sees(".word-help-translation");
  await tab.press("Other meanings");
  yield "other-meanings";

  await tab.press("Close word help");
  await tab.translateInto("es");

  await tab.press("Levels");
  await tab.sees(".chip");
  yield "levels";

  await tab.press("Topics");
  await (await tab.page.waitForSelector(".topic-name")).click();
  await tab.sees("[data-wash=topic]");
  yield "topics";

  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).focus();
  await tab.page.keyboard.sendCharacter(
    "Honeybees tell each other where to find food. Karl von Frisch found out how it works. " +
      "The direction of the waggle shows the direction of the food, and the length shows the distance.",
  );
  await tab.counts(".traced > li", 3);
  yield "check";

  await tab.press("Summary");
  await tab.press("Easier words");
  await tab.press("Change");
  await tab.press("Reword");
  await tab.sees(".choices summary");
  yield "change";

  await tab.press("Worksheet");
  await tab.sees(".answer-key");
  yield "worksheet";

  await tab.page.$eval(".sheet-side details", (settings) => (settings.open = true));
  await tab.press("Choose the glossary");
  await tab.press("Change");
  await tab.press("Main points (");
  yield "worksheet-settings";

  await tab.press("Change the meaning of");
  await (await tab.page.waitForSelector(".other-meanings summary")).click();
  await tab.press("Write your own");
  yield "own-meaning";

  await tab.press("Close word help");
  await tab.press("Do it on screen");
  await tab.sees(".exercises .glossary");
  yield "lesson";

  for (const step of ["Match", "Order", "Gaps"]) {
    await tab.press(`Next: ${step}`);
    await tab.press("Check my answers");
    await tab.sees(".verdict");
    yield step.toLowerCase();
  }

  await tab.press("My words");
  await tab.sees(".word-cards li");
  await tab.press("Edit advertise");
  yield "words";

  await tab.press("Practise");
  await tab.press("Show the meaning");
  yield "review";

  await tab.press("Settings");
  await tab.press("For experts");
  yield "settings";

  await tab.press("Close settings");
  await tab.drop({
    "Buried rivers.md": RIVERS,
    "A second text with a rather long name.txt": "Rivers are useful to cities.",
  });
  await tab.sees(".summary .source");
  await tab.drop({ "photo.png": "\x89PNG\r\n\x1a\n\0\0\0\r" });
  await tab.sees("[role=alert]");
  yield "several";

  await tab.press("Close this message");
  await tab.press("Levels");
  await tab.sees(".reasons");
  yield "hard-levels";

  await tab.press("Edit");
  await tab.sees(".edit-text");
  yield "edit";

  await tab.drop({ "The library.md": LIBRARY });
  await tab.press("Close this message");
  await tab.press("My texts");
  await tab.press("Delete Buried");
  await tab.press("Bin");
  yield "library";

  await tab.press("Settings");
  await tab.press("How to use easygist");
  await tab.sees(".help img");
  yield "help";
}
