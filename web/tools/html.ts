// The site's two pages. Their words are the core's, and the privacy statement's.

import { createHash } from "node:crypto";
import texts from "../generated/texts.json" with { type: "json" };

export const CLOTH = "#256553";

export function integrity(contents: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The style sheet hides the one that isn't the page's language. */
function both(key: keyof typeof texts.en): string {
  return Object.entries(texts)
    .map(([language, own]) => `<span lang="${language}">${escaped(own[key])}</span>`)
    .join("");
}

/** Nothing may load from anywhere else, and no text may become a script. */
function head(style: string, policy: string[]): string {
  const rules = [
    "default-src 'none'",
    `style-src '${integrity(style)}'`,
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${[...rules, ...policy].join("; ")}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Kabale</title>
<link rel="icon" href="icon.svg" type="image/svg+xml">
<style>${style}</style>`;
}

export interface Parts {
  /** These two stand in the page, so that the cloth shows as soon as it has come. */
  style: string;
  boot: string;
  scriptUrl: string;
  moduleUrl: string;
}

export function startPage({ style, boot, scriptUrl, moduleUrl }: Parts): string {
  const policy = [
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(boot)}'`,
    "connect-src 'self'",
    // The solver's worker starts from a blob that the page makes.
    "worker-src 'self' blob:",
    "manifest-src 'self'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
${head(style, policy)}
<meta name="description" content="${escaped(texts.en.description)}">
<meta name="text-scale" content="scale">
<meta name="theme-color" content="${CLOTH}">
<meta name="format-detection" content="telephone=no">
<meta name="mobile-web-app-capable" content="yes">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-180.png">
<link rel="preload" href="${moduleUrl}" as="fetch" crossorigin>
</head>
<body data-state="loading">
<main>
<h1 class="unseen">Kabale</h1>
<div id="table" translate="no"><div id="cards" aria-hidden="true"></div><div id="board"></div><div id="hover" aria-hidden="true"></div></div>
<div id="speech" class="unseen" role="log" aria-live="polite"></div>
<div id="loading" class="cover">
<p role="status">${both("loading")}</p><div class="progress"></div><noscript><p>${both("needs-scripts")}</p></noscript>
</div>
<div id="elsewhere" class="cover">
<p id="elsewhere-text">${both("elsewhere")}</p>
<button id="play-here" type="button" class="button" aria-describedby="elsewhere-text">${both("play-here")}</button>
</div>
<div id="failed" class="cover"><p role="alert">${both("failed")}</p><a class="button" href="">${both("start-again")}</a></div>
</main>
<div id="dialogs"></div>
<div id="gauge"><div></div></div>
<input id="file" type="file" hidden>
<script>${boot}</script>
<script type="module" src="${scriptUrl}"></script>
</body>
</html>
`;
}

/** `statement` is HTML, with a Danish section and then an English one. */
export function privacyPage(statement: string, style: string): string {
  const sections = statement.replace("<h2>", '<section lang="da"><h2>').replace(/(<\/p>\s*)<h2>/, "$1</section><h2>");
  return `<!doctype html>
<html lang="en">
<head>
${head(style, [])}
</head>
<body><main>
${sections}<p><a href="./">Kabale</a></p>
</main></body>
</html>
`;
}
