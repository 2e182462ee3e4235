/** A picture with four rings on it, which a finger, a mouse or the arrow keys move. */

import { html, type TemplateResult } from "lit";
import type { Point } from "../../engine/photo.service.js";
import type { Host } from "../panel.js";
import { canvasOf } from "./canvas.js";

/** A share of the picture for each press of an arrow, and with Shift. */
const STEP = 0.01;
const LONG_STEP = 0.05;

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A ring that is taken within this keeps its distance, so the finger need not hide it. Any other comes to the finger. */
const REACH_PX = 44;

const inside = ([x, y]: Point): Point => [Math.min(Math.max(x, 0), 1), Math.min(Math.max(y, 0), 1)];

const percent = (share: number): number => Math.round(share * 100);

export class Frame {
  readonly corners: Point[];
  readonly #host: Host;
  readonly #canvas: HTMLCanvasElement;
  #drag: { pointer: number; corner: number; offset: Point } | undefined;

  constructor(host: Host, picture: ImageData, corners: readonly Point[]) {
    this.corners = corners.map(inside);
    this.#host = host;
    this.#canvas = canvasOf(picture);
  }

  // Styles are set as properties, since a strict policy refuses the attribute.
  render(): TemplateResult {
    const { say } = this.#host.language;
    const { width, height } = this.#canvas;
    const longest = Math.max(width, height);
    const ring = ([x, y]: Point, corner: number) =>
      html`<button class="ring" .style=${`left: ${x * 100}%; top: ${y * 100}%`}
        aria-label=${say("corners.corner", { n: corner + 1, x: percent(x), y: percent(y) })}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, corner)}></button>`;
    return html`<div class="framing" role="group" aria-label=${say("corners.picture")}
      @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @lostpointercapture=${this.#onEnd}>
      <div .style=${`width: ${(width / longest) * 100}%; height: ${(height / longest) * 100}%`}>
        ${this.#canvas}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polygon points=${this.corners.join(" ")} /></svg>
        ${this.corners.map(ring)}
      </div>
    </div>`;
  }

  #move(corner: number, to: Point): void {
    this.corners[corner] = inside(to);
    this.#host.update();
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  readonly #onDown = (event: PointerEvent): void => {
    if (event.button !== 0 || this.#drag) return;
    const { width, height } = this.#canvas.getBoundingClientRect();
    const [x, y] = this.#pointOf(event);
    const offsets = this.corners.map(([cornerX, cornerY]): Point => [cornerX - x, cornerY - y]);
    const distances = offsets.map(([across, down]) => Math.hypot(across * width, down * height));
    const nearest = Math.min(...distances);
    const corner = distances.indexOf(nearest);
    this.#drag = {
      pointer: event.pointerId,
      corner,
      offset: nearest <= REACH_PX ? (offsets[corner] as Point) : [0, 0],
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#onMove(event);
  };

  readonly #onMove = (event: PointerEvent): void => {
    if (this.#drag?.pointer !== event.pointerId) return;
    const { corner, offset } = this.#drag;
    const [x, y] = this.#pointOf(event);
    this.#move(corner, [x + offset[0], y + offset[1]]);
  };

  readonly #onEnd = (event: PointerEvent): void => {
    if (this.#drag?.pointer === event.pointerId) this.#drag = undefined;
  };

  #onKey(event: KeyboardEvent, corner: number): void {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const step = event.shiftKey ? LONG_STEP : STEP;
    const [x, y] = this.corners[corner] as Point;
    this.#move(corner, [x + direction[0] * step, y + direction[1] * step]);
  }
}
