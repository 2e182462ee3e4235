/** Draws one cell, and says what it holds to a screen reader. */

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../messages/index.js";
import { coordinatesOf } from "../model/board.js";
import { BLANK, type Shape, symbolOf } from "../model/grid.js";
import { classes } from "./classes.js";
import { colourName, colourStyle, cornerStyle } from "./jottings.js";
import type { Picture } from "./picture.js";

/** This many marks still fit in a cage when they are set larger. */
const MOST_IN_TWO_ROWS = 8;

/** The selected cells and the one under the cursor. If that is alone, the cells that it sees, and its digit. */
export interface Selection {
  cells: Set<number>;
  cursor: number;
  peers: Set<number>;
  digit: number | undefined;
}

interface Contents {
  kind: "clue" | "answer" | "entry" | "empty";
  digit: number;
  marks: readonly number[];
  corners: readonly number[];
  colours: readonly number[];
}

export function cell(picture: Picture, index: number, selection: Selection, language: Language): TemplateResult {
  const { shape, jottings } = picture;
  const { cells, cursor, peers } = selection;
  const contents = contentsOf(picture, index);
  const { kind, digit, marks, corners, colours } = contents;
  const tint = picture.tints.get(index);
  const hasNotes = marks.length > 0 && jottings?.listed.includes(index) === false;
  const isFaulty = tint === "clash" || tint === "wrong";

  const centreMark = (mark: number) => {
    const symbol = symbolOf(mark, shape);
    const looks = classes({ twin: mark === selection.digit, long: symbol.length > 1 });
    return html`<i class="mark m${mark} ${looks}" .style=${picture.markStyle?.(mark) ?? ""} data-mark=${symbol}></i>`;
  };
  const cornerMark = (mark: number, at: number) =>
    html`<i class="mark corner ${classes({ twin: mark === selection.digit })}"
      .style=${cornerStyle(at, index, shape)} data-mark=${symbolOf(mark, shape)}></i>`;

  const states = `${kind} ${tint ?? ""}`;
  const looks = classes({
    peer: peers.has(index),
    several: cells.size > 1 && cells.has(index),
    centred: corners.length > 0 || hasNotes,
    twin: digit === selection.digit,
    sparse: shape.size <= 9 && corners.length === 0 && marks.length <= MOST_IN_TWO_ROWS,
  });
  return html`<div role="gridcell" class="${states} ${looks}" part="cell ${states}" data-cell=${index}
    .style="${markSize(marks.length, shape)}; ${colourStyle(colours)}" tabindex=${index === cursor ? 0 : -1}
    aria-label=${labelOf(picture, index, contents, selection, language)}
    aria-selected=${cells.has(index)} aria-invalid=${isFaulty ? "true" : nothing}
    >${symbolOf(digit, shape) || [...marks.map(centreMark), ...corners.map(cornerMark)]}</div>`;
}

/** A digit hides the marks, and not the colours. */
function contentsOf({ clues, answers, entries, marks, jottings }: Picture, index: number): Contents {
  const colours = jottings?.colours[index] ?? [];
  const layers = [
    ["clue", clues],
    ["answer", answers],
    ["entry", entries],
  ] as const;
  for (const [kind, grid] of layers) {
    const digit = grid[index] ?? BLANK;
    if (digit !== BLANK) return { kind, digit, marks: [], corners: [], colours };
  }
  return { kind: "empty", digit: BLANK, marks: marks[index] ?? [], corners: jottings?.corners[index] ?? [], colours };
}

/** A large grid's marks are as large as their number allows. */
const markSize = (count: number, { size }: Shape): string =>
  size > 9 && count > 0 ? `--_mark: ${Math.min(0.3, 0.6 / Math.sqrt(count))}` : "";

function labelOf(
  { shape, tints }: Picture,
  index: number,
  { kind, digit, marks, corners, colours }: Contents,
  { cells, cursor }: Selection,
  { say, word }: Language,
): string {
  const spelt = (digits: readonly number[]) => digits.map((each) => symbolOf(each, shape));
  const { grid, row, column } = coordinatesOf(index, shape);
  const gridName = shape.details?.gridNames[grid];
  const tint = tints.get(index);

  const parts = gridName ? [word(gridName)] : [];
  parts.push(say("cell.place", { row, column }));
  if (marks.length > 0) parts.push(say("cell.marks", { marks: spelt(marks) }));
  else parts.push(say(`cell.${kind}`, { digit: symbolOf(digit, shape) }));
  if (corners.length > 0) parts.push(say("cell.corners", { marks: spelt(corners) }));
  if (colours.length > 0) parts.push(say("cell.colours", { colours: colours.map(colourName) }));
  if (cells.size > 1 && index === cursor) parts.push(say("cell.selected", { count: cells.size }));
  if (tint) parts.push(say(`tint.${tint}`));
  const rules = shape.details?.cellRules[index] ?? [];
  return [...parts, ...rules.map(word)].join(say("list.comma"));
}
