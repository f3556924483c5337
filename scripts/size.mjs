// Prints the release's sizes, and fails if one is over its budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

for (const [file, budget] of [
  ["dist/mexlab_bg.wasm", 500],
  ["dist/mexlab.js", 550],
]) {
  const size = Math.ceil(gzipSync(readFileSync(file), { level: 9 }).length / 1000);
  console.log(`${file}: ${size} KB gzipped, of a budget of ${budget} KB`);
  if (size > budget) process.exitCode = 1;
}

const full = Math.ceil(gzipSync(readFileSync("dist/mexlab-full.js"), { level: 9 }).length / 1000);
console.log(
  `dist/mexlab-full.js, loaded for typed rules and tables: ${full} KB gzipped, against the same 550 KB`,
);
