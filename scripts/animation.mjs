// Remakes docs/solving.gif from dist/. It needs ImageMagick.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inBrowser, SCRATCH } from "../bench/measure.mjs";

/** Each picture's file, after how long it shows in hundredths of a second. */
const frames = [];

await inBrowser(async (page) => {
  await page.setViewportSize({ width: 1100, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light" });
  const shoot = async (delay) => {
    const path = join(SCRATCH, `frame-${frames.length}.png`);
    await page.screenshot({ path });
    frames.push(["-delay", `${delay}`, path]);
  };
  await page.waitForTimeout(500);
  await shoot(200);
  const { events } = await page.evaluate(() => globalThis.Mexlab.trace("nim(1, 2, 3)"));
  for (const { step } of events) {
    await page.keyboard.press("ArrowRight");
    await shoot(step === events.length ? 400 : step <= 18 ? 90 : 35);
  }
});

// With one palette for all frames, each holds only what has changed.
const squeeze = ["-resize", "900", "+dither", "+remap", "-layers", "Optimize"];
execFileSync("convert", [...frames.flat(), ...squeeze, "docs/solving.gif"]);
