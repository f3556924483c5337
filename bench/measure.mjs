// What the suites share: timing a program, building a peer, and opening the page.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
export const CACHE = process.env.MEXLAB_CACHE ?? join(homedir(), ".cache/mexlab");
export const MEXLAB = join(TARGET, "release/mexlab");
/** A folder for generated inputs and compiled peers. */
export const SCRATCH = join(TARGET, "bench");
mkdirSync(SCRATCH, { recursive: true });

/** A program's output, CPU seconds and peak megabytes. A short one is run three times, for its best. */
export function measure(program, words = []) {
  const once = () => {
    // The shell reports milliseconds, and GNU time the memory.
    const script = 'TIMEFORMAT="%3U %3S"; time env time -f %M "$@"';
    const run = spawnSync("bash", ["-c", script, "-", program, ...words.map(String)], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    if (run.status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${run.stderr}`);
    const [kilobytes, user, system] = run.stderr.trim().split(/\s+/).slice(-3).map(Number);
    return {
      output: run.stdout,
      seconds: Math.max(user + system, 0.001),
      megabytes: (kilobytes * 1024) / 1e6,
    };
  };
  const first = once();
  return first.seconds > 3 ? first : [first, once(), once()].sort((a, b) => a.seconds - b.seconds)[0];
}

/** A packaged peer, built for this processor. */
export function cargoPeer(name, version) {
  const root = join(CACHE, `${name}-${version}`);
  const program = join(root, "bin", name);
  const env = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
  if (!existsSync(program)) {
    execFileSync("cargo", ["install", name, "--version", version, "--root", root], {
      env,
      stdio: ["ignore", 2, 2],
    });
  }
  return program;
}

/** bench/peers/NAME.cpp, built for this processor. */
export function cppPeer(name) {
  const program = join(SCRATCH, name);
  execFileSync("g++", ["-O2", "-march=native", "-std=c++17", "-o", program, `bench/peers/${name}.cpp`]);
  return program;
}

/** Does `work` with the release build open in Chromium. */
export async function inBrowser(work) {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
    await page.goto(pathToFileURL(resolve("dist/index.html")).href);
    await page.locator(".stage > svg").waitFor();
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** The processor milliseconds of each of the main thread's tasks during `work`, from Chromium's trace. */
export async function tasks(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  await page.waitForTimeout(200);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const thread = (event) => `${event.pid} ${event.tid}`;
  const main = events.filter((event) => event.args?.name === "CrRendererMain").map(thread);
  const runs = events.filter((event) => event.name === "RunTask" && main.includes(thread(event)));
  if (runs.length === 0) throw new Error("The trace shows no task on the main thread.");
  return runs.map((event) => (event.tdur ?? event.dur ?? 0) / 1000);
}

/** A time is worth nothing if the answers differ. */
export function agree(work, ours, theirs) {
  if (`${ours}` !== `${theirs}`) throw new Error(`${work}: Mexlab gives ${ours}, and its peer ${theirs}`);
}

/** Prints a row of a Markdown table, with numbers to three figures. */
export function row(...cells) {
  console.log(
    `| ${cells.map((cell) => (typeof cell === "number" ? +cell.toPrecision(3) : cell)).join(" | ")} |`,
  );
}

export function header(...names) {
  row(...names);
  row(...names.map(() => "---"));
}
