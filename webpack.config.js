// `webpack` builds everything into dist/. `webpack --env target=page` (or single, extension or command) builds one part.
import { shared } from "./ui/webpack.js";

/** Each module's default export makes its configurations from `shared`. */
const TARGETS = {
  command: "./js/cli/webpack.js",
  page: "./www/build/page.js",
  single: "./www/build/single.js",
  extension: "./extension/webpack.js",
};
const IN_DIST = ["page", "single", "extension"];

/** @param {{ target?: keyof typeof TARGETS }} env */
export default async function configure({ target }) {
  if (target && !(target in TARGETS)) {
    throw new Error(`Unknown target "${target}". Choose ${Object.keys(TARGETS).join(", ")}.`);
  }
  const modules = await Promise.all((target ? [target] : IN_DIST).map((name) => import(TARGETS[name])));
  return modules.flatMap((module) => module.default(shared));
}
