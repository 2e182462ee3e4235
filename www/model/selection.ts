/** The cells that a key acts on: that of the cursor, and any others that are selected with it. */

import { cellsOf } from "./grid.js";
import type { Model, Selecting } from "./model.js";

export const selectionOf = ({ cursor, selected }: Model): number[] => [...selected, cursor];

/** Clues are typed one after another, so their tab has only a cursor. */
export function select(model: Model, cell: number, how: Selecting = "only"): Model {
  const others = selectionOf(model).filter((other) => other !== cell);
  if (how === "only" || model.tab === "clues") return { ...model, cursor: cell, selected: [] };
  if (how === "all")
    return { ...model, cursor: cell, selected: cellsOf(model.shape).filter((other) => other !== cell) };
  const leaves = how === "toggle" && selectionOf(model).includes(cell);
  if (leaves) return { ...model, cursor: others.at(-1) ?? cell, selected: others.slice(0, -1) };
  return { ...model, cursor: cell, selected: others };
}
