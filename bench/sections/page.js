import { DESKTOP } from "../../tests/page/support.js";
import { SITE, withChromium } from "../browser.js";
import { paste, scroll, slide } from "../inPage.js";
import { namesOf } from "../inputs.js";
import { spread, table } from "../report.js";
import { bestOfThree, inTurn } from "../timing.js";

const STAGES = {
  "First paste to the summary": ".summary li",
  "To the marked article": ".article .sentence",
  "To the hints, with the dictionary's loading": ".hint",
};

/** @param {import("../inputs.js").Inputs} inputs */
export function page({ short, article, book }) {
  return withChromium(SITE, {}, async (visit, url) => {
    const measure = async ({ input }) => {
      let [visits, moves] = [0, []];
      const stages = await bestOfThree(() =>
        visit(async (page) => {
          await page.setViewport(DESKTOP);
          await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
          await page.goto(url, { waitUntil: "networkidle0" });
          const times = await page.evaluate(paste, input, Object.values(STAGES));
          if (visits++ === 0) moves = [spread(await page.evaluate(slide)), spread(await page.evaluate(scroll))];
          return times;
        }),
      );
      return [...stages, ...moves];
    };
    const columns = [short, article, book];
    const results = await inTurn(columns, measure);
    const print = table("Milliseconds in the page", ["", ...namesOf(columns)]);
    const rows = [...Object.keys(STAGES), "A move of the length slider", "A frame while scrolling"];
    rows.forEach((row, place) =>
      print(
        row,
        results.map((result) => result[place]),
      ),
    );
  });
}
