/** Digits in cells, for a grid of any size. Digits count from 1. */

import type { VariantShape } from "../generated/types.js";
import { boardOf, type Outline, upTo } from "./board.js";

export const BLANK = 0;

export const SIZES = { least: 4, most: 25 };

/** A smaller grid has as many as it has digits. */
export const MOST_COLOURS = 9;

/** A digit or `BLANK` for each cell. */
export type Grid = readonly number[];

/** Some digits for each cell, in order. */
export type Marks = readonly (readonly number[])[];

/** One digit in one cell. */
export type Mark = readonly [cell: number, digit: number];

/** What Rust knows of a kind of grid. */
export interface Shape extends Outline {
  /** How each digit is written. */
  readonly symbols: readonly string[];
  /** The groups of cells that hold no digit twice. */
  readonly houses: readonly (readonly number[])[];
  /** The variant that it is for. The classic grid has none. */
  readonly variant?: string | undefined;
  /** What a variant looks like and says, once Rust has been asked. */
  readonly details?: VariantShape | undefined;
  /** Rust has yet to be asked. */
  readonly isProvisional?: boolean;
}

/** Prose and drawings leave a puzzle classic. Rust says which it is. */
export const isClassic = ({ variant, details }: Shape): boolean => !variant || details?.isClassic === true;

/** A blank has none. */
export const symbolOf = (digit: number | undefined, { symbols }: Shape): string => symbols[(digit ?? BLANK) - 1] ?? "";

/** In reading order. */
export const cellsOf = (outline: Outline): number[] => upTo(boardOf(outline).area).filter(boardOf(outline).has);

export const blankCells = (grid: Grid, outline: Outline): number[] =>
  cellsOf(outline).filter((cell) => grid[cell] === BLANK);

export const digitsOf = (size: number): number[] => Array.from({ length: size }, (_, index) => index + 1);

export const blankGrid = (outline: Outline): Grid => upTo(boardOf(outline).area).map(() => BLANK);

export const noMarks = (outline: Outline): Marks => upTo(boardOf(outline).area).map(() => []);

export const filledCells = (grid: Grid): number[] => [...grid.keys()].filter((cell) => grid[cell] !== BLANK);

export const isBlank = (grid: Grid): boolean => grid.every((digit) => digit === BLANK);

/** A copy with one cell changed. */
export const put = <Value>(cells: readonly Value[], cell: number, value: Value): Value[] =>
  cells.map((old, index) => (index === cell ? value : old));

/** Each cell's digit from the first of the grids that has one. */
export const layer = (top: Grid, ...below: Grid[]): Grid =>
  top.map((_, cell) => [top, ...below].find((grid) => grid[cell] !== BLANK)?.[cell] ?? BLANK);

/** The other cells of a cell's houses. */
export const peersOf = (cell: number, { houses }: Shape): Set<number> =>
  new Set(houses.flatMap((house) => (house.includes(cell) ? house.filter((other) => other !== cell) : [])));

/** The cells whose digit stands twice in a house. */
export function clashes(grid: Grid, { houses }: Shape): number[] {
  const hasTwin = (house: readonly number[], cell: number) =>
    grid[cell] !== BLANK && house.some((other) => other !== cell && grid[other] === grid[cell]);
  const cells = new Set(houses.flatMap((house) => house.filter((cell) => hasTwin(house, cell))));
  return [...cells].sort((a, b) => a - b);
}

/** Each once, and in rising order. */
export const sorted = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

export const hasAnyMark = (marks: Marks): boolean => marks.some((digits) => digits.length > 0);
