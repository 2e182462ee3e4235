/** The rules that a person can enter by hand, as changes to a puzzle. */

import type { General, Kind, Rule } from "../../generated/types.js";
import { boardOf, type Corner, type Outline, squareAt, upTo } from "../../model/board.js";

export interface Cage {
  cells: readonly number[];
  /** Its figures. A cage may have none. */
  sum: string;
}

const DIAGONALS: Kind[] = ["RisingDiagonal", "FallingDiagonal"];

const inOrder = (cells: readonly number[]): number[] => [...cells].sort((a, b) => a - b);

function ruleOf(kind: Kind, cells: readonly number[] = [], value: number | null = null): Rule {
  return { kind, cells: inOrder(cells), others: [], value, digits: [], rim: null };
}

function replacing(puzzle: General, isOld: (rule: Rule) => boolean, rules: Rule[]): General {
  return { ...puzzle, rules: [...puzzle.rules.filter((rule) => !isOld(rule)), ...rules] };
}

export const hasDiagonals = ({ rules }: General): boolean =>
  DIAGONALS.every((kind) => rules.some((rule) => rule.kind === kind));

export const withDiagonals = (puzzle: General, isOn: boolean): General =>
  replacing(puzzle, ({ kind }) => DIAGONALS.includes(kind), isOn ? DIAGONALS.map((kind) => ruleOf(kind)) : []);

/** Windoku's extra boxes. Only a square number of digits has them. */
export function windowsOf(outline: Outline): number[][] {
  const { size, grids = [[0, 0]] } = outline;
  const side = Math.sqrt(size);
  if (!Number.isInteger(side)) return [];
  const starts = upTo(side - 1).map((n) => 1 + n * (side + 1));
  const inGrid = ([top, left]: Corner) =>
    starts.flatMap((down) => starts.map((right): Corner => [top + down, left + right]));
  return grids.flatMap(inGrid).map((corner) => squareAt(corner, side, boardOf(outline).width).flat());
}

const isWindow = ({ kind, cells }: Rule, outline: Outline): boolean =>
  kind === "ExtraRegion" && windowsOf(outline).some((window) => window.every((cell) => cells.includes(cell)));

export const hasWindows = ({ rules }: General, outline: Outline): boolean =>
  rules.some((rule) => isWindow(rule, outline));

export function withWindows(puzzle: General, outline: Outline, isOn: boolean): General {
  const windows = isOn ? windowsOf(outline).map((cells) => ruleOf("ExtraRegion", cells)) : [];
  return replacing(puzzle, (rule) => isWindow(rule, outline), windows);
}

const isCage = ({ kind }: Rule): boolean => kind === "Cage";

export const cagesOf = ({ rules }: General): Cage[] =>
  rules.filter(isCage).map(({ cells, value }) => ({ cells, sum: String(value ?? "") }));

export function withCages(puzzle: General, cages: Cage[]): General {
  const rules = cages.map(({ cells, sum }) => ruleOf("Cage", cells, Number(sum) || null));
  return replacing(puzzle, isCage, rules);
}

/** The cells in none of these regions have no box either. */
export const withRegions = (puzzle: General, regions: readonly (readonly number[])[]): General => ({
  ...puzzle,
  houses: { ...puzzle.houses, regions: regions.map(inOrder) },
});
