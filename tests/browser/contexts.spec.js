// Each place that a lecturer might put a widget. Two ports are two origins.

import { pathToFileURL } from "node:url";
import { readFile } from "node:fs/promises";
import { DIST, expect, expectDrawn, hostPage, press, test } from "./fixtures.js";

const WIDGET = '<mex-lab game="nim(1, 2)"></mex-lab>';
const CORS = { "access-control-allow-origin": "*" };
const csp = (policy) => ({ "content-security-policy": policy });
const iframe = (url, more = "") =>
  `<iframe src="${url}embed.html#game=nim(1,2)" width="900" height="500" ${more}></iframe>`;

/** The widget steps, and its styles have arrived. */
async function expectWorking(scope) {
  await press(scope, "last");
  await expectDrawn(scope, "nim(1, 2)");
  await expect(scope.locator("[data-outcome=P] rect").last()).toHaveCSS("fill", "rgb(11, 98, 164)");
}

test("the same origin, under a sub-path", async ({ page, host }) => {
  await host(WIDGET);
  await expectWorking(page);
  expect(page.workers()).toHaveLength(1);
});

test("wrong media types and a wrong charset", async ({ page, host }) => {
  expect((await readFile(`${DIST}/mexlab.js`)).every((byte) => byte < 128)).toBe(true);
  await host(WIDGET.replace(">", ' lang="zh">'), {
    types: { ".wasm": "text/plain", ".js": "text/plain; charset=gbk" },
  });
  await expectWorking(page);
  await expect(page.getByRole("heading", { name: "尼姆游戏" })).toBeVisible();
});

for (const [name, headers] of [
  ["with CORS", CORS],
  ["without CORS", {}],
]) {
  test(`a script from another origin, ${name}`, async ({ page, serve }) => {
    const script = `<script src="${(await serve({ headers })).url}mexlab.js"></script>`;
    await page.goto(
      `${(await serve({ pages: { "/host.html": hostPage(WIDGET, script) } })).origin}/host.html`,
    );
    await expectWorking(page);
    expect(page.workers()).toHaveLength(1);
  });

  test(`a sandboxed iframe, ${name}`, async ({ page, serve, host }) => {
    await host(iframe((await serve({ headers })).url, 'sandbox="allow-scripts"'));
    await expectWorking(page.frameLocator("iframe"));
  });
}

test("an iframe from another origin, which leaves the host's history alone", async ({
  page,
  serve,
  host,
}) => {
  await host(iframe((await serve()).url));
  const entries = await page.evaluate(() => history.length);
  await expectWorking(page.frameLocator("iframe"));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a CSP that allows wasm but no worker and no inline style", async ({ page, host }) => {
  await host(WIDGET, { headers: csp("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'") });
  await expectWorking(page);
  expect(await page.evaluate(() => window.Mexlab.solve("nim(5, 6)").then(({ value }) => value))).toBe(3);
});

test("a CSP that forbids wasm gets a message that names the way out", async ({ page, host }) => {
  await host(WIDGET + WIDGET.replace(">", ' lang="zh">'), { headers: csp("script-src 'self'") });
  await expect(page.getByRole("alert")).toHaveText([
    /does not allow WebAssembly.*iframe/,
    /不允许运行 WebAssembly.*iframe/,
  ]);
});

test("an iframe inside such a page", async ({ page, serve, host }) => {
  await host(iframe((await serve()).url), { headers: csp("script-src 'self'") });
  await expectWorking(page.frameLocator("iframe"));
});

for (const file of ["mexlab.html", "index.html", "embed.html"]) {
  test(`${file} from disk, with no network`, async ({ page, context }) => {
    await context.setOffline(true);
    await page.goto(`${pathToFileURL(`${DIST}/${file}`)}#game=nim(1,2)`);
    await expectWorking(page);
    expect(page.workers()).toHaveLength(1);
  });
}

test("a self-contained page or notebook, with the script inline and storage out of reach", async ({
  page,
  host,
}) => {
  const inner = hostPage(WIDGET, `<script>${await readFile(`${DIST}/mexlab.js`, "utf8")}</script>`);
  await host('<iframe sandbox="allow-scripts" width="900" height="600"></iframe>');
  await page.locator("iframe").evaluate((frame, html) => (frame.srcdoc = html), inner);
  await expectWorking(page.frameLocator("iframe"));
});

test("an LMS that strips scripts", async ({ page, serve }) => {
  const html = hostPage(iframe((await serve()).url), "");
  await page.goto(`${(await serve({ pages: { "/host.html": html } })).origin}/host.html`);
  await expectWorking(page.frameLocator("iframe"));
});
