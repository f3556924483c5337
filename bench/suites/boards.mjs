// Cram and Chomp, against igsolve. It gives only the value, so the winning moves are timed apart.
import { MEXLAB, agree, cargoPeer, header, measure, row } from "../measure.mjs";

const igsolve = cargoPeer("igsolve", "0.1.2");
const CRAM = ["--tt", "hash-map", "--method", "br-asp-set"];
header("setup", "Mexlab, s", "MB", "igsolve, s", "MB", "ratio", "target", "with every winning move, s", "MB");
for (const [game, rows, columns, target, flags] of [
  ["cram", 5, 7, 2, CRAM],
  ["cram", 4, 9, 2, CRAM],
  ["cram", 3, 15, 2, CRAM],
  ["cram", 5, 8, 2, CRAM],
  ["chomp", 12, 12, 10, []],
]) {
  const setup = `${game}(${rows}, ${columns})`;
  const ours = measure(MEXLAB, ["solve", setup, "--max-moves", 0, "--json"]);
  const theirs = measure(igsolve, [...flags, game, "-r", rows, "-c", columns]);
  const withMoves = measure(MEXLAB, ["solve", setup, "--json"]);
  agree(setup, JSON.parse(ours.output).value, theirs.output.match(/Nimber of initial position: (\d+)/)[1]);
  const cost = ({ seconds, megabytes }) => [seconds, megabytes];
  row(
    `\`${setup}\``,
    ...cost(ours),
    ...cost(theirs),
    theirs.seconds / ours.seconds,
    target,
    ...cost(withMoves),
  );
}
