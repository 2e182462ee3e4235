import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  button,
  CLASSIC,
  cell,
  enter,
  expect,
  expectGrid,
  press,
  SOLUTION,
  snippets,
  status,
  test,
} from "./support.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the iframe page works from a sub-path", async ({ page, site }) => {
  await page.goto(`${site}embed.html#puzzle=${CLASSIC}&lang=zh&theme=dark`);
  await press(page, "求解");
  await expectGrid(page, SOLUTION);
});

test("the built files use nothing that the oldest supported browsers lack", () => {
  const code = readdirSync("dist/assets").filter((name) => /\.(js|css)$/.test(name));
  const tooNew = /:has\(|light-dark\(|\.ariaLabel\b|\.(with|toSorted|toReversed|toSpliced)\(|AbortSignal\.any/;
  expect(code.filter((name) => tooNew.test(readFileSync(`dist/assets/${name}`, "utf8")))).toEqual([]);
  expect(snippets("docs/embedding.md", "css").filter((css) => tooNew.test(css))).toEqual([]);
});

test("ninefold.html works alone, from a disk", async ({ page }, info) => {
  cpSync("dist/ninefold.html", info.outputPath("alone.html"));
  const requests = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(info.outputPath("alone.html")).href);
  await enter(page, CLASSIC);
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
  expect(requests).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);
});

test.describe("in its largest language", () => {
  test.use({ locale: "zh-CN" });

  test("the page fetches at most 90 kB up to the first answer", async ({ page, start }) => {
    const server = await start({ "/": "dist" });
    await page.goto(`${server.url}/index.html#puzzle=${CLASSIC}`);
    await press(page, "求解");
    await expectGrid(page, SOLUTION);
    const sizes = server.requests.map((path) => gzipSync(readFileSync(`dist${path}`)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(90_000);
  });
});

test("the docs' check of a host's CORS header tells the two kinds apart", async ({ site, assets }) => {
  const [check] = snippets("docs/hosting.md", "js");
  const run = (base) =>
    new Function(
      `return (async () => { let said; const console = { log: (text) => said = text }; ${check.replace("https://example.org/ninefold/", base)}; return said; })()`,
    )();
  expect([await run(assets.base), await run(site)]).toEqual(["*", null]);
});

/** A copy of the site as a later build would leave it: every asset has a new name, and the old ones are gone. */
function nextDeployment(folder) {
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith("assets") });
  mkdirSync(`${folder}/assets`);
  const assets = readdirSync("dist/assets");
  const renamed = (text) => assets.reduce((text, name) => text.replaceAll(name, `next-${name}`), text);
  for (const name of assets) {
    const bytes = readFileSync(`dist/assets/${name}`);
    writeFileSync(`${folder}/assets/next-${name}`, name.endsWith(".js") ? renamed(String(bytes)) : bytes);
  }
  const md5 = (text) => createHash("md5").update(text).digest("hex");
  const [page, worker] = ["index.html", "sw.js"].map((name) => readFileSync(`dist/${name}`, "utf8"));
  writeFileSync(`${folder}/index.html`, renamed(page));
  writeFileSync(`${folder}/embed.html`, renamed(readFileSync("dist/embed.html", "utf8")));
  writeFileSync(`${folder}/sw.js`, renamed(worker).replace(md5(page), md5(renamed(page))));
  return folder;
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit the page works offline and can be installed", async ({
    playwright,
    start,
    launchOptions,
  }, info) => {
    // Nothing can be installed from a private window.
    const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    const [page, server] = [await context.newPage(), await start({ "/app/": "dist" })];
    await page.goto(`${server.url}/app/`);
    await isControlled(page);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).url).toContain("manifest.webmanifest");
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    await server.close();
    await devtools.send("Network.clearBrowserCache");
    await page.goto(`${server.url}/app/?from=elsewhere`);
    await enter(page, CLASSIC);
    await press(page, "Solve");
    await expectGrid(page, SOLUTION);
    await context.close();
  });

  test("after a deployment, a tab in use still gets its hints, and the iframe page is the new one", async ({
    page,
    context,
    start,
  }, info) => {
    const folders = { "/": "dist" };
    const { url } = await start(folders);
    await page.goto(`${url}/#puzzle=${CLASSIC}`);
    await isControlled(page);
    await cell(page, 0).click();
    folders["/"] = nextDeployment(info.outputPath("next"));
    const other = await context.newPage();
    await other.goto(`${url}/embed.html`);
    await expect(other.locator("script[src*=next-]")).toHaveCount(1);
    await other.goto(url);
    await expect(other.locator("script[src*=next-]")).toHaveCount(1, { timeout: 20_000 });
    await page.bringToFront();
    await press(page, "Hint");
    await expect(page.locator(".panel")).toContainText("Look at");
  });

  test("a site leaves the offline cache of one in a folder below it", async ({ page, start }) => {
    const { url } = await start({ "/n/beta/": "dist", "/n/": "dist" });
    for (const path of ["/n/beta/", "/n/"]) {
      await page.goto(url + path);
      await isControlled(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller.state === "activated");
    }
    expect((await page.evaluate(() => caches.keys())).filter((name) => name.includes("precache"))).toHaveLength(2);
  });

  for (const isAtWork of [false, true]) {
    test(`a new deployment is taken whole, ${isAtWork ? "when someone at work agrees" : "at once"}`, async ({
      page,
      start,
    }, info) => {
      const folders = { "/": "dist" };
      await page.goto(`${(await start(folders)).url}/#puzzle=${CLASSIC}`);
      await isControlled(page);
      folders["/"] = nextDeployment(info.outputPath("next"));
      const areNew = async () => {
        const names = await page
          .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))
          .catch(() => []);
        const code = names.filter((name) => /\.(js|wasm)$/.test(name));
        return code.some((name) => name.endsWith(".wasm")) && [...new Set(code.map((name) => name.includes("next-")))];
      };
      if (isAtWork) {
        await cell(page, 0).click();
        await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
        await expect(button(page, "Reload for the new version")).toBeVisible();
        await press(page, "More", "Reveal one cell");
        expect(await areNew()).toEqual([false]);
        await press(page, "Reload for the new version");
      } else {
        await page.reload();
      }
      await expect.poll(areNew, { timeout: 20_000 }).toEqual([true]);
      await expect(status(page)).toHaveText("One solution.");
    });
  }
});
