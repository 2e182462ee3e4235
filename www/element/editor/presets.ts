/** Rules that newspapers print together, and that one switch turns on. */

import type { General, Kind, Rule } from "../../generated/types.js";
import { boardOf, type Outline, type Place, squareAt, upTo } from "../../model/board.js";
import { blankRule } from "./subjects.js";

const DIAGONALS: Kind[] = ["RisingDiagonal", "FallingDiagonal"];

function replacing(puzzle: General, isOld: (rule: Rule) => boolean, rules: Rule[]): General {
  return { ...puzzle, rules: [...puzzle.rules.filter((rule) => !isOld(rule)), ...rules] };
}

export const hasDiagonals = ({ rules }: General): boolean =>
  DIAGONALS.every((kind) => rules.some((rule) => rule.kind === kind));

export const withDiagonals = (puzzle: General, isOn: boolean): General =>
  replacing(puzzle, ({ kind }) => DIAGONALS.includes(kind), isOn ? DIAGONALS.map(blankRule) : []);

/** Windoku's extra boxes. Only a square number of digits has them. */
export function windowsOf(outline: Outline): number[][] {
  const { size, grids = [[0, 0]] } = outline;
  const side = Math.sqrt(size);
  if (!Number.isInteger(side)) return [];
  const starts = upTo(side - 1).map((n) => 1 + n * (side + 1));
  const inGrid = ([top, left]: Place) =>
    starts.flatMap((down) => starts.map((right): Place => [top + down, left + right]));
  return grids.flatMap(inGrid).map((corner) => squareAt(corner, side, boardOf(outline).width).flat());
}

const isWindow = ({ kind, cells }: Rule, outline: Outline): boolean =>
  kind === "ExtraRegion" && windowsOf(outline).some((window) => window.every((cell) => cells.includes(cell)));

export const hasWindows = ({ rules }: General, outline: Outline): boolean =>
  rules.some((rule) => isWindow(rule, outline));

export function withWindows(puzzle: General, outline: Outline, isOn: boolean): General {
  const windows = isOn ? windowsOf(outline).map((cells) => ({ ...blankRule("ExtraRegion"), cells })) : [];
  return replacing(puzzle, (rule) => isWindow(rule, outline), windows);
}
