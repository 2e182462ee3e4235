/** A puzzle, and what a person has added to it. None of this data ever changes, so history is a list of it. */

import type { Outline } from "./board.js";
import {
  BLANK,
  blankCells,
  blankGrid,
  cellsOf,
  digitsOf,
  type Grid,
  isBlank,
  layer,
  type Mark,
  type Marks,
  noMarks,
} from "./grid.js";

export interface Puzzle extends Outline {
  readonly clues: Grid;
  /** The digits allowed in each cell, if the puzzle came with pencil marks. */
  readonly allowed?: Marks;
  /** Whatever else there is to apply or to show, in its stored form: f-puzzles JSON without the clues. */
  readonly variant?: string;
}

export interface Progress {
  /** The player's own digits. */
  readonly entries: Grid;
  /** The player's pencil marks in the centre of each cell. */
  readonly marks: Marks;
  /** Those in its corners. They are always notes. */
  readonly corners: Marks;
  /** The player's colours, which count from 1 as digits do. */
  readonly colours: Marks;
  /** The cells whose answer is shown. */
  readonly revealed: readonly number[];
  /** The cells whose marks list every candidate that is left. Any other marks are notes, which rule nothing out. */
  readonly listed: readonly number[];
  /** The notes that a digit of the player's has cleared. They return when it goes. */
  readonly cleared: readonly Mark[];
  readonly clearedCorners: readonly Mark[];
  /** What hints have removed from cells with notes, which cannot show that. */
  readonly ruledOut: readonly Mark[];
  /** The cells that a picture's reader was unsure of, and that nobody has checked yet. */
  readonly doubts: readonly number[];
}

export interface Work {
  /** Stays the same while one puzzle is typed, mended and played. Another puzzle has another. */
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly progress: Progress;
}

export const blankPuzzle = (size: number): Puzzle => ({ size, clues: blankGrid({ size }) });

export const isBlankPuzzle = ({ clues, allowed, variant }: Puzzle): boolean => isBlank(clues) && !allowed && !variant;

/** For data whose fields always come in one order, as this module's do. */
export const isSame = <Data>(a: Data, b: Data): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Whatever their ids. */
export const isSameWork = (a: Work, b: Work): boolean => isSame(a.puzzle, b.puzzle) && isSame(a.progress, b.progress);

/** The progress that a puzzle starts with: none, but for the pencil marks that it came with. */
export function startOf(puzzle: Puzzle): Progress {
  const { size, clues, allowed } = puzzle;
  const own = allowed?.map((digits, cell) => (clues[cell] === BLANK && digits.length < size ? digits : []));
  const marks = own ?? noMarks(puzzle);
  const listed = cellsOf(puzzle).filter((cell) => marks[cell]?.length);
  return {
    entries: blankGrid(puzzle),
    marks,
    corners: noMarks(puzzle),
    colours: noMarks(puzzle),
    revealed: [],
    listed,
    cleared: [],
    clearedCorners: [],
    ruledOut: [],
    doubts: [],
  };
}

export const hasProgress = ({ puzzle, progress }: Work): boolean =>
  !isSame({ ...progress, doubts: [] }, startOf(puzzle));

export const isEmpty = (work: Work): boolean => isBlankPuzzle(work.puzzle) && !hasProgress(work);

/** A variant without its setter's solution. */
export const withoutSolution = (variant: string): string =>
  JSON.stringify({ ...JSON.parse(variant), solution: undefined });

/** Other clues or rules make another puzzle, whose answer nobody has given or seen, and whose candidates nobody has listed. */
export function withClues({ id, puzzle, progress }: Work, clues: Grid, rules = puzzle.variant): Work {
  const { size, grids } = puzzle;
  const variant = rules && withoutSolution(rules);
  const allowed = puzzle.allowed?.map((digits, cell) => (clues[cell] === puzzle.clues[cell] ? digits : digitsOf(size)));
  const entries = progress.entries.map((digit, cell) => (clues[cell] === BLANK ? digit : BLANK));
  const changed = { size, ...(grids && { grids }), clues, ...(allowed && { allowed }), ...(variant && { variant }) };
  const { revealed, listed, ruledOut } = startOf(changed);
  const doubts = progress.doubts.filter((cell) => clues[cell] === puzzle.clues[cell]);
  return { id, puzzle: changed, progress: { ...progress, entries, revealed, listed, ruledOut, doubts } };
}

/** The revealed part of a solution. */
export const answersOf = ({ puzzle, progress }: Work, solution: Grid | undefined): Grid =>
  puzzle.clues.map((_, cell) => (progress.revealed.includes(cell) ? (solution?.[cell] ?? BLANK) : BLANK));

/** The grid as the person sees it. */
export const shownGrid = (work: Work, solution: Grid | undefined): Grid =>
  layer(work.puzzle.clues, answersOf(work, solution), work.progress.entries);

/** The player's digit or the answer stands in this cell. */
export const showsDigitAt = ({ progress }: Work, cell: number): boolean =>
  progress.entries[cell] !== BLANK || progress.revealed.includes(cell);

export const showsSolution = ({ puzzle, progress: { revealed } }: Work): boolean =>
  revealed.length > 0 && blankCells(puzzle.clues, puzzle).every((cell) => revealed.includes(cell));

export const isAllowed = ({ allowed }: Puzzle, cell: number, digit: number): boolean =>
  allowed?.[cell]?.includes(digit) ?? true;

/** The player has filled the grid, whether or not that breaks a rule. */
export function isFilledIn(work: Work, solution: Grid | undefined): boolean {
  const { puzzle } = work;
  const shown = shownGrid(work, solution);
  const isFull = cellsOf(puzzle).every((cell) => shown[cell] && isAllowed(puzzle, cell, shown[cell]));
  return isFull && blankCells(puzzle.clues, puzzle).length > 0 && !showsSolution(work);
}

/** The clues and the player's digits. An answer hides the digit under it. */
export function writtenGrid({ puzzle, progress }: Work): Grid {
  const entries = progress.entries.map((digit, cell) => (progress.revealed.includes(cell) ? BLANK : digit));
  return layer(puzzle.clues, entries);
}
