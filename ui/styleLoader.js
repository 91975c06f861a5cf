// Rewrites style sheets for the oldest browsers that a build is for.
import browserslist from "browserslist";
import { browserslistToTargets, transform } from "lightningcss";

const MIXING_DECLARATION = /[\w-]+:[^;{}]*color-mix\([^;{}]*;/g;
const MIX = /color-mix\(\s*in \w+,\s*(\S+) (\d+)%,\s*(var\([\w-]+\)|[#\w]+)\s*\)/g;

/**
 * Lightning CSS cannot mix the colours of variables, so a browser that cannot either gets one of the two.
 * @param {string} source
 */
function withPlainColours(source) {
  return source.replace(MIXING_DECLARATION, (declaration) => {
    const plain = declaration.replace(MIX, (_, first, share, second) => (Number(share) > 100 / 3 ? first : second));
    return `${plain} @supports (color: color-mix(in srgb, red, red)) { ${declaration} }`;
  });
}

/**
 * @this {import("webpack").LoaderContext<{ targets: string | string[] }>}
 * @param {string} source
 */
export default function styleLoader(source) {
  const targets = browserslistToTargets(browserslist(this.getOptions().targets));
  return transform({
    filename: this.resourcePath,
    code: Buffer.from(withPlainColours(source)),
    targets,
  }).code.toString();
}
