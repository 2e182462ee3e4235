import { readFileSync } from "node:fs";
import initVariants, * as variants from "../../lib/variants.js";
import {
  button,
  CLASSIC,
  cell,
  expect,
  HARD,
  nativeJson,
  paste,
  press,
  puzzleIn,
  SCRIPT,
  solver,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const KILLER = readFileSync("tests/data/variants/killer-colon.txt", "utf8");

const blank = (size, keys) => ({ size, grid: Array.from({ length: size }, () => Array(size).fill({})), ...keys });
const asJson = (text) => JSON.parse(variants.convert(text, { to: "fpuzzles" }));
const panel = (page) => page.locator(".panel");
const marksOf = (page, index) =>
  cell(page, index)
    .locator(".mark")
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.mark).join(""));

test.beforeAll(() => initVariants());

async function open(page, site, puzzle, verdict = "One solution.") {
  await visit(page, site);
  await paste(page, typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  await expect(status(page)).toContainText(verdict);
}

function withWrongSum() {
  const killer = asJson(KILLER);
  killer.killercage[3].value = String(Number(killer.killercage[3].value) + 1);
  return JSON.stringify(killer);
}

test("the package explains, rates and diagnoses as the command line does", () => {
  for (const text of [KILLER, CLASSIC, withWrongSum(), "1 2 3"]) {
    for (const name of ["hint", "explain", "rate", "diagnose"]) {
      expect(variants[name](text), name).toEqual(nativeJson([name], text));
    }
  }
  const options = { variant: "killer", level: "hard", seed: 4 };
  const made = variants.generate(options);
  expect(made).toEqual(nativeJson(["generate", "--variant", "killer", "--level", "hard", "--seed", "4"]));
  expect(variants.rate(made[0].puzzle)[0].level).toBe("hard");
  expect(() => variants.hint(KILLER, { marks: [[0]] })).toThrow(RangeError);
});

test("a killer has a level, and a walk that ends in its solution", async ({ page, site }) => {
  const [{ steps }] = variants.explain(KILLER);
  await open(page, site, KILLER);
  await press(page, "Clues");
  await expect(status(page)).toHaveText(new RegExp(`Level: ${variants.rate(KILLER)[0].level}`, "i"));
  await press(page, "More", "Step by step");
  await expect(panel(page)).toContainText(`1 of ${steps.length}`);
  await expect(panel(page)).toContainText(steps[0].text);
  expect(await violations(page)).toEqual([]);
  await page.getByRole("slider").fill(String(steps.length));
  await expect(page.getByRole("grid")).toHaveText(new RegExp([...variants.check(KILLER)[0].solution].join("\\s*")));
});

test("a hint can skip to its digit", async ({ page, site }) => {
  const startsWithRemoval = ({ puzzle }) => variants.hint(puzzle)[0].placements.length === 0;
  const killers = variants.generate({ variant: "killer", level: "hard", seed: 2, n: 8 });
  const { puzzle, solution } = killers.find(startsWithRemoval);
  await open(page, site, puzzle);
  await press(page, "Hint", "Which technique?");
  await expect(status(page)).toContainText("Step 1 of");
  await press(page, "Skip to the digit");
  await expect(button(page, "Skip to the digit")).toHaveCount(0);
  await page.waitForTimeout(500);
  await press(page, "Apply");
  const value = await solver(page).evaluate((element) => element.value);
  const at = value.search(/[1-9]/);
  expect([value.replaceAll(".", ""), at >= 0]).toEqual([solution[at], true]);
  // The skipped removals are kept, so that the next hint need not repeat them.
  await expect(page.locator(".mark").first()).toBeVisible();
});

test("a supposition is followed link by link, with the rule of each", async ({ page, site }) => {
  const [{ puzzle }] = variants.generate({ variant: "killer", level: "extreme", seed: 1 });
  const [{ steps }] = variants.explain(puzzle);
  const at = steps.findIndex(({ proof }) => proof.inferences?.some(({ by }) => by?.rule));
  const { inferences, assumed } = steps[at].proof;
  await open(page, site, puzzle);
  await press(page, "More", "Step by step");
  await page.getByRole("slider").fill(String(at));
  await press(page, "Follow the chain");
  await expect(panel(page)).toContainText(
    new RegExp(`Link 1 of ${inferences.length + 2}\\s*Suppose that r.c. is ${assumed.digit}`),
  );
  await page.getByRole("slider").fill(String(1 + inferences.findIndex(({ by }) => by?.rule)));
  await expect(panel(page)).toContainText(/by the killer cage \(\d+\)/);
  await page.getByRole("slider").fill(String(inferences.length + 1));
  await expect(panel(page)).toContainText(`is not ${assumed.digit}.`);
});

test("a long walk can be cancelled", async ({ page, site }) => {
  const hard = { ...asJson(HARD), extraregion: [{ cells: ["R1C1", "R1C2"] }] };
  await open(page, site, hard);
  await press(page, "More", "Step by step", "Cancel");
  await press(page, "Solve");
  await expect(cell(page, 1)).toHaveText("1");
});

test("a mistyped sum is named beside the verdict, found and mended", async ({ page, site }) => {
  await open(page, site, withWrongSum(), "the cages add up to 406, but the grid must make 405");
  await press(page, "Find the mistake");
  await expect(panel(page).locator(".item").first()).toContainText("Check the killer cage");
  await button(page, "Apply").first().click();
  await expect(status(page)).toContainText("One solution.");
  expect(JSON.parse(await puzzleIn(page)).killercage).toEqual(asJson(KILLER).killercage);
});

test("a cell in the wrong region is shown, found and mended", async ({ page, site }) => {
  const [{ puzzle }] = variants.generate({ variant: "jigsaw", seed: 1 });
  const jigsaw = JSON.parse(puzzle);
  const regionOf = (column) => jigsaw.grid[0][column].region ?? Math.floor(column / 3);
  const column = jigsaw.grid[0].findIndex((_, at) => regionOf(at) !== regionOf(0));
  jigsaw.grid[0][column].region = regionOf(0);
  await open(page, site, jigsaw, "has 10 cells, 9 needed");
  await press(page, "Find the mistake");
  await button(page, "Apply").first().click();
  await expect(status(page)).toContainText("One solution.");
});

test("candidates keep to each rule, and a cage lists its combinations", async ({ page, site }) => {
  const keys = {
    killercage: [{ cells: ["R1C1", "R1C2"], value: "5" }],
    thermometer: [{ lines: [["R4C1", "R4C2", "R4C3", "R4C4", "R4C5"]] }],
  };
  await open(page, site, blank(6, keys), "solutions");
  await press(page, "More", "Fill in candidates");
  await expect
    .poll(() => Promise.all([0, 2, 18, 22].map((at) => marksOf(page, at))))
    .toEqual(["1234", "123456", "12", "56"]);
  await press(page, "My digits");
  await cell(page, 0).click();
  await expect(page.locator(".combinations")).toHaveText("Cage: 1+4 2+3");
  await page.keyboard.press("2");
  await cell(page, 1).click();
  await expect(page.locator(".combinations")).toHaveText("Cage: 2+3");
});

test("a new puzzle of any kind has the level that was asked for", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "More", "New puzzle", "Jigsaw", "Hard");
  await expect(status(page)).toContainText("A new puzzle: Jigsaw, Hard.");
  expect(variants.rate(await puzzleIn(page))[0].level).toBe("hard");
});

test("the numbers of rows and columns keep off the clues on the rim", async ({ page, visitHost }) => {
  const sandwich = { ...asJson(CLASSIC), sandwichsum: [{ cell: "R1C0", value: "0" }] };
  await visitHost(`${SCRIPT}<sudoku-solver puzzle='${JSON.stringify(sandwich)}'></sudoku-solver>`);
  await expect(status(page)).toContainText("One solution.");
  await press(page, "Hint");
  const boxes = [page.locator(".numbers.rows span").first(), page.locator(".frame text").first()];
  await boxes[0].waitFor();
  const [number, clue] = await Promise.all(boxes.map((each) => each.boundingBox()));
  expect(number.x + number.width).toBeLessThan(clue.x);
  expect(number.x).toBeGreaterThanOrEqual(0);
});
