/** The straightened picture beside what was read from it, and the means to mend that. */

import { html, nothing, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import { CLASSIC } from "../../generated/classic.js";
import { type Key, phrase } from "../../messages/index.js";
import { BLANK, isClassic, layer, symbolOf } from "../../model/grid.js";
import type { Command } from "../../model/model.js";
import { blankPuzzle } from "../../model/work.js";
import { button, icon, iconButton, keepFocus } from "../../ui/buttons.js";
import { boardName, cellName } from "../../ui/names.js";
import { takingDigits } from "../digit-keys.js";
import { actions, type Host, type MakePanel, type Panel } from "../panel.js";
import { type Picture, tints } from "../picture.js";
import { clashingCells, statusOf } from "../status.js";
import type { Notice } from "../store.js";
import { canvasOf } from "./canvas.js";
import { editing } from "./editing.js";
import { marks, overlay } from "./marks.js";
import styles from "./photo.css?inline";

interface Subject {
  /** Opens this review once more. */
  readonly again: MakePanel;
  /** These two are gone once the page has been closed. */
  readonly pixels?: ImageData;
  readonly corners?: MakePanel;
}

export function review(host: Host, { again, pixels, corners }: Subject): Panel {
  const { store, judge } = host;
  const { say } = host.language;
  const workId = store.model.work.id;
  const [small, large] = pixels ? [canvasOf(pixels), canvasOf(pixels)] : [];
  let isEnlarged = false;
  /** What a digit in an empty cell becomes, once the person has said. */
  let writesClues: boolean | undefined;

  const doubts = () => store.model.work.progress.doubts;
  const hasUnread = () => Boolean(store.model.shape.details?.puzzle.about.unread.length);

  /** Misread handwriting often clashes, and that must not hide the verdict on the clues. */
  function status(): Notice {
    if (hasUnread()) return { text: phrase("review.unread"), tone: "bad" };
    const plain = statusOf(host);
    if (plain.text.key !== "status.entryClash") return plain;
    const verdict = phrase(judge.checked?.verdict === "unique" ? "status.unique" : "status.multiple");
    return { ...plain, text: phrase("review.clash", { verdict }) };
  }

  function notes(): Phrase[] {
    const { cursor, shape } = store.model;
    const count = doubts().length;
    if (doubts().includes(cursor)) return [doubtAt(cursor)];
    if (hasUnread()) return [phrase("review.addRules")];
    const kind = [boardName(shape), ...(shape.details?.rules.map(([, name]) => name) ?? [])];
    const readAs = isClassic(shape) ? [] : [phrase("review.readAs", { kind })];
    if (count > 0) return [...readAs, phrase("review.doubts", { count })];
    return readAs.length > 0 || !pixels ? readAs : [phrase("review.compare")];
  }

  function doubtAt(cell: number): Phrase {
    const { shape } = store.model;
    const digit = symbolOf(digitIn(cell), shape);
    const data = { n: doubts().indexOf(cell) + 1, count: doubts().length, cell: cellName(cell, shape), digit };
    if (shape.details?.rules.length) return phrase("review.doubtRule", data);
    return phrase(digit ? "review.doubt" : "review.doubtEmpty", data);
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
    else if (command.type === "nextRow") nextDoubt();
    else return false;
    return true;
  }

  function picture(): Partial<Picture> {
    const { model } = store;
    return {
      tints: tints(["doubt", doubts()], ["clash", clashingCells(host)]),
      drawing: marks(model),
      overlay: isEnlarged ? html`<div class="straightened">${large}${overlay(model, true)}</div>` : undefined,
    };
  }

  function render(): TemplateResult {
    const next = html`<button part="button" data-repeats @click=${nextDoubt}
      >${say(doubts().includes(store.model.cursor) ? "review.right" : "review.next")}</button>`;
    const print = html`<div class="print">
      <button class="straightened" aria-label=${say("review.enlarge")} title=${say("review.enlarge")}
        aria-pressed=${isEnlarged} @click=${enlarge}>${small}${overlay(store.model, false)}</button>
    </div>`;
    return html`<div class="review">${pixels ? print : nothing}${keys()}</div>
      ${actions(
        corners ? button(say("review.corners"), () => host.open(corners)) : nothing,
        button(say("action.rules"), () => host.open(editing(pixels, again))),
        doubts().length > 0 ? next : iconButton("delete", say("review.discard"), discard),
        button(say("review.done"), host.close, "primary"),
      )}`;
  }

  function keys(): TemplateResult {
    const { cursor, shape } = store.model;
    const isClue = holdsClue(cursor);
    const kind = (label: Key, asClue: boolean) =>
      html`<button part="mode" aria-pressed=${asClue === isClue} @click=${() => setKind(asClue)}>${say(label)}</button>`;
    const key = (digit: number, face: unknown, label: string) =>
      html`<button class="key" part="key" tabindex="-1" aria-label=${label} @click=${() => write(digit, isClue)}
        >${face}</button>`;
    const digitKeys = shape.symbols.map((symbol, index) => key(index + 1, symbol, symbol));
    return html`<div class="mending ${shape.size > CLASSIC.size ? "many" : ""}" @mousedown=${keepFocus}>
      <div class="modes" role="group" aria-label=${say("review.kind")}
        >${kind("review.clue", true)}${kind("review.entry", false)}</div>
      <div class="keypad ${isClue ? "" : "entries"}" part="keypad" role="group" aria-label=${say("keypad.label")}>
        ${digitKeys}${key(BLANK, icon("back"), say("keypad.back"))}
      </div>
    </div>`;
  }

  function digitIn(cell: number): number {
    const { puzzle, progress } = store.model.work;
    return layer(puzzle.clues, progress.entries)[cell] ?? BLANK;
  }

  /** Clues that have one solution lack nothing, so what was missed beside them is the player's. */
  function holdsClue(cell: number): boolean {
    if (digitIn(cell) === BLANK) return writesClues ?? (!store.model.isProper || hasUnread());
    return store.model.work.puzzle.clues[cell] !== BLANK;
  }

  function write(digit: number, isClue: boolean): void {
    // To erase a digit and type another must not change its kind.
    if (digit === BLANK) writesClues = isClue;
    store.dispatch({ type: "correct", cell: store.model.cursor, digit, isClue });
  }

  function setKind(isClue: boolean): void {
    const digit = digitIn(store.model.cursor);
    if (digit !== BLANK) write(digit, isClue);
    else writesClues = isClue;
    host.update();
  }

  /** To go on from a doubt is to vouch for it. */
  function nextDoubt(): void {
    const { cursor } = store.model;
    const left = doubts().filter((doubt) => doubt !== cursor);
    const next = left.find((doubt) => doubt > cursor) ?? left[0];
    store.dispatch({ type: "progress", changes: { doubts: left }, cursor: next });
  }

  function discard(): void {
    store.dispatch({ type: "reread", puzzle: blankPuzzle(CLASSIC.size) });
    store.dispatch({ type: "tab", tab: "clues" });
    host.opener.picture = undefined;
    host.close();
  }

  function enlarge(): void {
    isEnlarged = !isEnlarged;
    host.update();
  }

  const title = () => phrase("review.title");
  return {
    styles,
    stopsClock: true,
    title,
    status,
    notes,
    staysOpen,
    press: takingDigits(() => store.model, press),
    picture,
    render,
  };
}
