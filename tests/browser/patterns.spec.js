// Any positions, parameters, and the use of a guess, in the app and the API.
import { expect, mexlab, setupBox, tab, test } from "./fixtures.js";

const TAKE = "def take(n, *, most=3): yield from range(max(0, n - most), n)";
const PEEL = "def peel(s):\n  if s: yield s[1:]\ndef cases(): yield from ('', 'a', '<b>')";
const link = (game, rules) => `view=table&game=${game}&rules=${encodeURIComponent(rules)}`;

test("a slider redraws the table, and its guess is assumed and played at 10^18", async ({ page, open }) => {
  await open(`${link("take(5)", TAKE)}&to=40`);
  await page.getByRole("slider", { name: "most" }).fill("2");
  await expect(page.locator("td[data-cell]").nth(3)).toHaveText("0");
  await expect(page.locator(".formula").first()).toHaveText("n % 3");
  await page.locator(".formula + .assume").first().click();
  await page.locator(".assumed .chip").click();
  await expect(setupBox(page)).toHaveValue("take[most=2](10^18)");
  await tab(page, "Play");
  await expect(page.locator(".status")).toContainText("Pick a move from the list");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".status")).toContainText("You can win: take 1 from the heap.");
  await expect(page.locator(".assumed")).toContainText("Assumed, not proved: the value is n % 3");
});

test("listed cases are boards, and the API answers as the command line does", async ({ page, open }) => {
  await open(link("peel(%22ab%22)", PEEL));
  await expect(page.locator('.cases [data-outcome="P"] code')).toHaveText(['""']);
  await expect(page.locator('.cases [data-outcome="N"] code')).toHaveText(['"a"', '"<b>"']);

  const call = (command, game, options) =>
    page.evaluate(
      ([command, game, options]) => globalThis.Mexlab[command](game, options),
      [command, game, { ...options, rules: TAKE + "\n" + PEEL }],
    );
  const native = (...words) => mexlab([...words, "--rules=-"], TAKE + "\n" + PEEL);
  expect(await call("table", "peel", {})).toEqual(JSON.parse(native("table", "peel", "--format=json")));
  expect(await call("guess", "take", { range: ["most=1..4", "n=0..20"], where: "n", format: "cpp" })).toBe(
    native("guess", "take", "--range=most=1..4", "--range=n=0..20", "--where=n", "--format=cpp"),
  );
  expect(await call("solve", "take(10^18+1)", { assumeValue: "n % 4" })).toMatchObject({
    value: 1,
    method: "assumed",
  });
  expect(await call("check", "take", { to: 2, answers: "P N P" })).toMatchObject({
    counterexample: "take(2)",
  });
});
