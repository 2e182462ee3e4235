import { readFileSync } from "node:fs";
import {
  button,
  CLASSIC,
  cell,
  drop,
  expect,
  expectGrid,
  MISPRINT,
  PRINTED,
  press,
  status,
  test,
  UNSOLVABLE,
  withCells,
} from "./support.js";

test("it does not nag during typing, then finds the slip and mends it undoably", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(site);
  await expect(cell(page, 0)).toBeFocused();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type(UNSOLVABLE.slice(0, 72));
  await page.clock.runFor(10_000);
  await expect(button(page, "Find the mistake")).toHaveCount(0);
  await page.keyboard.type(UNSOLVABLE.slice(72, 80));
  await expect(status(page)).toHaveText("No solution.");
  await expect(button(page, "Find the mistake")).toHaveCount(0);
  await page.clock.runFor(10_000);
  await expect(button(page, "Find the mistake")).toBeVisible();
  await page.keyboard.type("9");
  await press(page, "Find the mistake");
  await expect(page.locator(".item p").first()).toHaveText("Check r1c9: without its 8, the puzzle has one solution.");
  await expect(cell(page, 8)).toHaveAccessibleName(/marked/);
  await button(page, "Apply").first().click();
  await expectGrid(page, CLASSIC);
  await expect(status(page)).toHaveText("One solution.");
  await press(page, "Undo");
  await expectGrid(page, UNSOLVABLE);
});

test("several solutions are counted, and two are shown with their difference", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${MISPRINT}`);
  await press(page, "Find the mistake");
  await expect(status(page)).toHaveText("3 solutions. Compare these suspects with your paper.");
  await expect(page.locator(".item p").first()).toContainText("Check r8c9");
  await expect(page.locator(".drawing text")).toHaveText(["A", "B", "C"]);
  await press(page, "Two solutions");
  await expect(page.getByText("solution 1 of two")).toBeVisible();
  const before = await page.locator(".target").allTextContents();
  await press(page, "Show the other");
  await expect(page.getByText("solution 2 of two")).toBeVisible();
  const after = await page.locator(".target").allTextContents();
  expect(before.length).toBeGreaterThanOrEqual(4);
  expect(after.filter((digit, at) => digit === before[at])).toEqual([]);
});

test("a shifted row is named in plain words, and put back", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${PRINTED.slice(0, 72)}1...53...`);
  await press(page, "Find the mistake");
  await expect(page.locator(".item p").first()).toContainText("a blank may be missing before its 5");
  await button(page, "Apply").first().click();
  await expectGrid(page, PRINTED);
});

test("“None of these” goes through the next suspects, and says when none is left", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${withCells(PRINTED, { 78: 2 })}`);
  await press(page, "Find the mistake");
  const suspects = [];
  for (let shown = ""; !shown.includes("No other single change"); ) {
    await expect(page.locator(".reading").filter({ hasText: /Check|No other/ })).not.toHaveText(shown);
    shown = await page.locator(".reading").textContent();
    suspects.push(...(await page.locator(".item p").allTextContents()));
    if (shown.includes("Check")) await press(page, "None of these");
  }
  expect(suspects).toContain("Check r9c7: with a 3 there, the puzzle has one solution.");
  expect(suspects.length).toBeGreaterThan(3);
  expect(new Set(suspects).size).toBe(suspects.length);
  await press(page, "Start again");
  await expect(page.locator(".item p").first()).toHaveText(suspects[0]);
});

test("a dropped UTF-16 file opens in the grid", async ({ page, site }) => {
  await page.goto(site);
  await drop(page, "puzzle.txt", readFileSync("tests/data/forms/notepad-utf16le.txt"));
  await expectGrid(page, "8.6.12..9...8....1.5......2.6...7...278.6......392....1...36....9...5.3.5.....7..");
});
