// The manual's pages that the app shows, as HTML.
import { marked } from "marked";

/** Webpack's loader for them: the module's default export is the HTML, and its pictures are bundled. */
export default function loader(markdown) {
  const parts = marked.parse(markdown).split(/(?<=<img src=")([^"]+)/);
  const quoted = parts.map((part, place) =>
    place % 2 ? `new URL(${JSON.stringify(`./${part}`)}, import.meta.url)` : JSON.stringify(part),
  );
  return `export default ${quoted.join(" + ")};`;
}

/** A page of the site that needs no script. */
export function plainPage(markdown) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${marked.lexer(markdown)[0].text}</title>
<style>body { max-width: 38em; margin: 2em auto; padding: 0 1em; font: 1.125rem / 1.5 system-ui, sans-serif }</style>
<main>
${marked.parse(markdown)}</main>
</html>
`;
}
