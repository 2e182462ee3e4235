import { html, type TemplateResult } from "lit";
import { boardOf, cellAt } from "../../model/board.js";
import type { Host } from "../panel.js";
import { noFling, Stroke } from "../stroke.js";
import type { Gesture } from "./tools/tool.js";

/** A second tap on one spot within this time is the other half of a double tap. */
const DOUBLE_TAP_MS = 250;
/** In cells. */
const SAME_SPOT = 0.2;

/** Lies over the grid, and makes one gesture of each tap or drag. */
export class Brush {
  readonly #host: Host;
  readonly #draw: (gesture: Gesture) => void;
  #stroke: Stroke | undefined;
  #lastTap: { time: number; stroke: Stroke } | undefined;

  constructor(host: Host, draw: (gesture: Gesture) => void) {
    this.#host = host;
    this.#draw = draw;
  }

  /** Those of the drag that is under way. */
  get cells(): number[] {
    return this.#stroke?.cells ?? [];
  }

  cover(): TemplateResult {
    return html`<div class="brush" @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp}
      @pointercancel=${this.#onCancel} @touchmove=${this.#noFling}></div>`;
  }

  readonly #noFling = noFling(() => true);

  readonly #onDown = (event: PointerEvent): void => {
    // The focus stays where the keys are heard.
    event.preventDefault();
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroke = new Stroke(event, this.#host.store.model.shape);
    this.#host.update();
  };

  readonly #onMove = (event: PointerEvent): void => {
    if (this.#stroke?.move(event).length) this.#host.update();
  };

  readonly #onCancel = (): void => {
    this.#stroke = undefined;
    this.#host.update();
  };

  readonly #onUp = ({ timeStamp }: PointerEvent): void => {
    const stroke = this.#stroke;
    this.#onCancel();
    if (!stroke || this.#isSecondHalf(stroke, timeStamp)) return;
    const [first = this.#nearestCell(stroke), ...rest] = stroke.cells;
    if (first === undefined) return;
    this.#host.store.dispatch({ type: "select", cell: rest.at(-1) ?? first });
    this.#draw({ cells: [first, ...rest], point: stroke.start });
  };

  #isSecondHalf(stroke: Stroke, time: number): boolean {
    const last = this.#lastTap;
    this.#lastTap = stroke.cells.length > 1 ? undefined : { time, stroke };
    if (!last || !this.#lastTap || time - last.time > DOUBLE_TAP_MS) return false;
    return stroke.start.every((at, axis) => Math.abs(at - Number(last.stroke.start[axis])) < SAME_SPOT);
  }

  /** For a tap on the rim. */
  #nearestCell({ start: [x, y] }: Stroke): number | undefined {
    const { shape } = this.#host.store.model;
    const { width, height } = boardOf(shape);
    const within = (at: number, length: number) => Math.min(Math.max(Math.floor(at), 0), length - 1);
    return cellAt([within(y, height), within(x, width)], shape);
  }
}
