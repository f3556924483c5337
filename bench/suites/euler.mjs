// Project Euler 260 from its typed rule: too long for a test.
import { MEXLAB, agree, measure } from "../measure.mjs";

const three = measure(MEXLAB, [
  "table",
  "three",
  "--to",
  100,
  "--rules",
  "web/rules/06-three.py",
  "--format",
  "csv",
]);
const lost = three.output.match(/^\d+,\d+,\d+(?=,0,P)/gm).map((cell) => cell.split(",").map(Number));
const total = lost.filter(([x, y, z]) => x <= y && y <= z).reduce((sum, [x, y, z]) => sum + x + y + z, 0);
agree("Project Euler 260", total, 173895);
console.log(`Project Euler 260's total up to 100 is reached in ${three.seconds.toFixed(1)} s.`);
