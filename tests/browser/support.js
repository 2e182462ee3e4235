import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

export const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const MISPRINT = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..";
export const PRINTED = "..57....1......735.9.3...2..6....85.2.1.4.9.3.43....6..7...9.4.639......1....53..";
export const UNSOLVABLE = `${CLASSIC.slice(0, 8)}8${CLASSIC.slice(9)}`;
export const EMPTY = ".".repeat(81);
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** The address that the docs' snippets give the site. */
const DOCS_HOST = "https://example.org/ninefold/";

export const test = base.extend({
  /** Starts servers that end with the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  start: async ({}, use) => {
    const servers = [];
    await use(async (...args) => servers[servers.push(await serve(...args)) - 1]);
    await Promise.all(servers.map((server) => server.close()));
  },
  /** The built site, under a sub-path of a server that sends no special headers. */
  site: async ({ start }, use) => use(`${(await start({ "/some/where/": "dist" })).url}/some/where/`),
  /** The built site on a server that other origins may load from. */
  assets: async ({ start }, use) => {
    const server = await start({ "/ninefold/": "dist" }, { headers: { "access-control-allow-origin": "*" } });
    await use({ ...server, base: `${server.url}/ninefold/` });
  },
  /** Opens HTML as a page of another origin, with the docs' host replaced by ours. */
  visitHost: async ({ start, assets, page }, use) =>
    use(async (body, policy) => {
      const here = (text) => text.replaceAll(DOCS_HOST, assets.base).replaceAll("https://example.org", assets.url);
      const headers = policy ? { "content-security-policy": here(policy) } : {};
      const pages = { "/": `<!doctype html><title>Host</title>${here(body)}`, "/favicon.ico": " " };
      await page.goto((await start({}, { pages, headers })).url);
    }),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const SCRIPT = `<script type="module" src="${DOCS_HOST}ninefold.js"></script>`;

export const cell = (scope, index) => scope.getByRole("gridcell").nth(index);
export const status = (scope) => scope.locator("[part=status]");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const solver = (scope) => scope.locator("sudoku-solver");
export const puzzleIn = (scope) => solver(scope).evaluate((element) => element.puzzle);

export const value = (scope) => solver(scope).evaluate((element) => element.value);
export const stateIn = (scope) => solver(scope).evaluate((element) => element.state);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function press(scope, ...names) {
  for (const name of names) await (name === "Tools" ? scope.locator("header summary") : button(scope, name)).click();
}

/** Checks the digits on the screen, not the element's word for them. */
export async function expectGrid(scope, grid) {
  const shown = (cells) => cells.map((cell) => (cell.children.length === 0 && cell.textContent.trim()) || ".").join("");
  await expect.poll(() => scope.getByRole("gridcell").evaluateAll(shown)).toBe(grid);
}

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function drop(page, name, content, target = page.getByRole("grid")) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Opens the page, and waits until it takes keys. */
export async function visit(page, url) {
  await page.goto(url);
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
}

export const expectTab = (scope, name) => expect(button(scope, name)).toHaveAttribute("aria-pressed", "true");

/** A grid with some cells changed. */
export const withCells = (grid, changes) => [...grid].map((digit, at) => changes[at] ?? digit).join("");

export async function clipboardAfter(page, action) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await action();
  await expect(page.getByText("Copied.").last()).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The code blocks of one language in a Markdown file. */
export const snippets = (file, language) =>
  [...readFileSync(file, "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

export const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/ninefold");

export const native = (args, input) => spawnSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout;

export const nativeJson = (args, input) =>
  native([...args, "--json"], input)
    .trim()
    .split("\n")
    .map(JSON.parse);

/** What axe finds wrong with the page as it stands. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Opens a text as a paste would, wherever the focus is. */
export const enter = (scope, text) => solver(scope).evaluate((element, text) => element.open(text), text);

/** The middle of a cell on the screen, or a point so many cells from that. */
export async function pointIn(scope, index, [right, down] = [0, 0]) {
  const { x, y, width, height } = await cell(scope, index).boundingBox();
  return { x: x + width * (0.5 + right), y: y + height * (0.5 + down) };
}

/** A quick one, with a mouse or with a finger. It reports only the cells that are given. */
export async function drag(page, cells, by = "mouse") {
  const [first, ...rest] = await Promise.all(cells.map((index) => pointIn(page, index)));
  if (by === "mouse") {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}
