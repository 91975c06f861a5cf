// `npm run build [-- --package] [--quick] [--names]`
import { parseArgs } from "node:util";
import { installPackages } from "./setup.js";
import { main } from "./shell.js";
import { buildPackage, bundle } from "./targets.js";

await main(() => {
  const { values } = parseArgs({
    options: { package: { type: "boolean" }, quick: { type: "boolean" }, names: { type: "boolean" } },
  });
  installPackages();
  buildPackage(values);
  if (values.package) return;
  bundle();
});
