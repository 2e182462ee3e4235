/** Rules that stand between cells: on an edge, or on a corner. */

import type { Rule } from "../../../generated/types.js";
import { cellAt, type Place, placeOf } from "../../../model/board.js";
import { sorted } from "../../../model/grid.js";
import { isSame } from "../../../model/work.js";
import { adding, type Gesture, picking, removing, type Sheet, stepBetween, stepFrom, type Tool } from "./tool.js";

/** A tap this far from a cell's middle is meant for its edge. */
const EDGE = 0.28;
const [X, V] = [10, 5];

const isPair = ({ cells }: Rule): boolean => cells.length === 2;

/** The first touch makes the rule or picks it, and the next removes it. */
function toggling(sheet: Sheet, fields: Partial<Rule> & Pick<Rule, "cells">): Sheet {
  const known = sheet.rules.find(({ cells }) => isSame(sorted(cells), sorted(fields.cells)));
  if (!known) return adding(sheet, fields);
  return known === sheet.picked ? removing(sheet) : picking(sheet, known);
}

/** The cell beyond the edge that was tapped, if one was. */
function beyondEdge({ outline }: Sheet, { cells: [cell], point }: Gesture): number | undefined {
  const [row, column] = placeOf(cell, outline);
  const [right, down] = point ? [point[0] - column - 0.5, point[1] - row - 0.5] : [0, 0];
  if (Math.max(Math.abs(right), Math.abs(down)) < EDGE) return undefined;
  return stepFrom(cell, Math.abs(right) > Math.abs(down) ? [0, Math.sign(right)] : [Math.sign(down), 0], outline);
}

function drawPair(sheet: Sheet, gesture: Gesture, value: number | null): Sheet {
  const [first, second = beyondEdge(sheet, gesture)] = gesture.cells;
  const waiting = sheet.picked && !isPair(sheet.picked) ? sheet.picked.cells : [];
  const [from, to] = second === undefined ? [...waiting, first] : [first, second];
  if (from === undefined || to === undefined) return adding(sheet, { cells: [first] });
  const [down, right] = stepBetween(from, to, sheet.outline);
  const areNeighbours = Math.abs(down) + Math.abs(right) === 1;
  return areNeighbours ? toggling(sheet, { cells: [from, to], value }) : adding(sheet, { cells: [first] });
}

export const dot: Tool = {
  advice: () => "editor.howDot",
  isWhole: isPair,
  draw: (sheet, gesture) => drawPair(sheet, gesture, null),
};

/** On a keyboard, 5 is V and 1 is X. */
export const letter: Tool = {
  ...dot,
  draw: (sheet, gesture) => drawPair(sheet, gesture, X),
  typing: {
    keys: () => [
      [X, "X"],
      [V, "V"],
    ],
    figuresOf: ({ value }) => (value ? [value] : []),
    withFigures: (rule, figures) => (figures.length > 1 ? undefined : { ...rule, value: figures[0] === V ? V : X }),
  },
};

const SQUARE: Place[] = [
  [-1, -1],
  [-1, 0],
  [0, -1],
  [0, 0],
];

/** A keyboard means the cell's lower right corner. */
export const quadruple: Tool = {
  advice: () => "editor.howCorner",
  isWhole: () => true,
  draw(sheet, { cells: [cell], point }) {
    const [top, left] = placeOf(cell, sheet.outline);
    const [row, column] = point ? [Math.round(point[1]), Math.round(point[0])] : [top + 1, left + 1];
    const cells = SQUARE.map(([down, right]) => cellAt([row + down, column + right], sheet.outline));
    return cells.every((each) => each !== undefined) ? toggling(sheet, { cells }) : sheet;
  },
  typing: {
    keys: (symbols) => symbols.map((symbol, index) => [index + 1, symbol]),
    figuresOf: ({ digits }) => digits,
    withFigures: (rule, digits, { size }) =>
      digits.length <= SQUARE.length && digits.every((digit) => digit >= 1 && digit <= size)
        ? { ...rule, digits }
        : undefined,
  },
};
