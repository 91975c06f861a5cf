// What the oldest browsers in package.json lack, by MDN's data.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
export const { api, javascript } = require("@mdn/browser-compat-data");
const OLDEST = require("../../package.json").browserslist.map((entry) =>
  entry.replace("ios_saf", "safari_ios").split(" "),
);

export function isLacking(feature) {
  return OLDEST.some(([browser, version]) => {
    const statements = [feature?.__compat?.support[browser] ?? []]
      .flat()
      .filter(({ flags, prefix }) => !flags && !prefix);
    return (
      feature && !statements.some(({ version_added: added }) => parseFloat(String(added).replace("≤", "")) <= version)
    );
  });
}

function remove(names) {
  for (const [name, member] of names) {
    const key = member?.startsWith("@@") ? Symbol[member.slice(2)] : member?.replace(/_static$/, "");
    const owners = key ? [self[name], !member.endsWith("_static") && self[name]?.prototype] : [self];
    for (const owner of owners) if (owner) Reflect.deleteProperty(Object(owner), key ?? name);
  }
}

/** A script that takes from a page or a worker every class and member that one of those browsers lacks. */
export function agingScript() {
  const names = [api, javascript.builtins].flatMap(Object.entries).flatMap(([name, feature]) => {
    const members = Object.keys(feature).filter((member) => member !== "__compat" && isLacking(feature[member]));
    return [...members.map((member) => [name, member]), ...(isLacking(feature) ? [[name]] : [])];
  });
  return `(${remove})(${JSON.stringify(names)});`;
}
