import { readFileSync, writeFileSync } from "node:fs";
import {
  button,
  CLASSIC,
  drop,
  enter,
  expect,
  expectGrid,
  HARD,
  MISPRINT,
  native,
  press,
  test,
  UNSOLVABLE,
  violations,
} from "./support.js";

async function pick(page, site, text) {
  const path = test.info().outputPath("<b>puzzles.txt");
  writeFileSync(path, text);
  await page.goto(site);
  await press(page, "Tools", "Check a file");
  await page.locator("input[type=file]").setInputFiles(path);
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the results")]);
  return readFileSync(await download.path(), "utf8");
}

const expectTotals = (page, totals) => expect(page.getByRole("definition")).toHaveText(totals, { timeout: 40_000 });

test("a million puzzles are checked while the page keeps drawing, and problems open in the grid", async ({
  page,
  site,
}) => {
  const good = `${CLASSIC}\n`.repeat(333_333);
  await pick(page, site, `${good}${MISPRINT}\n${good}${UNSOLVABLE}\n${good}${HARD.slice(1)}`);
  const stages = await page.evaluate(async () => {
    const seen = new Set();
    while (!document.querySelector("dd"))
      seen.add(await new Promise(requestAnimationFrame).then(() => document.querySelector("progress")?.value));
    return seen.size;
  });
  expect(stages).toBeGreaterThan(10);
  await expectTotals(page, ["999,999", "1", "1", "1"]);
  await expect(page.getByText("Checked <b>puzzles.txt.")).toBeVisible();
  await expect(page.getByRole("listitem").last()).toHaveText("line 1000002: 80 cells, 81 needed");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await press(page, "line 333334: several solutions");
  await expectGrid(page, MISPRINT);
  await press(page, "Tools", "Check a file", "line 666668: the puzzle has no solution");
  await expectGrid(page, UNSOLVABLE);
});

for (const [death, die] of Object.entries({
  crashes: () => setTimeout(() => undefined.property),
  vanishes: () => self.close(),
})) {
  test(`a worker that ${death} loses no puzzle`, async ({ page, site }) => {
    const rows = (puzzle) => puzzle.replaceAll(".", "0").replace(/.{9}/g, "$&\n");
    const text = `60000\n${(rows(HARD) + rows(HARD) + rows(MISPRINT)).repeat(20_000)}`;
    await pick(page, site, text);
    await page.waitForFunction(() => document.querySelector("progress")?.value > 1);
    page.removeAllListeners("pageerror");
    const victim = page.workers().at(-1);
    await Promise.all([victim.waitForEvent("close"), victim.evaluate(die)]);
    await expectTotals(page, ["40,000", "20,000", "0", "0"]);
    await expect(page.getByRole("listitem")).toHaveCount(1000);
    expect((await downloaded(page)) === native(["check"], text)).toBe(true);
  });
}

test("a slow record is given up on and named, and the rest are kept", async ({ page, site }) => {
  const slow = readFileSync("tests/data/slow-rules.json", "utf8").trim();
  await pick(page, site, [CLASSIC, MISPRINT, slow, UNSOLVABLE, HARD].join("\n"));
  await expectTotals(page, ["2", "1", "1", "0", "1"]);
  await expect(page.getByRole("listitem").nth(1)).toHaveText("line 3: gave up, since the search took too long");
  const verdicts = (await downloaded(page)).match(/(?<=^\S+\t)\w+/gm);
  expect(verdicts).toEqual(["unique", "multiple", "unchecked", "none", "unique"]);
});

test("Cancel ends the pool's workers and no other", async ({ page, site }) => {
  await pick(page, site, `${HARD}\n`.repeat(500_000));
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await press(page, "Close");
  await enter(page, CLASSIC);
  await press(page, "Solve");
  await expect(button(page, "Hide")).toBeVisible();
});

test("a dropped file of several puzzles opens the view", async ({ page, site }) => {
  await page.goto(site);
  await drop(page, "two.txt", `${CLASSIC}\n${MISPRINT}`);
  await expectTotals(page, ["1", "1", "0", "0"]);
});

test("a file can be picked again, and the results account for all of it", async ({ page, site }) => {
  await pick(page, site, `My list\n3\n${CLASSIC}\n${HARD.slice(1)}\n`);
  await expectTotals(page, ["1", "0", "0", "1"]);
  await expect(page.getByText("1 line was passed over as prose.")).toBeVisible();
  expect(await downloaded(page)).toContain("\tinvalid\t\tline 4: 80 cells, 81 needed\n");
  const path = test.info().outputPath("<b>puzzles.txt");
  writeFileSync(path, "\uFEFF1·|··\n··|2·\n·3|··\n··|·4\n", "utf16le");
  await expect(page.locator("input[type=file]")).toHaveValue("");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByRole("definition").last()).toHaveText("0");
  await expect(page.getByText(/^1 puzzle,/)).toBeVisible();
});

test("a dropped file with bad lines gets its totals, and a second file is mentioned", async ({ page, site }) => {
  await page.goto(site);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      for (const name of ["a.txt", "b.txt"]) transfer.items.add(new File([text], name));
      return transfer;
    },
    `${CLASSIC}\nnull\n53..7\n${HARD.slice(1)}`,
  );
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await expectTotals(page, ["1", "0", "0", "3"]);
  await expect(page.getByText("Only a.txt was opened")).toBeAttached();
});
