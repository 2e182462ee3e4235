/** The cells that a pointer passes through, from where it comes down until it lifts. */

import { boardOf, cellAt, type Outline } from "../model/board.js";

/** In cells, from the board's top left corner. */
export type Point = readonly [x: number, y: number];

/** A drag through the very corner of a cell is on its way to the next. */
const CORNER = 0.18;
/** A quick drag reports few points, so the way between two is walked in steps of this many cells. */
const STEP = 0.2;

export class Stroke {
  /** In order. A cell comes again if the pointer returns to it. */
  readonly cells: number[] = [];
  readonly start: Point;
  readonly #outline: Outline;
  /** As it lay at the start, since a large board may slide under the pointer. */
  readonly #box: DOMRect;
  #last: Point;

  constructor(event: PointerEvent, outline: Outline) {
    const board = (event.currentTarget as Element).closest(".board") as Element;
    this.#box = (board.querySelector("[role=grid]") as Element).getBoundingClientRect();
    this.#outline = outline;
    this.start = this.#pointOf(event);
    this.#last = this.start;
    this.#reach(this.start, 0);
  }

  /** Returns the cells that it has newly reached. */
  move(event: PointerEvent): number[] {
    const [[fromX, fromY], [toX, toY]] = [this.#last, this.#pointOf(event)];
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / STEP);
    const known = this.cells.length;
    for (let step = 1; step <= steps; step++) {
      const point: Point = [fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps];
      this.#reach(point, CORNER);
    }
    this.#last = [toX, toY];
    return this.cells.slice(known);
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { width, height } = boardOf(this.#outline);
    const box = this.#box;
    return [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
  }

  /** Adds the cell under a point, unless the point lies within `edge` of its sides. */
  #reach([x, y]: Point, edge: number): void {
    const isClear = (at: number) => at % 1 >= edge && at % 1 <= 1 - edge;
    if (!isClear(x) || !isClear(y)) return;
    const cell = cellAt([Math.floor(y), Math.floor(x)], this.#outline);
    if (cell !== undefined && cell !== this.cells.at(-1)) this.cells.push(cell);
  }
}

/** For `touchmove`. Chrome would take a quick drag for a fling, and then spend the next tap on stopping that. */
export const noFling = (isDragging: () => boolean) => ({
  handleEvent: (event: TouchEvent) => isDragging() && event.cancelable && event.preventDefault(),
  passive: false,
});
