// Typed rules, against CPython running the same text with a plain table, and against C++ by hand.
import { readFileSync } from "node:fs";
import { MEXLAB, agree, cppPeer, header, inBrowser, measure, row } from "../measure.mjs";

const RULES = "bench/peers/typed.py";
const WORK = [
  ["Kayles to 3000", "pins", { to: 3000 }],
  ["Wythoff to 200×200", "queen", { to: 200 }],
  ["four stairs of up to 15, as a list", "stairs", { to: 15, length: 4 }],
  ["four heaps of up to 15, by slices", "heaps", { to: 15, length: 4 }],
];

const cpp = cppPeer("typed");
header("work", "CPython, s", "native, s", "ratio", "Chromium, s", "ratio", "C++, s", "native / C++");
await inBrowser(async (page) => {
  for (const [work, game, region] of WORK) {
    const flags = Object.entries(region).flatMap(([key, value]) => [`--${key}`, value]);
    const ours = measure(MEXLAB, ["table", game, ...flags, "--rules", RULES, "--format", "summary"]);
    const python = measure("python3", ["bench/peers/typed_table.py", game, region.to]);
    const byHand = measure(cpp, [game, region.to]);
    const options = { ...region, rules: readFileSync(RULES, "utf8"), format: "summary" };
    const inPage = await page.evaluate(
      async ([game, options]) => {
        const runs = [];
        while (runs.length < 3) {
          const start = performance.now();
          const { sum } = await globalThis.Mexlab.table(game, options);
          runs.push({ sum, seconds: (performance.now() - start) / 1000 });
        }
        return runs.sort((a, b) => a.seconds - b.seconds)[0];
      },
      [game, options],
    );
    for (const sum of [inPage.sum, +python.output, +byHand.output])
      agree(work, JSON.parse(ours.output).sum, sum);
    const against = ({ seconds }) => [seconds, python.seconds / seconds];
    row(
      work,
      python.seconds,
      ...against(ours),
      ...against(inPage),
      byHand.seconds,
      ours.seconds / byHand.seconds,
    );
  }
});
