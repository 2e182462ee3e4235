/** Draws the grid. */

import { html, nothing, type TemplateResult } from "lit";
import type { Key, Language } from "../messages/index.js";
import { BLANK, DIGITS } from "./work.js";

/** Why a cell is picked out. Each has a colour, a shape and a word. */
export type Tint = "clash" | "wrong" | "area" | "pattern" | "other" | "target";

/** Everything that the grid shows. A panel may replace any part. */
export interface Picture {
  clues: string;
  entries: string;
  answers: string;
  marks: number[][];
  tints: Map<number, Tint>;
  /** Drawn over the cells, in a square nine units wide. */
  drawing?: TemplateResult;
}

const LINES = DIGITS.map((digit) => digit - 1);

export function board(picture: Picture, cursor: number, language: Language): TemplateResult {
  const row = (n: number) =>
    html`<div role="row">${LINES.map((column) => cell(picture, n * 9 + column, cursor, language))}</div>`;
  return html`<div role="grid" part="grid" aria-label=${language.say("grid.label")}>${LINES.map(row)}</div>
    ${picture.drawing ? html`<svg class="drawing" viewBox="0 0 9 9" aria-hidden="true">${picture.drawing}</svg>` : nothing}`;
}

function cell(picture: Picture, index: number, cursor: number, { say }: Language): TemplateResult {
  const layers = [
    ["clue", picture.clues],
    ["answer", picture.answers],
    ["entry", picture.entries],
  ] as const;
  const [kind, grid] = layers.find(([, digits]) => digits[index] !== BLANK) ?? (["empty", ""] as const);
  const digit = grid[index] ?? "";
  const marks = digit ? [] : (picture.marks[index] ?? []);
  const tint = picture.tints.get(index);
  const label = [
    say("cell.place", { row: Math.floor(index / 9) + 1, column: (index % 9) + 1 }),
    marks.length > 0 ? say("cell.marks", { marks }) : say(`cell.${kind}` satisfies Key, { digit }),
    ...(tint ? [say(`tint.${tint}` satisfies Key)] : []),
  ].join(say("list.comma"));
  const states = `${kind} ${tint ?? ""}`;
  return html`<div role="gridcell" class=${states} part="cell ${states}" data-cell=${index} aria-label=${label}
    tabindex=${index === cursor ? 0 : -1} aria-selected=${index === cursor}
    aria-invalid=${tint === "clash" || tint === "wrong" ? "true" : nothing}
    >${digit || marks.map((mark) => html`<i class="mark m${mark}" data-mark=${mark}></i>`)}</div>`;
}
