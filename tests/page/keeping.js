// What the tests of the library, the backup and the first release's records share.
import { downloadedBy } from "../support/downloads.js";

export async function writeDraft(tab, text) {
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).focus();
  await tab.page.keyboard.press("End");
  await tab.page.keyboard.sendCharacter(text);
}

export async function draftOf(tab) {
  await tab.press("Check my summary");
  return (await tab.page.waitForSelector("#draft")).evaluate((field) => field.value);
}

export async function libraryOf(tab) {
  await tab.press("My texts");
  await tab.sees(".library");
  return tab.texts(".text-cards h2");
}

export async function openFromLibrary(tab, name) {
  await libraryOf(tab);
  await tab.press(name);
  await tab.sees(".desk");
}

/** Replaces all that a field holds, as typing would. */
export async function fill(tab, selector, text) {
  await (await tab.page.waitForSelector(selector)).evaluate((field) => (field.focus(), field.select()));
  await (text ? tab.page.keyboard.sendCharacter(text) : tab.page.keyboard.press("Backspace"));
}

export async function backupOf(tab) {
  await libraryOf(tab);
  return (await downloadedBy(tab.page, () => tab.press("Save a backup"))).text;
}

/** Gives a file to the picker behind "Open a backup". */
export async function pickBackup(page, text, name = "backup.json") {
  const picker = await page.waitForSelector(".backup input[type=file]");
  await picker.evaluate(
    (picker, text, name) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    },
    text,
    name,
  );
}

/** Everything in the page's two storages, after `records` have been put there. */
export function storage(tab, records = {}) {
  return tab.page.evaluate(async (records) => {
    Object.assign(localStorage, records.localStorage);
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const transaction = (await result(indexedDB.open("easygist"))).transaction("records", "readwrite");
    const store = transaction.objectStore("records");
    for (const [name, record] of Object.entries(records.indexedDB ?? {})) store.put(record, name);
    const reading = Promise.all([store.getAllKeys(), store.getAll()].map(result));
    await new Promise((done) => (transaction.oncomplete = done));
    const [names, found] = await reading;
    return {
      localStorage: { ...localStorage },
      indexedDB: Object.fromEntries(names.map((name, at) => [name, found[at]])),
    };
  }, records);
}

/** A `prepare` script: while `sessionStorage.full` is set, IndexedDB refuses to grow. */
export function fillableStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record, name) {
    if (name.startsWith(sessionStorage.full ?? "\0")) throw new DOMException("No room.", "QuotaExceededError");
    return put.call(this, record, name);
  };
}
