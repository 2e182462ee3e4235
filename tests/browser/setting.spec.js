/** Making a puzzle: by hand, or of a kind that the page offers. */

import {
  button,
  CLASSIC,
  cell,
  expect,
  MISPRINT,
  nativeJson,
  press,
  puzzleIn,
  SCRIPT,
  solver,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const marksShown = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((each) => [...each.children].map((mark) => Number(mark.dataset.mark))));

test("typing clues shows the number of solutions, and then the level", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type(MISPRINT.slice(0, 9));
  await expect(status(page)).toHaveText("Several solutions so far: over 1,000.");
  await page.keyboard.type(MISPRINT.slice(9));
  await expect(status(page)).toHaveText("Several solutions so far: 3.");
  await cell(page, 71).click();
  await page.keyboard.type("3");
  await expect(status(page)).toHaveText("One solution. Level: Hard.");
});

test("possible digits give way to spare clues as the puzzle becomes proper, and change no work", async ({
  page,
  site,
}) => {
  await visit(page, `${site}#puzzle=${MISPRINT}`);
  await press(page, "More", "Possible digits");
  const [{ ambiguity }] = nativeJson(["diagnose"], MISPRINT);
  await expect
    .poll(() => marksShown(page))
    .toEqual(ambiguity.candidates.map((digits, at) => (MISPRINT[at] === "." ? digits : [])));
  await expect(status(page)).toContainText("Each small digit occurs in some solution.");
  await cell(page, 71).click();
  await page.keyboard.type("3");
  await expect(status(page)).toContainText("could go.");
  const spare = await page.locator(".spare").evaluateAll((cells) => cells.map((each) => Number(each.dataset.cell)));
  expect(spare).toEqual(nativeJson(["diagnose"], await puzzleIn(page))[0].redundant);
  expect(await violations(page)).toEqual([]);
  expect(await solver(page).evaluate((element) => element.state.marks.flat())).toEqual([]);

  await press(page, "My digits");
  await expect(page.locator(".spare")).toHaveCount(0);
  await press(page, "Clues", "More", "Hide what could go");
  await expect(page.locator(".spare")).toHaveCount(0);
});

test("a variant's solutions are counted, and its possible digits shown", async ({ page, site }) => {
  const grid = Array(4).fill(Array(4).fill({}));
  await visit(page, site);
  const text = JSON.stringify({ size: 4, grid, killercage: [{ cells: ["R1C2", "R1C3"], value: "4" }] });
  await solver(page).evaluate((element, text) => element.open(text), text);
  await press(page, "More", "Possible digits");
  await expect
    .poll(async () => (await marksShown(page)).slice(0, 4))
    .toEqual([
      [2, 4],
      [1, 3],
      [1, 3],
      [2, 4],
    ]);
  await cell(page, 0).click();
  await page.keyboard.type("2");
  const [{ count }] = nativeJson(["count"], await puzzleIn(page));
  await expect(status(page)).toContainText(`Several solutions so far: ${count}.`);
});

for (const attributes of ["play", 'hints="off"']) {
  test(`with ${attributes}, More does not give the solutions away`, async ({ page, visitHost }) => {
    await visitHost(`${SCRIPT}<sudoku-solver ${attributes} puzzle="${CLASSIC}"></sudoku-solver>`);
    await press(page, "More");
    await expect(button(page, "Restart")).toBeVisible();
    await expect(page.getByRole("button", { name: /Possible|Spare/ })).toHaveCount(0);
  });
}

for (const [name, size, rules] of [
  ["4×4", 4, []],
  ["16×16", 16, []],
  ["Diagonal", 9, ["diagonal+", "diagonal-"]],
  ["Jigsaw", 9, ["jigsaw"]],
  ["Killer", 9, ["killercage"]],
]) {
  test(`New puzzle makes a ${name} that has a hint`, async ({ page, site }) => {
    await page.goto(site);
    await press(page, "More", "New puzzle", name, "Easy");
    await expect(status(page)).toHaveText(`A new puzzle: ${name}, Easy.`, { timeout: 30_000 });
    expect(nativeJson(["check"], await puzzleIn(page))[0]).toMatchObject({ verdict: "unique", size, rules });
    await press(page, "Hint");
    await expect(button(page, "Which technique?")).toBeVisible();
  });
}
