// The game itself on screen: the first screen, the step, sums, and what must be legible.
import { readFile } from "node:fs/promises";
import { DIST, expect, expectDrawn, mexlab, press, test } from "./fixtures.js";

const SUM = "nim(3)+wythoff(2,3)+kayles(4)";
const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex='0']";
const STEP = ["position", "options", "line", "sentence"].map((part) => `[data-step=${part}]`);

/** The smallest type that is on show, in pixels of the screen. */
const smallestType = (page) =>
  page
    .locator(".root")
    .first()
    .evaluate((root) => {
      const shown = [...root.querySelectorAll("*")].filter(
        (element) =>
          [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()) &&
          element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      );
      const size = (element) =>
        parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
      const [least] = shown.sort((a, b) => size(a) - size(b));
      return { size: size(least), text: least.textContent };
    });

test("a newcomer gets stones, their graph and at most 12 controls, and a touch begins a game", async ({
  page,
  open,
}) => {
  await open();
  await expect(page.locator(".step [data-piece]")).toHaveCount(6);
  await expect(page.locator("[data-position] [data-board]")).toHaveCount(14);
  expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(12);
  await page.locator("[data-spot^='Heap 3, stone 1']").click();
  await expect(page.locator(".status")).toContainText(/Computer moved to nim\(1, 1, 0\).*Your move/);
});

test("the page holds a true picture before its script arrives, and drops it after", async ({
  page,
  serve,
  open,
}) => {
  expect(await readFile(`${DIST}/index.html`, "utf8")).toContain("data-board");
  await page.route("**/mexlab.js", (route) => route.abort(), { times: 1 });
  await page.goto((await serve()).url);
  await expect(page.locator(".poster svg")).toBeInViewport();
  await expectDrawn(page, "nim(1, 2, 3)");
  await open();
  await expect(page.locator(".poster")).toHaveCount(0);
});

test("the gallery pictures every game", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Games" }).click();
  await expect(page.locator(".gallery [data-board]")).toHaveCount(
    mexlab(["games"]).trim().split("\n").length,
  );
});

test("an option shows its board, its move's name and its value", async ({ page, open }) => {
  await open("game=nim(1,2)&select=1,2");
  const options = page.locator("[data-step=options] li");
  await expect(options.locator("[data-board]")).toHaveCount(3);
  await expect(options.filter({ hasText: "take 2 from the second heap" }).locator(".token")).toHaveText("1");
  await expect(page.locator("[data-step=position] [data-piece]")).toHaveCount(3);
});

test("a sum is solved part by part, and its product graph is one click away", async ({ page, open }) => {
  await open(`game=${SUM}`);
  const parts = page.locator("[data-part]");
  await expect(parts.locator("h3")).toHaveText(["Nim", "Wythoff's game", "Kayles"]);
  await press(page, "last");
  await expectDrawn(parts.nth(1), "wythoff(2, 3)");
  await expect(page.locator(".nim-sum th[scope=row]")).toHaveText(["3", "5", "1", "7"]);
  await expect(parts.nth(1)).toContainText("Win: ");
  await page.getByRole("checkbox", { name: "Product graph" }).check();
  await expectDrawn(page, SUM, ["--step=0"]);
});

test("in Play a switch shows each part's value, and a raised value being reversed", async ({
  page,
  open,
}) => {
  await open("view=play&speed=16&game=kayles(4)+nim(1)");
  const values = page.locator(".addends .token");
  await expect(values).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Show values" }).check();
  await expect(values).toHaveText(["1", "1", "0"]);
  await expect(page.locator(".worth .token")).toHaveText(["1", "1"]);
  await page
    .locator("mex-lab")
    .evaluate((app) => app.setState({ opponent: "human" }).then(() => app.move("kayles(3) + nim(1)")));
  await expect(values).toHaveText(["3", "1", "2"]);
});

test("Why steps by the same keys, clicker and methods", async ({ page, open, host }) => {
  const shown = page.locator(".argument li").filter({ visible: true });
  await open("view=why&game=wythoff(2,9)&projector=1");
  await expect(shown).toHaveCount(1);
  await page.keyboard.press("PageDown");
  await expect(shown).toHaveCount(2);
  await expect(page).toHaveURL(/step=(1|end)/);

  await host('<mex-lab view="why" game="wythoff(2,9)"></mex-lab>');
  const { step } = await page.locator("mex-lab").evaluate((widget) => widget.last());
  await expect(shown).toHaveCount(step + 1);
});

test("a bare table or board gives no answer away", async ({ page, host }) => {
  await host(`<mex-lab view="table" game="bash[2](1)" to="30" panels="graph"></mex-lab>
    <mex-lab view="play" game="nim(1, 2)" panels="graph"></mex-lab>`);
  await expect(page.locator("td[data-cell]")).toHaveCount(31);
  await expect(page.locator("[data-piece]")).toHaveCount(3);
  await expect(page.locator("button, .findings, .stage, .answer")).toHaveCount(0);
});

test("a widget that was never scrolled to prints, and does not play unseen", async ({ page, host }) => {
  await host(
    '<div style="height: 5000px"></div><mex-lab game="nim(2)" step="2" speed="16" autoplay></mex-lab>',
  );
  await expectDrawn(page, "nim(2)", ["--step=2"]);
  await expect(page.locator("[data-action=play]")).toHaveText("Watch");
  await expect(page.locator(".legend .p")).toHaveCSS("print-color-adjust", "exact");
  await page.locator("mex-lab").scrollIntoViewIfNeeded();
  await expectDrawn(page, "nim(2)");
});

test.describe("at 360×640", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const lang of ["en", "zh"]) {
    test(`a step is whole without scrolling, in ${lang}`, async ({ page, open, host }) => {
      const expectWhole = async () => {
        for (const part of [...STEP, ".stepper"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        const [sentence, stepper] = [
          await page.locator(STEP[3]).boundingBox(),
          await page.locator(".stepper").boundingBox(),
        ];
        expect(sentence.y + sentence.height).toBeLessThanOrEqual(stepper.y);
        expect(await page.evaluate(() => scrollY)).toBe(0);
      };
      for (const keys of [
        "step=41",
        "game=cram(3,3)&step=end",
        "game=kayles(9)&step=end",
        `game=${SUM}&step=12`,
        "game=misere nim(2,2)&step=end",
      ]) {
        await open(`${keys}&lang=${lang}`);
        await expectWhole();
      }
      await host(`<mex-lab step="41" lang="${lang}"></mex-lab>`);
      await expectWhole();
    });
  }

  test("a narrow widget keeps its second pane and its answer", async ({ page, host }) => {
    await host('<mex-lab view="play" panels="mex answer"></mex-lab>');
    for (const part of [".game-board", ".stage", ".answer"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
});

for (const [width, height] of [
  [1360, 800],
  [320, 568],
  [740, 360],
]) {
  test(`at ${width}×${height} type is legible, spots can be touched and no control is cut off`, async ({
    page,
    open,
    follow,
  }) => {
    await page.setViewportSize({ width, height });
    for (const keys of [
      "",
      "game=nim(2,3,4)&step=90",
      "game=wythoff(5,9)&step=end",
      `game=${SUM}&step=end`,
      `game=${SUM}&view=play&step=end`,
      "game=silver_dollar(2,9,20)&view=play",
      "game=staircase(2,0,2)&view=why&step=end",
      "game=graph(a)&graph=a b%0Ab c%0Aa c&view=edit",
    ]) {
      await (keys ? follow(keys) : open());
      const { size, text } = await smallestType(page);
      expect(size, `${keys}: ${text}`).toBeGreaterThan(10.9);
      const boxes = await page
        .locator(`[data-spot], :is(${CONTROLS}):not([type=checkbox], [type=file])`)
        .filter({ visible: true })
        .evaluateAll((all) =>
          all.map((element) => [
            element.outerHTML.slice(0, 90),
            element.getBoundingClientRect().toJSON(),
            Boolean(element.closest(".scroller")),
          ]),
        );
      for (const [name, box, scrolls] of boxes) {
        expect(Math.min(box.width, box.height), `${keys}: ${name}`).toBeGreaterThan(23.8);
        expect(scrolls || (box.left >= 0 && box.right <= width), `${keys}: ${name}`).toBe(true);
      }
    }
  });
}

test("a link to a late reason opens at it", async ({ page, open }) => {
  await open("view=why&step=3&game=nim(1,2,3)+kayles(7)+wythoff(1,4)");
  await expect(page.locator(".argument [aria-current] > p")).toBeInViewport();
});

test("the first game ends with a way on", async ({ page, open }) => {
  await open();
  await page.keyboard.press("End");
  await page.getByRole("button", { name: "Start the course" }).click();
  await expect(page).toHaveURL(/lesson=impartial/);
});

test("a match can be projected, and on a phone shows each game of its sum", async ({ page, host }) => {
  await host('<mex-lab view="play" game="bash[3](7) + kayles(4) + nim(1)"></mex-lab>');
  await page.getByRole("button", { name: "Projector" }).click();
  await expect(page.locator(".projector .boards")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".projector")).toHaveCount(0);
  await page.setViewportSize({ width: 360, height: 740 });
  const hidden = () => page.locator(".boards").evaluate((own) => own.scrollHeight - own.clientHeight);
  await expect.poll(hidden).toBe(0);
});
