import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core.js";
import { ReadError } from "./document";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "./formats";

export const LOCKED = "is locked with a password. Open it and save a copy with no password.";

/** A zip whose parts are unpacked on demand. A small one can hold gigabytes, so they share one limit. */
export class Archive {
  private constructor(
    private readonly entries: Map<string, FileEntry>,
    private readonly budget: { bytes: number },
  ) {}

  /** An archive inside an `outer` one counts towards that one's limit. */
  static async open(bytes: Uint8Array, outer?: Archive): Promise<Archive> {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false }).getEntries();
    const files = entries.flatMap((entry) => (entry.directory ? [] : [[key(entry.filename), entry] as const]));
    return new Archive(new Map(files), outer?.budget ?? { bytes: MAX_UNPACKED_BYTES });
  }

  find(pattern: RegExp): string | undefined {
    return [...this.entries.keys()].find((name) => pattern.test(name));
  }

  async read(name: string | undefined): Promise<Uint8Array | undefined> {
    const entry = this.entries.get(key(name ?? ""));
    if (!entry) return undefined;
    if (entry.encrypted) throw new ReadError(LOCKED);
    // The library stops at a part that outgrows the size that it declares.
    this.budget.bytes -= entry.uncompressedSize;
    if (this.budget.bytes < 0) {
      throw new ReadError(`has too much text. The limit is ${MAX_UNPACKED_BYTES / MEGABYTE} MB, once it is unpacked.`);
    }
    return entry.getData(new Uint8ArrayWriter());
  }

  async require(name: string | undefined): Promise<Uint8Array> {
    const bytes = await this.read(name);
    if (!bytes) throw new Error(`The archive lacks ${name ?? "its main part"}.`);
    return bytes;
  }
}

/** Programs disagree about capitals, slashes and accents in names. */
function key(name: string): string {
  return name.replaceAll("\\", "/").normalize().toLowerCase();
}

/** The part and the place in it that a link in the part `from` leads to. A broken link leads to no part. */
export function resolveLink(link: string, from: string): { part: string; id: string } {
  const base = `file:///${from.split("/").map(encodeURIComponent).join("/")}`;
  try {
    const { pathname, hash } = new URL(link, base);
    return { part: key(decodeEscapes(pathname.slice(1))), id: decodeEscapes(hash.slice(1)) };
  } catch {
    return { part: "", id: "" };
  }
}

/** A per cent sign that starts no escape is part of the name. */
function decodeEscapes(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
}
