/** What the person has mended in one reading of a picture, carried over to the next. */

import { BLANK, filledCells, type Grid, layer } from "../../model/grid.js";
import type { Work } from "../../model/work.js";

export type Read = Omit<Work, "id">;

/** Two readings are of one grid if they agree on this share of its digits. */
const SAME_GRID = 0.6;

const digitsIn = ({ puzzle, progress }: Read): Grid => layer(puzzle.clues, progress.entries);

export function withMends<Next extends Read>(next: Next, first: Read, mended: Read): Next {
  const [before, after] = [digitsIn(first), digitsIn(next)];
  const filled = filledCells(before);
  const agreed = filled.filter((cell) => before[cell] === after[cell]);
  const isOneBoard = [mended, next].every(({ puzzle }) => puzzle.clues.length === before.length);
  if (!isOneBoard || agreed.length < SAME_GRID * filled.length) return next;

  const isMended = (cell: number) =>
    mended.puzzle.clues[cell] !== first.puzzle.clues[cell] ||
    mended.progress.entries[cell] !== first.progress.entries[cell];
  const isChecked = (cell: number) => first.progress.doubts.includes(cell) && !mended.progress.doubts.includes(cell);
  const isVouchedFor = (cell: number) => isMended(cell) || isChecked(cell);
  const merged = (of: (read: Read) => Grid) =>
    of(next).map((digit, cell) => (isVouchedFor(cell) ? (of(mended)[cell] ?? BLANK) : digit));
  const rules = mended.puzzle.variant === first.puzzle.variant ? next.puzzle : mended.puzzle;
  const progress = {
    ...mended.progress,
    entries: merged((read) => read.progress.entries),
    doubts: next.progress.doubts.filter((cell) => !isVouchedFor(cell)),
  };
  return { ...next, puzzle: { ...rules, clues: merged((read) => read.puzzle.clues) }, progress };
}
