// Runs the suites named on the command line, or all, and prints a Markdown table for each.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite ${unknown}. The suites are ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await import(`./suites/${name}.mjs`);
}
