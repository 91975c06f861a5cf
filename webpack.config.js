// `webpack` builds everything into dist/. `webpack --env target=page` (or single, or extension) builds one part.
import { shared } from "./ui/webpack.js";

/** Each module's default export makes its configurations from `shared`. */
const TARGETS = {
  page: "./www/build/page.js",
  single: "./www/build/single.js",
  extension: "./extension/webpack.js",
};

/** @param {{ target?: keyof typeof TARGETS }} env */
export default async function configure({ target }) {
  if (target && !(target in TARGETS)) {
    throw new Error(`Unknown target "${target}". Choose ${Object.keys(TARGETS).join(", ")}.`);
  }
  const modules = await Promise.all((target ? [TARGETS[target]] : Object.values(TARGETS)).map((path) => import(path)));
  return modules.flatMap((module) => module.default(shared));
}
