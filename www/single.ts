// The entry of the single file. www/build/single.js embeds the worker's script, the compressed wasm and the packs.

import type { Language } from "easygist";
import { Client } from "easygist/client";
import compressedWasm from "easygist/easygist.wasm";
import { embeddedPacks } from "../ui/words/languages";
import { launch } from "./app/launch";

const compressed = await (await fetch(compressedWasm)).blob();
const wasm = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const script = new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" });
const worker = URL.createObjectURL(script);

const [english, translations] = Array.from(document.querySelectorAll<HTMLElement>("[data-pack]"));
embeddedPacks.value = {
  english: english.textContent,
  language: translations?.dataset.pack as Language | undefined,
  translations: translations?.textContent,
};

await launch(new Client(() => new Worker(worker), wasm));
