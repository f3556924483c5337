// Trunk's post-build hook: folds the wasm, its bindings and the loader into one classic script.

import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const staging = process.env.TRUNK_STAGING_DIR;
const staged = (name) => join(staging, name);
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Hosts send any charset, so the script must read the same in all of them. */
const ascii = (text) =>
  text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const sheets = ["theme", "controls", "page", "stage", "panels"];
const styles = sheets.map((name) => source(`styles/${name}.css`)).join("");

renameSync(staged("mexlab-web_bg.wasm"), staged("mexlab_bg.wasm"));
const wasm = gzipSync(readFileSync(staged("mexlab_bg.wasm")), { level: 9 });
const script = ascii(`/*! Mexlab. MIT OR Apache-2.0. */
(function mexlab(PACKED_WASM) {
"use strict";
const STYLES = ${JSON.stringify(styles)};
function bindings() {
${readFileSync(staged("mexlab-web.js"), "utf8")}
return wasm_bindgen;
}
${source("js/loader.js")}
})("${wasm.toString("base64")}");
`);
writeFileSync(staged("mexlab.js"), script);
rmSync(staged("mexlab-web.js"));
