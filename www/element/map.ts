/** A large board in small, with the pane that is on show and any clash. A tap goes to the nearest pane. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { boardOf, placeOf } from "../model/board.js";
import type { Pane } from "./board.js";
import type { Picture } from "./picture.js";

export function map(
  picture: Picture,
  panes: Pane[],
  shown: Pane | undefined,
  go: (to: number) => void,
): TemplateResult {
  const { size, grids = [[0, 0]] } = picture.shape;
  const { width, height } = boardOf(picture.shape);
  const square = ({ corner: [top, left], side }: Pane, kind = "") =>
    svg`<rect class=${kind} x=${left} y=${top} width=${side} height=${side} />`;
  const dot = (cell: number) => {
    const [row, column] = placeOf(cell, picture.shape);
    return svg`<circle cx=${column + 0.5} cy=${row + 0.5} r="1" />`;
  };
  const faults = [...picture.tints].filter(([, tint]) => tint === "clash" || tint === "wrong").map(([cell]) => cell);

  function goToNearest({ clientX, clientY, currentTarget }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    const gaps = panes.map(({ corner: [top, left], side }) => Math.hypot(left + side / 2 - x, top + side / 2 - y));
    go(gaps.indexOf(Math.min(...gaps)));
  }

  // The buttons beside it do the same for a keyboard or a screen reader.
  return html`<svg class="map" viewBox="0 0 ${width} ${height}" aria-hidden="true" @click=${goToNearest}
    >${grids.map((corner) => square({ corner, side: size }))}${shown ? square(shown, "shown") : nothing}${faults.map(dot)}</svg>`;
}
