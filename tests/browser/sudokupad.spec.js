/** Puzzles from SudokuPad: on the page, in the package and on the command line. */

import LZString from "lz-string";
import init, * as ninefold from "../../lib/index.js";
import initVariants, * as variants from "../../lib/variants.js";
import {
  button,
  cell,
  clipboardAfter,
  expect,
  expectGrid,
  native,
  nativeJson,
  PHONE,
  paste,
  press,
  puzzleIn,
  SOLUTION,
  status,
  test,
  violations,
  visit,
  withCells,
} from "./support.js";

test.beforeAll(() => Promise.all([init(), initVariants()]));

/** The 1s and 3s of these four cells could change places. */
const CLUES = withCells(SOLUTION, { 32: ".", 35: ".", 41: ".", 44: "." });
const NINE = [...Array(9).keys()];

function link(metadata, keys) {
  const cells = NINE.map((row) =>
    [...CLUES.slice(row * 9, row * 9 + 9)].map((value) => (value === "." ? {} : { value })),
  );
  const regions = NINE.map((box) => NINE.map((at) => [box - (box % 3) + Math.floor(at / 3), (box % 3) * 3 + (at % 3)]));
  const json = JSON.stringify({
    cells,
    regions,
    metadata: { title: "<i>Red</i>", author: "Nobody", ...metadata },
    ...keys,
  });
  return `https://sudokupad.app/scl${encodeURIComponent(LZString.compressToBase64(json))}`;
}

const lines = [
  {
    wayPoints: [
      [3.5, 5.5],
      [3.5, 4.5],
    ],
    color: "#e6261f",
    thickness: 10,
  },
];
const WHISPER = link({ rules: "Neighbours on the red line differ by at least 5." }, { lines });
const OWN_RULE = "Digits on the red line multiply to a perfect number.";
const WITH_SOLUTION = link({ rules: OWN_RULE, solution: SOLUTION }, { lines });
const WITHOUT_SOLUTION = link({ rules: OWN_RULE }, { lines });

async function fill(page, digits) {
  for (const [at, index] of [32, 35, 41, 44].entries()) {
    await cell(page, index).click();
    await page.keyboard.press(digits[at]);
  }
}

test("the package answers as the command line does, and the small entry says where to go", () => {
  for (const text of [WHISPER, WITH_SOLUTION, WITHOUT_SOLUTION]) {
    expect(variants.check(text)).toEqual(nativeJson(["check"], text));
    expect(`${variants.draw(text)}\n`).toBe(native(["draw"], text));
    expect(`${variants.convert(text, { to: "sudokupad" })}\n`).toBe(native(["convert", "--to", "sudokupad"], text));
  }
  expect([variants.solve(WHISPER), variants.solve(WITH_SOLUTION)]).toEqual([SOLUTION, SOLUTION]);
  expect(() => variants.solve(WITHOUT_SOLUTION)).toThrow("rules that are not applied");
  expect(native(["solve"], WITHOUT_SOLUTION)).toBe("gave up\n");
  expect(() => ninefold.solve(WHISPER)).toThrow("ninefold/variants");
});

test("a recognised puzzle is drawn as its setter drew it, beside their words, with no warning", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await paste(page, WHISPER);
  await expect(status(page)).toHaveText("One solution.");
  await expect(page.locator(".setter")).toContainText("<i>Red</i> · NobodyNeighbours on the red line");
  await page.reload();
  await expect(page.locator('.frame [stroke="#e6261f"]')).toHaveCount(1);
  await press(page, "Rules");
  await expect(page.locator(".reading")).toContainText("whisper line: Neighbours on it differ by 5 or more.");
  expect(await violations(page)).toEqual([]);
  await press(page, "Close", "More", "Copy");
  const copied = await clipboardAfter(page, () => press(page, "SudokuPad link"));
  expect(variants.check(copied)).toEqual(variants.check(WHISPER));
});

test("under a rule that we lack, Check, finishing and the link go by the setter's solution", async ({ page, site }) => {
  await visit(page, site);
  await paste(page, WITH_SOLUTION);
  await expect(status(page)).toContainText("Checked by the setter’s solution.");
  expect(await puzzleIn(page)).not.toContain('"solution"');
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("It holds the setter’s solution");
  const shared = await page.getByRole("dialog").locator("textarea").inputValue();
  expect(variants.solve(shared)).toBe(SOLUTION);
  await page.keyboard.press("Escape");
  await fill(page, "3113");
  await expect(status(page)).not.toContainText("Complete");
  await press(page, "More", "Check my digits");
  await expect(page.locator(".wrong")).toHaveCount(4);
  await press(page, "Close");
  await fill(page, "1331");
  await expect(status(page)).toContainText(/Complete|Solved|Well/);
});

test("without that solution, Solve offers no grid and blames no clue", async ({ page, site }) => {
  await visit(page, site);
  await paste(page, WITHOUT_SOLUTION);
  await press(page, "Solve");
  await expect(status(page)).toContainText("no answer to show");
  await expect(status(page)).not.toContainText("clues");
  await expectGrid(page, CLUES);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("fog is told of before anything shows", async ({ page, site }) => {
    await visit(page, site);
    await paste(page, link({ solution: SOLUTION }, { lines, triggereffect: [] }));
    await expect(page.locator(".veil")).toContainText("under fog");
    await expect(page.getByRole("grid")).toBeHidden();
    await button(page, "Show it anyway").tap();
    await expectGrid(page, CLUES);
  });

  test("a short link leads to where its text can be had", async ({ page, site }) => {
    await visit(page, site);
    await paste(page, "https://sudokupad.app/abc123xyz0?setting-nogrid=1");
    await expect(page.getByRole("link", { name: "Open it" })).toHaveAttribute(
      "href",
      "https://sudokupad.app/api/puzzle/abc123xyz0",
    );
  });
});
