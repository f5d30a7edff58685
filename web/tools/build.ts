// build.ts FOLDER: writes the static site, from the sources and from what web/bindgen has generated.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { marked } from "marked";
import texts from "../generated/texts.json" with { type: "json" };
import { assetLinks } from "./app-links";
import { CLOTH, integrity, privacyPage, startPage } from "./html";
import { isMain, ROOT, WEB } from "./paths";

type Contents = string | Uint8Array;

function bundle(entry: string, constants: Record<string, unknown> = {}, options: BuildOptions = {}): string {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "safari16.4", "firefox115"],
    // The bindings ask for their own address only if they aren't given the module.
    logOverride: { "empty-import-meta": "silent" },
    define,
    ...options,
  });
  return outputFiles?.[0]?.text.trim() ?? "";
}

function shortHash(contents: Contents): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

function manifest(): string {
  const icon = (size: number, purpose: string) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    name: "Kabale",
    short_name: "Kabale",
    description: texts.en.description,
    description_localized: { da: texts.da.description },
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: CLOTH,
    theme_color: CLOTH,
    categories: ["games"],
    icons: [icon(192, "any"), icon(512, "any"), { ...icon(512, "maskable"), src: "icon-maskable.png" }],
  });
}

/** A `remark` is added to the script. Tests use it to make a second version. */
export function buildSite(folder: string, remark = ""): void {
  const files = new Map<string, Contents>();
  const asset = (name: string, contents: Contents): string => {
    const url = `assets/${name.replace(".", `-${shortHash(contents)}.`)}`;
    files.set(url, contents);
    return url;
  };
  const moduleUrl = asset("kabale.wasm", readFileSync(join(WEB, "generated/kabale_bg.wasm")));
  const constants = { MODULE_URL: moduleUrl, WORKER_SCRIPT: bundle("src/worker.ts") };
  const script = bundle("src/main.ts", constants, { format: "esm" });
  const scriptUrl = asset("main.js", script + remark);
  const [style, boot] = [bundle("src/styles/main.css"), bundle("src/boot.ts")];
  const statement = marked(readFileSync(join(ROOT, "PRIVACY.md"), "utf8"), { async: false });
  files.set("index.html", startPage({ style, boot, scriptUrl, moduleUrl }));
  files.set("privacy.html", privacyPage(statement, bundle("src/styles/document.css")));
  files.set("manifest.json", manifest());
  files.set("icon.svg", readFileSync(join(ROOT, "docs/pictures/icon.svg")));
  for (const name of readdirSync(join(WEB, "static"))) files.set(name, readFileSync(join(WEB, "static", name)));
  const hashes = Object.fromEntries([...files].map(([name, contents]) => [name, integrity(contents)]));
  const version = shortHash(JSON.stringify(hashes));
  files.set("service-worker.js", bundle("service-worker/main.ts", { FILES: hashes, VERSION: version }));
  // It is for Android and not for the page, so the offline copy does without it.
  const fingerprints = process.env.KABALE_FINGERPRINTS;
  if (fingerprints) files.set(".well-known/assetlinks.json", assetLinks(fingerprints));
  rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

if (isMain(import.meta.url)) {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Error("usage: build.ts FOLDER");
  buildSite(folder);
  console.log(`The site is in ${folder}`);
}
