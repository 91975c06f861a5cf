// The HTML around the app, for both the site and the single file.

/**
 * @param {Record<string, string>} allowed the sources that each directive of the content security policy allows
 * @param {{ head: string, body?: string }} parts
 */
export function htmlDocument(allowed, { head, body = "" }) {
  const directives = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", ...allowed };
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
<div id="app"></div>
${body}
</body>
</html>
`;
}
