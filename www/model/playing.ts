/** What a player's key does to the selected cells. Clues are safe here. */

import { changeProgress } from "./edits.js";
import { BLANK, MOST_COLOURS } from "./grid.js";
import { type Layer, withEmptied, withEntry, withToggled } from "./marks.js";
import type { Model, PlayTab } from "./model.js";
import { selectionOf } from "./selection.js";
import { type Progress, showsDigitAt } from "./work.js";

/** The selected cells that can take this. A colour goes anywhere, and a mark only where no digit stands. */
export function cellsTaking(tab: PlayTab, model: Model): number[] {
  const { work } = model;
  const takes = (cell: number) =>
    tab === "colours" || (work.puzzle.clues[cell] === BLANK && (tab === "entries" || !showsDigitAt(work, cell)));
  return selectionOf(model).filter(takes);
}

/** A mark or a colour goes into every cell, unless all have it already. Then it leaves them. */
export function write(model: Model, tab: PlayTab, digit: number): Model {
  const cells = cellsTaking(tab, model);
  if (tab === "entries") return writeEntries(model, cells, digit);
  if (tab === "colours" && digit > MOST_COLOURS) return model;
  const lacking = cells.filter((cell) => !model.work.progress[tab][cell]?.includes(digit));
  const changing = lacking.length > 0 ? lacking : cells;
  return change(model, changing, (progress, cell) => withToggled(progress, tab, cell, digit));
}

/** Each press takes one thing: that of the tab, or else the digits, the marks and then the colours. */
export function erase(model: Model, tab: PlayTab): Model {
  const { work } = model;
  const isIn = (layer: Layer) => cellsTaking(layer, model).some((cell) => work.progress[layer][cell]?.length);
  const emptying = (layer: Layer) => (progress: Progress, cell: number) => withEmptied(progress, layer, cell);
  if (tab !== "entries" && isIn(tab)) return change(model, cellsTaking(tab, model), emptying(tab));
  const filled = cellsTaking("entries", model).filter((cell) => showsDigitAt(work, cell));
  if (filled.length > 0) return writeEntries(model, filled, BLANK);
  if (!isIn("marks") && !isIn("corners") && isIn("colours")) return erase(model, "colours");
  const unmark = (progress: Progress, cell: number) =>
    withEmptied(withEmptied(progress, "marks", cell), "corners", cell);
  return change(model, cellsTaking("marks", model), unmark);
}

function writeEntries(model: Model, cells: number[], digit: number): Model {
  return change(model, cells, (progress, cell) => ({
    ...withEntry({ ...model.work, progress }, model.shape, cell, digit),
    revealed: progress.revealed.filter((other) => other !== cell),
  }));
}

/** All the cells are one step to undo. */
const change = (model: Model, cells: number[], each: (progress: Progress, cell: number) => Progress): Model =>
  changeProgress(model, cells.reduce(each, model.work.progress));
