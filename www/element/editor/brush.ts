import { html, type TemplateResult } from "lit";
import { boardOf } from "../../model/board.js";
import type { Command } from "../../model/model.js";
import { type Picture, tints } from "../board.js";
import type { Host } from "../panel.js";
import type { Draft } from "./draft.js";
import styles from "./editor.css?inline";

/** Picks cells by a tap, a drag or the space bar. What becomes of them is for each editor to say. */
export abstract class Brush {
  readonly styles = styles;
  readonly focusesGrid = true;
  protected readonly host: Host;
  protected readonly draft: Draft;
  protected cells: readonly number[] = [];
  /** The cells are a cage or region that stands in the grid, so the next touch starts another. */
  protected isSettled = false;
  /** The cell that a drag was last over. */
  #dragged: number | undefined;

  constructor(host: Host, draft: Draft) {
    this.host = host;
    this.draft = draft;
  }

  /** The cage or region that has this cell, if any. */
  protected abstract groupAt(cell: number): readonly number[] | undefined;

  /** The picked cells have changed. */
  protected abstract picked(): void;

  protected abstract remove(): void;

  readonly staysOpen = (): boolean => this.draft.isEditing;

  picture(): Partial<Picture> {
    return { tints: tints([this.isSettled ? "other" : "target", this.cells]) };
  }

  cover(): TemplateResult {
    const release = () => {
      this.#dragged = undefined;
    };
    return html`<div class="brush" @pointerdown=${this.#onDown} @pointermove=${this.#onMove}
      @pointerup=${release} @pointercancel=${release}></div>`;
  }

  press(command: Command): boolean {
    if (command.type === "skip") this.#touch(this.host.store.model.cursor);
    if (command.type === "erase") this.discard();
    if (command.type === "undo" || command.type === "redo") {
      this.draft.travel(command);
      this.cells = [];
    }
    this.host.update();
    return command.type !== "select";
  }

  protected readonly discard = (): void => {
    if (this.isSettled) this.remove();
    this.cells = [];
    this.isSettled = false;
    this.host.update();
  };

  #touch(cell: number): void {
    const isFresh = this.isSettled || this.cells.length === 0;
    const group = this.groupAt(cell);
    if (group && !isFresh) return;
    this.isSettled = group !== undefined;
    if (isFresh) this.cells = group ?? [cell];
    else if (this.cells.includes(cell)) this.cells = this.cells.filter((other) => other !== cell);
    else if (this.cells.length < this.host.store.model.shape.size) this.cells = [...this.cells, cell];
    this.picked();
    this.host.update();
  }

  /** A drag through the very corner of a cell is on its way to the next. */
  #cellUnder({ clientX, clientY, currentTarget }: PointerEvent, edge: number): number | undefined {
    const { width, height, has } = boardOf(this.host.store.model.shape);
    const box = (currentTarget as Element).parentElement?.querySelector("[role=grid]")?.getBoundingClientRect();
    if (!box) return undefined;
    const [x, y] = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    const isInside = (at: number) => at >= 0 && at % 1 >= edge && at % 1 <= 1 - edge;
    const cell = Math.floor(y) * width + Math.floor(x);
    return isInside(x) && isInside(y) && x < width && has(cell) ? cell : undefined;
  }

  readonly #onDown = (event: PointerEvent): void => {
    // The focus stays where the keys are heard.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#dragged = this.#cellUnder(event, 0);
    if (this.#dragged === undefined) return;
    this.host.store.dispatch({ type: "select", cell: this.#dragged });
    this.#touch(this.#dragged);
  };

  readonly #onMove = (event: PointerEvent): void => {
    const CORNER = 0.15;
    const cell = this.#dragged === undefined ? undefined : this.#cellUnder(event, CORNER);
    if (cell === undefined || cell === this.#dragged) return;
    this.#dragged = cell;
    if (!this.isSettled && !this.cells.includes(cell)) this.#touch(cell);
  };
}
