/** A text of several puzzles, and the browser's Back. */

import { linkTo, savedGrids } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  expect,
  expectGrid,
  HARD,
  PRINTED,
  paste,
  press,
  puzzleIn,
  SCRIPT,
  solver,
  stateIn,
  status,
  test,
  visit,
  withCells,
} from "./support.js";

const SLIPPED = withCells(PRINTED, { 33: 3 });
const SERIES = [SLIPPED, CLASSIC, HARD].join("\n");

async function pasteAndMend(page, site) {
  await visit(page, site);
  await paste(page, SERIES);
  await press(page, "Find the mistake");
  await button(page.locator(".item", { hasText: /r4c7.*8/ }).first(), "Apply").click();
  await expectGrid(page, PRINTED);
}

test("a mend and digits outlast Next, Back, Next and a reload, each in an entry of its own", async ({ page, site }) => {
  const played = withCells(CLASSIC, { 2: 4 });
  await pasteAndMend(page, site);
  await press(page, "Next puzzle");
  await expectGrid(page, CLASSIC);
  await cell(page, 2).press("4");
  await page.goBack();
  await expectGrid(page, PRINTED);
  await press(page, "Next puzzle");
  await expectGrid(page, played);
  await page.reload();
  await expectGrid(page, played);
  await press(page, "2/3", "Previous puzzle");
  await expectGrid(page, PRINTED);
  expect((await savedGrids(page)).sort()).toEqual([PRINTED, played].sort());
});

test("a series and the place in it outlast a reload, and Copy takes all of it as mended", async ({ page, site }) => {
  await pasteAndMend(page, site);
  for (const next of [CLASSIC, HARD]) {
    await press(page, "Next puzzle");
    await expectGrid(page, next);
  }
  await page.reload();
  await expectGrid(page, HARD);
  await expect(button(page, "3/3")).toBeVisible();
  await press(page, "More", "Copy");
  await page.getByLabel("All 3 puzzles").check();
  const copied = await clipboardAfter(page, () => press(page, "One line"));
  expect(copied.trim().split("\n")).toEqual([PRINTED, CLASSIC, HARD]);
});

test("work that comes with another's id gets an entry of its own", async ({ page, site }) => {
  await visit(page, linkTo(site, PRINTED));
  await page.keyboard.type("3");
  const state = await stateIn(page);
  const clues = [...HARD].map((digit) => Number(digit) || 0);
  await solver(page).evaluate((element, other) => element.open(other), {
    ...state,
    clues,
    entries: clues.map(() => 0),
  });
  await cell(page, 1).press("1");
  await page.reload();
  expect(await savedGrids(page)).toEqual([withCells(HARD, { 1: 1 }), withCells(PRINTED, { 0: 3 })]);
});

test("Back closes a dialog or a panel and does nothing else, and then leads to the puzzle before", async ({
  page,
  site,
}) => {
  await visit(page, linkTo(site, PRINTED));
  await paste(page, CLASSIC);
  for (const names of [["My puzzles"], ["Tools", "Print"], ["More"], ["Hint"]]) {
    await press(page, ...names);
    await expect(button(page, "Close")).toBeVisible();
    await page.goBack();
    await expect(button(page, "Close")).toHaveCount(0);
    await expectGrid(page, CLASSIC);
  }
  await press(page, "More", "Close");
  await page.goBack();
  await expectGrid(page, PRINTED);
  await page.goForward();
  await expectGrid(page, CLASSIC);
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("today's puzzle is that of the person's own day, and goes on where it was", async ({
    page,
    site,
    visitHost,
  }) => {
    const widgetsPuzzle = async (attributes) => {
      await visitHost(`${SCRIPT}<sudoku-solver daily ${attributes}></sudoku-solver>`);
      await expect.poll(() => puzzleIn(page)).toMatch(/\d/);
      return puzzleIn(page);
    };
    await page.clock.setFixedTime(new Date("2025-12-31T12:00Z"));
    expect(await widgetsPuzzle("")).toBe(await widgetsPuzzle('date="2025-12-31"'));
    const newYear = await widgetsPuzzle('date="2026-01-01"');
    const played = newYear.replace(".", "3");
    await visit(page, site);
    await press(page, "New puzzle", "Today's puzzle");
    await expectGrid(page, newYear);
    await page.keyboard.type("3");
    await press(page, "More", "Clear", "New puzzle", "Today's puzzle");
    await expect(status(page)).toContainText("Today's puzzle");
    await expectGrid(page, played);
    expect(await savedGrids(page)).toEqual([played]);
  });
});
