// Phones, keyboards, screen readers, both languages and both themes.

import AxeBuilder from "@axe-core/playwright";
import { expect, expectDrawn, more, test } from "./fixtures.js";

const SCREENS = [
  "game=kayles(7)&step=29&order=recursive",
  "game=graph(a)&graph=a%20b&step=end&labels=outcome",
  "game=wythoff(3,5)&select=2,4",
  "game=nim(10^18,5)",
  "game=nim(-1)",
  "view=play&game=sharing_nim(2,3)+kayles(4)",
  "view=why&game=staircase(2,3,1)",
  "game=nim(3)+kayles(4)&step=end",
  "exercise=mex&seed=2",
  "exercise=table&game=wythoff&to=3",
  "view=edit&game=graph(a)&graph=a%20b%0Ab%20a",
  "view=table&game=kayles(7)&to=40",
  "view=table&game=bash[2](7)&to=9&show=boards&where=n&assume-value=n%253",
  "view=quotient&game=misere kayles(5,4)&step=end",
  "game=subtraction[1,2..4]",
  "view=rules&to=40",
  "view=rules&to=9&game=g(4)&rules=print(1)%0Adef%20g(n):%20return%20n%253",
  "view=play&game=g(4)&rules=def%20g(n):%20return%20n%253",
  "lesson=contents",
  "lesson=p-and-n",
];

async function expectAccessible(page, width) {
  const { violations } = await new AxeBuilder({ page })
    // No page has a frame from another origin, and nothing is asked of what passes.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

for (const [width, colorScheme, locale] of [
  [1360, "light", "en-GB"],
  [1360, "dark", "zh-CN"],
  [360, "light", "zh-CN"],
  [360, "dark", "en-GB"],
]) {
  test.describe(`${width} px, ${colorScheme}, ${locale}`, () => {
    test.use({ viewport: { width, height: 740 }, colorScheme, locale });

    test("axe finds nothing, and nothing overflows", async ({ page, open, follow }) => {
      const audit = () => expectAccessible(page, width);
      await open();
      await audit();
      for (const keys of SCREENS) {
        await follow(keys);
        await audit();
      }
      await follow("");
      await page.getByRole("button", { name: locale === "zh-CN" ? "游戏库" : "Games" }).click();
      await audit();
      await page.keyboard.press("Escape");
      await more(page, /Share|分享/);
      for (const offer of [2, 6]) {
        await page.locator(".offers button").nth(offer).click();
        await page.locator("dialog textarea").waitFor();
        await audit();
      }
    });

    test("nor on the sample course page", async ({ page, serve }) => {
      await page.goto(`${(await serve()).url}course.html`);
      await page
        .locator("mex-lab")
        .evaluateAll((widgets) => Promise.all(widgets.map((widget) => widget.next())));
      await expect(page.getByRole("alert")).toHaveCount(0);
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expectAccessible(page, width);
    });
  });
}

test("the theme can be switched against the system's", async ({ page, open }) => {
  await open();
  await more(page, "light and dark");
  await expect(page.locator(".page")).toHaveCSS("background-color", "rgb(24, 30, 40)");
  await expect(page).toHaveURL(/theme=dark/);
});

test("the keyboard alone steps, and walks the graph", async ({ page, open }) => {
  await open("game=nim(3)");
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 2],
    ["End", 14],
    ["Shift+ArrowLeft", 10],
    ["ArrowLeft", 9],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("slider")).toHaveValue(`${step}`);
  }
  const stage = page.getByRole("application", { name: "State graph" });
  for (let tabs = 0; !(await stage.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs).toBeLessThan(30);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(stage.locator("[aria-live]")).toHaveText("(1): 1, the player to move wins");
  await page.keyboard.press("Enter");
  await expect(page.locator(".equation")).toHaveText("mex {0} = 1");
  await page.keyboard.press("End");
  await expectDrawn(page, "nim(3)");
});
