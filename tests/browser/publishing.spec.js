import { createHash } from "node:crypto";
import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  drop,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  nativeJson,
  paste,
  press,
  puzzleIn,
  SCRIPT,
  SOLUTION,
  snippets,
  solver,
  status,
  test,
  violations,
  withCells,
} from "./support.js";

const newspaper = snippets("docs/publishing.md", "html")[0];
const [frame, listener] = snippets("docs/publishing.md", "html").slice(1);
const ALMOST = withCells(SOLUTION, { 0: ".", 1: "." });
const widget = (attributes) => `${SCRIPT}<sudoku-solver ${attributes}></sudoku-solver>`;
const set = (page, name, value) =>
  solver(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test("with play, nothing changes the clues, shows the answer or replaces the puzzle", async ({ page, visitHost }) => {
  await visitHost(widget(`play puzzle="${CLASSIC}"`));
  await expect(status(page)).toHaveText("Level: Easy");
  await cell(page, 0).click();
  for (const key of ["9", "m", "9", "m", "9", "Delete", "Backspace"]) await page.keyboard.press(key);
  await paste(page, HARD);
  await drop(page, "other.txt", HARD);
  await expect(page.getByRole("button", { name: /Solve|Clues/ })).toHaveCount(0);
  await press(page, "More");
  const offered = ["Fill in candidates", "Restart", "Hide timer", "Copy", "Lessons", "How to play"];
  await expect(page.locator(".sections button")).toHaveText(offered);
  await expectGrid(page, CLASSIC);
  await set(page, "hints", "off");
  await expect(button(page, "9")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
  await press(page, "More");
  await expect(page.locator(".sections button")).toHaveText(offered.filter((name) => name !== "Lessons"));
});

test("with play, an improper puzzle offers no repair and no solution", async ({ page, visitHost }) => {
  await visitHost(widget(`play puzzle="${MISPRINT}"`));
  await expect(status(page)).toContainText("Several solutions");
  await expect(button(page, "Find the mistake")).toHaveCount(0);
  await press(page, "Hint");
  await expect(status(page)).toHaveText("Only a puzzle with one solution has hints.");
});

test("hiding Solve by either of its parts leaves the hint's buttons", async ({ page, visitHost }) => {
  for (const part of ["primary", "solve"]) {
    await visitHost(`<style>::part(${part}) { display: none }</style>${widget(`puzzle="${CLASSIC}"`)}`);
    await press(page, "Hint", "Which technique?", "Show the step", "Apply", "Close");
    await expect(button(page, "Solve")).toBeHidden();
  }
});

test("complete fires once for an attempt, and not for a reload or for Solve", async ({ page, visitHost }) => {
  const completions = [];
  await page.exposeFunction("report", (detail) => completions.push(detail));
  await page.addInitScript(() => addEventListener("complete", (event) => report(event.detail)));
  await visitHost(widget(`storage-key="k" puzzle="${ALMOST}"`));
  await press(page, "Solve", "Hide");
  await cell(page, 0).press("5");
  await press(page, "Hint", "Which technique?", "Show the step", "Apply");
  await expect(page.locator(".finish")).toContainText("2 hints");
  await page.reload();
  await expectGrid(page, SOLUTION);
  for (const key of ["Delete", "3"]) await cell(page, 1).press(key);
  await expect(page.locator(".finish")).toBeVisible();
  expect(completions).toEqual([{ puzzle: ALMOST, seconds: expect.any(Number), hints: 2 }]);
});

test("storage-key keeps the work on each puzzle that the host gives, and tabs follow each other", async ({
  page,
  visitHost,
}) => {
  await visitHost(widget(`play storage-key="k" puzzle="${CLASSIC}"`));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectGrid(other, CLASSIC);
  await cell(page, 2).press("4");
  await expectGrid(other, withCells(CLASSIC, { 2: "4" }));
  await cell(other, 3).press("6");
  await other.close();
  await set(page, "puzzle", HARD);
  await expectGrid(page, HARD);
  await cell(page, 1).press("1");
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual(["k", `k:${CLASSIC}`]);
  await page.reload();
  await expectGrid(page, withCells(CLASSIC, { 2: "4", 3: "6" }));
  await set(page, "puzzle", HARD);
  await expectGrid(page, withCells(HARD, { 1: "1" }));
});

test("storage that is corrupt or blocked stops no play, and the latter is announced", async ({ page, visitHost }) => {
  await page.addInitScript(() => {
    localStorage.setItem("k", '{"version":2,"given":7}');
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await visitHost(widget(`play storage-key="k" puzzle="${CLASSIC}"`));
  await cell(page, 2).press("4");
  await expect(status(page)).toContainText("not saving your progress");
});

test("a day's puzzle follows from its date and its level, for ever", async ({ page, visitHost }) => {
  test.slow();
  await visitHost(widget(""));
  await expect(status(page)).toBeVisible();
  const puzzles = [];
  for (const daily of ["easy", "medium", "hard", "expert", "extreme"]) {
    for (const date of ["2026-01-01", "2026-12-31", "2028-02-29"]) {
      const before = await puzzleIn(page);
      await solver(page).evaluate((element, options) => void Object.assign(element, options), { daily, date });
      await expect.poll(() => puzzleIn(page)).not.toBe(before);
      puzzles.push(await puzzleIn(page));
      expect(nativeJson(["rate"], puzzles.at(-1))[0].level).toBe(daily);
    }
  }
  expect(puzzles[0]).toBe("...8.216.68.4532...7....5...1.3....773..4..155....6.3...4....2...7584.96.639.1...");
  expect(createHash("sha256").update(puzzles.join()).digest("hex").slice(0, 16)).toBe("1e60888d00604226");
});

test("a date that is none is named", async ({ page, visitHost }) => {
  for (const date of ["2026-02-30", "1969-12-31", "12/31/2026"]) {
    await visitHost(widget(`daily date="${date}"`));
    await expect(status(page)).toContainText(`“${date}” is not a date`);
  }
});

test("today's puzzle says that it is loading, outlasts early taps, and can be tried again", async ({
  page,
  visitHost,
}) => {
  const { promise: held, resolve: release } = withResolvers();
  await page.context().route(/logic_bg.*wasm/, (route) => held.then(() => route.abort()), { times: 1 });
  await visitHost(widget("daily"));
  await expect(status(page)).toHaveText("Loading today's puzzle…");
  await cell(page, 4).click();
  await press(page, "7", "More", "Close");
  await page.keyboard.press("Escape");
  await expect(status(page)).toHaveText("Loading today's puzzle…");
  release();
  await press(page, "Try again");
  await expect(status(page)).toHaveText("Today's puzzle: Medium.");
});

function withResolvers() {
  const deferred = {};
  deferred.promise = new Promise((resolve) => Object.assign(deferred, { resolve }));
  return deferred;
}

test("the docs' newspaper keeps a reader's day, and hears of the finish", async ({ page, visitHost }) => {
  await visitHost(newspaper);
  await expect(status(page)).toHaveText("Today's puzzle: Easy.");
  const [{ puzzle, solution }] = nativeJson(["solve"], await puzzleIn(page));
  const [first, ...rest] = [...puzzle].flatMap((clue, at) => (clue === "." ? [at] : []));
  await cell(page, first).press(solution[first]);
  await page.reload();
  await expectGrid(page, withCells(puzzle, { [first]: solution[first] }));
  for (const at of rest) await cell(page, at).press(solution[at]);
  await expect(page.locator("output")).toHaveText(/^Done in \d+ seconds, with 0 hints\.$/);
});

test("the docs' iframe takes the same options, keeps progress and posts its events", async ({ page, visitHost }) => {
  const messages = encodeURIComponent(JSON.stringify({ "mode.entries": "Answers" }));
  await visitHost(frame.replace(/daily=easy/, `puzzle=${ALMOST}&messages=${messages}`) + listener);
  const inside = page.frameLocator("iframe");
  await expect(button(inside, "Answers")).toBeVisible();
  await expect(button(inside, "Solve")).toHaveCount(0);
  await cell(inside, 0).press("5");
  await page.reload();
  await cell(inside, 1).press("3");
  await expect(page.locator("output")).toHaveText(/^Done in \d+ seconds\.$/);
});

test("the Embed dialog previews what its snippets then show", async ({ page, visitHost, assets }) => {
  await page.goto(assets.base);
  await press(page, "Tools", "Embed");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("CORS");
  await dialog.getByRole("combobox", { name: "Puzzle" }).selectOption("A new one each day: Hard");
  await dialog.getByLabel("Date").fill("2027-03-04");
  for (const label of ["Play only", "Offer hints", "Keep readers' progress"]) await dialog.getByLabel(label).click();
  await expect(status(dialog)).toHaveText("Level: Hard");
  expect(await violations(page)).toEqual([]);
  const puzzle = await puzzleIn(dialog);
  const script = await clipboardAfter(page, () => press(page, "Copy the script snippet"));
  expect(script).toContain('daily="hard" date="2027-03-04" play hints="off" storage-key=');
  const inFrame = await page.getByLabel("With an iframe").inputValue();
  const [, key] = script.match(/storage-key="([^"]+)"/);
  expect(inFrame).toContain(key);
  await dialog.getByLabel("Play only").click();
  await expect(page.getByLabel("With an iframe")).not.toHaveValue(new RegExp(key));
  for (const snippet of [script, inFrame]) {
    await visitHost(snippet);
    const scope = snippet === script ? page : page.frameLocator("iframe");
    await expectGrid(scope, puzzle);
    await expect(scope.getByRole("button", { name: /Solve|Hint/ })).toHaveCount(0);
  }
});

test("a host's messages get the plurals and lists of their language", async ({ page, visitHost }) => {
  await visitHost(widget(`lang="pl" puzzle="${CLASSIC}"`));
  for (const at of [2, 3]) await cell(page, at).press("9");
  const messages = {
    "check.title": "{wrong} {wrong|błąd|błędy|błędów|błędu}",
    "step.wrongEntry": "{cells}",
    nonsense: 1,
  };
  await solver(page).evaluate((element, wording) => void Object.assign(element, { messages: wording }), messages);
  await press(page, "More", "Check my digits");
  await expect(status(page)).toHaveText("2 błędy");
  await expect(page.locator(".reading")).toHaveText("r1c3 i r1c4");
});
