// Wythoff's table of 4096 × 4096 values, against the plain mex loop.
import { MEXLAB, agree, cppPeer, header, measure, row } from "../measure.mjs";

const LAST = 4095;
const ours = measure(MEXLAB, ["solve", `wythoff(${LAST}, ${LAST})`, "--json"]);
const theirs = measure(cppPeer("wythoff"), [LAST]);
agree("Wythoff's table", JSON.parse(ours.output).value, theirs.output.split(" ")[0]);
header("table", "Mexlab, s", "MB", "C++, s", "MB", "ratio (target: 100)");
row(
  "4096×4096",
  ours.seconds,
  ours.megabytes,
  theirs.seconds,
  theirs.megabytes,
  theirs.seconds / ours.seconds,
);
