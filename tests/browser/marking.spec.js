/** Selections, corner marks, colours and the pause. */

import { readFileSync } from "node:fs";
import { items, linkTo, reopenWith } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  drag,
  enter,
  expect,
  PHONE,
  press,
  SOLUTION,
  stateIn,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const selected = (page) =>
  page
    .getByRole("gridcell", { selected: true })
    .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.cell)));

test("several cells take marks and colours, which are heard, undone, saved and exported", async ({ page, site }) => {
  await visit(page, linkTo(site, CLASSIC));
  await expect(status(page)).toContainText("One solution");
  await drag(page, [5, 8]);
  await cell(page, 6).click({ modifiers: ["Control"] });
  await cell(page, 2).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowRight");
  expect(await selected(page)).toEqual([2, 3, 5, 7, 8]);
  await page.keyboard.type("x12v4z");
  await page.keyboard.press("Control+6");
  await page.keyboard.press("Control+Shift+2");
  await page.keyboard.press("Control+z");
  const name =
    "Row 1, column 4, empty, marked 6, corner marks 1 and 2, coloured orange rising stripes, 5 cells selected";
  await expect(cell(page, 3)).toHaveAccessibleName(name);
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await expect(cell(page, 3)).toHaveAccessibleName(name);
  await page.keyboard.press("Escape");
  expect(await selected(page)).toEqual([3]);

  await press(page, "My puzzles");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const { version, puzzles } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect([version, puzzles[0].corners[8], puzzles[0].colours[8]]).toEqual([3, [1, 2], [4]]);
});

test("a pause hides the grid, stops the clock and takes no digit", async ({ page, site }) => {
  await page.clock.install();
  await visit(page, linkTo(site, CLASSIC));
  await cell(page, 2).press("4");
  await press(page, "Pause");
  await expect(page.getByRole("grid")).toBeHidden();
  await page.keyboard.type("1");
  await page.clock.fastForward("10:00");
  await press(page, "Resume");
  await expect(page.getByRole("timer")).toHaveText(/^0:/);
  await expect(cell(page, 2)).toHaveText("4");
});

test("a first figure waits only a moment for a second, and a capital is a digit", async ({ page, site }) => {
  await page.clock.install();
  await visit(page, site);
  await enter(page, `G${".".repeat(254)}9`);
  await expect(page.getByRole("gridcell").first()).toHaveText("G");
  await expect(status(page)).toContainText("Several");
  await press(page, "My digits");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("12");
  await expect(cell(page, 1)).toHaveText("C");
  await page.keyboard.type("1");
  await page.clock.fastForward(2_000);
  await page.keyboard.type("2");
  await expect(cell(page, 1)).toHaveText("2");
  await page.keyboard.press("Shift+A");
  await expect(cell(page, 1)).toHaveText("A");
});

test("a setter's own colours lie on white paper in the dark theme too", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, site);
  const grid = Array.from({ length: 4 }, (_, row) => [{ value: row + 1, given: true }, {}, {}, {}]);
  const rectangle = [{ cells: ["R1C1"], baseC: "#EEEEEE", width: 1, height: 1 }];
  await enter(page, JSON.stringify({ size: 4, grid, rectangle }));
  await expect(cell(page, 0)).toHaveCSS("color", "rgb(27, 26, 24)");
});

test("a past daily is that date's, and a game has no Clues tab", async ({ page, site }) => {
  await page.clock.install({ time: new Date("2027-03-10T12:00:00") });
  await visit(page, site);
  await press(page, "New puzzle", "Earlier days", "Mar 2");
  await expect(status(page)).toHaveText("The puzzle of March 2, 2027.");
  await expect(button(page, "Clues")).toHaveCount(0);
  const { clues } = await stateIn(page);
  await page.keyboard.type("1");
  await page.reload();
  await press(page, "My puzzles");
  await expect(items(page)).toHaveText([/Daily · 2 Mar 2027/]);
  await page.goto(`${site}embed.html#daily&date=2027-03-02`);
  await expect.poll(async () => (await stateIn(page)).clues).toEqual(clues);
});

test("a small grid is offered the levels that it can have", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "New puzzle", "4×4");
  await expect(button(page, "Medium")).toBeDisabled();
  await press(page, "6×6");
  await expect(button(page, "Extreme")).toBeDisabled();
  await press(page, "Expert");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("the levels of a new puzzle are in view on a phone's side", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "New puzzle");
  for (const [width, height] of [
    [667, 375],
    [667, 300],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Extreme")).toBeInViewport({ ratio: 1 });
  }
});

test("My puzzles has each one's kind, title, time and hints, and the best times", async ({ page, site }) => {
  await visit(page, linkTo(site, CLASSIC));
  const start = await stateIn(page);
  const entries = start.clues.map((clue, at) => (clue ? 0 : Number(SOLUTION[at])));
  const variant = JSON.stringify({
    size: 9,
    grid: Array(9).fill(Array(9).fill({})),
    title: "<b>Mine</b>",
    killercage: [{ cells: ["R1C1", "R1C2"], value: "8" }],
  });
  const saved = [
    { entries, finished: true, seconds: 200, hints: 2 },
    { entries, finished: true, seconds: 95 },
    { entries, finished: true, seconds: 5, revealed: [2] },
    { variant },
  ].map((fields, n) => [
    `ninefold:puzzle:p${n}`,
    JSON.stringify({ ...start, ...fields, id: `p${n}`, changed: 1000 - n }),
  ]);
  await reopenWith(page, Object.fromEntries(saved));
  await press(page, "My puzzles");
  await expect(page.getByRole("listitem").first()).toContainText(/Classic · Easy\s+Finished · 3:20 · 2 hints/);
  await expect(page.getByRole("listitem").last()).toContainText(/<b>Mine<\/b>\s+Killer · Easy/);
  await expect(page.locator(".best dl")).toHaveText(/^ClassicEasy 1:35\s*$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger selects by a drag, and by taps with Multi-select", async ({ page, site }) => {
    await visit(page, linkTo(site, CLASSIC));
    await expect(status(page)).toContainText("One solution");
    await drag(page, [8, 26], "touch");
    await button(page, "Multi-select").tap();
    await cell(page, 2).tap();
    expect(await selected(page)).toEqual([2, 8, 17, 26]);
    await button(page, "Multi-select").dispatchEvent("click");
    expect(await selected(page)).toEqual([2]);
  });
});
