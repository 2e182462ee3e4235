/** Where a puzzle's cells are. They count from 0, row by row, and on through any holes between overlapping grids. */

/** A row and a column of the whole board, from 0, or a step of so many of each. */
export type Place = readonly [row: number, column: number];

/** All that it takes to tell. */
export interface Outline {
  /** The number of digits, and so the side of each grid. */
  readonly size: number;
  /** Where each starts, if several overlap. */
  readonly grids?: readonly Place[] | undefined;
}

export interface Board {
  readonly width: number;
  readonly height: number;
  /** The length of a list of cells, holes included. */
  readonly area: number;
  /** The cells of each grid, row by row. */
  readonly grids: readonly (readonly number[])[];
  /** The rows as they are typed: each grid's in turn, without the cells that an earlier grid has. */
  readonly rows: readonly (readonly number[])[];
  /** Every cell once, in that order. */
  readonly cells: readonly number[];
  has(cell: number): boolean;
}

export const upTo = (count: number): number[] => [...Array(count).keys()];

/** The rows of a square on a board this wide. */
export const squareAt = ([top, left]: Place, side: number, width: number): number[][] =>
  upTo(side).map((row) => upTo(side).map((column) => (top + row) * width + left + column));

const known = new Map<string, Board>();

export function boardOf({ size, grids = [[0, 0]] }: Outline): Board {
  const key = `${size} ${grids}`;
  const board = known.get(key) ?? newBoard(size, grids);
  known.set(key, board);
  return board;
}

function newBoard(size: number, corners: readonly Place[]): Board {
  const height = Math.max(...corners.map(([top]) => top)) + size;
  const width = Math.max(...corners.map(([, left]) => left)) + size;
  const squares = corners.map((corner) => squareAt(corner, size, width));
  const seen = new Set<number>();
  const rows: number[][] = [];
  for (const row of squares.flat()) {
    const unseen = row.filter((cell) => !seen.has(cell));
    for (const cell of unseen) seen.add(cell);
    if (unseen.length > 0) rows.push(unseen);
  }
  const grids = squares.map((square) => square.flat());
  return { width, height, area: width * height, grids, rows, cells: rows.flat(), has: (cell) => seen.has(cell) };
}

export function placeOf(cell: number, outline: Outline): Place {
  const { width } = boardOf(outline);
  return [Math.floor(cell / width), cell % width];
}

/** There is none beyond the edge, or in a hole. */
export function cellAt([row, column]: Place, outline: Outline): number | undefined {
  const { width, has } = boardOf(outline);
  const cell = row * width + column;
  return column >= 0 && column < width && has(cell) ? cell : undefined;
}

/** The index of the first of these groups that has the most of these cells. */
export function homeOf(cells: readonly number[], groups: readonly (readonly number[])[]): number {
  const counts = groups.map((group) => cells.filter((cell) => group.includes(cell)).length);
  return counts.indexOf(Math.max(...counts));
}

/** A cell as players name it: by its grid, and its row and column there from 1. */
interface Coordinates {
  grid: number;
  row: number;
  column: number;
}

/** A shared cell goes by the `preferred` grid, if it is in that. */
export function coordinatesOf(cell: number, outline: Outline, preferred = 0): Coordinates {
  const { grids } = boardOf(outline);
  const grid = grids[preferred]?.includes(cell) ? preferred : homeOf([cell], grids);
  const at = grids[grid]?.indexOf(cell) ?? 0;
  return { grid, row: Math.floor(at / outline.size) + 1, column: (at % outline.size) + 1 };
}
