/** Draws on the grid, at the places of pencil marks. A cell is one unit wide. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Candidate, Group } from "../../api/logic-types.js";
import type { Link } from "../../generated/types.js";
import { placeOf } from "../../model/board.js";
import { isClassic, type Shape, symbolOf } from "../../model/grid.js";
import { cagesOf } from "../cages.js";

type Point = [x: number, y: number];

export const members = ({ digit, cells }: Group): Candidate[] => cells.map((cell) => ({ cell, digit }));

export const includes = (candidates: readonly Candidate[], { cell, digit }: Candidate): boolean =>
  candidates.some((each) => each.cell === cell && each.digit === digit);

/** As board.css lays them out. */
const CLASSIC_MARKS = { across: 3, left: 0.04, top: 0.04, width: 0.3, height: 0.3 };

/** A variant's marks keep clear of a cage's outline, and of the sum in its corner. */
function layoutOf(shape: Shape): typeof CLASSIC_MARKS {
  if (isClassic(shape) && !shape.details?.isArtwork) return CLASSIC_MARKS;
  const across = Math.ceil(Math.sqrt(shape.size));
  const hasCages = shape.details?.isArtwork || cagesOf(shape).length > 0;
  const [side, top] = hasCages ? [0.1, 0.26] : [0.05, 0.05];
  const down = Math.ceil(shape.size / across);
  return { across, left: side, top, width: (1 - 2 * side) / across, height: (1 - top - side * 0.7) / down };
}

export class Pen {
  readonly #shape: Shape;
  readonly #layout: typeof CLASSIC_MARKS;
  readonly #radius: number;

  constructor(shape: Shape) {
    this.#shape = shape;
    this.#layout = layoutOf(shape);
    this.#radius = Math.min(this.#layout.width, this.#layout.height) * 0.54;
  }

  /** The style that puts each digit's mark where the pen expects it, unless it is there anyway. */
  get markStyle(): ((digit: number) => string) | undefined {
    if (this.#layout === CLASSIC_MARKS) return undefined;
    return (digit) => {
      const [x, y] = this.#spot({ cell: 0, digit });
      return `left: ${x * 100}%; top: ${y * 100}%; font-size: calc(var(--_cell) * ${this.#radius * 1.9})`;
    };
  }

  #spot({ cell, digit }: Candidate): Point {
    const { across, left, top, width, height } = this.#layout;
    const [row, column] = placeOf(cell, this.#shape);
    return [
      column + left + (((digit - 1) % across) + 0.5) * width,
      row + top + (Math.floor((digit - 1) / across) + 0.5) * height,
    ];
  }

  #slash(candidate: Candidate): string {
    const [x, y] = this.#spot(candidate);
    const half = this.#radius * 0.7;
    return `M${x - half} ${y + half}l${2 * half} ${-2 * half}`;
  }

  readonly ring = (candidate: Candidate): TemplateResult => this.#circle(candidate, "kept");

  readonly strike = (candidate: Candidate): TemplateResult =>
    svg`${this.#circle(candidate, "struck")}<path class="struck" d=${this.#slash(candidate)} />`;

  /** A candidate that was removed earlier. */
  readonly ghost = (candidate: Candidate): TemplateResult => {
    const [x, y] = this.#spot(candidate);
    const symbol = symbolOf(candidate.digit, this.#shape);
    return svg`<g class="ghost"><text x=${x} y=${y} .style=${`font-size: ${this.#radius * 1.7}px`}>${symbol}</text><path d=${this.#slash(candidate)} /></g>`;
  };

  #circle(candidate: Candidate, kind: string): TemplateResult {
    const [x, y] = this.#spot(candidate);
    return svg`<circle class=${kind} cx=${x} cy=${y} r=${this.#radius} />`;
  }

  /** Joins the nearest members of two groups, with a bend so that links along one line stay apart. */
  link({ from, to, strong }: Link, isArrow: boolean): TemplateResult {
    const length = ([[ax, ay], [bx, by]]: [Point, Point]) => Math.hypot(bx - ax, by - ay);
    const pairs = members(from).flatMap((a) => members(to).map((b): [Point, Point] => [this.#spot(a), this.#spot(b)]));
    const pair = pairs.reduce((best, next) => (length(next) < length(best) ? next : best));
    const [[ax, ay], [bx, by]] = pair;
    const [dx, dy] = [((bx - ax) / length(pair)) * this.#radius, ((by - ay) / length(pair)) * this.#radius];
    const bend = Math.min(length(pair), 3) * 0.7;
    const [viaX, viaY] = [(ax + bx) / 2 + dy * bend, (ay + by) / 2 - dx * bend];
    const [endX, endY] = [bx - dx, by - dy];
    const degrees = (Math.atan2(by - viaY, bx - viaX) * 180) / Math.PI;
    const head = svg`<path class="head" d="M.03 0l-.18 -.08v.16z" transform="translate(${endX} ${endY}) rotate(${degrees})" />`;
    return svg`<path class=${strong ? "strong" : "weak"} d="M${ax + dx} ${ay + dy}Q${viaX} ${viaY} ${endX} ${endY}" />${isArrow ? head : nothing}`;
  }
}
