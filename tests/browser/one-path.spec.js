/** What must be the same for both kinds of puzzle: on the command line, in the package and on the page. */

import { spawnSync } from "node:child_process";
import init, * as ninefold from "../../lib/index.js";
import initLogic, * as logic from "../../lib/logic.js";
import * as light from "../../lib/solve.js";
import initVariants, * as variants from "../../lib/variants.js";
import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  native,
  nativeJson,
  PROGRAM,
  paste,
  press,
  puzzleIn,
  SCRIPT,
  SOLUTION,
  status,
  test,
  UNSOLVABLE,
  visit,
} from "./support.js";

test.beforeAll(() => Promise.all([init(), initLogic(), initVariants()]));

const asJson = (text) => JSON.parse(variants.convert(text, { to: "fpuzzles" }));
const withKeys = (text, keys) => JSON.stringify({ ...asJson(text), ...keys });

const NOTED = {
  prose: (clues) => withKeys(clues, { ruleset: "Normal sudoku rules apply." }),
  shading: (clues) => JSON.stringify(asJson(clues)).replace("{}", '{"c":"#FF0000"}'),
};

for (const [name, noted] of Object.entries(NOTED)) {
  test(`${name} leaves a classic puzzle its level, its walk and its diagnosis`, async ({ page, site }) => {
    expect(logic.rate(noted(CLASSIC))).toEqual(nativeJson(["rate"], CLASSIC));
    expect(nativeJson(["explain"], noted(CLASSIC))).toEqual(logic.explain(CLASSIC));
    expect(ninefold.diagnose(noted(MISPRINT))).toEqual(nativeJson(["diagnose"], MISPRINT));
    await visit(page, site);
    await paste(page, noted(MISPRINT));
    await press(page, "Find the mistake");
    await button(page, "Apply").first().click();
    await expect(status(page)).toContainText(/One solution.*(Easy|Medium|Hard)/);
    await expect(button(page, "Rules")).toBeVisible();
    await press(page, "More", "Step by step");
    await expect(page.getByText(/^1 of \d+: /)).toBeVisible();
  });
}

test("a 6×6 with tall boxes is no jigsaw, and is written as a grid", async ({ page, site }) => {
  const tall = "1 . | . . | . .\n. . | 1 . | . .\n. . | . . | 1 .\n. 1 | . . | . .\n. . | . 1 | . .\n. . | . . | . 1";
  const drawn = variants.convert(tall, { to: "grid" });
  expect([variants.check(tall)[0].rules, nativeJson(["check"], tall)[0].rules]).toEqual([[], []]);
  expect(native(["convert", "--to", "grid"], tall)).toBe(`${drawn}\n`);
  expect(asJson(drawn)).toEqual(asJson(tall));
  expect(() => variants.convert(tall, { to: "line" })).toThrow("convert to grid or fpuzzles");
  await visit(page, site);
  await paste(page, tall);
  await press(page, "Rules");
  await expect(page.locator(".reading")).not.toContainText("jigsaw");
  await press(page, "Close", "More", "Copy");
  await expect(button(page, "One line")).toHaveCount(0);
  expect(await clipboardAfter(page, () => press(page, "Drawn grid"))).toBe(drawn);
});

test("a cell with no pencil mark leaves no solution, in f-puzzles too", async ({ page, site }) => {
  const marks = ".".repeat(9) + "123456789".repeat(80);
  expect(ninefold.check(ninefold.convert(marks, { to: "fpuzzles" }))[0].verdict).toBe("none");
  expect(nativeJson(["check"], native(["convert", "--to", "fpuzzles"], marks))[0].verdict).toBe("none");
  await visit(page, site);
  await paste(page, withKeys(marks, { antiking: true }));
  await expect(status(page)).toContainText("No solution");
  expect(variants.check(await puzzleIn(page))[0].verdict).toBe("none");
});

test("every answer warns of a setter's solution that is another", async ({ page, site }) => {
  const solution = [...SOLUTION].reverse().map(Number);
  const warnings = [expect.stringContaining("setter’s solution is another")];
  const classic = withKeys(CLASSIC, { solution });
  const variant = withKeys(CLASSIC, { solution, extraregion: [{ cells: ["R1C1", "R1C2"] }] });
  for (const text of [classic, variant]) {
    for (const command of ["solve", "check", "count", "solutions"]) {
      expect(spawnSync(PROGRAM, [command], { input: text, encoding: "utf8" }).stderr).toEqual(warnings[0]);
    }
    expect(nativeJson(["solve"], text)).toEqual([{ puzzle: CLASSIC, solution: SOLUTION, warnings }]);
    expect(variants.count(text)).toEqual([{ count: 1, exact: true, warnings }]);
    expect([variants.check(text), variants.count(text)]).toEqual([
      nativeJson(["check"], text),
      nativeJson(["count"], text),
    ]);
    await visit(page, site);
    await paste(page, text);
    await expect.poll(async () => (await puzzleIn(page)).includes("extraregion")).toBe(text === variant);
    await press(page, "Rules");
    await expect(page.locator(".reading")).toContainText("setter’s solution is another");
    await page.goto("about:blank");
  }
  expect([...ninefold.check(classic), ...ninefold.count(classic)]).toMatchObject([{ warnings }, { warnings }]);
});

test("a variant is complete with any of its solutions, and with nothing that breaks a rule", async ({
  page,
  visitHost,
}) => {
  const text = withKeys("1234\n3412\n.1.3\n.3.1", { odd: [{ cell: "R1C1" }] });
  const own = variants.check(text)[0].solution;
  const other = [...variants.solutions(text)].find((each) => each !== own);
  const completions = [];
  await page.exposeFunction("report", (detail) => completions.push(detail));
  await page.addInitScript(() => addEventListener("complete", (event) => report(event.detail)));
  const forbidding = JSON.stringify({
    ...JSON.parse(text),
    maximum: [{ cell: own[8] > own[10] ? "R3C1" : "R3C3" }],
    odd: undefined,
  });
  for (const puzzle of [forbidding, text]) {
    await visitHost(`${SCRIPT}<sudoku-solver play puzzle='${puzzle}'></sudoku-solver>`);
    await expect(button(page, "Rules")).toBeVisible();
    for (const at of [8, 10, 12, 14]) await cell(page, at).press(other[at]);
    await expectGrid(page, other);
    await expect(puzzle === text ? page.locator(".finish") : page.locator("[part~=clash]").first()).toBeVisible();
  }
  expect(completions).toHaveLength(1);
});

test("ninefold/solve answers and fails as ninefold does, or else names it", () => {
  const outcome = ({ solve }, text) => {
    try {
      return solve(text);
    } catch (error) {
      return { ...error, message: error.message };
    }
  };
  const many = logic.generate({ n: 40, seed: 1 }).map(({ puzzle }) => puzzle.replace(/\d/, "."));
  for (const text of [HARD, many.join("\n"), `${CLASSIC}\n${UNSOLVABLE}`, "11".padEnd(81, ".")]) {
    for (const to of ["line", "rows", "acm", "json", "spaced"]) {
      const written = ninefold.convert(text, { to });
      expect(outcome(light, written)).toEqual(outcome(ninefold, written));
    }
  }
  const board = JSON.parse(ninefold.convert(CLASSIC, { to: "json" }));
  expect(light.solve(board)).toEqual(ninefold.solve(board));
  expect(() => light.solve(ninefold.convert(CLASSIC, { to: "csv" }))).toThrow(/^line 1: .*import ninefold /);
  expect(() => light.solve("")).toThrow(light.SudokuError);
  expect(() => light.solve(7)).toThrow(TypeError);
});
