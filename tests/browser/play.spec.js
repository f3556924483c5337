// Whole games by real clicks, the course, and the exercises.

import { drawn, expect, pick, press, setupBox, test } from "./fixtures.js";

const spot = (scope, name) => scope.locator(`[data-spot^="${name}"]`).first();
const status = (scope) => scope.locator(".status").first();

/** Each game: its setup, and the touches of each move of a winning line against perfect play. */
const GAMES = [
  ["nim(1, 3)", ["Heap 2, stone 2"], ["any stone"]],
  ["bash[2](5)", ["Heap 1, stone 4"], ["Heap 1, stone 1"]],
  ["subtraction[1, 3, 4](5)", ["Heap 1, stone 3"], ["Heap 1, stone 1"]],
  ["wythoff(3, 4)", ["(1, 2)"], ["(0, 0)"]],
  ["staircase(1, 1)", ["Stair 1, coin 1"], ["Stair 1, coin 1"]],
  ["silver_dollar(2, 5)", ["Coin on square 5", "Square 3"], ["Square 2"]],
  ["graph(a)", ["Vertex a", "Vertex b"], ["Vertex c", "Vertex d"]],
  ["team_nim[2, 1](5)", ["Heap 1, stone 4"], ["Heap 1, stone 2"]],
  ["misere nim(1, 1, 3)", ["Heap 3, stone 2"], ["any stone"]],
  ["sharing_nim(1, 3)", ["Heap 2, stone 2", "Heap 2, stone 2"], ["any stone"]],
  ["euclid(7, 3)", ["Take 3 from 7"], ["Take 3 from 3"]],
  ["kayles(3)", ["Row 1, pin 2", "Row 1, pin 2"], ["Row 1, pin 1", "Row 1, pin 1"]],
  ["cram(2, 3)", ["Square 2,", "Square 5,"], ["Square 3,", "Square 6,"]],
  ["chomp(2, 2)", ["Row 2, column 2"], ["Row 1, column 2"]],
];

for (const [setup, ...moves] of GAMES) {
  test(`${setup} is won by clicks on its board`, async ({ page, open }) => {
    await open(`view=play&speed=16&game=${setup}&graph=a b%0Aa c%0Ab c%0Ac d`);
    for (const [index, touches] of moves.entries()) {
      await expect(status(page)).toContainText(index > 0 ? /Computer moved.*Your move/ : "Your move");
      for (const name of touches) {
        const heaps =
          name === "any stone" && (await status(page).textContent()).match(/\((.*?)\)/)[1].split(", ");
        await spot(page, heaps ? `Heap ${heaps.indexOf("1") + 1}, stone 1` : name).click();
      }
    }
    await expect(status(page)).toContainText("You win!");
    expect(await page.locator(".edges path[stroke-width='4']").count()).toBeGreaterThanOrEqual(3);
  });
}

test("an illegal move is explained; hint, review, undo and redo", async ({ page, open }) => {
  await open("view=play&speed=16&game=bash[2](4)");
  await spot(page, "Heap 1, stone 1").click();
  await expect(status(page)).toContainText("That would take 4. Here you may take: 1, 2.");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(status(page)).toContainText("You can win: take 1 from the heap.");
  await spot(page, "Heap 1, stone 3").click();
  await expect(status(page)).toContainText("Computer wins");
  await expect(status(page)).toContainText(
    "from bash[2](4) to bash[2](2). Moving to bash[2](3) would have kept it",
  );
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page).not.toHaveURL(/moves/);
  await page.getByRole("button", { name: "Redo" }).click();
  await page.reload();
  await expect(status(page)).toContainText("Computer wins");
});

test("two people play by keyboard", async ({ page, open }) => {
  await open("view=play&game=nim(1,2)");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption({ label: "A second person" });
  await page.getByRole("application", { name: "Board" }).focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Player 2 to move");
  for (const key of ["ArrowRight", "ArrowUp", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Player 2 wins");
});

test("a position too large to touch is played from a list", async ({ page, open }) => {
  await open("view=play&game=euclid(100,1)");
  await page.getByRole("button", { name: "take 100 × 1" }).click();
  await expect(status(page)).toContainText("You win!");
});

test("a sum is built with controls, and argued step by step", async ({ page, open }) => {
  await open("game=nim(2)");
  await pick(page, "Add a game", "Bash's game");
  await expect(setupBox(page)).toHaveValue("nim(2) + bash[3](10)");
  await page.getByRole("button", { name: "Why" }).click();
  await expect(page.locator(".argument li:visible")).toHaveCount(1);
  await press(page, "next");
  await expect(page.locator(".argument [aria-current]")).toContainText("2 ⊕ 2 = 0");
  await page.getByRole("button", { name: "Remove this game" }).first().click();
  await expect(page.locator(".argument")).toContainText("10 = 2 × 4 + 2");
});

test.describe("with a finger", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a widget is played, and tells its host of each move", async ({ page, host }) => {
    await host(`<mex-lab view="play" game="nim(2, 3)" speed="16"></mex-lab>
      <script>moves = []; addEventListener("mexlab-move", (event) => moves.push(event.detail))</script>`);
    await spot(page, "Heap 2, stone 3").tap();
    await expect.poll(() => page.evaluate(() => window.moves.length)).toBe(2);
    expect(await page.evaluate(() => window.moves[0])).toEqual({
      turn: 1,
      from: "nim(2, 3)",
      to: "nim(2, 2)",
    });
    const state = await page.locator("mex-lab").evaluate((widget) => widget.move("nim(1, 1)"));
    expect(state.moves).toMatch(/;nim\(1, 1\)$/);
  });
});

test("an exercise hides its answers, marks each at once, and tells the host", async ({ page, host }) => {
  await host(`<mex-lab exercise="colour" game="nim(2)"></mex-lab>
    <script>addEventListener("mexlab-answer", (event) => (window.answer = event.detail))</script>`);
  await expect(status(page)).toContainText("Is (0) P or N?");
  expect(await drawn(page)).toEqual({ 0: "", 1: "", 2: "" });
  await page.getByRole("button", { name: "move loses" }).click();
  await expect(status(page)).toContainText("Right. (0) has no moves");
  await page.getByRole("button", { name: "move loses" }).click();
  await expect(status(page)).toContainText("Not quite. (1) has a move to P");
  await page.getByRole("button", { name: "move wins" }).click();
  await expect(status(page)).toContainText("2 of 3 right");
  expect(await page.evaluate(() => window.answer)).toEqual({
    exercise: "colour",
    seed: 1,
    game: "nim(2)",
    correct: false,
    mistakes: 1,
  });
});

test("a sandboxed frame, where storage throws, still marks and reports", async ({ page, serve, host }) => {
  await host(`<script>onmessage = ({ data }) => data.mexlab === "answer" && (window.answer = data.detail)</script>
    <iframe sandbox="allow-scripts" src="${(await serve()).url}embed.html#exercise=mex&game=nim(1)" width="900" height="500"></iframe>`);
  const frame = page.frameLocator("iframe");
  const answer = async (value) => {
    await frame.getByLabel("Your answer").fill(value);
    await frame.getByRole("button", { name: "Check" }).click();
  };
  await answer("0");
  await expect(status(frame)).toContainText("An option has the value 0");
  await answer("1");
  await expect.poll(() => page.evaluate(() => window.answer)).toMatchObject({ correct: true, mistakes: 1 });
});

test("a new seed gives a new exercise", async ({ page, host }) => {
  await host('<mex-lab exercise="move" seed="1" tries="1"></mex-lab>');
  const games = await page.locator("mex-lab").evaluate(async (widget) => {
    const first = await widget.getState();
    widget.setAttribute("seed", "2");
    return [first.game, (await widget.getState()).game];
  });
  expect(games).toEqual([expect.stringMatching(/^wythoff/), expect.stringMatching(/^staircase/)]);
  await page.getByRole("button", { name: "There is none" }).click();
  await page.getByRole("button", { name: "Another" }).click();
  await expect(page.locator(".exercise h3")).toContainText("silver_dollar");
});

for (const [lang, lessons] of [
  ["en", "Lessons"],
  ["zh", "课程"],
]) {
  test(`the course is read through in ${lang}, and progress is kept`, async ({ page, open }) => {
    await open(`lang=${lang}`);
    await page.getByRole("button", { name: lessons, exact: true }).click();
    const count = await page.locator("ol.contents button").count();
    await page.locator(".contents button").first().click();
    for (let lesson = 1; lesson <= count; lesson++) {
      await expect(page.locator(".course > .muted")).toHaveText(`${lesson} / ${count}`);
      // That every figure opens is tested natively.
      await page
        .locator(".prose mex-lab")
        .first()
        .evaluate((figure) => figure.ready);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(page.locator(".prose .root").first()).toHaveAttribute("lang", new RegExp(`^${lang}`));
      // At this pace the address lags behind.
      if (lesson === count) await expect(page).toHaveURL(/lesson=wrong-formulas/);
      await page.locator(".course > .tools .primary").click();
    }
    await expect(page).toHaveURL(/lesson=contents/);
    await page.reload();
    await expect(page.locator("ol.contents .tick")).toHaveCount(count);
    await page.goBack();
    await expect(page).toHaveURL(/lesson=wrong-formulas/);
  });
}
