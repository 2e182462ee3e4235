/** What the review draws on the grid and on the picture. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { boardOf, placeOf } from "../../model/board.js";
import { filledCells, layer, symbolOf } from "../../model/grid.js";
import type { Model } from "../../model/model.js";

function translationTo(cell: number, { shape }: Model): string {
  const [row, column] = placeOf(cell, shape);
  return `translate(${column} ${row})`;
}

/** The doubts and the cursor. */
export function marks(model: Model): TemplateResult {
  const mark = (cell: number) =>
    svg`<g class="doubted" transform=${translationTo(cell, model)}
      ><rect x=".06" y=".06" width=".88" height=".88" rx=".1" /><text x=".7" y=".38">?</text></g>`;
  return svg`${model.work.progress.doubts.map(mark)}
    <rect class="cursor" transform=${translationTo(model.cursor, model)} width="1" height="1" />`;
}

/** Lies on the picture. If that is large, each cell's corner says what was read there. */
export function overlay(model: Model, isLarge: boolean): TemplateResult {
  const { shape, work } = model;
  const { width, height } = boardOf(shape);
  const digits = layer(work.puzzle.clues, work.progress.entries);
  const label = (cell: number) =>
    svg`<text class="read" transform=${translationTo(cell, model)} x=".06" y=".92"
      >${symbolOf(digits[cell], shape)}</text>`;
  return html`<svg class="drawing" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" aria-hidden="true"
    >${marks(model)}${isLarge ? filledCells(digits).map(label) : nothing}</svg>`;
}
