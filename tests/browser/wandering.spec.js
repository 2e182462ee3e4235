/** Seeded walks through all that a person can do, after which no work may be missing. */

import { readFileSync } from "node:fs";
import { seeded } from "./random.js";
import { linkTo, savedGrids } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  enter,
  expect,
  HARD,
  MISPRINT,
  PRINTED,
  paste,
  press,
  SCRIPT,
  solver,
  status,
  test,
  value,
  visit,
} from "./support.js";

const PUZZLES = [PRINTED, CLASSIC, HARD, MISPRINT];
const VARIANTS = ["6x6.txt", "killer-colon.txt"].map((name) => readFileSync(`tests/data/variants/${name}`, "utf8"));

const includes = (grid, part) =>
  grid.length === part.length && [...part].every((digit, at) => digit === "." || grid[at] === digit);

const settled = (scope) => expect(status(scope)).not.toContainText(/Reading|Loading/);

/** Writes in an empty cell, and returns the grid. No step of a walk erases a digit. */
async function enterDigit(scope, tab, { below, choose }) {
  await settled(scope);
  // An empty grid has no tabs, and a game none for clues.
  if (await button(scope, tab).isVisible()) await press(scope, tab);
  const before = await value(scope);
  const at = choose([...before].flatMap((digit, index) => (digit === "." ? [index] : [])));
  await cell(scope, at).click();
  await cell(scope, at).press(String(below(6) + 1));
  await expect.poll(() => value(scope)).not.toBe(before);
  return value(scope);
}

/** An empty grid does not offer it. */
async function clear(scope, ...then) {
  if (/[^.]/.test(await value(scope))) await press(scope, "More", "Clear", ...then);
}

/** The digits of every stored record, by its key. */
const storedGrids = (page) =>
  page.evaluate(() => {
    const records = Object.entries(localStorage).filter(([key]) => key.startsWith("ninefold:puzzle:"));
    const gridOf = ({ clues, entries }) => clues.map((clue, at) => clue || entries[at] || ".").join("");
    return records.map(([key, text]) => [key, gridOf(JSON.parse(text))]);
  });

for (const seed of [1, 2, 3]) {
  test(`on the page, no saved entry vanishes or loses progress: seed ${seed}`, async ({
    page: first,
    site,
    context,
  }) => {
    test.slow();
    const random = seeded(seed);
    const { choose } = random;
    const second = await context.newPage();
    await visit(first, site);
    await visit(second, site);
    const owed = [];

    async function goBack(page) {
      await page.goBack();
      if (!page.url().startsWith(site)) await page.goForward();
    }
    async function turn(page) {
      const next = button(page, "Next puzzle").and(page.locator(":enabled:not([aria-disabled=true])"));
      if (await next.count()) await next.click();
      else await paste(page, [choose(PUZZLES), choose(PUZZLES), choose(PUZZLES)].join("\n"));
    }
    const actions = [
      ...Array(5).fill(async (page) => owed.push(await enterDigit(page, "My digits", random))),
      ...Array(2).fill(async (page) => owed.push(await enterDigit(page, "Clues", random))),
      ...Array(4).fill(turn),
      ...Array(2).fill(goBack),
      (page) => page.reload(),
      (page) => page.goto(site),
      (page) => page.goto(linkTo(site, choose(PUZZLES))),
      (page) => page.goto((page === first ? second : first).url()),
      (page) => paste(page, choose(PUZZLES)),
      (page) => paste(page, choose(VARIANTS)),
      (page) => press(page, "More", "New puzzle", "Today's puzzle"),
      (page) => enter(page, CLASSIC),
      (page) => clear(page, "Undo"),
    ];
    const addressNamesGrid = ({ puzzle }) => {
      const link = new URLSearchParams(location.hash.slice(1));
      if (puzzle.startsWith("{")) return link.has("variant");
      return link.get("puzzle") === (/\d/.test(puzzle) ? puzzle.replaceAll(".", "0") : null);
    };
    let stored = [];
    for (let step = 0; step < 60; step++) {
      const page = choose([first, first, second]);
      await page.bringToFront();
      await choose(actions)(page);
      await settled(page);
      await expect.poll(() => solver(page).evaluate(addressNamesGrid)).toBe(true);
      const now = new Map(await storedGrids(page));
      expect(stored.filter(([key, grid]) => !includes(now.get(key) ?? "", grid))).toEqual([]);
      stored = [...now];
    }

    await second.close();
    await visit(first, site);
    const saved = await savedGrids(first);
    expect(owed.length).toBeGreaterThan(10);
    expect(owed.filter((grid) => !saved.some((other) => includes(other, grid)))).toEqual([]);
  });
}

for (const seed of [1, 2]) {
  test(`widgets that share a key lose no work, and a locked one shows no answer: seed ${seed}`, async ({
    page,
    visitHost,
  }) => {
    test.slow();
    const random = seeded(seed);
    const { choose } = random;
    const widget = (id, play) =>
      `<div id="${id}"><sudoku-solver ${play} storage-key="sudoku" puzzle="${CLASSIC}"></sudoku-solver></div>`;
    await visitHost(SCRIPT + widget("free", "") + widget("locked", "play"));
    const [free, locked] = [page.locator("#free"), page.locator("#locked")];
    const given = [CLASSIC, PRINTED, ...VARIANTS];
    const give = (scope) =>
      solver(scope).evaluate((element, puzzle) => element.setAttribute("puzzle", puzzle), choose(given));
    const solveAndHide = async () => {
      const isSolved = await solver(free).evaluate((element) => element.solve().then(Boolean, () => false));
      expect(await solver(locked).evaluate(({ state }) => state.revealed)).toEqual([]);
      if (isSolved) await press(free, "Hide");
    };
    const actions = [
      ...Array(3).fill(() => enterDigit(free, "My digits", random)),
      ...Array(3).fill(() => enterDigit(locked, "My digits", random)),
      () => enterDigit(free, "Clues", random),
      () => give(free),
      () => give(locked),
      () => page.reload(),
      () => clear(free),
      () => enter(free, HARD),
      solveAndHide,
    ];
    const owed = new Set();
    for (let step = 0; step < 50; step++) {
      await choose(actions)();
      await Promise.all([settled(free), settled(locked)]);
      await expect(locked.locator("[part~=answer]")).toHaveCount(0);
      const showsHostsPuzzle = (element) =>
        element.puzzle.startsWith("{") || element.puzzle === element.getAttribute("puzzle");
      await expect.poll(() => solver(locked).evaluate(showsHostsPuzzle)).toBe(true);
      const entries = await page.evaluate(() =>
        Object.values(localStorage).flatMap((text) => {
          const { fields, entries = fields?.entries } = JSON.parse(text);
          return entries?.map((digit) => digit || ".").join("") ?? [];
        }),
      );
      expect([...owed].filter((part) => !entries.some((grid) => includes(grid, part)))).toEqual([]);
      for (const grid of entries) if (/\d/.test(grid)) owed.add(grid);
    }
    expect(owed.size).toBeGreaterThan(10);
  });
}
