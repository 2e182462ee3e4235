import { readFileSync } from "node:fs";
import lz from "lz-string";
import initVariants, * as variants from "../../lib/variants.js";
import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  expect,
  nativeJson,
  PHONE,
  paste,
  press,
  puzzleIn,
  SCRIPT,
  solver,
  status,
  test,
  value,
  violations,
  visit,
} from "./support.js";

const sample = (name) => readFileSync(`tests/data/variants/${name}`, "utf8");
const samples = sample("expected.tsv")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));
const solutionOf = (name) =>
  samples
    .find(([file]) => file === name)[1]
    .split(",")
    .map(Number);
const lineOf = (digits) => digits.map((digit) => digit.toString(36).toUpperCase()).join("");
const grid = (size, keys) => ({
  size,
  grid: Array.from({ length: size }, () => Array.from({ length: size }, () => ({}))),
  ...keys,
});

async function open(page, site, text, verdict = "One solution.") {
  await visit(page, site);
  await paste(page, text);
  await expect(status(page)).toContainText(verdict);
}

test("the package answers as the command line does", async () => {
  await initVariants();
  for (const [name, solution] of samples) {
    const checked = variants.check(sample(name));
    expect(checked).toEqual(nativeJson(["check"], sample(name)));
    expect(String(checked[0].values)).toBe(solution);
    expect(variants.count(variants.convert(sample(name), { to: "fpuzzles" }))).toMatchObject([
      { count: 1, exact: true },
    ]);
  }
  expect(variants.solve(JSON.parse(sample("4x4.json"))).flat()).toEqual(solutionOf("4x4.json"));
  expect(variants.check(CLASSIC)).toEqual(nativeJson(["check"], CLASSIC));
});

test("a pasted killer is drawn, spoken, solved, linked and kept", async ({ page, site, context }) => {
  await open(page, site, sample("killer-colon.txt"));
  await expect(page.locator(".frame text").first()).toHaveText("15");
  await expect(cell(page, 9)).toHaveAccessibleName(/the killer cage \(15\) at r1c1/);
  expect(await violations(page)).toEqual([]);
  await cell(page, 0).press("1");
  await expect(status(page)).toHaveText("A clash: r1c1 breaks the killer cage (15) at r1c1.");
  await cell(page, 0).press("8");

  const link = page.url();
  expect(link).toMatch(/#variant=1\.[\w-]+$/);
  await page.reload();
  await expect.poll(() => value(page)).toBe("8".padEnd(81, "."));
  await press(page, "More", "Clear");
  await expect(page.locator(".frame")).toHaveCount(0);
  await press(page, "My puzzles");
  await expect(page.getByRole("listitem").first().locator("svg text").first()).toHaveText("15");

  const other = await (await context.browser().newContext()).newPage();
  await visit(other, link);
  await expect(status(other)).toHaveText("One solution.");
  await press(other, "Solve");
  await expect.poll(() => value(other)).toBe(lineOf(solutionOf("killer-colon.txt")));
  expect(other.url()).toBe(link);
});

test("hints alone solve a killer, and finishing it is an event", async ({ page, visitHost }) => {
  await visitHost(`${SCRIPT}<sudoku-solver play puzzle="${sample("solo-killer.txt").trim()}"></sudoku-solver>`);
  await solver(page).evaluate((element) => element.addEventListener("complete", () => (element.title = "done")));
  await expect(button(page, "Rules")).toBeVisible();
  await press(page, "Hint");
  const names = new Set();
  while ((await solver(page).getAttribute("title")) !== "done") {
    const next = page.locator(".panel [part~=hint], .finish");
    await next.waitFor();
    names.add(await status(page).locator("span").textContent());
    await next.dispatchEvent("click", {}, { timeout: 500 }).catch(() => undefined);
  }
  expect(await value(page)).toBe(lineOf(solutionOf("solo-killer.txt")));
  expect([...names]).toEqual(expect.arrayContaining(["Cage Combinations", "Hidden Single"]));
});

test("words that may be a rule are shown as text, and qualify the verdict", async ({ page, site }) => {
  const words = '<img src="x" onerror="document.title=1">';
  const text = [{ cells: ["R1C1"], value: `</text>${words}` }];
  await open(page, site, JSON.stringify(grid(4, { title: words, ruleset: words, text })), "but not check it");
  await press(page, "Rules");
  await expect(page.locator(".panel")).toContainText(words);
  await expect(solver(page).locator("img")).toHaveCount(0);
});

test("a setter's solution is compared with ours, travels nowhere, and goes when the clues change", async ({
  page,
  site,
  visitHost,
}) => {
  await initVariants();
  const killer = JSON.parse(variants.convert(sample("solo-killer.txt"), { to: "fpuzzles" }));
  const text = JSON.stringify({ ...killer, solution: solutionOf("solo-killer.txt").reverse() });
  const unpacked = (link) =>
    lz.decompressFromEncodedURIComponent(/variant=1\.([\w-]+)/.exec(link)[1].replaceAll("_", "+"));
  const expectAlone = (json) => expect(JSON.parse(json)).toEqual(killer);
  await open(page, site, text);
  await page.reload();
  await press(page, "Rules");
  await expect(page.locator(".panel")).toContainText("the setter’s solution is another");
  expectAlone(await puzzleIn(page));
  expectAlone(unpacked(page.url()));
  await press(page, "Close", "Share");
  expectAlone(unpacked(await page.getByRole("textbox").inputValue()));
  await press(page, "Close", "Tools", "Embed");
  for (const label of ["With a script tag", "With an iframe"])
    expectAlone(unpacked(await page.getByLabel(label).inputValue()));
  await press(page, "Close", "Clues");
  await cell(page, 0).press(String(solutionOf("solo-killer.txt")[0]));
  expect(await solver(page).evaluate(({ state }) => state.variant)).not.toContain("solution");
  await expect(status(page)).toHaveText("One solution. The earlier puzzle is in My puzzles.");

  await visitHost(`${SCRIPT}<sudoku-solver play puzzle='${text}'></sudoku-solver>`);
  await expect(button(page, "Rules")).toBeVisible();
  expectAlone(await clipboardAfter(page, () => press(page, "More", "Copy", "f-puzzles JSON")));
});

test("numbers of two figures and letters are typed as they are shown", async ({ page, site }) => {
  await open(page, site, JSON.stringify(grid(16)), "Several solutions");
  await page.keyboard.type("121 3g17");
  expect((await value(page)).slice(0, 7)).toBe("C13G17.");
  await expect(cell(page, 0)).toHaveText("12");
  await paste(page, sample("16x16-letters.txt"));
  await expect(cell(page, 0)).toHaveText("M");
  await expect(status(page)).toContainText("One solution.");
  await cell(page, 1).press("m");
  await expect(status(page)).toContainText("holds M more than once");
});

test("a jigsaw is entered by keyboard", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "More", "Edit puzzle");
  await page.getByLabel("Another size").selectOption("4×4");
  await press(page, "Diagonals (X)", "jigsaw regions");
  await expect(cell(page, 0)).toBeFocused();
  for (const cells of [
    [0, 1, 2, 4],
    [3, 5, 6, 7],
    [8, 9, 10, 12],
  ]) {
    for (const index of cells) await cell(page, index).press("Space");
  }
  await expect(cell(page, 15)).toHaveAccessibleName(/the region at r3c4/);
  await page.keyboard.press("Escape");
  const [checked] = nativeJson(["check"], await puzzleIn(page));
  expect(checked.rules).toEqual(["jigsaw", "diagonal+", "diagonal-"]);
  await expect(cell(page, 15)).toHaveAccessibleName(/the region at r3c4, the falling diagonal/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer is entered by touch, and a reload halfway loses no cage", async ({ page, site }) => {
    await initVariants();
    const { killercage } = JSON.parse(variants.convert(sample("solo-killer.txt"), { to: "fpuzzles" }));
    await visit(page, site);
    await press(page, "More", "Edit puzzle", "6×6", "killer cage");
    for (const [index, { cells, value }] of killercage.entries()) {
      if (index === 5) {
        await expect.poll(async () => JSON.parse(await puzzleIn(page)).killercage).toEqual(killercage.slice(0, index));
        await page.reload();
        await press(page, "More", "Edit puzzle", "killer cage");
      }
      await page.locator(".brush").waitFor();
      const box = await page.getByRole("grid").boundingBox();
      const points = cells.map((name) => [
        box.x + ((name[3] - 0.5) * box.width) / 6,
        box.y + ((name[1] - 0.5) * box.height) / 6,
      ]);
      for (const point of points) await page.touchscreen.tap(...point);
      for (const figure of value) await button(page, figure).tap();
    }
    await expect(status(page)).toContainText("One solution.");
    expect(await violations(page)).toEqual([]);
    await press(page, "Close", "Solve");
    await expect.poll(() => value(page)).toBe(lineOf(solutionOf("solo-killer.txt")));
  });

  test("the keypad of a 16×16 is on the screen, with keys that a finger can hit", async ({ page, site }) => {
    await open(page, site, sample("16x16-line.txt"));
    for (const key of await page.locator("[part=key]").all()) {
      const { width, height, y } = await key.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(30);
      expect(y + height).toBeLessThan(PHONE.viewport.height);
    }
    await expect(page.locator("[part=key]")).toHaveCount(18);
  });
});

test("a variant prints, with its answer", async ({ page, site }) => {
  await open(page, site, sample("6x6.txt"));
  await press(page, "Tools", "Print");
  await page.getByLabel("Answers on separate sheets").check();
  await expect(page.locator(".paper .sheet").last().locator("text")).toHaveCount(36);
});
