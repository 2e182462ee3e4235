/** What cells, boards and techniques are called. Rust names them in the same way. */

import type { Phrase, PhraseValue } from "../api/types.js";
import { LAYOUTS } from "../generated/layouts.js";
import { type Key, phrase } from "../messages/index.js";
import { boardOf, coordinatesOf, homeOf, type Outline } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { isSame } from "../model/work.js";

/** Where grids overlap, a list names one each time that it changes. Shared cells go with the cells that are `near`. */
export function cellNames(cells: readonly number[], shape: Shape, near = cells): PhraseValue[] {
  const home = homeOf(near, boardOf(shape).grids);
  const places = cells.map((cell) => coordinatesOf(cell, shape, home));
  return places.map(({ grid, row, column }, at) => {
    const gridName = grid === places[at - 1]?.grid ? undefined : shape.details?.gridNames[grid];
    const cell = `r${row}c${column}`;
    return gridName ? phrase("cell.inGrid", { grid: gridName, cell }) : cell;
  });
}

export const cellName = (cell: number, shape: Shape, near = [cell]): PhraseValue =>
  cellNames([cell], shape, near)[0] ?? "";

export const boardName = ({ size, grids }: Outline): Phrase =>
  LAYOUTS.find((layout) => isSame<unknown>(layout.grids, grids))?.name ?? phrase("kind.size", { size });

export const techniqueName = (technique: string): Phrase => phrase(`technique.${technique}` as Key);
