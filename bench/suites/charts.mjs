// The longest main-thread task while a large table streams in, and while its picture is moved.
import { header, inBrowser, row, tasks } from "../measure.mjs";

header("longest task, ms", "streaming", "on the clock", "zooming and panning", "on the clock");
for (const [name, keys] of [
  ["Grundy's game, a million points", "game=grundy(3)&to=1048575"],
  ["Wythoff's game, 2048×2048", "game=wythoff(1,2)&to=2047"],
]) {
  await inBrowser(async (page) => {
    // The module is loaded first. The browser reports only tasks of 50 ms or more on the clock.
    await page.evaluate(async () => {
      await globalThis.Mexlab.period("kayles");
      globalThis.long = [];
      new PerformanceObserver((list) =>
        globalThis.long.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: "longtask" });
    });
    const longest = async (work) => [
      Math.max(...(await tasks(page, work))),
      (await page.evaluate(() => Math.max(0, ...globalThis.long.splice(0)))) || "under 50",
    ];
    const stream = async () => {
      await page.evaluate((keys) => (location.hash = `view=table&${keys}`), keys);
      await page.locator(".copier").waitFor({ timeout: 120_000 });
    };
    const move = async () => {
      for (let zoom = 0; zoom < 4; zoom++) {
        await page.getByRole("button", { name: "Zoom in" }).click();
        await page.mouse.move(500, 400);
        await page.mouse.down();
        await page.mouse.move(400, 350, { steps: 8 });
        await page.mouse.up();
      }
    };
    row(name, ...(await longest(stream)), ...(await longest(move)));
  });
}
