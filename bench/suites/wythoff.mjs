// Wythoff's table of 4096 × 4096 values, against the plain mex loop.
import { MEXLAB, agree, cppPeer, header, measure, row } from "../measure.mjs";

const LAST = 4095;
const ours = measure(MEXLAB, ["table", "wythoff", "--to", LAST, "--format", "summary"]);
const theirs = measure(cppPeer("wythoff"), [LAST]);
const { last, sum } = JSON.parse(ours.output);
agree("Wythoff's table", `${last} ${sum}`, theirs.output.trim());
header("table", "Mexlab, s", "MB", "C++, s", "MB", "ratio (target: 100)");
row(
  "4096×4096",
  ours.seconds,
  ours.megabytes,
  theirs.seconds,
  theirs.megabytes,
  theirs.seconds / ours.seconds,
);
