import { pathToFileURL } from "node:url";
import {
  button,
  CLASSIC,
  cell,
  clipboardAfter,
  EMPTY,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  PHONE,
  paste,
  press,
  SOLUTION,
  status,
  test,
  UNSOLVABLE,
  visit,
} from "./support.js";

test("a typed puzzle is judged unseen, solved in a worker, and hidden again", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type(CLASSIC.replace("..", "0 "));
  await expect(status(page)).toHaveText("One solution. Level: Easy.");
  await expectGrid(page, CLASSIC);
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
  await expect(cell(page, 0)).toHaveCSS("font-weight", "700");
  await expect(cell(page, 2)).toHaveCSS("font-style", "italic");
  // One for the verdict, and one for the level.
  expect(page.workers()).toHaveLength(2);
  await press(page, "Hide");
  await expectGrid(page, CLASSIC);
  await press(page, "More", "Reveal one cell", "More", "Reveal one cell");
  await expectGrid(page, `5346${CLASSIC.slice(4)}`);
});

test("Backspace goes back, arrows move, and clashes are marked at once", async ({ page, site }) => {
  await visit(page, site);
  await page.keyboard.type("5.5");
  await expect(page.locator("[aria-invalid]")).toHaveText(["5", "5"]);
  await expect(status(page)).toContainText("row 1 holds 5 more than once");
  for (const key of ["Backspace", "ArrowDown", "ArrowLeft", "7"]) await page.keyboard.press(key);
  await expectGrid(page, "5.........7".padEnd(81, "."));
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("several solutions and none are told apart", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${MISPRINT}`);
  await press(page, "Solve");
  await expect(status(page)).toHaveText("This is one of several solutions.");
  await paste(page, UNSOLVABLE);
  await press(page, "Solve");
  await expect(status(page)).toContainText("No solution");
  await expectGrid(page, UNSOLVABLE);
});

test("paste works anywhere, and a bad paste costs nothing and stays text", async ({ page, site }) => {
  await visit(page, site);
  await page.getByText("Nothing is sent").click();
  await paste(page, `1\n${CLASSIC.replaceAll(".", "0").replace(/.{9}/g, "$&\n")}`);
  await expectGrid(page, CLASSIC);
  await paste(page, `<img src=x onerror=alert(1)> ${HARD.slice(1)}`);
  await expect(status(page)).toHaveText("Could not read that: line 1: 80 cells, 81 needed.");
  await expectGrid(page, CLASSIC);
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
});

test("clearing and pasting can be undone and redone", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await press(page, "More", "Clear");
  await expectGrid(page, EMPTY);
  await paste(page, HARD);
  await expectGrid(page, HARD);
  await press(page, "Undo");
  await page.keyboard.press("ControlOrMeta+z");
  await expectGrid(page, CLASSIC);
  await press(page, "Redo");
  await expectGrid(page, EMPTY);
});

test("every copied layout pastes back", async ({ page, site }) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  const copies = new Set();
  for (const layout of [
    "One line",
    "Nine rows",
    "Drawn grid",
    "ACM batch",
    "JSON (LeetCode)",
    "CSV",
    "Spreadsheet cells",
  ]) {
    const text = await clipboardAfter(page, () => press(page, "More", "Copy", layout));
    copies.add(text);
    await press(page, "More", "Clear");
    await paste(page, text);
    await expectGrid(page, CLASSIC);
  }
  expect(copies.size).toBe(7);
});

test("work survives a reload, and a shared link never overwrites it", async ({ page, site, context }) => {
  await visit(page, site);
  await paste(page, CLASSIC);
  await press(page, "Solve");
  const link = await clipboardAfter(page, () => press(page, "Share", "Copy link"));
  expect(link).toBe(`${site}#puzzle=${CLASSIC.replaceAll(".", "0")}`);
  await page.reload();
  await expectGrid(page, SOLUTION);

  const tab = await context.newPage();
  await visit(tab, `${site}#puzzle=${HARD}`);
  await press(tab, "Clues");
  await tab.keyboard.type(" 1");
  await tab.reload();
  await expectGrid(tab, `81${HARD.slice(2)}`);
  await tab.goto(`${site}#puzzle=${CLASSIC}`);
  await expectGrid(tab, SOLUTION);
  await tab.goto(`${site}#puzzle=${HARD}`);
  await expectGrid(tab, HARD);
  await tab.goto(`${site}#puzzle=123`);
  await expect(status(tab)).toContainText("Could not read that");
  await expect(tab).toHaveURL(`${site}#puzzle=${HARD.replaceAll(".", "0")}`);
});

test("a proper linked puzzle opens for play, with the same work whether its blanks are dots or zeros", async ({
  page,
  site,
}) => {
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await expect(button(page, "My digits")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("1");
  await expect(status(page)).toContainText("That is a clue");
  await page.keyboard.type("  5");
  await expect(status(page)).toHaveText("One of your digits clashes with another.");
  await page.goto("about:blank");
  await page.goto(`${site}#puzzle=${CLASSIC.replaceAll(".", "0")}`);
  await expect(cell(page, 2)).toHaveAccessibleName(/5, your digit/);
  await page.goto(`${site}#puzzle=${MISPRINT}`);
  await expect(status(page)).toContainText("Several solutions");
  await expect(button(page, "Clues")).toHaveAttribute("aria-pressed", "true");
});

for (const [name, spoil] of Object.entries({
  garbled: () =>
    ["work", "settings", "last", "puzzle:1"].map((key) => localStorage.setItem(`ninefold:${key}`, "{oops")),
  misshapen: () =>
    ["work", "settings", "last", "puzzle:1"].map((key) =>
      localStorage.setItem(`ninefold:${key}`, '{"version":1,"clues":7,"language":[]}'),
    ),
})) {
  test(`${name} storage does no harm`, async ({ page, site }) => {
    await page.addInitScript(spoil);
    await visit(page, site);
    await page.keyboard.type(CLASSIC);
    await press(page, "Solve");
    await expectGrid(page, SOLUTION);
  });
}

test("the page says what to do when the wasm cannot load, and recovers", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await visit(page, `${site}#puzzle=${CLASSIC}`);
  await expect(status(page)).toContainText("reload the page");
  await page.unroute("**/*.wasm");
  await press(page, "Solve");
  await expectGrid(page, SOLUTION);
});

test("the unbuilt page says how to build it", async ({ page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await expect(page.getByText("cargo xtask serve")).toBeVisible();
  await expect(page.locator(".fallback")).toHaveCSS("opacity", "1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap does not press what its first half brought up", async ({ page, site }) => {
    await visit(page, site);
    await page.keyboard.type(CLASSIC);
    await expect(status(page)).toContainText("One solution");
    // All lessons lies where the last of the lessons will.
    await press(page, "More", "Lessons", "Full House");
    const { x, y, width } = await button(page, "All lessons").boundingBox();
    await page.mouse.click(x + width - 10, y + 20);
    await expect(status(page)).toHaveText("Lessons");
    await page.locator(".sections").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(button(page, "Supposition")).toBeVisible();
    await expect(status(page)).toHaveText("Lessons");
    await page.mouse.click(x + width - 10, y + 20);
    await expect(status(page)).toHaveText("Supposition");
  });

  test("the grid, a large keypad and Solve share the first screen", async ({ page, site }) => {
    await visit(page, site);
    for (const part of [page.getByRole("grid"), page.getByRole("group", { name: "Keypad" }), button(page, "Solve")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const { width, height } = await button(page, "5").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await cell(page, 9).tap();
    for (const key of ["6", "Skip", "2", "3", "Erase"]) await button(page, key).tap();
    await expectGrid(page, ".........6.2".padEnd(81, "."));
    await expect(page.locator("input, textarea, [contenteditable]")).toHaveCount(0);
    await press(page, "More", "Paste");
    await page.getByRole("textbox").fill(CLASSIC);
    await press(page, "Open", "Solve");
    await expectGrid(page, SOLUTION);
  });
});
