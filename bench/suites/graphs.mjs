// Reading and solving a large graph, against a NetworkX script that does the same.
import { execFileSync } from "node:child_process";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { agree, CACHE, header, measure, MEXLAB, row, SCRATCH } from "../measure.mjs";

const NETWORKX = "3.4.2";

function python() {
  const root = join(CACHE, `networkx-${NETWORKX}`);
  if (!existsSync(root)) execFileSync("python3", ["-m", "venv", root]);
  execFileSync(join(root, "bin/pip"), ["install", "--quiet", `networkx==${NETWORKX}`]);
  return join(root, "bin/python");
}

/**
 * Five edges a vertex, down a hidden order. One goes to the next vertex, so the first reaches them all.
 * Names and lines are shuffled, which leaves a cache nothing to gain.
 */
function randomGraph(count) {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const shuffled = (items) => {
    for (let last = items.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  };
  const names = shuffled(Array.from({ length: count }, (_, vertex) => vertex));
  const edges = [];
  for (let from = 1; from < count; from++) {
    for (let edge = 0; edge < 5; edge++) edges.push([names[from], names[edge ? below(from) : from - 1]]);
  }
  return { start: names.at(-1), edges: shuffled(edges) };
}

const FORMS = {
  "edge list": { line: ([from, to]) => `${from} ${to}\n` },
  "edge list, named": { prefix: "v", line: ([from, to]) => `v${from} v${to}\n` },
  CSV: { top: "from,to\n", line: ([from, to]) => `${from},${to}\n` },
  DOT: { top: "digraph {\n", line: ([from, to]) => `${from} -> ${to};\n`, end: "}\n" },
};

function solve({ start, edges }, { prefix = "", top = "", line, end = "" }) {
  const file = join(SCRATCH, "graph.txt");
  writeFileSync(file, top + edges.map(line).join("") + end);
  const { output, ...cost } = measure(MEXLAB, [
    "solve",
    `graph(${prefix}${start})`,
    "--graph",
    file,
    "--json",
  ]);
  return { ...cost, file, size: statSync(file).size / 1e6, value: JSON.parse(output).value };
}

const [small, large] = [100_000, 1_000_000].map(randomGraph);
header("a million vertices", "file, MB", "s", "MB", "times a tenth of it", "NetworkX, s", "its MB", "times");
let peer;
for (const [name, form] of Object.entries(FORMS)) {
  const [tenth, ours] = [solve(small, form), solve(large, form)];
  // NetworkX reads the first form, its quickest.
  peer ??= measure(python(), ["bench/peers/grundy_networkx.py", ours.file, large.start]);
  agree(name, ours.value, peer.output.trim());
  const [growth, lead] = [ours.seconds / tenth.seconds, peer.seconds / ours.seconds];
  row(name, ours.size, ours.seconds, ours.megabytes, growth, peer.seconds, peer.megabytes, lead);
}
