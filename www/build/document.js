// The HTML around the app, for both the site and the single file.
import { createHash } from "node:crypto";

export const hashSource = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Written for any browser. MathML came with Chrome 109, and DecompressionStream with Safari 16.4 and Firefox 113. */
const AGE_CHECK =
  'var notice = document.getElementById("too-old");' +
  "if (self.MathMLElement && self.DecompressionStream && self.WebAssembly) notice.remove(); else notice.hidden = false;";
const TOO_OLD =
  "This browser is too old for easygist, so the page may not work and PDF files may not open. " +
  "Please update it, or use Chrome 109, Safari 16.4, Firefox 115 or a newer one.";

/**
 * @param {Record<string, string>} allowed the sources that each directive of the content security policy allows
 * @param {{ head: string, body?: string }} parts
 */
export function htmlDocument(allowed, { head, body = "" }) {
  const directives = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", ...allowed };
  directives["script-src"] += ` ${hashSource(AGE_CHECK)}`;
  const policy = Object.entries(directives).map((directive) => directive.join(" "));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Short summaries of English texts, at your level. Your text stays on your device.">
<meta name="theme-color" content="#f4efe4" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#14171b" media="(prefers-color-scheme: dark)">
<title>easygist</title>
${head}
</head>
<body>
<noscript>easygist needs JavaScript. Please turn it on.</noscript>
<p id="too-old" role="alert" hidden>${TOO_OLD}</p>
<script>${AGE_CHECK}</script>
<div id="app"></div>
${body}
</body>
</html>
`;
}
