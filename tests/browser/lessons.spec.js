/** The lessons, and their practice. */

import { readFileSync } from "node:fs";
import { FAMILIES } from "../../www/generated/families.js";
import * as logic from "../../www/wasm/logic.js";
import * as variants from "../../www/wasm/variants.js";
import { linkTo } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  expect,
  expectGrid,
  nativeJson,
  press,
  stateIn,
  status,
  test,
  violations,
  visit,
} from "./support.js";

const LESSONS = readFileSync("www/element/lessons/examples.tsv", "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));

test("each technique has two sentences and an example that needs it, and the manual has the same", () => {
  logic.initSync({ module: readFileSync("www/wasm/logic_bg.wasm") });
  variants.initSync({ module: readFileSync("www/wasm/variants_bg.wasm") });
  const words = JSON.parse(readFileSync("www/messages/en.json", "utf8"));
  const manual = readFileSync("docs/techniques.md", "utf8");
  const lacking = Object.keys(FAMILIES).filter((name) => !LESSONS.some(([technique]) => technique === name));
  expect(lacking).toEqual(["direct-claiming", "nested-supposition"]);
  for (const [technique, , , example] of LESSONS) {
    const frames = example.startsWith("{")
      ? new variants.Referee(example).uses(technique, 1).frames
      : logic.firstUses(example, technique);
    expect(frames[0]?.step.technique).toBe(technique);
    expect(words[`lesson.${technique}`].match(/\.( |$)/g), technique).toHaveLength(2);
    expect(manual).toContain(words[`lesson.${technique}`]);
    expect(manual).toContain(`techniques/${technique}.svg`);
  }
});

/** The position on the screen, as 729 characters. */
const position = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) =>
    cells
      .map((each) => each.textContent.trim() || [...each.children].map(({ dataset }) => dataset.mark))
      .flatMap((digits) => [..."123456789"].map((digit) => (digits.includes(digit) ? digit : ".")))
      .join(""),
  );

test("practice opens where the X-Wing is needed, judges each removal, and offers another", async ({ page, site }) => {
  await visit(page, linkTo(site, CLASSIC));
  await press(page, "More", "Lessons");
  expect(await violations(page)).toEqual([]);
  await press(page, "X-Wing", "Try it");
  await expect(button(page, "Show me")).toBeVisible();
  const start = await position(page);
  const [{ technique, eliminations }] = nativeJson(["hint"], start);
  const [{ solution }] = nativeJson(["check"], start);
  expect(technique).toBe("x-wing");
  const answer = async (index, digit) => {
    await cell(page, index).click();
    await page.keyboard.type(String(digit));
  };
  await answer(eliminations[0].cell, solution[eliminations[0].cell]);
  await expect(status(page)).toContainText("in the solution");
  expect(await violations(page)).toEqual([]);
  for (const { cell: index, digit } of eliminations) await answer(index, digit);
  await expect(status(page)).toHaveText("Right!");
  await press(page, "Another");
  await expect(button(page, "Show me")).toBeVisible();
  expect(await position(page)).not.toBe(start);
  await press(page, "Close");
  await expectGrid(page, CLASSIC);
  expect((await stateIn(page)).entries).toEqual(Array(81).fill(0));
});

for (const name of ["Outies", "Sashimi Jellyfish", "One Rule"]) {
  test(`${name} can be practised`, async ({ page, site }) => {
    await visit(page, site);
    await press(page, "Lessons", name, "Try it", "Show me");
    await expect(page.locator(".struck, .target").first()).toBeAttached();
  });
}

test("a hint leads to its lesson, and back", async ({ page, site }) => {
  await visit(page, linkTo(site, CLASSIC));
  await press(page, "Hint", "Which technique?");
  const name = await status(page).textContent();
  await press(page, "Lesson");
  await expect(button(page, "Try it")).toBeVisible();
  await expect(status(page)).toHaveText(name);
  await press(page, "Back", "Show the step", "Apply");
  expect((await stateIn(page)).entries.filter(Boolean)).toHaveLength(1);
});
