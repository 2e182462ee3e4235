/** The editor of rules. */

import { readFileSync } from "node:fs";
import { RULES } from "../../www/generated/rules.js";
import {
  button,
  CLASSIC,
  cell,
  drag,
  enter,
  expect,
  nativeJson,
  PHONE,
  press,
  puzzleIn,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const json = async (page) => JSON.parse((await puzzleIn(page)).replace(/^[^{].*/, "{}"));

/** From r1c1. */
const KEYS_BY_FORM = {
  Cell: ["Space"],
  Cells: ["Shift+ArrowRight", "3"],
  Tally: ["Shift+ArrowRight", "1", "2"],
  Clone: ["Space", "Enter", "ArrowDown", "End", "Space"],
  Lines: ["Shift+ArrowRight", "Shift+ArrowRight"],
  Arrow: ["Shift+ArrowRight", "Shift+ArrowRight"],
  Dot: ["Space", "ArrowRight", "Space"],
  Letter: ["Shift+ArrowRight", "5"],
  Quadruple: ["Space", "1", "2"],
  Rim: ["Space", "5"],
  RimDiagonal: ["Space", "4", "5"],
  Number: ["5"],
};

test("every rule of the table can be added by keyboard, and undone", async ({ page, site }) => {
  const names = JSON.parse(readFileSync("www/messages/en.json", "utf8"));
  await visit(page, site);
  await press(page, "Variants");
  await expect(button(page, "arrow")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  const made = [];
  for (const { name, form } of RULES) {
    await button(page, names[name.key]).dispatchEvent("click");
    if (form !== "Switch") {
      await page.locator(".brush").waitFor({ state: "attached" });
      await cell(page, 0).focus();
      for (const key of KEYS_BY_FORM[form]) await page.keyboard.press(key);
      await button(page, "All rules").dispatchEvent("click");
    }
    await expect.poll(() => puzzleIn(page), { message: name.key, intervals: [20] }).toMatch(/^{/);
    made.push(await puzzleIn(page));
    while ((await button(page, "Undo").getAttribute("aria-disabled")) === "false") {
      await button(page, "Undo").dispatchEvent("click");
    }
    expect(await puzzleIn(page)).toBe(".".repeat(81));
  }
  const keys = nativeJson(["check"], made.join("\n")).map(({ rules }) => rules);
  expect(keys.map((each) => each.length)).toEqual(RULES.map(() => 1));
  expect(new Set(keys.flat()).size).toBe(RULES.length);
});

test("the count, the level and what could go follow each change", async ({ page, site }) => {
  await visit(page, site);
  await enter(page, CLASSIC);
  await press(page, "More", "Edit puzzle", "thermometer");
  await drag(page, [2, 3]);
  await expect(status(page)).toContainText("One solution. Level: Easy.");
  await press(page, "What could go");
  await expect(status(page)).toContainText("could go: the thermometer at r1c3 and");
  await drag(page, [3, 12]);
  await expect(status(page)).toContainText("No solution");
  await press(page, "Remove it");
  await expect.poll(() => puzzleIn(page)).toBe(CLASSIC);
});

test("a draft has no mistake to find until it is near one solution, or has none", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "Variants", "6×6");
  await expect(button(page, "6×6")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await press(page, "Done");
  await expect(status(page)).toContainText("over 1,000");
  await expect(button(page, "Find the mistake")).toHaveCount(0);
  await press(page, "More", "Edit puzzle", "killer cage");
  await drag(page, [0, 1]);
  await page.keyboard.type("3");
  await press(page, "All rules", "Done");
  await expect(status(page)).toContainText("over 1,000");
  await expect(button(page, "Find the mistake")).toHaveCount(0);
  await press(page, "Rules", "killer cage");
  await drag(page, [6, 7]);
  await page.keyboard.type("3");
  await press(page, "All rules", "Done");
  await expect(button(page, "Find the mistake")).toBeVisible();
});

test("an unfinished region outlasts a reload, and Usual boxes can be undone", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "Variants", "jigsaw regions");
  await drag(page, [0, 4]);
  await expect(status(page)).toContainText("the region at r1c1 has 5 cells, 9 needed");
  await page.reload();
  await press(page, "More", "Edit puzzle", "jigsaw regions", "Usual boxes");
  await expect.poll(() => puzzleIn(page)).toBe(".".repeat(81));
  await press(page, "Undo");
  await expect(status(page)).toContainText("has 5 cells");
});

test("a classic puzzle keeps its title and author in a link, as text", async ({ page, site, browser }) => {
  await visit(page, site);
  await enter(page, CLASSIC);
  await press(page, "More", "Edit puzzle", "Title and rules in words");
  await page.getByLabel("Title", { exact: true }).fill("<i>First</i>");
  await page.getByLabel("Author").fill("Me");
  await press(page, "Done");
  await expect(page).toHaveURL(/#variant=/);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("heading", { level: 2 })).toHaveText("<i>First</i> · Me");
  await other.close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a sum straight after a drag counts, has a backspace, and is remarked on if it cannot be", async ({
    page,
    site,
  }) => {
    await visit(page, site);
    await press(page, "Variants", "killer cage");
    const three = await button(page, "3").boundingBox();
    await drag(page, [0, 1], "touch");
    await page.touchscreen.tap(three.x + 9, three.y + 9);
    await button(page, "4").tap();
    await expect(status(page)).toContainText("no digits can meet the killer cage (34) at r1c1");
    expect(await violations(page)).toEqual([]);
    await button(page, "Erase").tap();
    await expect.poll(async () => (await json(page)).killercage).toEqual([{ cells: ["R1C1", "R1C2"], value: "3" }]);
    await drag(page, [1, 8, 17], "touch");
    await expect(status(page)).toContainText("has 10 cells, and may have 9");
    expect((await json(page)).killercage[0].cells).toHaveLength(2);
  });
});
