/** The model alone, with no browser. Most grids here are not 9×9, since it must not assume that they are. */

import { expect, test } from "@playwright/test";
import { descends } from "../../www/model/edits.js";
import { clashes } from "../../www/model/grid.js";
import { listedMarks, withLists, withRemovals } from "../../www/model/marks.js";
import { isPlaying, newModel } from "../../www/model/model.js";
import { reduce } from "../../www/model/reduce.js";
import { faultyField, resumed, stateOf } from "../../www/model/state.js";
import { seeded } from "../browser/random.js";

const plainVariant = (size) => JSON.stringify({ size, grid: Array(size).fill(Array(size).fill({})) });
const KEYS = { ".": "blank", " ": "skip", "<": "back", x: "erase", "\n": "nextRow", u: "undo", r: "redo" };

const run = (model, ...commands) =>
  commands.reduce((before, command) => reduce(before, { origin: "player", ...command }), model);
const type = (model, keys) =>
  run(model, ...[...keys].map((key) => (KEYS[key] ? { type: KEYS[key] } : { type: "digit", digit: Number(key) })));
const select = (cell) => ({ type: "select", cell });
const tab = (name) => ({ type: "tab", tab: name });
const verdict = (isProper) => ({ type: "verdict", isProper, origin: "solver" });
const puzzle = (line) => ({ size: 4, clues: [...line].map((symbol) => Number(symbol) || 0) });
const open = (line, more) => ({ type: "open", puzzle: puzzle(line), ...more });
const line = (grid) => grid.map((digit) => digit || ".").join("");
const clues = (model) => line(model.work.puzzle.clues);
const entries = (model) => line(model.work.progress.entries);

test("Enter and Backspace keep to the rows of each overlapping grid, without the cells that are shared", () => {
  const twin = {
    size: 9,
    grids: [
      [0, 0],
      [6, 6],
    ],
    clues: Array(225).fill(0),
    variant: "{}",
  };
  const start = run(blank, { type: "open", puzzle: twin, tab: "clues" }, select(8 * 15 + 8));
  expect(type(start, "1").cursor).toBe(6 * 15 + 9);
  expect(type(start, "1\n123456\n").cursor).toBe(7 * 15 + 9);
  expect(type(start, "1\n1\n\n\n").cursor).toBe(9 * 15 + 6);
  expect(type(run(start, select(6 * 15 + 9)), "<").cursor).toBe(8 * 15 + 8);
});

/** Rows, columns and boxes. */
function shapeOf(size) {
  const side = Math.floor(Math.sqrt(size));
  const numbers = [...Array(size).keys()];
  const cells = [...Array(size * size).keys()];
  const row = (cell) => Math.floor(cell / size);
  const column = (cell) => cell % size;
  const box = (cell) => Math.floor(row(cell) / side) * side + Math.floor(column(cell) / (size / side));
  const houses = [row, column, box].flatMap((of) => numbers.map((n) => cells.filter((cell) => of(cell) === n)));
  return { size, symbols: numbers.map((n) => String(n + 1)), houses };
}

const blank = newModel(shapeOf(4), "test");
const SMALL = "1..4.4..2..3..2.";

test("Enter goes to the next row, whether the last was typed whole or cut short", () => {
  for (const keys of ["1..4\n.4..\n2..3\n..2.\n", "1..4\n.4\n2..3\n..2\n", "1..4.\n.4..\n2..3..\n..2.", SMALL]) {
    const typed = type(blank, keys);
    expect([clues(typed), typed.tab]).toEqual([SMALL, "clues"]);
  }
  expect(clues(type(blank, "1234\n\n\n1"))).toBe("1234........1...");
});

test("a digit of two characters is one digit", () => {
  const typed = run(newModel(shapeOf(16), "test"), select(255), { type: "digit", digit: 16 }, select(17), tab("marks"));
  const marked = run(typed, { type: "digit", digit: 12 }, { type: "digit", digit: 2 }, { type: "nextRow" });
  expect([marked.work.puzzle.clues[255], marked.work.progress.marks[17], marked.cursor]).toEqual([16, [2, 12], 32]);
});

test("Skip never erases, and nor does the Backspace that takes it back", () => {
  const start = run(type(blank, "1234"), select(0));
  expect(clues(type(start, "  <<"))).toBe("1234............");
  expect(type(start, "  <").cursor).toBe(1);
});

test("Backspace erases what was just typed, over other clues and in the last cell too", () => {
  expect(clues(type(run(type(blank, "1234"), select(0)), "43<"))).toBe("4.34............");
  expect(clues(type(blank, "1234\n<"))).toBe("123.............");
  expect(clues(type(run(blank, select(14)), "123<"))).toBe("..............1.");
  expect(clues(type(run(type(blank, "1234"), select(1)), "<"))).toBe("1.34............");
});

test("Undo puts the cursor back, and Redo forward", () => {
  const undone = type(blank, "1.2..u");
  expect([clues(undone), undone.cursor]).toEqual(["1...............", 2]);
  expect(type(undone, "r").cursor).toBe(5);
});

test("an opened puzzle is for play unless its verdict comes first and says that it needs mending", () => {
  const opened = run(blank, open(SMALL));
  expect(run(opened, verdict(true)).tab).toBe("entries");
  expect(run(opened, verdict(false)).tab).toBe("clues");
  const early = run(type(opened, " 2"), verdict(false));
  expect([early.tab, clues(early), entries(early)]).toEqual(["entries", SMALL, ".2.............."]);
  expect(run(type(blank, SMALL), verdict(true)).tab).toBe("clues");
});

test("help with a proper puzzle ends the typing of its clues", () => {
  const help = { type: "progress", changes: { revealed: [1] }, cursor: 2 };
  const helped = type(run(type(blank, SMALL), verdict(true), help), "3");
  expect([clues(helped), entries(helped)]).toEqual([SMALL, "..3............."]);
  expect(run(helped, tab("clues"), { type: "hide" }).tab).toBe("clues");
  expect(run(type(blank, "12"), verdict(false), help).tab).toBe("clues");
});

test("Undo brings another puzzle back with its own tab, and otherwise leaves the tab alone", () => {
  const played = type(run(blank, open(SMALL), verdict(true)), " 2");
  expect(type(run(played, open(".".repeat(16))), "u").tab).toBe("entries");
  expect(type(run(played, tab("marks")), "u").tab).toBe("marks");
  expect(type(run(type(run(played, tab("clues")), "3"), tab("entries")), "u").tab).toBe("entries");
});

test("Undo goes back into work that was put away only under another id", () => {
  const typed = type(blank, "12");
  const back = type(run(typed, open(SMALL)), "u");
  expect(back.work).toEqual(typed.work);
  expect(type(back, "u").work.id).not.toBe(typed.work.id);
  const reopened = run(typed, open(SMALL), open("123.............", { id: typed.work.id }));
  expect(type(reopened, "uu").work.id).not.toBe(typed.work.id);
});

test("typing and mending keep a puzzle's id, and altering a finished one starts another", () => {
  const typed = run(type(blank, SMALL), verdict(true));
  expect(type(run(typed, select(1)), "2").work.id).toBe(blank.work.id);
  const misprint = run(blank, open(SMALL), verdict(false));
  expect(type(misprint, "3").work.id).toBe(misprint.work.id);
  const played = type(run(typed, tab("entries"), select(1)), "2");
  const altered = type(run(played, tab("clues"), select(0)), "3");
  expect(altered.work.id).not.toBe(played.work.id);
  expect(type(run(altered, select(5)), "3").work.id).toBe(altered.work.id);
  expect(type(run(altered, select(1)), "3").work.id).not.toBe(altered.work.id);
});

test("browsing leaves no step for a puzzle that was only looked at, and one for any other", () => {
  const first = run(blank, open(SMALL));
  const next = { ...open("4..1............"), type: "browse" };
  expect(run(first, next).past).toEqual(first.past);
  expect(run(first, next).work.id).not.toBe(first.work.id);
  expect(entries(type(run(type(first, " 2"), next), "u"))).toBe(".2..............");
  expect(clues(type(run(type(first, " 2u"), next), "u"))).toBe(SMALL);
});

test("work descends from the work before by an edit, and never by an opening, whatever its id", () => {
  const played = type(run(blank, open(SMALL)), " 2");
  const opening = open("4...............", { id: played.work.id });
  const descendsBy = (model, command) => descends(run(model, command), model, command);
  const edits = [{ type: "digit", digit: 3 }, { type: "undo" }, { ...opening, type: "reread" }];
  expect(edits.map((command) => descendsBy(played, command))).toEqual([true, true, true]);
  expect(descendsBy(played, opening)).toBe(false);
  expect(descendsBy(run(played, opening), { type: "undo" })).toBe(false);
  expect(descendsBy(type(run(played, opening), "u"), { type: "redo" })).toBe(false);
});

test("what the host does cannot be undone", () => {
  expect(run(type(blank, "12u"), open(SMALL, { origin: "host" }))).toMatchObject({ past: [], future: [] });
});

test("clashes follow the houses that they are given", () => {
  const shape = {
    houses: [
      [0, 1, 2, 3],
      [0, 5, 10, 15],
    ],
  };
  expect(clashes(puzzle("12.2...........1").clues, shape)).toEqual([0, 1, 3, 15]);
  expect(clashes(puzzle("1...1...........").clues, shape)).toEqual([]);
});

test("a state with a bad field is refused by that field's name", () => {
  const state = { ...stateOf(type(blank, SMALL)), variant: plainVariant(4) };
  expect(faultyField(state)).toBeUndefined();
  expect(faultyField({ ...state, variant: undefined })).toBe("size");
  const faults = {
    version: 4,
    corners: Array(16).fill([5]),
    colours: Array(16).fill([10]),
    selected: [16],
    id: "a:1",
    size: 26,
    variant: plainVariant(6),
    clues: Array(16),
    entries: [1],
    marks: Array(16).fill([5]),
    revealed: [16],
    cursor: 0.5,
    tab: "x",
    allowed: null,
  };
  for (const [field, value] of Object.entries(faults)) expect(faultyField({ ...state, [field]: value })).toBe(field);
  expect(faultyField(null)).toBe("version");
});

function deepFreeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

for (const size of [4, 6, 16]) {
  test(`at size ${size}, random actions mutate nothing, survive JSON, and can all be undone`, () => {
    const { below, choose } = seeded(size);
    const start = newModel(shapeOf(size), "test");
    const makers = [
      ...Array(5).fill(() => ({ type: "digit", digit: below(size) + 1 })),
      () => ({ type: choose(Object.values(KEYS)) }),
      () => select(below(size * size)),
      () => tab(choose(["clues", "entries", "marks"])),
      () => verdict(below(2) === 0),
    ];
    let model = start;
    for (let step = 0; step < 300; step++) {
      const command = choose(makers)();
      const before = deepFreeze(model);
      model = run(before, command);
      if (before.tab !== "clues" && !["undo", "redo"].includes(command.type)) expect(clues(model)).toBe(clues(before));
    }
    const state = JSON.parse(JSON.stringify(stateOf(model)));
    expect(faultyField({ ...state, variant: plainVariant(size) })).toBeUndefined();
    expect(stateOf(run(start, { type: "open", ...resumed(state) }))).toEqual(state);
    expect(model.past.length).toBeGreaterThan(50);
    expect(type(model, "u".repeat(model.past.length)).work).toEqual({ ...start.work, id: expect.any(String) });
  });
}

test("a misreading is corrected in place, and the earlier puzzle is left alone", () => {
  const correct = (cell, digit, isClue) => ({ type: "correct", cell, digit, isClue });
  const earlier = run(blank, open("4..............."), verdict(false));
  const read = run(earlier, open(SMALL), verdict(true));
  const mended = run(read, correct(0, 1, false), correct(1, 3, false), correct(1, 2, true), correct(3, 0, true));
  expect([clues(mended), entries(mended)]).toEqual([".2...4..2..3..2.", "1..............."]);
  expect(mended.work.id).toBe(read.work.id);
  expect(type(mended, "uuuu").work).toEqual(read.work);
  expect(clues(type(mended, "uuuuu"))).toBe(clues(earlier));
});

test("after a correction, the verdict chooses the tab again", () => {
  const misread = run(blank, open(`3${SMALL.slice(1)}`), verdict(false));
  const mended = run(misread, { type: "correct", cell: 0, digit: 1, isClue: true });
  expect([misread.tab, run(mended, verdict(true)).tab, run(mended, verdict(false)).tab]).toEqual([
    "clues",
    "entries",
    "clues",
  ]);
});

test("a digit leaves its peers' marks, and returns to their lists and their notes", () => {
  const opened = run(blank, open(SMALL));
  const lists = withLists(opened.work.progress, new Map([[2, [2, 3]]]));
  const noted = type(run(opened, { type: "progress", changes: lists }, tab("marks"), select(4)), "3");
  const marked = run(type(run(noted, select(15)), "3"), tab("entries"), select(1));
  const marks = ({ work }) => [2, 4, 15].map((cell) => work.progress.marks[cell]);
  expect(listedMarks(marked.work).flat()).toEqual([2, 3]);
  expect(marks(type(marked, "3"))).toEqual([[2], [], [3]]);
  expect(type(marked, "3x").work).toEqual(marked.work);
  expect(marks(type(marked, "32"))).toEqual([[3], [3], [3]]);
  expect(type(marked, "3u").work).toEqual(marked.work);
  const reloaded = run(blank, { type: "open", ...resumed(stateOf(type(marked, "3"))) });
  expect(type(reloaded, "x").work).toEqual(marked.work);
});

test("a note returns only when the last digit that cleared it has gone, and not once it was erased itself", () => {
  const noted = type(run(blank, open(SMALL), tab("marks"), select(4)), "23");
  const twice = type(run(type(run(noted, tab("entries"), select(1)), "3"), select(6)), "3");
  const once = type(twice, "x");
  const notes = ({ work }) => work.progress.marks[4];
  expect([twice, once, type(run(once, select(1)), "x")].map(notes)).toEqual([[2], [2], [2, 3]]);
  expect(notes(type(run(type(run(once, select(4)), "x"), select(1)), "x"))).toEqual([]);
});

test("a mark leaves a cell's digit or answer alone", () => {
  const played = type(run(blank, open(SMALL), select(1)), "2");
  const revealed = run(played, { type: "progress", changes: { revealed: [2] }, cursor: 2 });
  for (const filled of [played, revealed]) {
    expect(type(run(filled, tab("marks")), "3").work).toBe(filled.work);
    expect(run(filled, { type: "digit", digit: 3, as: "marks" }).work).toBe(filled.work);
  }
});

test("a hint's removal leaves a note a note, and is not forgotten", () => {
  const { work } = type(run(blank, open(SMALL), tab("marks"), select(1)), "12");
  const removals = [1, 2].map((cell) => [cell, 2]);
  const progress = withRemovals(work.progress, removals, Array(16).fill([2, 3, 4]));
  expect([progress.marks[1], progress.marks[2], progress.listed]).toEqual([[1], [3, 4], [2]]);
  expect(listedMarks({ ...work, progress })[1]).toEqual([1, 3, 4]);
});

test("a list that is rubbed out gives way to notes", () => {
  const opened = run(blank, open(SMALL), select(2), tab("marks"));
  const listed = run(opened, { type: "progress", changes: withLists(opened.work.progress, new Map([[2, [2, 3]]])) });
  expect(["2", "x3", "233"].map((keys) => listedMarks(type(listed, keys).work)[2])).toEqual([[3], [], []]);
});

test("Undo takes back no time and no hint, but each puzzle keeps its own", () => {
  const played = run(blank, open(SMALL), select(1), { type: "digit", digit: 2, seconds: 5 }, { type: "help" });
  expect(type(played, "u").tally).toMatchObject({ seconds: 5, hints: 1 });
  const next = run(played, { ...open("4..............."), seconds: 2 });
  expect(next.tally).toMatchObject({ seconds: 0, hints: 0 });
  expect(type(next, "u").tally).toMatchObject({ seconds: 7, hints: 1 });
});

test("play begins with the first digit of one's own, and locked clues stay whatever is pressed", () => {
  const opened = run(blank, open(SMALL), select(1));
  expect([opened, type(opened, "2"), type(blank, SMALL)].map(isPlaying)).toEqual([false, true, false]);
  const locked = run(opened, { type: "lock", isLocked: true }, verdict(false), tab("clues"), select(0));
  expect(clues(run(type(locked, "2x< 3"), open("4...............")))).toBe(SMALL);
});

test.describe("several cells", () => {
  const game = run(blank, open(SMALL, { tab: "entries" }));
  const three = run(game, select(0), ...[1, 2].map((cell) => ({ ...select(cell), how: "add" })));
  const layer = (model, name) => model.work.progress[name].slice(0, 3).map((digits) => digits.join(""));

  test("a mark goes into all that can take it, leaves them once all have it, and is one step to undo", () => {
    const one = type(run(game, select(1), tab("corners")), "2");
    const all = type(run(one, { ...select(2), how: "add" }, { ...select(0), how: "add" }), "2");
    expect(layer(all, "corners")).toEqual(["", "2", "2"]);
    expect(layer(type(all, "2"), "corners")).toEqual(["", "", ""]);
    expect(type(all, "2u").work).toBe(all.work);
    expect(type(all, "u").work).toBe(one.work);
  });

  test("a colour goes on clues too, and erasing takes digits, marks and colours in turn", () => {
    const full = run(type(run(three, tab("colours")), "13"), { type: "digit", digit: 2, as: "marks" }, tab("entries"));
    const filled = type(run(full, { type: "digit", digit: 3, as: "corners" }), "4");
    expect(layer(filled, "colours")).toEqual(["13", "13", "13"]);
    expect(entries(filled).slice(0, 3)).toBe(".44");
    const after = (keys) => ["marks", "corners", "colours"].map((name) => layer(type(filled, keys), name)[1]);
    expect(["x", "xx", "xxx"].map(after)).toEqual([
      ["2", "3", "13"],
      ["", "", "13"],
      ["", "", ""],
    ]);
    expect(layer(type(run(filled, tab("colours")), "x"), "colours")).toEqual(["", "", ""]);
  });

  test("a digit clears its peers' corner marks, which return when it goes", () => {
    const written = type(run(type(run(game, select(2), tab("corners")), "23"), select(1), tab("entries")), "2");
    expect(layer(written, "corners")[2]).toBe("3");
    const reopened = run(blank, { type: "open", ...resumed(stateOf(written)) });
    expect(layer(type(reopened, "x"), "corners")[2]).toBe("23");
  });

  test("a cell can leave the selection, and clues have none", () => {
    expect(run(three, { ...select(2), how: "toggle" })).toMatchObject({ cursor: 1, selected: [0] });
    expect(run(three, select(2)).selected).toEqual([0, 1]);
    expect(run(three, { ...select(2), how: "only" }).selected).toEqual([]);
    expect(run(three, tab("clues")).selected).toEqual([]);
  });
});

test("in a grid with letters, 12 is C in play and two cells among clues, unless the number has ended", () => {
  const lettered = newModel({ ...shapeOf(16), symbols: [..."123456789ABCDEFG"] }, "test");
  const [one, two] = [1, 2].map((figure) => ({ type: "figure", figure }));
  expect(run(lettered, one, two).work.puzzle.clues.slice(0, 2)).toEqual([1, 2]);
  expect(run(lettered, tab("entries"), one, two).work.progress.entries[0]).toBe(12);
  expect(run(lettered, tab("entries"), one, { type: "endNumber" }, two).work.progress.entries[0]).toBe(2);
});
