/** The model as others see and store it: the element's `state`. */

import { CLASSIC } from "../generated/classic.js";
import { type Board, boardOf } from "./board.js";
import { filledCells, type Grid, hasAnyMark, type Mark, type Marks, MOST_COLOURS, noMarks, SIZES } from "./grid.js";
import { type Moment, NEW_TALLY, type Resumed, TABS, type Tab } from "./model.js";
import { isSame, isSameWork, type Puzzle, startOf, type Work } from "./work.js";

export const STATE_VERSION = 3;
/** The third only adds fields, so the second opens as it is. */
export const STATE_VERSIONS: [number, number] = [2, STATE_VERSION];

/** No board is wider or taller. */
const LONGEST_SIDE = 45;

/** A puzzle and all work on it, as plain JSON. Each list of cells goes row by row, and 0 is a blank. */
export interface SudokuState {
  version: 2 | typeof STATE_VERSION;
  /** Stays the same while one puzzle is typed, mended and played. */
  id: string;
  /** The cells in a grid's row. */
  size: number;
  /** The row and the column where each starts, if grids overlap. A list of cells then has a blank for each hole. */
  grids?: [row: number, column: number][];
  clues: number[];
  /** The digits allowed in each cell, if the puzzle came with pencil marks. */
  allowed?: number[][];
  /** The size and the rules of a puzzle that is not classic, as f-puzzles JSON without the clues. */
  variant?: string;
  /** The player's own digits. */
  entries: number[];
  /** The player's pencil marks in the centre of each cell. */
  marks: number[][];
  /** Those in its corners, if there are any. */
  corners?: number[][];
  /** The player's colours, from 1 to 9, if there are any. */
  colours?: number[][];
  /** The cells whose answer is shown. */
  revealed: number[];
  /** The cells whose marks list every candidate that is left. By default those that `allowed` narrows. */
  listed?: number[];
  /** The notes that a digit of the player's has cleared, and that return when it goes. */
  cleared?: [cell: number, digit: number][];
  /** The same for corner marks. */
  clearedCorners?: [cell: number, digit: number][];
  /** What hints have removed from cells with notes. */
  ruledOut?: [cell: number, digit: number][];
  /** The cells that a picture's reader was unsure of, and that nobody has checked yet. */
  doubts?: number[];
  cursor: number;
  /** The cells that are selected besides. */
  selected?: number[] | undefined;
  /** Without one, a proper puzzle opens for play and any other on its clues. */
  tab?: Tab;
  /** The time played. */
  seconds?: number;
  /** The times that help was given. */
  hints?: number;
  /** The puzzle was opened to be played, not to be solved. */
  game?: boolean;
  /** The player has completed it, now or earlier. */
  finished?: boolean;
}

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");

const copy = (marks: Marks): number[][] => marks.map((digits) => [...digits]);

const copyEach = (marks: readonly Mark[] = []): [number, number][] => marks.map((mark) => [...mark]);

export function stateOf({ work: { id, puzzle, progress }, cursor, selected, tab, tally }: Moment): SudokuState {
  return {
    version: STATE_VERSION,
    id,
    size: puzzle.size,
    ...(puzzle.grids && { grids: copyEach(puzzle.grids) }),
    clues: [...puzzle.clues],
    ...(puzzle.allowed && { allowed: copy(puzzle.allowed) }),
    ...(puzzle.variant && { variant: puzzle.variant }),
    entries: [...progress.entries],
    marks: copy(progress.marks),
    ...(hasAnyMark(progress.corners) && { corners: copy(progress.corners) }),
    ...(hasAnyMark(progress.colours) && { colours: copy(progress.colours) }),
    revealed: [...progress.revealed],
    listed: [...progress.listed],
    ...(progress.cleared.length > 0 && { cleared: copyEach(progress.cleared) }),
    ...(progress.clearedCorners.length > 0 && { clearedCorners: copyEach(progress.clearedCorners) }),
    ...(progress.ruledOut.length > 0 && { ruledOut: copyEach(progress.ruledOut) }),
    ...(progress.doubts.length > 0 && { doubts: [...progress.doubts] }),
    cursor,
    ...(selected.length > 0 && { selected: [...selected] }),
    tab,
    seconds: tally.seconds,
    hints: tally.hints,
    game: tally.isGame,
    finished: tally.isFinished,
  };
}

/** That of a puzzle on which nothing has been done. */
export const stateAtStart = (puzzle: Puzzle, id: string): SudokuState => {
  const [cursor = 0] = boardOf(puzzle).cells;
  const work = { id, puzzle, progress: startOf(puzzle) };
  return stateOf({ work, cursor, selected: [], tab: "entries", tally: NEW_TALLY });
};

export function workOf(state: SudokuState): Work {
  const { id, size, grids, clues, allowed, variant } = state;
  const puzzle = {
    size,
    ...(grids && { grids: copyEach(grids) }),
    clues: [...clues],
    ...(allowed && { allowed: copy(allowed) }),
    ...(variant && { variant }),
  };
  const progress = {
    entries: [...state.entries],
    marks: copy(state.marks),
    corners: copy(state.corners ?? noMarks(puzzle)),
    colours: copy(state.colours ?? noMarks(puzzle)),
    revealed: [...state.revealed],
    listed: [...(state.listed ?? startOf(puzzle).listed)],
    cleared: copyEach(state.cleared),
    clearedCorners: copyEach(state.clearedCorners),
    ruledOut: copyEach(state.ruledOut),
    doubts: [...(state.doubts ?? [])],
  };
  return { id, puzzle, progress };
}

export const holdSameWork = (a: SudokuState, b: SudokuState): boolean => isSameWork(workOf(a), workOf(b));

export function resumed(state: SudokuState): Resumed {
  const { cursor, tab, seconds = 0, hints = 0, game = false, finished = false } = state;
  const selected = [...new Set(state.selected)].filter((cell) => cell !== cursor);
  return { ...workOf(state), cursor, selected, tab, tally: { seconds, hints, isGame: game, isFinished: finished } };
}

type Test = (value: unknown) => boolean;

const isWhole =
  (least: number, most: number): Test =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const isList =
  (isItem: Test, fewest: number, most: number): Test =>
  (value) =>
    Array.isArray(value) && isWhole(fewest, most)(value.length) && Array.from(value).every(isItem);

const isOptional =
  (isValid: Test): Test =>
  (value) =>
    value === undefined || isValid(value);

/** Rust reads the rest of it. */
function isVariant(text: unknown, { width, height }: Board, grids: unknown): boolean {
  try {
    const json = JSON.parse(text as string);
    const isRow = isList((cell) => cell instanceof Object, width, width);
    const fits = json.size === width && isList(isRow, height, height)(json.grid) && isSame(json.ninefold?.grids, grids);
    return typeof text === "string" && fits;
  } catch {
    return false;
  }
}

/** The first field that keeps this from being a state, if any does. */
export function faultyField(state: unknown): keyof SudokuState | undefined {
  const { version, size, grids, variant } = Object(state);
  const isCorner = isList(isWhole(0, LONGEST_SIDE - CLASSIC.size), 2, 2);
  if (!STATE_VERSIONS.includes(version)) return "version";
  const mayBeAnySize = variant && !grids;
  const isSize = mayBeAnySize ? isWhole(SIZES.least, SIZES.most) : isWhole(CLASSIC.size, CLASSIC.size);
  if (!isSize(size)) return "size";
  const mayOverlap = variant && isList(isCorner, 2, LONGEST_SIDE)(grids);
  if (grids !== undefined && !mayOverlap) return "grids";
  const board = boardOf({ size, grids });
  const cells = board.area;
  const isCell: Test = (value) => board.has(value as number);
  const isGrid: Test = (grid) =>
    isList(isWhole(0, size), cells, cells)(grid) && filledCells(grid as Grid).every(board.has);
  const areMarks = isList(isList(isWhole(1, size), 0, size), cells, cells);
  const areCells = isList(isCell, 0, cells);
  const isMark: Test = (mark) => Array.isArray(mark) && isCell(mark[0]) && isWhole(1, size)(mark[1]);
  const areSomeMarks = isList(isMark, 0, cells * size);
  const isCount = isWhole(0, Number.MAX_SAFE_INTEGER);
  const isBoolean: Test = (value) => typeof value === "boolean";
  const tests: Partial<Record<keyof SudokuState, Test>> = {
    id: (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value),
    clues: isGrid,
    allowed: isOptional(areMarks),
    variant: isOptional((value) => isVariant(value, board, grids)),
    entries: isGrid,
    marks: areMarks,
    corners: isOptional(areMarks),
    colours: isOptional(isList(isList(isWhole(1, MOST_COLOURS), 0, MOST_COLOURS), cells, cells)),
    revealed: areCells,
    listed: isOptional(areCells),
    cleared: isOptional(areSomeMarks),
    clearedCorners: isOptional(areSomeMarks),
    ruledOut: isOptional(areSomeMarks),
    doubts: isOptional(areCells),
    cursor: isCell,
    selected: isOptional(areCells),
    tab: isOptional((value) => TABS.includes(value as Tab)),
    seconds: isOptional(isCount),
    hints: isOptional(isCount),
    game: isOptional(isBoolean),
    finished: isOptional(isBoolean),
  };
  const fields = Object.keys(tests) as (keyof SudokuState)[];
  return fields.find((field) => !tests[field]?.(Object(state)[field]));
}
