// Times the built page (dist/page) in Chromium, as a reader meets it: `node bench/page.js`.
import { serve } from "../scripts/serve.js";
import { book, DESKTOP, DIST, Tab } from "../tests/page/support.js";
import { launchChromium } from "../tests/support/browsers.js";

const quantile = (times, share) => times.toSorted((one, other) => one - other)[Math.floor(share * (times.length - 1))];
const spread = (times) => `${quantile(times, 0.5).toFixed(1)} / ${quantile(times, 0.95).toFixed(1)}`;

/** From a move of the length slider to the new summary, laid out. */
async function slide() {
  const slider = document.querySelector("input[name=length]");
  const list = document.querySelector(".summary ol");
  const times = [];
  for (let move = 0; move < 40; move++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const sentences = 1 + (move % 10);
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => list.children.length === sentences && done(watcher.disconnect()));
      watcher.observe(list, { childList: true });
      slider.value = sentences - 1;
      slider.dispatchEvent(new Event("input"));
    });
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** The time between frames while the article scrolls by 6,000 pixels a second. */
async function scroll() {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  while (times.length < 150) {
    scrollBy(0, 100);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);
try {
  const rows = {};
  for (const words of [1_000, 3_600, 20_000, 500_000]) {
    const context = await browser.createBrowserContext();
    const tab = new Tab(await context.newPage());
    const { page } = tab;
    await page.setViewport(DESKTOP);
    await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
    await page.goto(`${server.url}page/`, { waitUntil: "networkidle0" });
    const text = book(words);
    const session = await page.createCDPSession();
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const start = performance.now();
    await tab.paste(text);
    await tab.sees(".summary li");
    const summarized = performance.now() - start;
    await tab.ready();
    const marked = performance.now() - start;
    const before = await busy();
    const moves = await page.evaluate(slide);
    const perMove = ((await busy()) - before) / moves.length;
    rows[`${words} words`] = {
      "paste to summary": Math.round(summarized),
      "to marked article": Math.round(marked),
      slider: spread(moves),
      "its main-thread CPU": perMove.toFixed(1),
      "scrolled frame": spread(await page.evaluate(scroll)),
    };
    await context.close();
  }
  console.log("Milliseconds; two figures are the median and the 95th percentile.");
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
