// Firefox, and the npm package.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { DIST, expect, expectDrawn, expected, test } from "./fixtures.js";

test("Firefox runs the app, from a server and from disk", async ({ serve }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    for (const address of [(await serve()).url, pathToFileURL(`${DIST}/mexlab.html`)]) {
      const page = await firefox.newPage();
      await page.goto(`${address}#game=wythoff(3,4)&theme=light`);
      await (await page.waitForSelector("mex-lab >>> [data-action=last]")).click();
      await page.waitForSelector("mex-lab >>> [data-outcome]");
      const seen = await page.evaluate(async () => {
        const root = document.querySelector("mex-lab").shadowRoot;
        const nodes = [...root.querySelectorAll("[data-position]")].map(({ dataset }) => [
          dataset.position,
          `${dataset.outcome} ${dataset.value}`,
        ]);
        const colour = getComputedStyle(root.querySelector("[data-position='0,0'] rect")).fill;
        return [Object.fromEntries(nodes), colour, (await window.Mexlab.solve("nim(5, 6)")).value];
      });
      expect(seen).toEqual([expected("wythoff(3, 4)"), "rgb(11, 98, 164)", 3]);
    }
  } finally {
    await firefox.close();
  }
});

test("the packed package works in a fresh Vite project, under tsc, and in Node", async ({ page, serve }) => {
  const project = test.info().outputPath();
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: project, encoding: "utf8", stdio: "pipe" });
  const write = (name, text) => writeFileSync(resolve(project, name), text);
  write("package.json", '{ "name": "fresh", "type": "module" }');
  // dist/ is already built, and other tests are reading it.
  const tarball = run("npm", "pack", "--ignore-scripts", resolve(".")).trim();
  run("npm", "install", "--offline", `./${tarball}`);
  write("index.html", '<mex-lab game="nim(2, 3)"></mex-lab><script type="module" src="/main.ts"></script>');
  write(
    "main.ts",
    `import { solve } from "mexlab";
    document.querySelector("mex-lab")!.last();
    solve("nim(3, 4, 5)").then((solution) => (document.title = solution.winning_moves[0]));`,
  );
  write(
    "tsconfig.json",
    '{ "compilerOptions": { "strict": true, "noEmit": true, "module": "preserve", "target": "es2022", "types": [] }, "files": ["main.ts"] }',
  );
  run(resolve("node_modules/.bin/tsc"));
  run(resolve("node_modules/.bin/vite"), "build");

  await page.goto((await serve({ root: resolve(project, "dist") })).origin);
  await expectDrawn(page, "nim(2, 3)");
  await expect(page).toHaveTitle("nim(1, 4, 5)");
  expect(page.workers()).toHaveLength(1);
  expect(
    run(
      "node",
      "--input-type=module",
      "-e",
      'import { solve } from "mexlab"; console.log((await solve("kayles(9)")).outcome)',
    ),
  ).toBe("N\n");
});
