/** Keeps pencil marks in step with the digits. */

import { digitsOf, type Grid, layer, type Mark, type Marks, peersOf, put, type Shape, sorted } from "./grid.js";
import { isAllowed, type Progress, type Puzzle, type Work } from "./work.js";

const has = (marks: readonly Mark[], cell: number, digit: number): boolean =>
  marks.some(([at, mark]) => at === cell && mark === digit);

/** The digits that the puzzle allows in a cell, and that none of its peers holds. */
export function candidatesAt(cell: number, grid: Grid, puzzle: Puzzle, shape: Shape): number[] {
  const taken = [...peersOf(cell, shape)].map((peer) => grid[peer]);
  return digitsOf(shape.size).filter((digit) => isAllowed(puzzle, cell, digit) && !taken.includes(digit));
}

const without = (marks: readonly Mark[], cell: number, digit: number): Mark[] =>
  marks.filter(([at, mark]) => at !== cell || mark !== digit);

const toggled = (digits: readonly number[], digit: number): number[] =>
  digits.includes(digit) ? digits.filter((each) => each !== digit) : sorted([...digits, digit]);

/** Writes or erases a digit. It leaves its peers' marks, and the digit that it replaces returns to them. */
export function withEntry({ puzzle, progress }: Work, shape: Shape, cell: number, digit: number): Progress {
  const replaced = progress.entries[cell] as number;
  const entries = put(progress.entries, cell, digit);
  const grid = layer(puzzle.clues, entries);

  function follow(before: Marks, cleared: readonly Mark[], listed: readonly number[]): [Marks, readonly Mark[]] {
    const marks = [...before];
    for (const peer of peersOf(cell, shape)) {
      const own = marks[peer] ?? [];
      const isList = listed.includes(peer);
      const isStillCleared = () => [...peersOf(peer, shape)].some((other) => entries[other] === replaced);
      const returns = isList
        ? candidatesAt(peer, grid, puzzle, shape).includes(replaced)
        : has(cleared, peer, replaced) && !isStillCleared();
      if (returns) cleared = without(cleared, peer, replaced);
      if (!isList && own.includes(digit)) cleared = [...cleared, [peer, digit]];
      marks[peer] = sorted(returns ? [...own, replaced] : own).filter((mark) => mark !== digit);
    }
    return [marks, cleared];
  }

  const [marks, cleared] = follow(progress.marks, progress.cleared, progress.listed);
  const [corners, clearedCorners] = follow(progress.corners, progress.clearedCorners, []);
  return { ...progress, entries, marks, cleared, corners, clearedCorners };
}

/** What a cell may have several of. */
export type Layer = "marks" | "corners" | "colours";

export function withToggled(progress: Progress, layer: Layer, cell: number, digit: number): Progress {
  if (layer === "marks") return withMarkToggled(progress, cell, digit);
  const changed = { ...progress, [layer]: put(progress[layer], cell, toggled(progress[layer][cell] ?? [], digit)) };
  return layer === "corners" ? { ...changed, clearedCorners: without(progress.clearedCorners, cell, digit) } : changed;
}

export function withEmptied(progress: Progress, layer: Layer, cell: number): Progress {
  const emptied = { ...progress, [layer]: put(progress[layer], cell, []) };
  const elsewhere = (marks: readonly Mark[]) => marks.filter(([at]) => at !== cell);
  if (layer === "colours") return emptied;
  if (layer === "corners") return { ...emptied, clearedCorners: elsewhere(progress.clearedCorners) };
  return {
    ...emptied,
    listed: progress.listed.filter((other) => other !== cell),
    cleared: elsewhere(progress.cleared),
  };
}

/** A list that is changed stays a list, but marks that start or end as none are notes. */
function withMarkToggled(progress: Progress, cell: number, digit: number): Progress {
  const before = progress.marks[cell] ?? [];
  const after = toggled(before, digit);
  const staysList = before.length > 0 && after.length > 0;
  return {
    ...progress,
    marks: put(progress.marks, cell, after),
    listed: progress.listed.filter((other) => other !== cell || staysList),
    cleared: without(progress.cleared, cell, digit),
  };
}

/** Gives these cells their full lists of candidates. */
export function withLists(progress: Progress, lists: Map<number, readonly number[]>): Progress {
  const marks = progress.marks.map((old, cell) => lists.get(cell) ?? old);
  const listed = [...marks.keys()].filter((cell) => lists.has(cell) || progress.listed.includes(cell));
  const isElsewhere = ([cell]: Mark) => !lists.has(cell);
  const [cleared, ruledOut] = [progress.cleared.filter(isElsewhere), progress.ruledOut.filter(isElsewhere)];
  return { ...progress, marks, listed, cleared, ruledOut };
}

/** Applies a hint's removals. Notes only lose those digits, and any other cell gets what is left of `candidates`. */
export function withRemovals(progress: Progress, removals: readonly Mark[], candidates: Progress["marks"]): Progress {
  const hasNotes = (cell: number) =>
    !progress.listed.includes(cell) && (progress.marks[cell]?.length || progress.cleared.some(([at]) => at === cell));
  const leftOf = (digits: readonly number[] = [], cell: number) =>
    digits.filter((digit) => !has(removals, cell, digit));
  const toList = removals.map(([cell]) => cell).filter((cell) => !hasNotes(cell));
  const removed = {
    ...progress,
    marks: progress.marks.map(leftOf),
    corners: progress.corners.map(leftOf),
    cleared: progress.cleared.filter((mark) => !has(removals, ...mark)),
    clearedCorners: progress.clearedCorners.filter((mark) => !has(removals, ...mark)),
    ruledOut: [...progress.ruledOut, ...removals.filter((mark) => !has(progress.ruledOut, ...mark))],
  };
  return withLists(removed, new Map(toList.map((cell) => [cell, leftOf(candidates[cell], cell)])));
}

/** What is known to be left in each cell. A cell with none may hold anything. */
export function listedMarks({ puzzle, progress }: Work): number[][] {
  const { listed, marks, ruledOut } = progress;
  return puzzle.clues.map((_, cell) => {
    if (listed.includes(cell)) return [...(marks[cell] ?? [])];
    const isNarrowed = ruledOut.some(([at]) => at === cell);
    return isNarrowed ? digitsOf(puzzle.size).filter((digit) => !has(ruledOut, cell, digit)) : [];
  });
}
