// Plain search of five million positions, against a memoised search on unordered_map.
import { MEXLAB, agree, cppPeer, header, measure, row } from "../measure.mjs";

const peer = cppPeer("search");
header("setup", "positions", "Mexlab, s", "MB", "C++, s", "MB", "ratio (target: over 1)");
for (const [setup, ...words] of [
  ["bash[3](5000000)", "bash", 3, 5000000],
  ["staircase(3, 3, 3, 3, 3, 3, 3, 4)", "staircase", 3, 3, 3, 3, 3, 3, 3, 4],
  ["misere wythoff(9, 9) + bash[3](50000)", "misere", 9, 9, 3, 50000],
]) {
  const ours = measure(MEXLAB, ["solve", setup, "--method", "search", "--json"]);
  const theirs = measure(peer, words);
  const { value, outcome } = JSON.parse(ours.output);
  const [answer, positions] = theirs.output.trim().split(" ");
  agree(setup, value ?? outcome, answer);
  const ratio = theirs.seconds / ours.seconds;
  row(`\`${setup}\``, positions, ours.seconds, ours.megabytes, theirs.seconds, theirs.megabytes, ratio);
}
