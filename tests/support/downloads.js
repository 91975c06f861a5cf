import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The name and text of the file that `action` makes a page save. */
export async function downloadedBy(page, action) {
  const downloadPath = await mkdtemp(join(tmpdir(), "easygist-download-"));
  const session = await page.browser().target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    browserContextId,
    downloadPath,
    eventsEnabled: true,
  });
  const saved = new Promise((done) =>
    session.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && done()),
  );
  await action();
  await saved;
  const [name] = await readdir(downloadPath);
  const text = await readFile(join(downloadPath, name), "utf8");
  await Promise.all([rm(downloadPath, { recursive: true }), session.detach()]);
  return { name, text };
}
