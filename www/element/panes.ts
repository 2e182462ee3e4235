/** The parts of a large board that can each fill the element: its grids, or for one large grid some squares. */

import type { Phrase } from "../api/types.js";
import { phrase } from "../messages/index.js";
import { boardOf, type Place, squareAt, upTo } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import type { Pane } from "./board.js";

export interface NamedPane extends Pane {
  readonly name: Phrase | undefined;
  readonly cells: readonly number[];
}

/** With more cells across, a phone has too little room for their marks. */
const WIDEST = 10;

export function panesOf(shape: Shape): NamedPane[] {
  const { size, grids, details } = shape;
  const side = grids ? size : Math.min(Math.ceil(size / 2), WIDEST);
  const starts = upTo(Math.ceil(size / side)).map((n) => Math.min(n * side, size - side));
  const corners = grids ?? starts.flatMap((top) => starts.map((left): Place => [top, left]));
  const byLines = ([top, left]: Place) =>
    phrase("pane.part", { top: top + 1, bottom: top + side, left: left + 1, right: left + side });
  return corners.map((corner, index) => ({
    corner,
    side,
    name: grids ? details?.gridNames[index] : byLines(corner),
    cells: squareAt(corner, side, boardOf(shape).width).flat(),
  }));
}
