// The formats that are zip archives, told apart by what they hold.
import { Archive } from "./archive";
import { decode } from "./decode";
import { assembleTitled, type Block, type Reading } from "./document";
import { MAIN_PART, readDocx } from "./office/docx";
import { readOdt } from "./office/odt";

type ReadInset = (name: string, bytes: Uint8Array, outer: Archive) => Promise<Block[]>;

/** Undefined for any other archive. */
export async function readZipped(
  bytes: Uint8Array,
  readInset: ReadInset,
  outer?: Archive,
): Promise<Reading | undefined> {
  const archive = await Archive.open(bytes, outer);
  if (archive.find(MAIN_PART)) {
    return { document: assembleTitled(await readDocx(archive, (name, inset) => readInset(name, inset, archive))) };
  }
  if (archive.find(/^meta-inf\/container\.xml$/)) {
    return (await import(/* webpackChunkName: "epub" */ "./books/epub")).readEpub(archive);
  }
  const type = await archive.read("mimetype");
  if (type && decode(type, "utf-8").includes("opendocument.text"))
    return { document: assembleTitled(await readOdt(archive)) };
  return undefined;
}
