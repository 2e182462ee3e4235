/** What a person has put into the grid. A `Work` never changes, so history is a list of them. */

export const BLANK = ".";
export const EMPTY = BLANK.repeat(81);
export const CELLS: number[] = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const NO_MARKS: number[][] = CELLS.map(() => []);

export interface Work {
  readonly clues: string;
  /** The digits allowed in each cell, if the puzzle came with pencil marks. They are part of the puzzle. */
  readonly allowed?: number[][] | undefined;
  /** The player's own digits. */
  readonly entries: string;
  /** The player's pencil marks. */
  readonly marks: number[][];
  /** The cells whose answer is shown. */
  readonly revealed: number[];
}

export function newWork(clues = EMPTY, allowed?: number[][]): Work {
  const marks = allowed?.map((digits, cell) => (clues[cell] === BLANK && digits.length < 9 ? digits : []));
  return { clues, allowed, entries: EMPTY, marks: marks ?? NO_MARKS, revealed: [] };
}

export const isGrid = (text: unknown): text is string => typeof text === "string" && /^[1-9.]{81}$/.test(text);

export const isSame = (a: Work, b: Work): boolean => JSON.stringify(a) === JSON.stringify(b);

export const filledCells = (grid: string): number[] => CELLS.filter((cell) => grid[cell] !== BLANK);

export const cellName = (cell: number): string => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

export const put = (grid: string, cell: number, digit: number | undefined): string =>
  grid.slice(0, cell) + (digit ?? BLANK) + grid.slice(cell + 1);

/** Each cell's digit from the first of the grids that has one. */
export const layer = (...grids: string[]): string =>
  CELLS.map((cell) => grids.find((grid) => grid[cell] !== BLANK)?.[cell] ?? BLANK).join("");

/** Other clues make another puzzle, whose answer nobody has asked to see. */
export function withClues(work: Work, clues: string): Work {
  if (clues === work.clues) return work;
  const entries = CELLS.map((cell) => (clues[cell] === BLANK ? work.entries[cell] : BLANK)).join("");
  const allowed = work.allowed?.map((digits, cell) => (clues[cell] === work.clues[cell] ? digits : DIGITS));
  return { ...work, clues, allowed, entries, revealed: [] };
}

/** The puzzle as text: 81 characters, or nine for each cell if it has pencil marks. */
export function puzzleText({ clues, allowed }: Work): string {
  const isAllowed = (cell: number, digit: number) =>
    clues[cell] === BLANK ? allowed?.[cell]?.includes(digit) : clues[cell] === String(digit);
  return allowed
    ? CELLS.flatMap((cell) => DIGITS.map((digit) => (isAllowed(cell, digit) ? digit : BLANK))).join("")
    : clues;
}
