/** Selects cells by a click, a tap or a drag. */

import type { Command, Model, Selecting } from "../model/model.js";
import { noFling, Stroke } from "./stroke.js";

/** Returns the handlers for the grid. `mayExtend` says whether more than one cell can be selected now. */
export function takePointer(shown: () => Model, mayExtend: () => boolean, choose: (command: Command) => void) {
  let stroke: Stroke | undefined;
  /** A finger selects only once it is clear that it does not scroll the page. */
  let waiting: Command | undefined;

  function begin(): void {
    if (waiting) choose(waiting);
    waiting = undefined;
  }

  function down(event: PointerEvent): void {
    const cell = (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (cell === undefined || event.button !== 0) return;
    const adds = shown().addsCells || event.ctrlKey || event.metaKey || event.shiftKey;
    const how: Selecting = adds && mayExtend() ? "toggle" : "only";
    waiting = { type: "select", cell: Number(cell), how };
    stroke = mayExtend() ? new Stroke(event, shown().shape) : undefined;
    if (event.pointerType !== "touch") begin();
  }

  function move(event: PointerEvent): void {
    if (event.buttons === 0) stroke = undefined;
    for (const cell of stroke?.move(event) ?? []) {
      begin();
      choose({ type: "select", cell, how: "add" });
    }
  }

  function cancel(): void {
    stroke = undefined;
    waiting = undefined;
  }

  function up(): void {
    begin();
    cancel();
  }

  return { down, move, up, cancel, touchMove: noFling(() => Number(stroke?.cells.length) > 1) };
}
