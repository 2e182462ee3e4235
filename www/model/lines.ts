/** Puzzles as the solver's modules have them: a character for each cell, or for a variant f-puzzles JSON. */

import { CLASSIC } from "../generated/classic.js";
import { boardOf } from "./board.js";
import { BLANK, digitsOf, type Grid, type Marks } from "./grid.js";
import { type Puzzle, withoutSolution } from "./work.js";

const DOT = ".";

/** In f-puzzles JSON, the one mark of a cell that can hold no digit. */
const NO_DIGIT = 0;

export const isLine = (text: unknown): text is string => typeof text === "string" && /^[\d.]{81}$/.test(text);

/** The digits from 10 are letters. */
export const gridOf = (line: string): Grid =>
  [...line].map((symbol) => (symbol === DOT ? BLANK : Number.parseInt(symbol, 36)));

export const lineOf = (grid: Grid): string =>
  grid.map((digit) => (digit === BLANK ? DOT : digit.toString(36).toUpperCase())).join("");

export const isVariantText = (text: string): boolean => text.startsWith("{");

export const puzzleOf = (line: string, allowed?: Marks): Puzzle => ({
  size: CLASSIC.size,
  clues: gridOf(line),
  ...(allowed && { allowed }),
});

/** With the setter's solution, if `variant` has one. */
export function variantText(puzzle: Puzzle, variant: string): string {
  const { size, clues, allowed } = puzzle;
  const { width, cells } = boardOf(puzzle);
  const json = JSON.parse(variant);
  for (const cell of cells) {
    const clue = clues[cell];
    const fields = json.grid[Math.floor(cell / width)][cell % width];
    const marks = allowed?.[cell] ?? digitsOf(size);
    if (clue !== BLANK) Object.assign(fields, { value: clue, given: true });
    else if (marks.length < size) fields.givenPencilMarks = marks.length > 0 ? marks : [NO_DIGIT];
  }
  return JSON.stringify(json);
}

/** The puzzle alone, to show or hand on. A classic one has 81 characters, or nine for each cell if it has pencil marks. */
export function puzzleText(puzzle: Puzzle): string {
  const { size, clues, allowed, variant } = puzzle;
  if (variant) return variantText(puzzle, withoutSolution(variant));
  if (!allowed) return lineOf(clues);
  const isAllowed = (cell: number, digit: number) =>
    clues[cell] === BLANK ? allowed[cell]?.includes(digit) : clues[cell] === digit;
  return lineOf(clues.flatMap((_, cell) => digitsOf(size).map((digit) => (isAllowed(cell, digit) ? digit : BLANK))));
}
