import {
  button,
  CLASSIC,
  cell,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  nativeJson,
  PHONE,
  press,
  SCRIPT,
  solver,
  status,
  test,
  visit,
  withCells,
} from "./support.js";

const CHAINED = "..2............1.....8.5.475.7.4...9..9..3....8..9..13.....1..2.5..37.942.4......";
const Q = ".8...5.....34..6..5.....13........637...5.48.6..2.....24.5.8........3........9.15";
const DOUBLE_TAP_MS = 350;
const text = (page) => page.locator(".reading");

test("a hint unfolds in three stages by keyboard, and loads its module only then", async ({ page, site }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await page.goto(`${site}#puzzle=${CLASSIC}`);
  await expect(status(page)).toHaveText("One solution.");
  expect(modules).toHaveLength(1);
  await button(page, "Hint").press("Enter");
  await expect(text(page)).toHaveText("Look at box 2.");
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Hidden Single");
  await expect(text(page)).toContainText("a digit has only one place left");
  await expectGrid(page, CLASSIC);
  await page.keyboard.press("Enter");
  await expect(text(page)).toHaveText("In box 2, the only place left for 8 is r1c6.");
  await page.keyboard.press("Enter");
  await expect(cell(page, 5)).toHaveAccessibleName(/^Row 1, column 6, 8, your digit/);
  await expect(button(page, "Next hint")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(text(page)).toHaveText(/^Look at/);
  expect(modules).toHaveLength(2);
});

test("own digits and marks stay apart from the clues, and mistakes come first", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${CLASSIC}`);
  await press(page, "My digits");
  for (const key of [
    "9",
    "ArrowRight",
    "ArrowRight",
    "1",
    "ArrowRight",
    "6",
    "ArrowRight",
    "ArrowRight",
    "m",
    "2",
    "4",
    "3",
    "3",
  ])
    await page.keyboard.press(key);
  await page.reload();
  await expectGrid(page, `5316${CLASSIC.slice(4)}`);
  await expect(cell(page, 5)).toHaveAccessibleName(/marked 2 and 4$/);
  await expect(status(page)).toHaveText("Level: Easy");
  await press(page, "More", "Check my digits");
  await expect(page.locator("[aria-invalid]")).toHaveText(["1"]);
  await expectGrid(page, `5316${CLASSIC.slice(4)}`);
  await press(page, "Close", "Hint");
  await expect(text(page)).toHaveText("Your digit at r1c3 is wrong.");
  await press(page, "Erase", "Hint");
  await expect(text(page)).toHaveText(/^Look at/);
});

test("pencil marks are notes, which neither are mistakes nor rule anything out", async ({ page, site }) => {
  const [plain] = nativeJson(["hint"], Q);
  await visit(page, `${site}#puzzle=${Q}`);
  for (const [at, key] of [
    [0, "Shift+7"],
    [2, "Shift+7"],
    [3, "Shift+9"],
  ])
    await cell(page, at).press(key);
  await expect(cell(page, 3)).toHaveAccessibleName(/marked 9$/);
  await press(page, "Hint", "Which technique?", "Show the step");
  await expect(text(page)).toHaveText(plain.text);
});

test("candidates that are filled in are lists, which can be mended or started afresh", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await press(page, "More", "Fill in candidates");
  await expect(cell(page, 2)).toHaveAccessibleName(/marked 1, 2 and 4$/);
  await cell(page, 2).press("Shift+4");
  await press(page, "Hint");
  await expect(text(page)).toHaveText("Your pencil marks at r1c3 leave out the right digit.");
  await press(page, "Refill them");
  await expect(cell(page, 2)).toHaveAccessibleName(/marked 1, 2 and 4$/);
  await cell(page, 2).press("Shift+1");
  await press(page, "More", "Fill in candidates", "Keep them out");
  await expect(cell(page, 2)).toHaveAccessibleName(/marked 2 and 4$/);
  await press(page, "More", "Fill in candidates", "Start over");
  await expect(cell(page, 2)).toHaveAccessibleName(/marked 1, 2 and 4$/);
});

test("Fill in candidates warns of a wrong digit, whose erasing mends them", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await cell(page, 2).press("2");
  await press(page, "More", "Fill in candidates");
  await expect(text(page)).toContainText("Your digit at r1c3 is wrong.");
  await press(page, "Fill in anyway");
  await expect(cell(page, 3)).toHaveAccessibleName(/marked 6$/);
  await cell(page, 2).press("Delete");
  await expect(cell(page, 3)).toHaveAccessibleName(/marked 2 and 6$/);
});

test("Check after Solve finds no fault in the answer", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await cell(page, 2).press("2");
  await press(page, "Solve", "Show the answer", "More", "Check my digits");
  await expect(status(page)).toHaveText("0 wrong");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("a hint takes only the steps that its digit needs, and numbers the grid", async ({ page, site }) => {
  const stuck = "2576......8..5.2.64.6.82..5.4.875.627689234515.2461...6.5....2887.2.65...245.8617";
  await page.goto(`${site}#puzzle=${stuck}`);
  await press(page, "Hint", "Which technique?");
  await expect(page.locator(".numbers")).toHaveText(["123456789", "123456789"]);
  for (let step = 1; step <= 5; step++) {
    await expect(status(page)).toContainText(`Step ${step} of 5`);
    await press(page, "Show the step", "Apply");
  }
  await expect(page.locator("[part~=entry]")).toHaveCount(1);
  await expect(button(page, "Next hint")).toBeVisible();
});

test("a step that rests on earlier removals shows them", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${Q}`);
  await press(page, "More", "Step by step");
  await page.getByRole("slider").fill("24");
  await expect(text(page)).toContainText(/^25 of .*This rests on .*earlier removal/s);
  await expect(page.locator(".drawing .ghost")).not.toHaveCount(0);
  await expect(page.locator(".mark")).not.toHaveCount(0);
});

test("hints alone finish a puzzle that needs chains, and draw them", async ({ page, site }) => {
  test.slow();
  await page.goto(`${site}#puzzle=${CHAINED}`);
  await press(page, "Hint");
  const next = page.locator(".panel [part~=hint]");
  let links = 0;
  while ((await solver(page).evaluate((element) => element.value)).includes(".")) {
    await next.dispatchEvent("click");
    links += await page.locator(".drawing .weak").count();
  }
  await expect(status(page)).toHaveText("Complete and correct.");
  expect(links).toBeGreaterThan(0);
});

for (const [technique, puzzle] of [
  ["alternating-chain", CHAINED],
  ["nested-forcing-chain", HARD],
]) {
  test(`a step of ${technique} gives its conclusion, and then every link`, async ({ page, site }) => {
    test.slow();
    const [{ steps }] = nativeJson(["explain"], puzzle);
    const at = steps.findIndex((step) => step.technique === technique);
    const { links, proof } = steps[at];
    const length = ({ inferences }) => inferences.reduce((sum, each) => sum + (each.assumed ? length(each) : 1), 2);
    const beats = proof.kind === "refutation" ? length(proof) : links.length + 2;
    await page.goto(`${site}#puzzle=${puzzle}`);
    await press(page, "More", "Step by step");
    await page.getByRole("slider").fill(String(at));
    await expect(text(page).locator("p").nth(1)).toHaveText(/^Remove .{20,130}$/);
    await press(page, "Follow the chain");
    const told = [];
    for (let beat = 1; beat <= beats; beat++) {
      await expect(text(page)).toContainText(`Link ${beat} of ${beats}`);
      told.push(await text(page).innerText());
      if (told.at(-1).includes("Since")) await expect(page.locator(".drawing > .head")).toHaveCount(1);
      await page.keyboard.press("Enter");
    }
    await expect(page.locator(".drawing .head")).not.toHaveCount(0);
    expect(told.join()).not.toMatch(/[{}…]|of its own/);
    expect(told.join().includes("inner chain")).toBe(proof.kind === "refutation");
    await press(page, "Back");
    await expect(text(page)).toContainText(`${at + 1} of ${steps.length}`);
  });
}

test("a hint for an improper puzzle is its diagnosis", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${MISPRINT}`);
  await press(page, "Hint");
  await expect(status(page)).toContainText("3 solutions.");
});

test("the walk goes forward and back under the puzzle's level, in the command line's words", async ({ page, site }) => {
  const [{ steps }] = nativeJson(["explain"], CHAINED);
  await page.goto(`${site}#puzzle=${CHAINED}`);
  await press(page, "More", "Step by step");
  await expect(status(page)).toHaveText(/^Level: Expert \(\d\.\d\)$/);
  for (const step of steps) {
    await expect(text(page)).toContainText(step.technique.endsWith("chain") ? "Remove" : step.text);
    await page.keyboard.press("Enter");
  }
  await expectGrid(page, nativeJson(["solve"], CHAINED)[0].solution);
  await press(page, "Previous step");
  await expect(text(page)).toContainText(`${steps.length} of ${steps.length}`);
  await press(page, "Close");
  await expectGrid(page, CHAINED);
});

test("cancelling a long job ends its own worker and harms no other element", async ({ page, visitHost }) => {
  await visitHost(SCRIPT + `<sudoku-solver puzzle="${HARD}"></sudoku-solver>`.repeat(2));
  const [first, second] = [solver(page).first(), solver(page).last()];
  await press(second, "More");
  await press(first, "More", "Step by step");
  await button(second, "Step by step").dispatchEvent("click");
  await expect(first.getByRole("progressbar")).toHaveAttribute("value", /^0\./);
  await button(first, "Cancel").dispatchEvent("click");
  await expect(status(second)).toContainText("Level: Extreme", { timeout: 30_000 });
  await expect(status(first)).toHaveText("One solution.");
  await expect.poll(() => page.workers().length).toBe(1);
});

test.describe("on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("a hint fits the first screen", async ({ page, site }) => {
    await page.goto(`${site}#puzzle=${CLASSIC}`);
    for (const name of ["提示", "用什么技巧？", "显示这一步"]) await button(page, name).tap();
    await page.waitForTimeout(DOUBLE_TAP_MS);
    await expect(text(page)).toHaveText("在第2宫中，8只能填在r1c6。");
    await expect(button(page, "应用")).toBeInViewport({ ratio: 1 });
    await press(page, "应用");
    await expectGrid(page, withCells(CLASSIC, { 5: "8" }));
  });
});
