/** Draws the grid. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { Language } from "../messages/index.js";
import { boardOf, type Place, upTo } from "../model/board.js";
import { isBlank, layer, peersOf, type Shape } from "../model/grid.js";
import { cell, type Selection } from "./cell.js";
import { classes } from "./classes.js";
import type { Picture } from "./picture.js";

/** A square part of a large board. */
export interface Pane {
  readonly corner: Place;
  readonly side: number;
}

/** The last of `selected` has the cursor. `pane` is the part that fills the element's square, unless the whole board does. */
export function board(picture: Picture, selected: number[], language: Language, pane?: Pane): TemplateResult {
  const { shape, drawing } = picture;
  const { width, height, has } = boardOf(shape);
  const selection = selectionIn(picture, selected);
  const cellOrHole = (index: number) => (has(index) ? cell(picture, index, selection, language) : html`<i></i>`);
  const row = (n: number) => html`<div role="row">${upTo(width).map((column) => cellOrHole(n * width + column))}</div>`;

  const inView = pane ?? { corner: [0, 0], side: width };
  // Overlapping grids each count from 1, so only one at a time can show that.
  const isNumbered = picture.isNumbered && (pane !== undefined || !shape.grids);
  const looks = classes({
    ...(shape.variant && variantLooks(shape)),
    numbered: isNumbered,
    plotted: picture.markStyle !== undefined,
    zoomed: pane !== undefined,
  });
  const frame = shape.details?.frame;
  const viewBox = `0 0 ${width} ${height}`;
  // Rust has made this markup, and escaped the setter's words in it.
  const lining = frame
    ? html`<svg class="frame" viewBox=${viewBox} aria-hidden="true">${guard([frame], () => unsafeSVG(frame))}</svg>`
    : nothing;

  return html`<div class="sheet ${looks}" .style=${measures(shape, inView)}>
    ${lining}
    <div role="grid" part="grid" aria-multiselectable="true" aria-label=${language.say("grid.label")}>${upTo(height).map(row)}</div>
    ${isNumbered ? numbers(shape, inView) : nothing}
    ${drawing ? html`<svg class="drawing" viewBox=${viewBox} aria-hidden="true">${drawing}</svg>` : nothing}
    ${picture.overlay}
  </div>`;
}

function selectionIn({ shape, clues, answers, entries }: Picture, selected: number[]): Selection {
  const shown = layer(clues, answers, entries);
  const cells = new Set(selected);
  const cursor = selected.at(-1) ?? 0;
  if (selected.length > 1 || isBlank(shown)) return { cells, cursor, peers: new Set(), digit: undefined };
  return { cells, cursor, peers: peersOf(cursor, shape), digit: shown[cursor] || undefined };
}

function variantLooks({ size, details }: Shape): Record<string, boolean | undefined> {
  const hasRoomyCells = size === 9 && details?.rules.length === 0 && !details.isArtwork;
  return { variant: true, framed: Boolean(details?.frame), flowing: !hasRoomyCells, artwork: details?.hasOwnColours };
}

/** In cells, for the styles to lay the board out by. */
function measures(shape: Shape, { corner: [top, left], side }: Pane): string {
  const { width, height } = boardOf(shape);
  const margin = shape.details?.margin ?? 0;
  return `--_columns: ${width}; --_rows: ${height}; --_margin: ${margin}; --_top: ${top}; --_left: ${left}; --_side: ${side}`;
}

function numbers({ grids }: Shape, { corner, side }: Pane): TemplateResult[] {
  const [top, left] = grids ? [0, 0] : corner;
  const along = (lines: string, skipped: number) =>
    html`<div class="numbers ${lines}" aria-hidden="true">${upTo(side).map((n) => html`<span>${skipped + n + 1}</span>`)}</div>`;
  return [along("rows", top), along("columns", left)];
}
