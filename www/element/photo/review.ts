/** The straightened picture beside what was read from it, and the means to mend that. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import type { Found } from "../../engine/photo.service.js";
import { CLASSIC } from "../../generated/classic.js";
import { type Key, phrase } from "../../messages/index.js";
import { BLANK, filledCells, type Grid, layer } from "../../model/grid.js";
import { gridOf } from "../../model/lines.js";
import type { Command } from "../../model/model.js";
import { button, icon, keepFocus } from "../../ui/buttons.js";
import { cellName } from "../../ui/names.js";
import { type Picture, tints } from "../board.js";
import { actions, type Host, type Panel } from "../panel.js";
import { clashingCells, statusOf } from "../status.js";
import type { Notice } from "../store.js";
import { canvasOf } from "./canvas.js";
import styles from "./photo.css?inline";

const { size, symbols } = CLASSIC;

const placeOf = (cell: number): string => `translate(${cell % size} ${Math.floor(cell / size)})`;

const overlay = (...shapes: unknown[]): TemplateResult =>
  html`<svg class="drawing" viewBox="0 0 ${size} ${size}" aria-hidden="true">${shapes}</svg>`;

export function review(host: Host, { scan, straightened }: Found, toCorners: () => void): Panel {
  const { store } = host;
  const { say } = host.language;
  const workId = store.model.work.id;
  const small = canvasOf(straightened);
  const large = canvasOf(straightened);
  /** The cells that the person has typed in, and so vouched for. */
  const settled = new Set<number>();
  let isEnlarged = false;
  /** What a digit in an empty cell becomes. */
  let writesClues = true;

  /** Misread handwriting often clashes, and that must not hide the verdict on the clues. */
  function status(): Notice {
    const plain = statusOf(host);
    if (plain.text.key !== "status.entryClash") return plain;
    const verdict = phrase(host.judge.checked?.verdict === "unique" ? "status.unique" : "status.multiple");
    return { ...plain, text: phrase("review.clash", { verdict }) };
  }

  function notes(): Phrase[] {
    const { cursor } = store.model;
    const doubts = openDoubts();
    const count = doubts.length;
    if (!doubts.includes(cursor)) return [count > 0 ? phrase("review.doubts", { count }) : phrase("review.compare")];
    const digit = digitIn(cursor);
    const data = { n: doubts.indexOf(cursor) + 1, count, cell: cellName(cursor, CLASSIC), digit };
    return [phrase(digit === BLANK ? "review.doubtEmpty" : "review.doubt", data)];
  }

  function staysOpen(): boolean {
    const { id, progress } = store.model.work;
    return id === workId && progress.revealed.length === 0;
  }

  function press(command: Command): boolean {
    const { cursor } = store.model;
    if (command.type === "digit") write(command.digit, holdsClue(cursor));
    else if (["blank", "back", "erase"].includes(command.type)) write(BLANK, holdsClue(cursor));
    else if (command.type === "tab") setKind(!holdsClue(cursor));
    else return false;
    return true;
  }

  function picture(): Partial<Picture> {
    const clashes = clashingCells(host);
    return { tints: tints(["doubt", openDoubts()], ["clash", clashes]), drawing: marks() };
  }

  /** The picture, with what was read in each cell's corner. Taps go through it to the cells below. */
  function cover(): unknown {
    if (!isEnlarged) return nothing;
    const label = (cell: number) =>
      svg`<text class="read" transform=${placeOf(cell)} x=".06" y=".33">${digitIn(cell)}</text>`;
    return html`<div class="straightened"
      >${large}${overlay(marks(), filledCells(digits()).map(label))}</div>`;
  }

  function render(): TemplateResult {
    const next = html`<button part="button" data-repeats @click=${nextDoubt}>${say("review.next")}</button>`;
    return html`<div class="review">
        <div class="print">
          <button class="straightened" aria-label=${say("review.enlarge")} title=${say("review.enlarge")}
            aria-pressed=${isEnlarged} @click=${enlarge}>${small}${overlay(marks())}</button>
        </div>
        ${keys()}
      </div>
      ${actions(
        button(say("review.corners"), toCorners),
        openDoubts().length > 0 ? next : nothing,
        button(say("review.done"), host.close, "primary"),
      )}`;
  }

  function keys(): TemplateResult {
    const isClue = holdsClue(store.model.cursor);
    const kind = (label: Key, asClue: boolean) =>
      html`<button part="mode" aria-pressed=${asClue === isClue} @click=${() => setKind(asClue)}>${say(label)}</button>`;
    const key = (digit: number, face: unknown, label: string) =>
      html`<button class="key" part="key" tabindex="-1" aria-label=${label} @click=${() => write(digit, isClue)}
        >${face}</button>`;
    return html`<div class="mending" @mousedown=${keepFocus}>
      <div class="modes" role="group" aria-label=${say("review.kind")}
        >${kind("review.clue", true)}${kind("review.entry", false)}</div>
      <div class="keypad ${isClue ? "" : "entries"}" part="keypad" role="group" aria-label=${say("keypad.label")}>
        ${symbols.map((symbol, index) => key(index + 1, symbol, symbol))}${key(BLANK, icon("back"), say("keypad.back"))}
      </div>
    </div>`;
  }

  /** The doubts and the cursor, which the grid and the picture both show. */
  function marks(): TemplateResult {
    const mark = (cell: number) =>
      svg`<g class="doubted" transform=${placeOf(cell)}
        ><rect x=".06" y=".06" width=".88" height=".88" rx=".1" /><text x=".7" y=".38">?</text></g>`;
    return svg`${openDoubts().map(mark)}
      <rect class="cursor" transform=${placeOf(store.model.cursor)} width="1" height="1" />`;
  }

  /** Those that still stand as they were read. */
  function openDoubts(): number[] {
    const read = layer(gridOf(scan.puzzle), gridOf(scan.entries));
    return scan.doubts.filter((cell) => !settled.has(cell) && digitIn(cell) === read[cell]);
  }

  function digits(): Grid {
    const { puzzle, progress } = store.model.work;
    return layer(puzzle.clues, progress.entries);
  }

  function digitIn(cell: number): number {
    return digits()[cell] ?? BLANK;
  }

  function holdsClue(cell: number): boolean {
    const isEmpty = digitIn(cell) === BLANK;
    return isEmpty ? writesClues : store.model.work.puzzle.clues[cell] !== BLANK;
  }

  function write(digit: number, isClue: boolean): void {
    const cell = store.model.cursor;
    if (digit === digitIn(cell)) settled.add(cell);
    // To erase a digit and type another must not change its kind.
    if (digit === BLANK) writesClues = isClue;
    store.dispatch({ type: "correct", cell, digit, isClue });
  }

  function setKind(isClue: boolean): void {
    const digit = digitIn(store.model.cursor);
    if (digit !== BLANK) write(digit, isClue);
    else writesClues = isClue;
    host.update();
  }

  function nextDoubt(): void {
    const cell = openDoubts().find((doubt) => doubt > store.model.cursor) ?? openDoubts()[0];
    if (cell !== undefined) store.dispatch({ type: "select", cell });
  }

  function enlarge(): void {
    isEnlarged = !isEnlarged;
    host.update();
  }

  return { styles, title: () => phrase("review.title"), status, notes, staysOpen, press, picture, cover, render };
}
