// Heap sequences, natively and in Chromium, against the best of ogsolve's methods for each code.
import { agree, cargoPeer, header, inBrowser, measure, MEXLAB, row } from "../measure.mjs";

const OGSOLVE = cargoPeer("ogsolve", "0.0.7");
/** Codes, and the binary logarithms of their numbers of heaps. */
const TARGETS = { 0.16: 20, 0.56: 20, 0.127: 20, 0.376: 20, 0.6: 20, 0.014: 20, 0.007: 17 };
const OTHERS = { 0.106: 20, 0.454: 20, 0.36: 18, 0.14: 17, 0.04: 16, 0.163: 16, 0.76: 15 };

function ogsolve(code, bits) {
  const run = (method, bits) => ({ method, ...measure(OGSOLVE, [code, "-n", 2 ** bits - 1, "-m", method]) });
  const fastest = (runs) => runs.sort((a, b) => a.seconds - b.seconds);
  // A method that does not suit the game can take an hour, so a trial on fewer heaps picks two.
  const trials = fastest(["naive", "rc", "rcs", "rc2", "rc2s"].map((method) => run(method, bits - 4)));
  const finalists = trials.slice(0, 2).filter((trial) => trial.seconds < 2 * trials[0].seconds);
  const [{ method, output, seconds }] = fastest(finalists.map(({ method }) => run(method, bits)));
  return { method, seconds, value: output.match(/nimber of \d+: (\d+)/)[1] };
}

function native(setup) {
  const { output, ...cost } = measure(MEXLAB, ["solve", setup, "--max-moves", 0, "--json"]);
  return { ...cost, value: JSON.parse(output).value };
}

/** The time on the clock, with the worker's messages and pauses. A short job is run three times. */
async function chromium(page, setup) {
  const once = () =>
    page.evaluate(async (setup) => {
      const start = performance.now();
      const { value } = await globalThis.Mexlab.solve(setup, { maxMoves: 0 });
      return { value, seconds: (performance.now() - start) / 1000 };
    }, setup);
  const first = await once();
  return first.seconds > 3
    ? first
    : [first, await once(), await once()].sort((a, b) => a.seconds - b.seconds)[0];
}

const mean = (ratios) => ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);

await inBrowser(async (page) => {
  const compare = async (name, bits, setup, peer) => {
    const [ours, web] = [native(setup), await chromium(page, setup)];
    agree(setup, ours.value, peer.value);
    agree(`${setup} in Chromium`, web.value, peer.value);
    const ratios = [peer.seconds / ours.seconds, peer.seconds / web.seconds];
    row(
      name,
      `2^${bits}`,
      peer.seconds,
      peer.method,
      ours.seconds,
      ratios[0],
      ours.megabytes,
      web.seconds,
      ratios[1],
    );
    return ratios;
  };

  header("game", "heaps", "ogsolve, s", "its method", "native, s", "times", "MB", "Chromium, s", "times");
  const peers = {};
  for (const codes of [TARGETS, OTHERS]) {
    const ratios = [];
    for (const [code, bits] of Object.entries(codes)) {
      peers[code] = ogsolve(code, bits);
      ratios.push(await compare(code, bits, `octal[${code}](${2 ** bits - 1})`, peers[code]));
    }
    const [natively, inPage] = [0, 1].map((column) => mean(ratios.map((pair) => pair[column])));
    row("geometric mean", "", "", "", "", natively, "", "", inPage);
  }
  // ogsolve lacks this game. The value is from Tomek Czajka's octal-games.
  await compare("Grundy's game, against 0.6", 20, `grundy(${2 ** 20 - 1})`, { ...peers["0.6"], value: 129 });

  console.log();
  header("a heap of 10^18", "value", "native, s", "Chromium, s");
  for (const code of ["0.16", "0.56", "0.127", "0.376"]) {
    const setup = `octal[${code}](10^18)`;
    const [ours, web] = [native(setup), await chromium(page, setup)];
    agree(`${setup} in Chromium`, web.value, ours.value);
    row(code, ours.value, ours.seconds, web.seconds);
  }
});
