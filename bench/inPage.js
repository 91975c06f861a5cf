// Functions that are handed to the built page, and run there.

/** Milliseconds from a paste to the end of the first frame that shows each of the selectors, in turn. */
export async function paste(text, selectors) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  const times = [];
  for (const selector of selectors) {
    if (times.length > 0 && document.querySelector(selector)) {
      times.push(performance.now() - start);
      continue;
    }
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

/** Milliseconds from each move of the length slider to the new summary, laid out. */
export async function slide() {
  const slider = document.querySelector("input[name=length]");
  const list = document.querySelector(".summary ol");
  const times = [];
  for (let move = 0; move < 20; move++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => done(watcher.disconnect()));
      watcher.observe(list, { childList: true });
      slider.value = move % 5;
      slider.dispatchEvent(new Event("input"));
    });
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** Milliseconds between frames, while the article scrolls by 50 pixels a frame to its end, or for 240 frames. */
export async function scroll() {
  document.querySelector(".article").scrollIntoView();
  await new Promise((settled) => setTimeout(settled, 500));
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let before; times.length < 240 && before !== scrollY;) {
    before = scrollY;
    scrollBy(0, 50);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}
