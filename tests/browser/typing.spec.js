/** Slips of the fingers stay small. */

import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  EMPTY,
  expect,
  expectGrid,
  expectTab,
  PHONE,
  PRINTED,
  paste,
  press,
  SOLUTION,
  status,
  test,
  UNSOLVABLE,
  visit,
  withCells,
} from "./support.js";

test("Enter after each row goes to the next, and M switches tabs", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type(PRINTED.replace(/.{9}/g, "$&\n"));
  await expect(page.locator(".clue")).toHaveCount(PRINTED.match(/\d/g).length);
  await expectGrid(page, PRINTED);
  await expectTab(page, "Clues");
  await page.keyboard.press("m");
  await expectTab(page, "My digits");
});

test("Undo puts the cursor back, Skip erases nothing, and Backspace takes back the last key", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await page.keyboard.type("1234");
  await press(page, "Undo");
  await page.keyboard.type("5");
  await expectGrid(page, "1235".padEnd(81, "."));
  await cell(page, 0).click();
  await press(page, "Skip", "9", "Erase");
  await expectGrid(page, "1.35".padEnd(81, "."));
});

test("the keypad blanks a clue and advances, and takes one digit twice across a row's end", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type("12345678");
  await button(page, "9").dblclick({ delay: 60 });
  await cell(page, 0).click();
  await button(page, "Blank").dblclick({ delay: 60 });
  await press(page, "1");
  await expectGrid(page, "..14567899".padEnd(81, "."));
});

for (const help of [["Hint", "Which technique?", "Show the step", "Apply", "Close"], ["Solve"]]) {
  test(`after typing a puzzle and ${help[0]}, a digit is the player's own`, async ({ page, site }) => {
    await visit(page, site);
    await page.keyboard.type(PRINTED);
    await press(page, ...help);
    await expectTab(page, "My digits");
    await cell(page, 0).press("8");
    await expect(cell(page, 0)).toHaveAccessibleName(/8, your digit/);
    await press(page, "Centre", "4");
    await expect(status(page)).toContainText("Erase the digit first");
    await expect(cell(page, 0)).toHaveAccessibleName(/8, your digit/);
  });
}

test("a reload halfway through typing carries on at the cursor", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type(PRINTED.slice(0, 13));
  await page.reload();
  await expect(cell(page, 13)).toBeFocused();
  await page.keyboard.type(PRINTED.slice(13));
  await expectGrid(page, PRINTED);
  await page.reload();
  await expect(status(page)).toHaveText("One solution. Level: Easy.");
  await expectTab(page, "Clues");
  await press(page, "My puzzles");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("a linked puzzle stays open for play after help, and in a used tab", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${PRINTED}`);
  await press(page, "More", "Reveal one cell");
  await expectTab(page, "My digits");
  await press(page, "Solve", "Hide");
  await expectTab(page, "My digits");
  await press(page, "More", "Clear");
  await page.keyboard.type(CLASSIC);
  for (const link of [page.url(), `${site}#puzzle=${PRINTED}`, `${site}#puzzle=${CLASSIC}`]) {
    await press(page, "Clues");
    await page.goto(link);
    await expectTab(page, "My digits");
  }
});

test("a digit typed while the solver loads is the player's own", async ({ page, site }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await visit(page, `${site}#puzzle=${PRINTED}`);
  await page.keyboard.type("3");
  await (await held).continue();
  await expect(status(page)).toHaveText("One solution.");
  await expect(cell(page, 0)).toHaveAccessibleName(/3, your digit/);
  await expectTab(page, "My digits");
});

test("Solve says why it cannot solve", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "Solve");
  await expect(status(page)).toContainText("Nothing to solve yet");
  await expectGrid(page, EMPTY);
  await paste(page, UNSOLVABLE);
  await expect(status(page)).toHaveText("No solution.");
  await press(page, "Solve");
  await expect(status(page)).toContainText("no answer to show");
  await paste(page, SOLUTION);
  await press(page, "Solve");
  await expect(status(page)).toContainText("nothing is left to solve");
});

test("Copy takes the player's digits only on request, and a solution that is shown", async ({ page, site }) => {
  const copied = async (before) =>
    (
      await clipboardAfter(page, async () => {
        await press(page, "More", "Copy");
        await before?.();
        await press(page, "One line");
      })
    ).trim();
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await page.keyboard.type("  4");
  expect(await copied()).toBe(CLASSIC);
  expect(await copied(() => page.getByRole("checkbox").check())).toBe(withCells(CLASSIC, { 2: 4 }));
  await press(page, "Solve", "Show the answer");
  expect(await copied()).toBe(SOLUTION);
});

test("keys work after a click on the background, the status or a button", async ({ page, site }) => {
  await visit(page, site);
  await page.mouse.click(20, 400);
  await page.keyboard.type("1");
  await status(page).click();
  await page.keyboard.type("2");
  await press(page, "Share", "Close");
  await page.keyboard.type("3");
  await page.mouse.click(20, 400);
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type("4");
  await expectGrid(page, "124".padEnd(81, "."));
});

test("a double click does what one click does", async ({ page, site }) => {
  const twice = (target) => target.dblclick({ delay: 60 });
  await visit(page, site);
  await twice(button(page, "5"));
  await twice(button(page, "Skip"));
  await twice(button(page, "6"));
  await expectGrid(page, "5..6".padEnd(81, "."));
  await page.goto(`${site}#puzzle=${CLASSIC}`);
  await cell(page, 2).click();
  await press(page, "Centre");
  await twice(button(page, "4"));
  await expect(cell(page, 2)).toHaveAccessibleName(/marked 4$/);
  await twice(button(page, "Solve"));
  await twice(button(page, "Show the answer"));
  await expectGrid(page, SOLUTION);
  await twice(page.locator("header summary"));
  await twice(button(page, "Embed"));
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

for (const [width, height] of [
  [667, 330],
  [844, 390],
  [320, 568],
  [375, 667],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the grid, the keypad and the actions share the screen, and a double tap solves", async ({ page, site }) => {
      await visit(page, `${site}#puzzle=${CLASSIC}`);
      await expect(status(page)).toHaveText("One solution.");
      for (const part of ["grid", "keypad", "actions", "status"]) {
        await expect(page.locator(`[part=${part}]`)).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const key = await button(page, "5").boundingBox();
      expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
      const { x, y } = await button(page, "Solve").boundingBox();
      await Promise.all([page.touchscreen.tap(x + 20, y + 20), page.touchscreen.tap(x + 24, y + 18)]);
      await expectGrid(page, SOLUTION);
    });
  });
}
