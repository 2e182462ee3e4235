import { readdirSync, readFileSync } from "node:fs";
import {
  button,
  CLASSIC,
  cell,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  paste,
  press,
  SCRIPT,
  SOLUTION,
  status,
  test,
  UNSOLVABLE,
  violations,
} from "./support.js";

/** Each view, as a puzzle and the buttons that lead to it. */
const VIEWS = [
  [""],
  [CLASSIC, "Solve"],
  [`55${CLASSIC.slice(2)}`],
  [MISPRINT, "More"],
  [CLASSIC, "More", "Paste"],
  [MISPRINT, "Find the mistake"],
  [MISPRINT, "Find the mistake", "Two solutions"],
  [UNSOLVABLE, "Find the mistake", "Show the conflict"],
  [CLASSIC, "Hint"],
  [CLASSIC, "Hint", "Which technique?", "Show the step"],
  [CLASSIC, "More", "Fill in candidates", "Centre"],
  [CLASSIC, "Hint", "Which technique?", "Show the step", "Apply", "Close", "More", "Check my digits"],
  [CLASSIC, "More", "Step by step", "Next step"],
  [CLASSIC, "More", "New puzzle"],
  [CLASSIC, "Tools", "Print"],
  [CLASSIC, "Tools", "Watch the search", "Step"],
  [CLASSIC, "Tools"],
  [CLASSIC, "4", "More", "Clear", "My puzzles"],
  [CLASSIC, "Solve", "More", "Copy"],
  [`${CLASSIC}%0A${MISPRINT}`, "Next puzzle", "2/2"],
  [CLASSIC, "Share"],
  [CLASSIC, "Tools", "Check a file"],
  [CLASSIC, "Tools", "Embed"],
];

async function expectNoViolations(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page), colorScheme).toEqual([]);
  }
}

for (const [puzzle, ...buttons] of VIEWS) {
  test(`axe finds nothing in either theme: ${puzzle.slice(0, 5)} ${buttons.join(", ")}`, async ({ page, site }) => {
    await page.goto(`${site}#puzzle=${puzzle}`);
    await expect(status(page)).not.toContainText("Loading");
    await press(page, ...buttons);
    await page.waitForLoadState("networkidle");
    await expectNoViolations(page);
  });
}

test("axe finds nothing in either theme: iframe page", async ({ page, site }) => {
  await page.goto(`${site}embed.html#puzzle=${CLASSIC}`);
  await press(page, "Solve");
  await expectNoViolations(page);
});

test("the grid is one tab stop, and cells tell their place, digit and state", async ({ page, site }) => {
  await page.goto(`${site}#puzzle=${CLASSIC}`);
  await expect(page.getByRole("grid").getByRole("row")).toHaveCount(9);
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await page.keyboard.press("Control+End");
  await expect(cell(page, 80)).toBeFocused();
  await expect(cell(page, 80)).toHaveAccessibleName("Row 9, column 9, 9, clue");
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, empty");
  await page.keyboard.press("Tab");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(0);
  await button(page, "Solve").press("Enter");
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 4, answer");
  await expect(page.getByRole("status")).toContainText("Solved");
  await button(page, "More").press("Enter");
  await expect(page.locator(".panel button").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(cell(page, 80)).toBeFocused();
});

test("forced colours, reduced motion and 200% zoom", async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await page.setViewportSize({ width: 640, height: 400 });
  await page.goto(`${site}#puzzle=${CLASSIC}`);
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
  await expect(cell(page, 0)).toHaveCSS("outline-style", "solid");
  await expect(cell(page, 1)).toHaveCSS("outline-style", "none");
  expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.getAnimations().length])).toEqual([
    640, 0,
  ]);
});

test("an input method, full-width digits and a French keyboard all enter digits", async ({ page, site }) => {
  await page.goto(site);
  await expect(cell(page, 0)).toBeFocused();
  const devtools = await page.context().newCDPSession(page);
  const keys = {
    Digit1: "Process",
    Digit2: "é",
    Digit3: "３",
    Digit0: "à",
    Digit5: "(",
    Period: "。",
    Digit6: "-",
    Digit8: "_",
    Digit9: "9",
  };
  for (const [code, key] of Object.entries(keys))
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
  await expectGrid(page, "123.5.689".padEnd(81, "."));
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page speaks Chinese, errors included, and remembers a switch", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await paste(page, HARD.slice(1));
    await expect(status(page)).toHaveText("无法读取：文本第1行：有80格，应为81格。");
    await press(page, "Tools");
    await page.getByLabel("语言").selectOption("en");
    await expect(status(page)).toContainText("80 cells, 81 needed");
    await page.reload();
    await expect(button(page, "Solve")).toBeVisible();
  });

  test("a widget follows its page's language, or else the browser's", async ({ page, visitHost }) => {
    await visitHost(`${SCRIPT}<sudoku-solver></sudoku-solver><div lang="en"><sudoku-solver></sudoku-solver></div>`);
    await expect(status(page)).toHaveText(["输入或粘贴一道题。", "Type or paste a puzzle."]);
  });
});

test("every language has every message, with the same placeholders", () => {
  const outline = (file) =>
    Object.entries(JSON.parse(readFileSync(`www/messages/${file}`))).map(([key, text]) => [
      key,
      new Set(text.match(/{\w+(\/or)?}/g)),
    ]);
  const files = readdirSync("www/messages").filter((file) => file.endsWith(".json"));
  expect(files.length).toBeGreaterThan(1);
  for (const file of files) expect(outline(file), file).toEqual(outline("en.json"));
});

for (const [locale, solve, solved] of [
  ["es-MX", "Resolver", "Resuelto. Esta es la única solución."],
  ["de-AT", "Lösen", "Gelöst. Dies ist die einzige Lösung."],
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("the page speaks the browser's language, and fits a narrow phone", async ({ page, site }) => {
      await page.goto(`${site}#puzzle=${CLASSIC}`);
      await press(page, solve);
      await expect(status(page)).toHaveText(solved);
      await expect(page.locator("header summary")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
}
