/** Draws the grid. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { Key, Language } from "../messages/index.js";
import { boardOf, coordinatesOf, type Place, upTo } from "../model/board.js";
import { BLANK, type Grid, isBlank, layer, type Marks, peersOf, type Shape } from "../model/grid.js";
import type { Progress } from "../model/work.js";
import { colourName, colourStyle, cornerStyle } from "./jottings.js";

/** Why a cell is picked out. Each has a colour, a shape and a word. */
type Tint = "clash" | "wrong" | "area" | "pattern" | "other" | "target" | "doubt" | "spare";

/** Everything that the grid shows. A panel may replace any part. */
export interface Picture {
  shape: Shape;
  clues: Grid;
  entries: Grid;
  answers: Grid;
  marks: Marks;
  /** The player's corner marks and colours, and which of `marks` are full lists. Those keep each digit in its place. */
  jottings?: Pick<Progress, "corners" | "colours" | "listed"> | undefined;
  tints: Map<number, Tint>;
  /** What the grid shows a setter stays, under a panel's tints. */
  showsLeeway?: boolean;
  /** Drawn over the cells, each of which is one unit wide. */
  drawing?: TemplateResult;
  /** Lies over all the cells, and is enlarged with them. */
  overlay?: TemplateResult | undefined;
  /** Gives each of a variant's pencil marks a fixed place, to be drawn on. Otherwise they flow. */
  markStyle?: ((digit: number) => string) | undefined;
  /** The rows and columns show their numbers, for a text that names cells by them. */
  isNumbered?: boolean;
}

/** The selected cells and the one under the cursor. If that is alone, the cells that it sees, and its digit. */
interface Selection {
  cells: Set<number>;
  cursor: number;
  peers: Set<number>;
  digit: number | undefined;
}

/** Later layers cover earlier ones. */
export const tints = (...layers: [Tint, readonly number[]][]): Map<number, Tint> =>
  new Map(layers.flatMap(([tint, cells]) => cells.map((cell) => [cell, tint] as const)));

/** A square part of a large board. */
export interface Pane {
  readonly corner: Place;
  readonly side: number;
}

/** The last of `selected` has the cursor. `pane` is the part that fills the element's square, unless the whole board does. */
export function board(picture: Picture, selected: number[], language: Language, pane?: Pane): TemplateResult {
  const { shape, drawing } = picture;
  const { width, height, has } = boardOf(shape);
  const shown = layer(picture.clues, picture.answers, picture.entries);
  const cursor = selected.at(-1) ?? 0;
  const isAlone = selected.length === 1;
  const peers = isAlone && !isBlank(shown) ? peersOf(cursor, shape) : new Set<number>();
  const selection = { cells: new Set(selected), cursor, peers, digit: (isAlone && shown[cursor]) || undefined };
  const place = (index: number) => (has(index) ? cell(picture, index, selection, language) : html`<i></i>`);
  const row = (n: number) => html`<div role="row">${upTo(width).map((column) => place(n * width + column))}</div>`;
  // Overlapping grids each count from 1, so only one at a time can show that.
  const isNumbered = picture.isNumbered && (pane || !shape.grids);
  const { corner, side } = pane ?? { corner: [0, 0], side: width };
  const numbers = (of: string, axis: number) => {
    const first = shape.grids ? 1 : (corner[axis] ?? 0) + 1;
    return html`<div class="numbers ${of}" aria-hidden="true">${upTo(side).map((n) => html`<span>${first + n}</span>`)}</div>`;
  };
  const { frame, margin = 0, isArtwork, hasOwnColours } = shape.details ?? {};
  const viewBox = `0 0 ${width} ${height}`;
  const sizes = `--_size: ${shape.size}; --_columns: ${width}; --_rows: ${height}; --_margin: ${margin}; --_top: ${corner[0]}; --_left: ${corner[1]}; --_side: ${side}`;
  // Rust has made this markup, and escaped the setter's words in it.
  const lining = frame
    ? html`<svg class="frame" viewBox=${viewBox} aria-hidden="true">${guard([frame], () => unsafeSVG(frame))}</svg>`
    : nothing;
  const hasRoomyCells = shape.size === 9 && shape.details?.rules.length === 0 && !isArtwork;
  const kind = shape.variant
    ? `variant ${frame ? "framed" : ""} ${hasRoomyCells ? "" : "flowing"} ${hasOwnColours ? "artwork" : ""}`
    : "";
  return html`<div class="sheet ${kind} ${isNumbered ? "numbered" : ""} ${picture.markStyle ? "plotted" : ""} ${pane ? "zoomed" : ""}" .style=${sizes}>
    ${lining}
    <div role="grid" part="grid" aria-multiselectable="true" aria-label=${language.say("grid.label")}>${upTo(height).map(row)}</div>
    ${isNumbered ? ["rows", "columns"].map(numbers) : nothing}
    ${drawing ? html`<svg class="drawing" viewBox=${viewBox} aria-hidden="true">${drawing}</svg>` : nothing}
    ${picture.overlay}
  </div>`;
}

function cell(picture: Picture, index: number, selection: Selection, { say, word }: Language): TemplateResult {
  const { cells, cursor, peers } = selection;
  const { size, symbols, details } = picture.shape;
  const symbolOf = (digit = BLANK) => symbols[digit - 1] ?? "";
  const layers = [
    ["clue", picture.clues],
    ["answer", picture.answers],
    ["entry", picture.entries],
  ] as const;
  const [kind, grid] = layers.find(([, digits]) => digits[index] !== BLANK) ?? (["empty", []] as const);
  const digit = symbolOf(grid[index]);
  const marks = digit ? [] : (picture.marks[index] ?? []);
  const corners = digit ? [] : (picture.jottings?.corners[index] ?? []);
  const colours = picture.jottings?.colours[index] ?? [];
  const isCentred = corners.length > 0 || (marks.length > 0 && picture.jottings?.listed.includes(index) === false);
  const isAmongSeveral = cells.size > 1 && cells.has(index);
  const tint = picture.tints.get(index);
  const { grid: home, row, column } = coordinatesOf(index, picture.shape);
  const label = [
    ...(details?.gridNames.slice(home, home + 1).map(word) ?? []),
    say("cell.place", { row, column }),
    marks.length > 0 ? say("cell.marks", { marks: marks.map(symbolOf) }) : say(`cell.${kind}` satisfies Key, { digit }),
    ...(corners.length > 0 ? [say("cell.corners", { marks: corners.map(symbolOf) })] : []),
    ...(colours.length > 0 ? [say("cell.colours", { colours: colours.map(colourName) })] : []),
    ...(isAmongSeveral && index === cursor ? [say("cell.selected", { count: cells.size })] : []),
    ...(tint ? [say(`tint.${tint}` satisfies Key)] : []),
    ...(details?.cellRules[index]?.map(word) ?? []),
  ].join(say("list.comma"));
  const states = `${kind} ${tint ?? ""}`;
  const twin = (each: number | undefined) => (each && each === selection.digit ? "twin" : "");
  // A large grid's marks are as large as their number allows.
  const markSize = size > 9 && marks.length > 0 ? `--_mark: ${Math.min(0.3, 0.6 / Math.sqrt(marks.length))}` : "";
  const markKind = (mark: number) => `m${mark} ${twin(mark)} ${symbolOf(mark).length > 1 ? "long" : ""}`;
  const centreMark = (mark: number) =>
    html`<i class="mark ${markKind(mark)}" .style=${picture.markStyle?.(mark) ?? ""} data-mark=${symbolOf(mark)}></i>`;
  const cornerMark = (mark: number, at: number) =>
    html`<i class="mark corner ${twin(mark)}" .style=${cornerStyle(at, index, picture.shape)} data-mark=${symbolOf(mark)}></i>`;
  const looks = `${peers.has(index) ? "peer" : ""} ${isAmongSeveral ? "several" : ""} ${isCentred ? "centred" : ""}`;
  return html`<div role="gridcell" .style="${markSize}; ${colourStyle(colours)}" class="${states} ${looks} ${twin(grid[index])}" part="cell ${states}" data-cell=${index} aria-label=${label}
    tabindex=${index === cursor ? 0 : -1} aria-selected=${cells.has(index)}
    aria-invalid=${tint === "clash" || tint === "wrong" ? "true" : nothing}
    >${digit || [...marks.map(centreMark), ...corners.map(cornerMark)]}</div>`;
}
