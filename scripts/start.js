// `npm start [-- --quick]`: builds the page and serves it compressed, on the port that PORT names.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "./serve.js";
import { installPackages } from "./setup.js";
import { main, ROOT } from "./shell.js";
import { buildPackage, bundle } from "./targets.js";

const USUAL_PORT = 8080;

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
  installPackages();
  buildPackage(values);
  bundle("page");

  const folder = join(ROOT, "dist", "page");
  const { PORT } = process.env;
  /** @type {import("./serve.js").Encoding[]} */
  const encodings = values.quick ? ["gzip"] : ["br", "gzip"];
  const { url } = await serve(folder, { encodings, port: Number(PORT || USUAL_PORT) }).catch((error) => {
    if (PORT || error.code !== "EADDRINUSE") throw error;
    // What the page stores belongs to its address, so say that this one is another.
    console.error(`Port ${USUAL_PORT} is in use. Settings and words saved there will not show at the address below.`);
    return serve(folder, { encodings });
  });
  console.log(`easygist is running at ${url} (Ctrl+C stops it)`);
});
