// The main journeys in the oldest Firefox and in WebKit, and the message for anything older.
import { pathToFileURL } from "node:url";
import { DIST, expect, expected, hostPage, test } from "./fixtures.js";
import { OTHER_BROWSERS, withBrowser } from "./webdriver.js";

/** Ways to reach into the first widget of the driver's page. */
function inWidget(driver) {
  const run = (selector, read) =>
    driver.executeScript(
      `return (${read})([...document.querySelector("mex-lab").shadowRoot.querySelectorAll(arguments[0])])`,
      selector,
    );
  const find = (selector) => driver.wait(() => run(selector, (found) => found[0]), 20_000, selector);
  return {
    read: (selector, read) => expect.poll(() => run(selector, read)),
    click: async (selector) => {
      await find(selector);
      // A board takes its size only as it is first painted.
      await driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      await driver
        .actions()
        .move({ origin: await find(selector) })
        .click()
        .perform();
    },
    open: async (url) => {
      await driver.get("about:blank");
      await driver.get(url);
      await find(".stage svg, .duo, .course");
    },
  };
}

const text = (found) => found.map((element) => element.textContent).join(" ");
const fill = ([shape]) => shape && getComputedStyle(shape).fill;

for (const name of OTHER_BROWSERS) {
  test(`${name}: solving, playing, typing a rule, a lesson and the projector`, async ({ serve }) => {
    const pages = { "/host.html": hostPage('<mex-lab game="nim(3)" style="width: 700px"></mex-lab>') };
    const { url, origin } = await serve({ pages });
    await withBrowser(name, async (driver) => {
      const { open, click, read } = inWidget(driver);
      await driver.manage().window().setRect({ width: 1200, height: 900 });

      for (const [address, theme, blue] of [
        [url, "light", "rgb(11, 98, 164)"],
        [pathToFileURL(`${DIST}/mexlab.html`), "dark", "rgb(34, 115, 196)"],
      ]) {
        await open(`${address}#game=wythoff(3,4)&theme=${theme}`);
        await click("[data-action=last]");
        await read("[data-position]", (nodes) =>
          Object.fromEntries(
            nodes.map(({ dataset }) => [dataset.position, `${dataset.outcome} ${dataset.value}`]),
          ),
        ).toEqual(expected("wythoff(3, 4)"));
        await read("[data-position='0,0'] [fill='var(--p)']", fill).toBe(blue);
      }

      await open(`${url}#view=play&game=nim(2)&lang=en`);
      await click("[data-spot^='Heap 1, stone 1']");
      await read(".status", text).toContain("You win!");

      await open(`${url}#view=rules&to=5&rules=def g(n): yield from range(n)`);
      await click(".python textarea");
      await driver.actions().sendKeys("[-2:]").perform();
      await read("td[data-cell]", text).toBe("0 1 2 0 1 2");

      await open(`${url}#lesson=mex`);
      await read(".course", ([course]) => course.scrollHeight - course.clientHeight).toBe(0);
      await read(".page", ([page]) => page.scrollHeight - page.clientHeight).toBe(0);

      await open(`${origin}/host.html`);
      await click(".to-projector button");
      await read(".projector", ([root]) => root && root.clientWidth - innerWidth).toBe(0);
    });
  });
}

test("an older browser is told which ones will do, and its page is not blamed", async ({ page, host }) => {
  await page.addInitScript(() => {
    delete window.DecompressionStream;
    delete Document.prototype.adoptedStyleSheets;
  });
  await host('<mex-lab></mex-lab><mex-lab lang="zh"></mex-lab>');
  await expect(page.getByRole("alert")).toHaveText([
    /too old.*Chrome 111, Firefox 115, Safari 16.4/,
    /太旧.*Chrome 111、Firefox 115、Safari 16.4/,
  ]);
});

test("the styles use nothing newer than the floor", async ({ page, host }) => {
  await host("<mex-lab></mex-lab>");
  const styles = await page.locator("mex-lab").evaluate(async (widget) => {
    await widget.ready;
    return [...widget.shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join("\n");
  });
  expect(styles).not.toMatch(/light-dark\(|:has\(|[^-]zoom: [\d.v]|&/);
});

test("a widget follows its host page into the dark", async ({ page, host }) => {
  await host("<mex-lab></mex-lab>");
  await expect(page.locator(".widget")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => (document.documentElement.style.colorScheme = "dark"));
  await expect(page.locator(".widget")).toHaveCSS("background-color", "rgb(24, 30, 40)");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("no box has type small enough to make the phone zoom", async ({ page, open }) => {
    for (const keys of ["", "view=rules", "view=edit&game=graph(a)&graph=a b", "view=table"]) {
      await open(keys);
      const sizes = await page
        .locator("input[type=text], select, textarea")
        .evaluateAll((boxes) => boxes.map((box) => parseFloat(getComputedStyle(box).fontSize)));
      expect(Math.min(...sizes)).toBe(16);
    }
  });
});
