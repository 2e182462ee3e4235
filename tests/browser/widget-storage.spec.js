/** What widgets keep in their host's storage, and what a locked one may show of it. */

import { readFileSync } from "node:fs";
import { DAMAGES, damaged } from "./damage.js";
import { reopenWith } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  EMPTY,
  enter,
  expect,
  expectGrid,
  HARD,
  native,
  PRINTED,
  press,
  puzzleIn,
  SCRIPT,
  SOLUTION,
  solver,
  stateIn,
  status,
  stored,
  test,
  withCells,
} from "./support.js";

const KILLER = native(["convert", "--to", "fpuzzles"], readFileSync("tests/data/variants/killer-colon.txt")).trim();
const PLAYED = withCells(CLASSIC, { 2: 4 });

const widget = (attributes, id = "") =>
  `<div id="${id}"><sudoku-solver storage-key="sudoku" ${attributes}></sudoku-solver></div>`;
const give = (page, puzzle) => solver(page).evaluate((element, text) => element.setAttribute("puzzle", text), puzzle);

test("Solve and Clear in an ordinary widget leave a locked one with the same key alone", async ({
  page,
  visitHost,
}) => {
  await visitHost(
    SCRIPT +
      widget(`puzzle="${CLASSIC}"`, "free") +
      widget(`play puzzle="${CLASSIC}"`, "locked") +
      widget(`play puzzle="${HARD}"`, "other"),
  );
  const [free, locked, other] = ["#free", "#locked", "#other"].map((id) => page.locator(id));
  await cell(locked, 2).press("4");
  await cell(other, 1).press("1");
  for (const [names, grid] of [
    [["Solve"], SOLUTION],
    [["More", "Clear"], EMPTY],
  ]) {
    await press(free, ...names);
    await expectGrid(free, grid);
    await expectGrid(locked, PLAYED);
    await page.reload();
    await expectGrid(locked, PLAYED);
    await expectGrid(other, withCells(HARD, { 1: 1 }));
  }
});

test("a locked widget takes from an older record the reader's digits, and no answer or other puzzle", async ({
  page,
  visitHost,
}) => {
  await visitHost(SCRIPT + widget(`play puzzle="${CLASSIC}"`));
  await cell(page, 2).press("4");
  const old = { ...(await stateIn(page)), given: CLASSIC, timer: null };
  const others = { clues: [...HARD].map((digit) => Number(digit) || 0) };
  for (const [changes, grid] of [
    [{ revealed: [3, 5, 6] }, PLAYED],
    [others, CLASSIC],
  ]) {
    await reopenWith(page, { sudoku: JSON.stringify({ ...old, ...changes }) });
    await expect(status(page)).toContainText("Level");
    await expectGrid(page, grid);
  }
});

test("a reader who leaves the host's puzzle has a way back, and keeps their own", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget(`puzzle="${CLASSIC}"`));
  await cell(page, 2).press("4");
  await press(page, "More", "Clear");
  await press(page, "Original puzzle");
  await expectGrid(page, PLAYED);
  await solver(page).evaluate((element, text) => element.open(text), PRINTED);
  await cell(page, 0).press("3");
  await page.reload();
  await expectGrid(page, PLAYED);
  await expect(status(page)).toContainText("Your own puzzle is under More.");
  await press(page, "More", "Earlier puzzles", "9×9, 29 clues, 1 filled in");
  await expectGrid(page, withCells(PRINTED, { 0: 3 }));
});

test("only today's puzzle is called so", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget("daily"));
  await expect(status(page)).toContainText("Today's puzzle");
  const today = await puzzleIn(page);
  await enter(page, PRINTED);
  await expect(status(page)).not.toContainText("Today's puzzle");
  await page.reload();
  await expect(status(page)).toContainText("Today's puzzle");
  await expectGrid(page, today);
});

test("under play, open() is told of and saved, and so is the count of hints", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget("play"));
  const opening = (element, text) =>
    new Promise((resolve) => {
      element.addEventListener("statechange", ({ detail }) => resolve(detail.state.clues[0]));
      element.open(text);
    });
  expect(await solver(page).evaluate(opening, CLASSIC)).toBe(5);
  await press(page, "Hint", "Which technique?", "Close");
  await page.reload();
  await expectGrid(page, CLASSIC);
  expect((await stateIn(page)).hints).toBe(1);
});

test("a killer that is set aside takes little room, under a name that never changes", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget(`play puzzle='${KILLER}'`));
  await expect(button(page, "Rules")).toBeVisible();
  await cell(page, 0).press("8");
  await give(page, CLASSIC);
  await cell(page, 2).press("4");
  const { sudoku: _, ...aside } = await stored(page);
  expect(Object.keys(aside)).toEqual(["sudoku:~1cm7w8h6zf3wc"]);
  expect(JSON.stringify(aside).length).toBeLessThan(450);
  await page.reload();
  await expectGrid(page, withCells(EMPTY, { 0: 8 }));
});

test("a killer under an older, long key opens whole, and is packed at the next save", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget(`play puzzle='${KILLER}'`));
  await expect(button(page, "Rules")).toBeVisible();
  const state = await stateIn(page);
  const given = JSON.stringify({ ...JSON.parse(await puzzleIn(page)), solution: Array(81).fill(1) });
  const record = { ...state, entries: state.entries.with(0, 8), given, timer: null };
  await page.evaluate(
    ([key, record]) => localStorage.setItem(key, JSON.stringify(record)),
    [`sudoku:${given}`, record],
  );
  await give(page, CLASSIC);
  await cell(page, 2).press("4");
  expect(JSON.stringify(await stored(page))).not.toContain("killercage");
  await page.reload();
  await expectGrid(page, withCells(EMPTY, { 0: 8 }));
});

test("no damaged record keeps a widget from showing its puzzle", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + widget(`puzzle="${CLASSIC}"`));
  await give(page, KILLER);
  await expect(button(page, "Rules")).toBeVisible();
  await cell(page, 0).press("8");
  await give(page, CLASSIC);
  await cell(page, 2).press("4");
  const sound = await stored(page);
  for (const [index, damage] of DAMAGES.entries()) {
    await reopenWith(page, damaged({ ...sound, "sudoku:": sound.sudoku }, damage, index));
    await press(page, "More", "Close");
    expect(await puzzleIn(page)).toBe(CLASSIC);
  }
});
