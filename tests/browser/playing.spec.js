import {
  button,
  CLASSIC,
  cell,
  expect,
  expectGrid,
  HARD,
  PHONE,
  press,
  SOLUTION,
  status,
  test,
  value,
  violations,
  visit,
  withCells,
} from "./support.js";

const ALMOST = withCells(SOLUTION, { 0: ".", 1: "." });
const timer = (page) => page.getByRole("timer");
const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);

const setHidden = (page, isHidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

test("a selected cell shades its peers, and picks out its digit, marks included", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await cell(page, 80 - 2).press("Shift+5");
  await cell(page, 0).click();
  const [peer, twin, far] = await Promise.all([10, 14, 30].map((at) => background(cell(page, at))));
  expect(new Set([peer, twin, far]).size).toBe(3);
  expect(await Promise.all([8, 72].map((at) => background(cell(page, at))))).toEqual([peer, peer]);
  await expect(page.locator(".mark.twin")).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
});

test("a digit clears its peers' marks in one undo, and dims its key when it is finished", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${ALMOST}`);
  await cell(page, 1).press("Shift+5");
  await expect(button(page, "5")).toHaveCSS("opacity", "1");
  await cell(page, 0).press("5");
  await expect(cell(page, 1)).toHaveAccessibleName(/empty$/);
  await expect(button(page, "5")).not.toHaveCSS("opacity", "1");
  await press(page, "Undo");
  await expect(cell(page, 1)).toHaveAccessibleName(/marked 5$/);
  await expectGrid(page, ALMOST);
});

test("the timer stands while the page is hidden, survives a reload, and ends with the puzzle", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await visit(page, `${site}#puzzle=${ALMOST}`);
  await expect(status(page)).toHaveText("One solution.");
  await expect(timer(page)).toHaveCount(0);
  await cell(page, 0).press("5");
  await page.clock.fastForward("01:00");
  await setHidden(page, true);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await expect(timer(page)).toHaveText(/^1:0\d$/);
  await page.reload();
  await expect(timer(page)).toHaveText(/^1:0\d$/);
  await cell(page, 1).press("3");
  await expect(status(page)).toHaveText("Complete and correct.");
  await expect(page.locator(".finish")).toContainText(/Solved in 1:[01]\d\s*Easy · No hints/);
  await page.clock.fastForward("05:00");
  await cell(page, 0).click();
  await expect(timer(page)).toHaveText(/^1:[01]\d$/);
});

test("the timer can be turned off for good", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await cell(page, 2).press("1");
  await expect(timer(page)).toBeVisible();
  await press(page, "More", "Hide timer");
  await page.reload();
  await expect(status(page)).toHaveText("Level: Easy");
  await expect(timer(page)).toHaveCount(0);
  await press(page, "More", "Show timer");
  await expect(timer(page)).toBeVisible();
});

test("Restart keeps the earlier attempt", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await cell(page, 2).press("4");
  await press(page, "More", "Restart");
  await expectGrid(page, CLASSIC);
  await page.reload();
  await expectGrid(page, CLASSIC);
  await press(page, "My puzzles");
  await expect(page.getByRole("listitem")).toHaveText([/not begun/, /1 of 51/]);
});

test("the empty page starts an easy game in two taps", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "New puzzle", "Easy");
  await expect(status(page)).toHaveText("A new puzzle: Easy.");
  expect((await value(page)).replaceAll(".", "")).toMatch(/^\d{35,40}$/);
  await expect(timer(page)).toBeVisible();
});

test("today's puzzle is two taps away, and goes on where it was left", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "New puzzle", "Today's puzzle");
  await expect(status(page)).toHaveText("Today's puzzle: Medium.");
  const puzzle = await value(page);
  await press(page, "1", "More", "Clear", "New puzzle", "Today's puzzle");
  await expectGrid(page, puzzle.replace(".", "1"));
  await press(page, "My puzzles");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in play, Solve stands back, and taps in its place never show the answer", async ({ page, site }) => {
    await page.goto(`${site}#puzzle=${CLASSIC}`);
    const accent = await background(button(page, "Solve"));
    await cell(page, 2).tap();
    await button(page, "4").tap();
    expect(await background(button(page, "Solve"))).not.toBe(accent);
    expect(await background(button(page, "Hint"))).toBe(accent);
    const { x, y } = await button(page, "Solve").boundingBox();
    await press(page, "Hint", "Which technique?");
    for (let taps = 0; taps < 8; taps++) {
      if (taps === 4) await cell(page, 3).tap();
      await page.touchscreen.tap(x + 20, y + 20);
      await page.waitForTimeout(350);
    }
    await expect(page.locator("[part~=answer]")).toHaveCount(0);
  });

  test("a second tap on Hint, however slow, rubs nothing out", async ({ page, site }) => {
    await page.goto(`${site}#puzzle=${CLASSIC}`);
    await cell(page, 2).tap();
    await button(page, "1").tap();
    const { x, y } = await button(page, "Hint").boundingBox();
    await button(page, "Hint").tap();
    await expect(button(page, "Erase")).toBeVisible();
    await page.waitForTimeout(350);
    await page.touchscreen.tap(x + 20, y + 10);
    await expectGrid(page, withCells(CLASSIC, { 2: "1" }));
  });

  test("a tap on a cell brings the keypad back from any panel", async ({ page, site }) => {
    await page.goto(`${site}#puzzle=${HARD}`);
    for (const path of [["More"], ["Hint"], ["More", "Paste"], ["More", "Copy"], ["More", "Step by step"]]) {
      await press(page, ...path);
      await expect(button(page, "Close")).toBeVisible();
      await cell(page, 1).tap();
      await expect(button(page, "9")).toBeVisible();
      await expect(cell(page, 1)).toBeFocused();
    }
  });
});
