// Trunk's post-build hook: folds the wasm, its bindings, the styles and the loader into one classic
// script, and that script into a page of its own.

import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { gzipSync } from "node:zlib";

const SHEETS = [
  "theme",
  "controls",
  "notices",
  "page",
  "stage",
  "panels",
  "solving",
  "step",
  "sum",
  "dialogs",
  "widget",
  "share",
  "play",
  "course",
  "proof",
  "contents",
  "question",
  "entries",
  "score",
  "write",
  "input",
  "table",
  "patterns",
  "rules",
  "misere",
  "atlas",
];
const LOADER = ["module", "support", "api", "keys", "frame", "lesson", "element"];

const staging = process.env.TRUNK_STAGING_DIR;
const staged = (name) => join(staging, name);
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Hosts send any charset, so the script must read the same in all of them. */
const ascii = (text) =>
  text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

renameSync(staged("mexlab-web_bg.wasm"), staged("mexlab_bg.wasm"));
const wasm = gzipSync(readFileSync(staged("mexlab_bg.wasm")), { level: 9 });
const script = ascii(`/*! Mexlab. MIT OR Apache-2.0. */
(function mexlab(PACKED_WASM) {
"use strict";
const STYLES = ${JSON.stringify(SHEETS.map((name) => source(`styles/${name}.css`)).join(""))};
function bindings() {
${readFileSync(staged("mexlab-web.js"), "utf8")}
return wasm_bindgen;
}
${LOADER.map((name) => source(`js/${name}.js`)).join("\n")}
})("${wasm.toString("base64")}");
`);
if (/<\/script|<!--/i.test(script)) throw new Error("The script could not stand inline in a page.");
writeFileSync(staged("mexlab.js"), script);
rmSync(staged("mexlab-web.js"));

// The page shows something true before its script arrives, drawn by that very script.
runInThisContext(script);
const picture = await globalThis.Mexlab.graph("nim(1, 2, 3)", { format: "svg", nodes: "boards" });
const page = readFileSync(staged("index.html"), "utf8").replace("<!-- picture -->", () => picture);
writeFileSync(staged("index.html"), page);
writeFileSync(
  staged("mexlab.html"),
  page.replace('<script src="mexlab.js">', () => `<script>${script}`),
);
cpSync(new URL("static", import.meta.url), staging, { recursive: true });
console.log(`mexlab.js: ${Math.ceil(gzipSync(script).length / 1000)} KB gzipped`);
