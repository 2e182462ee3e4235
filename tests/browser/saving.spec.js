/** Nothing that a person entered is lost. */

import { readFileSync } from "node:fs";
import { DAMAGES, damaged } from "./damage.js";
import { items, linkTo, reopenWith, savedGrids } from "./shelf.js";
import {
  button,
  CLASSIC,
  cell,
  drop,
  EMPTY,
  expect,
  expectGrid,
  expectTab,
  HARD,
  MISPRINT,
  PRINTED,
  paste,
  press,
  SOLUTION,
  stateIn,
  status,
  test,
  value,
  visit,
  withCells,
} from "./support.js";

const PLAYED = withCells(PRINTED, { 0: 3 });

async function typeAndPlay(page) {
  await page.keyboard.type(PRINTED);
  await press(page, "My digits");
  await cell(page, 0).click();
  await page.keyboard.type("3");
}

const REPLACEMENTS = {
  "the puzzle of the day": (page) => press(page, "More", "New puzzle", "Today's puzzle"),
  Clear: (page) => press(page, "More", "Clear"),
  "a new puzzle": (page) => press(page, "More", "New puzzle", "Easy"),
  "a paste": (page) => paste(page, HARD),
  "a drop": (page) => drop(page, "hard.txt", HARD),
  "a link": (page, site) => page.goto(linkTo(site, HARD)),
  "other clues": (page) => page.keyboard.type("vm9"),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`after ${name}, the earlier work is in My puzzles, and Back leads to it`, async ({ page, site }) => {
    await visit(page, site);
    await typeAndPlay(page);
    expect(page.url()).toBe(linkTo(site, PRINTED));
    await replace(page, site);
    await expect(status(page)).toContainText("The earlier puzzle is in My puzzles.");
    const next = await value(page);
    expect(page.url()).toBe(next === EMPTY ? site : linkTo(site, next));
    await page.reload();
    await expectGrid(page, next);
    await page.goBack();
    await expectGrid(page, PLAYED);
    await page.goForward();
    await expectGrid(page, next);
    expect(await savedGrids(page)).toEqual(next === EMPTY ? [PLAYED] : [next, PLAYED]);
  });
}

test("My puzzles shows a picture, the level, the progress and the date, and can delete", async ({ page, site }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12, 30));
  await visit(page, linkTo(site, MISPRINT));
  await paste(page, PRINTED);
  await page.keyboard.type("3");
  await press(page, "My puzzles");
  const played = items(page).filter({ hasText: "1 of 52 cells filled" });
  await expect(played).toContainText(/Easy.*4 Mar 2031/s);
  await expect(played.locator("svg text")).toHaveText(PLAYED.match(/\d/g));
  await expect(items(page).filter({ hasText: "several solutions" })).toContainText("not begun");
  await button(played, "Delete").dblclick({ delay: 60 });
  await expect(items(page)).toHaveCount(1);
  await press(page, "Restore");
  await button(played, "Delete").click();
  await page.reload();
  await expectGrid(page, EMPTY);
  expect(await savedGrids(page)).toEqual([MISPRINT]);
});

async function exported(page) {
  await press(page, "My puzzles");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await press(page, "Close");
  return readFileSync(await download.path(), "utf8");
}

test("an export imports whole and once, overwrites nothing, and a bad file says why", async ({ page, site }) => {
  const load = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "<b>.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const news = page.getByRole("dialog").getByRole("status");
  await visit(page, site);
  await typeAndPlay(page);
  const file = await exported(page);
  await cell(page, 1).click();
  await page.keyboard.type("8");
  await press(page, "My puzzles");
  await load(file);
  await expect(news).toHaveText("Added 1 puzzle; 0 were here already.");
  await load(`\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`);
  await expect(news).toHaveText("Added 0 puzzles; 1 was here already.");
  await load(file.slice(0, -9));
  await expect(news).toContainText("<b>.json is not a file that Export made");
  await load(file.replace('"cursor":0', '"cursor":99'));
  await expect(news).toContainText("Left out 1 that is damaged, from number 1");
  await load(file.replace('"version":3', '"version":4'));
  await expect(news).toContainText("later version");
  await press(page, "Close");
  expect(await savedGrids(page)).toEqual([withCells(PLAYED, { 1: 8 }), PLAYED]);

  await page.evaluate(() => localStorage.clear());
  await visit(page, site);
  await drop(page, "ninefold-puzzles.json", file);
  await items(page).getByRole("button").first().click();
  await expectGrid(page, PLAYED);
});

test("tabs keep their own puzzles, play a shared one together, and part if its clues change", async ({
  page,
  site,
  context,
}) => {
  const other = await context.newPage();
  await visit(page, site);
  await visit(other, site);
  await page.keyboard.type("12");
  await other.keyboard.type("34");
  await Promise.all([page.reload(), other.reload()]);
  await expectGrid(page, "12".padEnd(81, "."));
  await expectGrid(other, "34".padEnd(81, "."));

  await page.keyboard.type("5");
  await visit(other, page.url());
  await cell(other, 0).click();
  await press(other, "Clues", "9");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(4);
  await page.reload();
  await expectGrid(page, "125".padEnd(81, "."));

  await paste(page, PRINTED);
  await page.keyboard.type("3");
  await other.goto(linkTo(site, PRINTED));
  await cell(other, 1).click();
  await other.keyboard.type("8");
  await expectGrid(page, withCells(PLAYED, { 1: 8 }));
});

test("a tab that missed another's news keeps both versions", async ({ page, site, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await visit(page, linkTo(site, PRINTED));
  await page.keyboard.type("3");
  const other = await context.newPage();
  await visit(other, site);
  await other.keyboard.type(" 8");
  await other.close();
  await page.keyboard.type("    2");
  expect(await savedGrids(page)).toEqual([withCells(PLAYED, { 4: 2 }), withCells(PLAYED, { 1: 8 })]);
});

test("Undo that runs on into an earlier puzzle leaves it as it was put away", async ({ page, site }) => {
  await visit(page, site);
  await typeAndPlay(page);
  await paste(page, CLASSIC);
  for (let step = 0; step < 40; step++) await page.keyboard.press("ControlOrMeta+z");
  await expectGrid(page, EMPTY);
  expect(await savedGrids(page)).toEqual([CLASSIC, PLAYED]);
});

test("Back opens a typed puzzle for play, and a fragment that names none changes nothing", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type(PRINTED);
  await paste(page, CLASSIC);
  await page.goBack();
  await expectGrid(page, PRINTED);
  await expectTab(page, "My digits");
  await page.goto(`${site}#top`);
  await expect(page).toHaveURL(linkTo(site, PRINTED));
});

const SPOILERS = {
  "blocks storage": () => Object.defineProperty(window, "localStorage", { get: () => structuredClone(() => {}) }),
  "storage is full": () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  },
};

for (const [cause, spoil] of Object.entries(SPOILERS)) {
  test(`it warns “${cause}”, and the work can still be exported`, async ({ page, site }) => {
    await page.addInitScript(spoil);
    await visit(page, site);
    await typeAndPlay(page);
    await expect(page.getByRole("alert")).toContainText(cause);
    await paste(page, CLASSIC);
    await expect(status(page)).toContainText("until you leave");
    await press(page, "Solve");
    await expectGrid(page, SOLUTION);
    expect(JSON.parse(await exported(page)).puzzles).toHaveLength(2);
    expect(await savedGrids(page)).toContain(PLAYED);
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });
}

test("an import into full storage counts only what was stored, and a long list opens", async ({ page, site }) => {
  await visit(page, linkTo(site, PRINTED));
  const state = await stateIn(page);
  const copy = (_, n) => {
    const entries = state.entries.toSpliced(4, 4, ...[...String(n).padStart(4, "0")].map(Number));
    return { ...state, id: `n${n}`, changed: n, entries };
  };
  const file = JSON.stringify({ format: "ninefold-puzzles", version: 2, puzzles: Array.from({ length: 8000 }, copy) });
  await press(page, "My puzzles");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(file) });
  const news = page.getByRole("dialog").getByRole("status");
  await expect(news).toContainText("too full");
  const [added, , left] = (await news.textContent()).replaceAll(",", "").match(/\d+/g).map(Number);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":puzzle:")).length)).toBe(
    added,
  );
  expect(added + left).toBe(8000);
  expect(await items(page).count()).toBeLessThan(100);
  await page.locator(".gap").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".saved > li").last()).toContainText("1970");
  await press(page, "Close");
  await page.keyboard.type("3");
  await page.reload();
  await expectGrid(page, PLAYED);
});

test("no damaged value keeps the page from starting, or My puzzles from opening", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }));
  await visit(page, site);
  await paste(page, [PRINTED, CLASSIC].join("\n"));
  await expectGrid(page, PRINTED);
  await page.keyboard.type("3");
  await press(page, "More", "Hide timer");
  const sound = await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
  expect(sound.flatMap(Object.keys)).toHaveLength(5);
  for (const [index, damage] of DAMAGES.entries()) {
    await reopenWith(page, ...sound.map((values) => damaged(values, damage, index)));
    await press(page, "My puzzles", "Close");
  }
});
