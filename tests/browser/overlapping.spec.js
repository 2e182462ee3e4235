import initVariants, * as variants from "../../lib/variants.js";
import {
  button,
  cell,
  expect,
  nativeJson,
  PHONE,
  paste,
  press,
  SCRIPT,
  solver,
  stateIn,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const CORNERS = [0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12];

let samurai;

const at = (page, index) => page.locator(`[data-cell="${index}"]`);
const paneName = (page) => page.locator(".panes p");
const digitsIn = (line) => [...line].map((symbol) => Number(symbol) || 0);

test.beforeAll(async () => {
  await initVariants();
  [samurai] = variants.generate({ variant: "samurai", level: "easy", seed: 1 });
});

test("the package answers as the command line does", () => {
  const [checked] = variants.check(samurai.puzzle);
  expect(checked).toMatchObject({ verdict: "unique", size: 9, width: 21, height: 21, layout: "samurai" });
  expect([checked]).toEqual(nativeJson(["check"], samurai.puzzle));
  expect(variants.hint(samurai.puzzle, { entries: samurai.solution })[0].technique).toBe("solved");
  expect(variants.draw(samurai.puzzle).match(/<text/g)).toHaveLength(samurai.puzzle.match(/\d/g).length);
});

test("each grid is typed straight through, and the work outlasts a reload and goes into a link", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await press(page, "More", "Edit puzzle", "Samurai");
  await expect(page.getByRole("gridcell")).toHaveCount(369);
  await expect(button(page, "Samurai")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Done");
  const inGrids = CORNERS.flatMap((first) =>
    [...Array(81).keys()].map((n) => first + Math.floor(n / 9) * 21 + (n % 9)),
  );
  const keys = [...new Set(inGrids)].map((index) => samurai.puzzle[index]);
  // In one go, since the browser would take a minute over as many key presses.
  await cell(page, 0).evaluate((first, keys) => {
    for (const key of keys) first.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  }, keys);
  await expect(status(page)).toContainText("One solution.");
  await page.reload();
  await expect(status(page)).toContainText("One solution.");
  expect(await stateIn(page)).toMatchObject({ version: 3, size: 9, clues: digitsIn(samurai.puzzle) });
  await press(page, "Solve");
  await expect
    .poll(() => solver(page).evaluate((element) => element.value))
    .toBe(samurai.solution.replaceAll("-", "."));
  await press(page, "Share");
  const link = (await page.getByRole("dialog").textContent()).match(/http\S+#variant=2\.[\w$-]+/)?.[0];
  const shared = link ?? (await page.getByRole("dialog").getByRole("textbox").first().inputValue());
  expect(shared).toContain("#variant=2.");
  expect(variants.check(shared)[0].puzzle).toBe(samurai.puzzle);
});

test("a widget is finished and restored, and refuses a state that does not fit its layout", async ({
  page,
  visitHost,
}) => {
  const last = samurai.puzzle.lastIndexOf(".");
  const puzzle = `${samurai.solution.slice(0, last)}.${samurai.solution.slice(last + 1)}`;
  await visitHost(`${SCRIPT}<sudoku-solver play storage-key="weekend" puzzle="${puzzle}"></sudoku-solver>`);
  await expect(paneName(page)).toHaveText("top left grid");
  expect((await solver(page).boundingBox()).height).toBeCloseTo(460 + 248, 0);
  await at(page, 0).click();
  await page.keyboard.press("Control+End");
  await expect(paneName(page)).toHaveText("bottom right grid");
  await at(page, last).click();
  await page.keyboard.press(samurai.solution[last]);
  await expect.poll(async () => (await stateIn(page)).finished).toBe(true);
  await page.reload();
  await expect.poll(async () => (await stateIn(page)).entries[last]).toBe(Number(samurai.solution[last]));
  const state = await stateIn(page);
  const refusalOf = (changes) =>
    solver(page).evaluate((element, bad) => element.open(bad).catch((error) => error.message), {
      ...state,
      ...changes,
    });
  expect(await refusalOf({ version: 4 })).toContain("version");
  expect(await refusalOf({ cursor: 9 })).toContain("cursor");
  expect(await refusalOf({ entries: state.entries.with(9, 1) })).toContain("entries");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one grid fills the screen, and the map, the keys and a hint lead to the others", async ({ page, site }) => {
    await visit(page, site);
    await paste(page, samurai.puzzle);
    await expect(status(page)).toContainText("One solution.");
    await expect(paneName(page)).toHaveText("top left grid");
    expect((await at(page, 0).boundingBox()).width).toBeGreaterThan(30);
    await page.locator(".map").tap({ position: { x: 46, y: 46 } });
    await expect(paneName(page)).toHaveText("bottom right grid");
    await expect(at(page, 440)).toBeInViewport();
    await expect(at(page, 440)).toHaveAttribute("aria-label", /^bottom right grid, Row 9, column 9/);
    await at(page, 19 * 21 + 12).tap();
    await page.keyboard.press("ArrowLeft");
    await expect(at(page, 19 * 21 + 8)).toBeFocused();
    await expect(paneName(page)).toHaveText("bottom left grid");
    await press(page, "Hint", "Which technique?", "Show the step");
    await expect(page.locator(".panel")).toContainText(await paneName(page).textContent());
    await expect(page.locator(".target")).toBeInViewport();
    await press(page, "Show the whole board");
    await expect(paneName(page)).toHaveText("Whole board");
    await press(page, "Close", "Zoom in");
    expect(await violations(page)).toEqual([]);
  });

  test("the marks of a 16×16 can be read, and 12 differs from 1 and 2", async ({ page, site }) => {
    await visit(page, site);
    await paste(page, JSON.stringify({ size: 16, grid: Array(16).fill(Array(16).fill({})) }));
    await expect(paneName(page)).toHaveText("Rows 1–8, columns 1–8");
    await expect(status(page)).toContainText("solutions");
    await press(page, "My digits", "Centre", "1", "2", "12");
    const looks = await cell(page, 0)
      .locator(".mark")
      .evaluateAll((marks) =>
        marks.map((mark) => getComputedStyle(mark)).map((style) => [style.fontSize, style.fontWeight]),
      );
    expect(looks.map(([, weight]) => weight)).toEqual(["400", "400", "600"]);
    expect(Number.parseFloat(looks[0][0])).toBeGreaterThan(10);
  });
});

test("a slip is named by its grid and mended, and Print gives a samurai a sheet", async ({ page, site }) => {
  const first = samurai.puzzle.search(/\d/);
  const wrong = [..."123456789"].map(
    (digit) => samurai.puzzle.slice(0, first) + digit + samurai.puzzle.slice(first + 1),
  );
  await visit(page, site);
  await paste(
    page,
    wrong.find((text) => variants.check(text)[0].verdict === "none"),
  );
  await press(page, "Find the mistake");
  await page.locator(".item", { hasText: "top left grid, r" }).first().getByRole("button").click();
  await expect(status(page)).toContainText("One solution.");
  await press(page, "Tools", "Print");
  await page.getByRole("combobox", { name: "Puzzles", exact: true }).selectOption("Samurai");
  await page.getByRole("spinbutton").fill("2");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("2 sheets");
});
