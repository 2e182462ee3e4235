/** Texts that are bad, long or slow, and a status that is always about the grid. */

import { readFileSync } from "node:fs";
import {
  button,
  CLASSIC,
  cell,
  drop,
  enter,
  expect,
  expectGrid,
  expectTab,
  HARD,
  MISPRINT,
  PRINTED,
  paste,
  press,
  SCRIPT,
  SOLUTION,
  solver,
  status,
  test,
  UNSOLVABLE,
  visit,
  withCells,
} from "./support.js";

/** Rules that keep the search busy for longer than any test. */
const SLOW = readFileSync("tests/data/slow-rules.json", "utf8").trim();

const rows = (puzzle) => puzzle.replace(/.{9}/g, "$&\n");

test("a failed paste keeps its text to be mended", async ({ page, site }) => {
  const short = rows(PRINTED).replace("..57....1", "..57...1");
  await visit(page, site);
  await paste(page, short);
  await expect(status(page)).toContainText("row 1 has 8 cells");
  await press(page, "Edit the text");
  await expect(page.getByRole("textbox")).toHaveValue(short);
  await page.getByRole("textbox").fill(rows(PRINTED).replace("639......", "639....."));
  await press(page, "Open");
  await expect(status(page)).toContainText("row 8 has 8 cells");
  await expect(page.getByRole("textbox")).toHaveValue(/^639\.{5}$/m);
  await page.getByRole("textbox").fill(rows(PRINTED));
  await press(page, "Open");
  await expectGrid(page, PRINTED);
  await press(page, "More", "Paste");
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("every puzzle of a paste can be reached, with its verdict and the work on it", async ({ page, site }) => {
  await visit(page, site);
  await paste(page, [CLASSIC, UNSOLVABLE, MISPRINT, HARD].join("\n"));
  await expect(status(page)).toHaveText("One solution. The first of 4 puzzles.");
  await page.keyboard.type("  4");
  await press(page, "Next puzzle");
  await expect(status(page)).toHaveText("No solution. The earlier puzzle is in My puzzles.");
  await press(page, "2/4");
  await page.getByRole("spinbutton").fill("4");
  await page.keyboard.press("Enter");
  await expectGrid(page, HARD);
  await press(page, "Previous puzzle");
  await expect(status(page)).toHaveText("Several solutions so far.");
  await page.getByRole("spinbutton").fill("1");
  await page.keyboard.press("Enter");
  await expectGrid(page, withCells(CLASSIC, { 2: 4 }));
  await press(page, "Close", "Next puzzle");
  await expectGrid(page, UNSOLVABLE);
  await expectTab(page, "Clues");
  await cell(page, 8).click();
  await page.keyboard.press("Delete");
  await page.goBack();
  await expect(button(page, "1/4")).toBeVisible();
  await press(page, "Next puzzle");
  await expectGrid(page, CLASSIC);
});

test("a file's unreadable records are named beside the verdict", async ({ page, site }) => {
  await visit(page, site);
  await drop(page, "mixed.txt", [HARD.slice(1), CLASSIC, PRINTED].join("\n"));
  await expect(page.getByRole("definition")).toHaveText(["2", "0", "0", "1"]);
  await press(page, "Close");
  await expect(status(page)).toHaveText("One solution. Could not read 1 other: line 1: 80 cells, 81 needed.");
  await press(page, "Next puzzle");
  await expectGrid(page, PRINTED);
});

test("a slow check says so, can be cancelled, and holds nothing up", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await expect(status(page)).toHaveText("One solution.");
  await paste(page, SLOW);
  await expect(status(page)).toContainText("Checking…");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expect(status(page)).toContainText("Not checked");
  await expectIdleWorkers(page);
  await press(page, "Solve");
  await expect(button(page, "Cancel")).toBeVisible();
  await paste(page, UNSOLVABLE);
  await expect(status(page)).toContainText("No solution.");
  await expectIdleWorkers(page);
});

test("a trap leads to a new worker where a worker cannot post an Error, as in Safari 16", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await expect(status(page)).toHaveText("One solution.");
  await page.workers()[0].evaluate(() => {
    const post = postMessage;
    self.postMessage = (reply) => post(Object.values(reply).some((value) => value instanceof Error) ? post : reply);
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await paste(page, UNSOLVABLE);
  await expect(status(page)).toContainText("No solution.");
});

/** A worker that still searched would never answer. */
const expectIdleWorkers = (page) => Promise.allSettled(page.workers().map((worker) => worker.evaluate(() => 0)));

test("pencil marks on which the kernel runs away get their verdict from a larger module", async ({ page, site }) => {
  const [none, several] = readFileSync("tests/data/slow-marks.txt", "utf8").split("\n");
  await visit(page, site);
  await paste(page, several);
  await expect(status(page)).toContainText("Several solutions");
  await paste(page, none);
  await expect(status(page)).toContainText("No solution.");
});

test("one element's slow check does not hold up another's", async ({ page, visitHost }) => {
  await visitHost(`${SCRIPT}<sudoku-solver puzzle='${SLOW}'></sudoku-solver><sudoku-solver></sudoku-solver>`);
  await expect(status(page).first()).toHaveText(/Checking|Loading/);
  const solve = (element, puzzle) => Object.assign(element, { puzzle }).solve();
  expect(await solver(page).last().evaluate(solve, CLASSIC)).toBe(SOLUTION);
  await expect(button(solver(page).first(), "Cancel")).toBeVisible();
});

test("a worker that dies without a word is replaced, and clashes never needed it", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await expect(status(page)).toHaveText("One solution.");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => self.close())]);
  const open = async (element, puzzle) => {
    element.value = puzzle;
    await element.updateComplete;
    const { shadowRoot } = element;
    return [shadowRoot.querySelector("[part=status]").textContent, shadowRoot.querySelectorAll(".clash").length];
  };
  expect(await solver(page).evaluate(open, withCells(CLASSIC, { 2: 5 }))).toEqual(["Checking…", 2]);
  await expect(status(page)).toContainText("row 1 holds 5 more than once");
});

test("a key pressed while a paste is being read alters no puzzle", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type("12");
  const held = new Promise((resolve) => page.route("**/core_bg*.wasm", resolve));
  await paste(page, rows(CLASSIC));
  await expect(status(page)).toHaveText("Reading…");
  await page.keyboard.type("9");
  await (await held).continue();
  await expectGrid(page, CLASSIC);
  await press(page, "Undo");
  await expectGrid(page, "12".padEnd(81, "."));
});

test("state, statechange, open() and messages", async ({ page, visitHost }) => {
  await visitHost(`${SCRIPT}<sudoku-solver puzzle="${CLASSIC}"></sudoku-solver><sudoku-solver></sudoku-solver>`);
  const [first, second] = [solver(page).first(), solver(page).last()];
  await expect(status(first)).toHaveText("One solution.");
  await page.evaluate(() => {
    window.states = [];
    document.addEventListener("statechange", ({ detail }) => states.push(JSON.stringify(detail.state)));
  });
  await cell(first, 2).click();
  await press(first, "4", "Centre");
  await cell(first, 3).click();
  await press(first, "6");
  await second.evaluate((element) => Object.assign(element, { state: JSON.parse(states.at(-1)) }) && undefined);
  await expectGrid(second, withCells(CLASSIC, { 2: 4 }));
  await expect(cell(second, 3)).toHaveAccessibleName(/marked 6$/);
  expect(await second.evaluate(({ state }) => state)).toEqual(await first.evaluate(({ state }) => state));
  expect(await page.evaluate(() => states.length)).toBe(2);

  await second.evaluate((element) => Object.assign(element, { state: { ...element.state, marks: 7 } }) && undefined);
  await expect(status(second)).toContainText("“marks” is missing or not valid");
  await expectGrid(second, withCells(CLASSIC, { 2: 4 }));

  const openAll = async (element, [link, text]) => {
    element.messages = { "status.unique": "<b>Fine</b>", unknown: "x" };
    const puzzles = [];
    for (const source of [new URL(link), new File([text], "a.txt"), "", "123"]) {
      puzzles.push(
        await element.open(source).then(
          () => element.puzzle,
          ({ code }) => code,
        ),
      );
    }
    return puzzles;
  };
  const sources = [`https://example.org/#puzzle=${HARD.replaceAll(".", "0")}&lang=en`, rows(PRINTED)];
  expect(await second.evaluate(openAll, sources)).toEqual([HARD, PRINTED, "parse", "parse"]);
  await press(second, "Undo");
  await expectGrid(second, HARD);
  await expect(status(second)).toHaveText("<b>Fine</b>");
});

test("help that waits for a long search says so and can be cancelled, after a reload too", async ({ page, site }) => {
  await visit(page, site);
  await enter(page, readFileSync("tests/data/slow-rules.json", "utf8"));
  await page.reload();
  await expect(status(page)).toHaveText("Checking…");
  await press(page, "Hint");
  await page.locator(".panel").getByRole("button", { name: "Cancel" }).click();
  await press(page, "Cancel", "More", "Possible digits");
  await expect(status(page)).toContainText("Looking through the solutions…");
  await press(page, "Cancel");
  await expect(status(page)).not.toContainText("Looking");
});
