// The longest main-thread task while a large table streams in, and while its picture is moved.
import { header, inBrowser, row } from "../measure.mjs";

header("longest task, ms (aim: under 50)", "streaming", "zooming and panning");
for (const [name, keys] of [
  ["Grundy's game, a million points", "game=grundy(3)&to=1048575"],
  ["Wythoff's game, 2048×2048", "game=wythoff(1,2)&to=2047"],
]) {
  await inBrowser(async (page) => {
    // The module is loaded first. The browser reports only tasks of 50 ms or more.
    await page.evaluate(async () => {
      await globalThis.Mexlab.period("kayles");
      globalThis.tasks = [];
      new PerformanceObserver((list) =>
        globalThis.tasks.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: "longtask" });
    });
    const longest = async () =>
      (await page.evaluate(() => Math.max(0, ...globalThis.tasks.splice(0)))) || "under 50";
    await page.evaluate((keys) => (location.hash = `view=table&${keys}`), keys);
    await page.locator(".copier").waitFor({ timeout: 120_000 });
    const streaming = await longest();
    for (let zoom = 0; zoom < 4; zoom++) {
      await page.getByRole("button", { name: "Zoom in" }).click();
      await page.mouse.move(500, 400);
      await page.mouse.down();
      await page.mouse.move(400, 350, { steps: 8 });
      await page.mouse.up();
    }
    row(name, streaming, await longest());
  });
}
