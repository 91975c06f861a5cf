// The entry of the single file. www/build/single.js embeds the workers' scripts, the wasm and the packs.

import type { Language } from "easygist";
import { Client } from "easygist/client";
import { embeddedReader } from "../readers/client";
import { embeddedPacks } from "../ui/words/languages";
import { launch } from "./app/launch";
import { embeddedBytes, unzipped } from "./embedded";

const stored = (id: string): Response => unzipped(document.getElementById(id) as HTMLElement);

async function scriptAddress(id: string): Promise<string> {
  return URL.createObjectURL(new Blob([await stored(id).blob()], { type: "text/javascript" }));
}

const [english, translations] = Array.from(document.querySelectorAll<HTMLElement>("[data-pack]"));
let packs: { english: Uint8Array; translations?: Uint8Array } | undefined;
embeddedPacks.value = {
  language: translations?.dataset.pack as Language | undefined,
  read: () =>
    (packs ??= { english: embeddedBytes(english), translations: translations && embeddedBytes(translations) }),
};
embeddedReader.address = () => scriptAddress("reader");

const worker = await scriptAddress("worker");
await launch(
  new Client(
    () => new Worker(worker),
    () => stored("wasm").arrayBuffer(),
  ),
);
