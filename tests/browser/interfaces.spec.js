/** What other people's programs and saved work rely on. A later release may add to this, and must not change it. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import * as core from "../../lib/index.js";
import * as logic from "../../lib/logic.js";
import * as variants from "../../lib/variants.js";
import {
  button,
  CLASSIC,
  cell,
  expect,
  expectGrid,
  MISPRINT,
  native,
  nativeJson,
  PROGRAM,
  press,
  SCRIPT,
  SOLUTION,
  snippets,
  solver,
  stateIn,
  stored,
  test,
  UNSOLVABLE,
} from "./support.js";

/** Those of the released names that the object lacks. It may have more. */
const missing = (released, object) => released.split(" ").filter((name) => !(name in object));

test("the package's exports, and the fields of its answers", async () => {
  expect(missing("SudokuError canonical check convert count default diagnose draw solutions solve", core)).toEqual([]);
  expect(missing("SudokuError check convert count default draw generate solutions solve", variants)).toEqual([]);
  expect(missing("SudokuError default explain generate hint rate", logic)).toEqual([]);
  await Promise.all([core.default(), logic.default(), variants.default()]);
  const [ambiguous, unsolvable] = core.diagnose(`${MISPRINT}\n${UNSOLVABLE}`);
  const answers = {
    "puzzle solution verdict": core.check(CLASSIC)[0],
    "cells code index line message phrase": core.check("11".padEnd(81, "."))[0].error,
    "puzzle rules size solution values verdict warnings": variants.check("1...\n..2.\n.3..\n...4")[0],
    "count exact": core.count(CLASSIC)[0],
    "ambiguity repairs verdict": ambiguous,
    "candidates common count difference exact solutions": ambiguous.ambiguity,
    "redundant repairs verdict": core.diagnose(CLASSIC)[0],
    "conflict repairs verdict": unsolvable,
    "cells digit kind phrase puzzle text": unsolvable.repairs[0],
    "cells digits eliminations houses links others phrase placements proof rating technique text":
      logic.hint(CLASSIC)[0],
    steps: logic.explain(CLASSIC)[0],
    "level puzzle rating technique": logic.rate(CLASSIC)[0],
    "puzzle solution": logic.generate()[0],
    "placements puzzle solution": nativeJson(["solve", "--strategy", "rows"], CLASSIC)[0],
    text: nativeJson(["convert", "--to", "csv"], CLASSIC)[0],
  };
  expect(Object.entries(answers).flatMap(([released, answer]) => missing(released, answer))).toEqual([]);
});

test("a wrong call gets an error or a warning that names it, and the module goes on", async () => {
  await Promise.all([core.default(), logic.default()]);
  expect(() => logic.generate({ level: false })).toThrow("“false” is not one of");
  expect(() => logic.generate({ n: 2 ** 32 })).toThrow(RangeError);
  expect(() => core.solve([CLASSIC, CLASSIC])).toThrow(TypeError);
  expect(() => core.solve(" ".repeat(2 ** 28 + 1))).toThrow("over the limit");
  const { warn } = console;
  const warnings = [];
  console.warn = (warning) => warnings.push(warning);
  logic.generate({ levle: "hard" });
  console.warn = warn;
  expect(warnings).toEqual([expect.stringContaining('"levle"')]);
  const board = CLASSIC.match(/.{9}/g).map((row) => [...row]);
  expect(core.solve(board).flat().join("")).toBe(core.solve(CLASSIC));
  expect(logic.generate({ n: 300, seed: 1 })).toEqual(nativeJson(["generate", "-n", "300", "--seed", "1"]));
});

test("solutions, canonical forms, pictures and new kinds are those of the command line", async () => {
  await Promise.all([core.default(), logic.default(), variants.default()]);
  const both = `${MISPRINT}\n${CLASSIC}`;
  const lines = (args, input) => native(args, input).trimEnd();
  expect([...core.solutions(both)].join("\n")).toBe(lines(["solutions"], both));
  expect([...core.solutions(both, { limit: 2 })]).toHaveLength(3);
  expect(core.canonical(both)).toBe(lines(["canonical"], both));
  expect(logic.generate({ technique: "x-wing", seed: 2, to: "csv" })).toEqual(
    nativeJson("generate --technique x-wing --seed 2 --to csv".split(" ")),
  );
  for (const variant of ["x", "jigsaw", "killer"]) {
    const [made] = variants.generate({ size: 6, variant, seed: 2 });
    expect([made]).toEqual(nativeJson(`generate --size 6 --variant ${variant} --seed 2`.split(" ")));
    expect([...variants.solutions(made.puzzle)]).toEqual([made.solution]);
    expect([core.draw(made.puzzle), variants.draw(made.puzzle)]).toEqual(Array(2).fill(lines(["draw"], made.puzzle)));
    expect(() => [...core.solutions(made.puzzle)]).toThrow("ninefold/variants");
  }
  expect(() => logic.generate({ size: 6 })).toThrow("ninefold/variants");
  expect(variants.generate({ level: "hard", seed: 1 })).toEqual(logic.generate({ level: "hard", seed: 1 }));
});

test("streams of solutions can be left, and go on side by side", async () => {
  await core.default();
  const [one, other] = [core.solutions(".".repeat(81)), core.solutions(`${CLASSIC}\n${UNSOLVABLE}`)];
  const taken = Array.from({ length: 1_000 }, () => one.next().value);
  expect(other.next().value).toBe(SOLUTION);
  expect(new Set([...taken, one.next().value]).size).toBe(1_001);
  expect(one.return().done).toBe(true);
  expect(() => other.next()).toThrow("line 2");
  expect(() => core.solutions(CLASSIC, { limit: 0 })).toThrow(RangeError);
});

test("the module recovers after running out of memory", () => {
  const script = `import init, { solve } from "./lib/index.js"; await init();
    try { solve("1 ".repeat(3e7)); } catch (error) { console.log(error.code); }
    console.log(solve("${CLASSIC}"));`;
  const options = ["--wasm-max-mem-pages=400", "--input-type=module", "--eval", script];
  expect(execFileSync(process.execPath, options, { encoding: "utf8" })).toBe(`too-large\n${SOLUTION}\n`);
});

test("the element's attributes, parts and properties", async ({ page, visitHost }) => {
  const colours = ["background", "text", "accent", "error", "line"].map(
    (name, n) => `--sudoku-${name}: rgb(${n}, 1, 2)`,
  );
  await visitHost(
    `${SCRIPT}<sudoku-solver style="${colours.join(";")}; --sudoku-font: serif; --sudoku-radius: 3px" puzzle="55${CLASSIC.slice(2)}"></sudoku-solver>`,
  );
  await expect(cell(page, 0)).toHaveCSS("color", "rgb(3, 1, 2)");
  const style = {
    color: "rgb(1, 1, 2)",
    "background-color": "rgb(0, 1, 2)",
    "border-top-color": "rgb(4, 1, 2)",
    "font-family": "serif",
    "border-radius": "3px",
  };
  for (const [name, value] of Object.entries(style)) await expect(button(page, "Hint")).toHaveCSS(name, value);
  await expect(button(page, "Solve")).toHaveCSS("background-color", "rgb(2, 1, 2)");
  expect(await solver(page).evaluate((element) => element.constructor.observedAttributes)).toEqual(
    expect.arrayContaining("puzzle daily lang theme date play hints timer storage-key".split(" ")),
  );
  for (const part of "grid cell clue empty clash status mode keypad key actions button primary solve hint".split(" ")) {
    await expect(page.locator(`[part~=${part}]`).first()).toBeAttached();
  }
});

const SAVED_BY_VERSION_1 = `{"version":1,"clues":"${CLASSIC}","entries":"${"..4".padEnd(81, ".")}","marks":[[],[],[],[2,6]${",[]".repeat(77)}],"revealed":[5]}`;

const SAVED_BY_VERSION_2 = {
  version: 2,
  id: "a1",
  size: 9,
  clues: [...CLASSIC].map((clue) => Number(clue) || 0),
  entries: [0, 0, 4, ...Array(78).fill(0)],
  marks: [[], [], [], [2, 6], ...Array(77).fill([])],
  revealed: [5],
  cursor: 3,
  tab: "marks",
  changed: 1_800_000_000_000,
};

/** Fills the storage of the site's origin before its page has run. */
async function store(page, site, entries) {
  await page.goto(`${site}embed.html`);
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
}

for (const [name, entries, fragment] of [
  ["version 1 of ninefold:work", { "ninefold:work": SAVED_BY_VERSION_1 }, ""],
  ["version 1 of ninefold:link", { [`ninefold:link:${CLASSIC}`]: SAVED_BY_VERSION_1 }, `#puzzle=${CLASSIC}`],
  [
    "version 2",
    { "ninefold:puzzle:a1": JSON.stringify(SAVED_BY_VERSION_2), "ninefold:last": '{"version":2,"id":"a1"}' },
    "",
  ],
]) {
  test(`${name} opens whole, and version 3 is what is written`, async ({ page, site }) => {
    await store(page, site, { ...entries, "ninefold:settings": '{"version":1,"language":"zh-Hans","theme":"dark"}' });
    await page.goto(site + fragment);
    await expectGrid(page, `534.78${CLASSIC.slice(6)}`);
    await expect(cell(page, 3)).toHaveAccessibleName(/2和6$/);
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await press(page, "中标");
    await cell(page, 3).click();
    await press(page, "求解", "显示答案", "撤销");
    const { "ninefold:last": last, "ninefold:settings": _, ...puzzles } = await stored(page);
    const { id } = JSON.parse(last);
    expect(Object.keys(puzzles)).toEqual([`ninefold:puzzle:${id}`]);
    expect(JSON.parse(Object.values(puzzles)[0])).toMatchObject({
      ...SAVED_BY_VERSION_2,
      version: 3,
      id,
      changed: expect.any(Number),
    });
  });
}

test("version 3 opens whole", async ({ page, site }) => {
  const inFourthCell = (digits) => Array.from({ length: 81 }, (_, at) => (at === 3 ? digits : []));
  const saved = { ...SAVED_BY_VERSION_2, version: 3, corners: inFourthCell([1]), colours: inFourthCell([4]) };
  await store(page, site, { "ninefold:puzzle:a1": JSON.stringify(saved), "ninefold:last": '{"version":2,"id":"a1"}' });
  await page.goto(site);
  await expect(cell(page, 3)).toHaveAccessibleName(/marked 2 and 6, corner marks? 1, coloured orange rising stripes/);
  expect(await stateIn(page)).toMatchObject({
    corners: saved.corners,
    colours: saved.colours,
  });
});

test("every key of version 1 reaches My puzzles, and stays until there is room for it", async ({ page, site }) => {
  const old = JSON.parse(SAVED_BY_VERSION_1);
  const allowed = old.marks.map((_, at) => (at === 2 ? [1, 4] : [1, 2, 3, 4, 5, 6, 7, 8, 9]));
  const entries = {
    "ninefold:work": SAVED_BY_VERSION_1,
    [`ninefold:link:${MISPRINT}`]: JSON.stringify({ ...old, clues: UNSOLVABLE, revealed: [] }),
    "ninefold:link:any other layout": JSON.stringify({ ...old, allowed }),
  };
  await store(page, site, entries);
  await page.addInitScript(() => {
    if (location.search)
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
  });
  for (const address of [`${site}?full`, site]) {
    expect(await stored(page)).toEqual(entries);
    await page.goto(address);
    await expectGrid(page, `534.78${CLASSIC.slice(6)}`);
    await press(page, "My puzzles");
    await expect(page.getByRole("listitem")).toHaveCount(3);
  }
  const migrated = Object.values(await stored(page)).map((text) => JSON.parse(text));
  expect(migrated.map(({ version }) => version).sort()).toEqual([2, 3, 3, 3]);
  expect(migrated.flatMap((saved) => saved.allowed ?? [])).toEqual(allowed);
});

test("work saved by a later version is set aside, not overwritten", async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem("ninefold:work", '{"version":2}'));
  await page.goto(site);
  await press(page, "5");
  expect(await page.evaluate(() => localStorage.getItem("ninefold:work:2"))).toBe('{"version":2}');
});

test("links with dots, zeros, pencil marks and a language", async ({ page, site }) => {
  const marked = [...CLASSIC]
    .map((clue, at) =>
      "123456789".replace(/\d/g, (digit) => ((clue === "." ? at !== 2 || digit < 5 : clue === digit) ? digit : ".")),
    )
    .join("");
  for (const puzzle of [CLASSIC, CLASSIC.replaceAll(".", "0"), marked]) {
    await page.goto("about:blank");
    await page.goto(`${site}#puzzle=${puzzle}&lang=zh-Hans`);
    await expectGrid(page, CLASSIC);
  }
  await expect(cell(page, 2)).toHaveAccessibleName(/1、2、3和4$/);
  await press(page, "分享");
  await expect(page.getByRole("textbox")).toHaveValue(`${site}#puzzle=${marked.replaceAll(".", "0")}`);
});

test("the docs' shell examples print what their comments say", () => {
  test.skip(process.platform === "win32", "they are for a POSIX shell");
  const cwd = test.info().outputPath("shell");
  mkdirSync(cwd);
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  const scripts = ["README.md", "docs/reference.md"].flatMap((file) => snippets(file, "sh"));
  const promised = (script) => [...script.matchAll(/^# → (.*)/gm)].map((match) => `${match[1]}\n`).join("");
  expect(scripts.map((script) => execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" }))).toEqual(
    scripts.map(promised),
  );
  expect(scripts).toHaveLength(3);
});
