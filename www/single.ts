// The entry of the single file. www/build/single.js embeds the worker's script and the compressed wasm.

import { Client } from "easygist/client";
import compressedWasm from "easygist/easygist.wasm";
import { launch } from "./app/launch";

const compressed = await (await fetch(compressedWasm)).blob();
const wasm = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const script = new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" });
const worker = URL.createObjectURL(script);

await launch(new Client(() => new Worker(worker), wasm));
