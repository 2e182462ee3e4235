/** The tabs, the keypad and the row of actions under it. */

import { html, nothing, type TemplateResult } from "lit";
import { CLASSIC } from "../generated/classic.js";
import type { Key } from "../messages/index.js";
import { boardOf } from "../model/board.js";
import { digitsOf, MOST_COLOURS } from "../model/grid.js";
import { type Command, isPlaying, type Tab, tabsOf } from "../model/model.js";
import { shownGrid, showsSolution } from "../model/work.js";
import { icon, iconButton, keepFocus } from "../ui/buttons.js";
import type { Context } from "./context.js";
import type { Input } from "./input.js";
import { colourName, colourStyle } from "./jottings.js";
import { alreadyTold } from "./opener.js";
import { lazy } from "./panel.js";
import type { PanelSlot } from "./panel-slot.js";
import { clashingCells, isWelcome } from "./status.js";

const hint = lazy(async () => (await import("./panels/hint.js")).hint);
const menu = lazy(async () => (await import("./panels/menu.js")).menu);
const giveUp = (solve: () => void) => lazy(async () => (await import("./panels/give-up.js")).giveUp(solve));

/** On an empty grid, the ways to start stand where the tabs would. */
export const controls = (context: Context, slot: PanelSlot, input: Input): TemplateResult =>
  html`${isWelcome(context) ? nothing : tabs(context)}${keypad(context, input)}${actionRow(context, slot, input)}`;

function tabs({ store, language: { say } }: Context): TemplateResult {
  const tabButton = (tab: Tab) =>
    html`<button part="mode" aria-pressed=${tab === store.model.tab} @click=${() => store.dispatch({ type: "tab", tab })}
      >${say(`mode.${tab}`)}</button>`;
  return html`<div class="modes" role="group" aria-label=${say("mode.label")} @mousedown=${keepFocus}
    >${tabsOf(store.model).map(tabButton)}</div>`;
}

function keypad(context: Context, { press }: Input): TemplateResult {
  const { store, judge } = context;
  const { say, word } = context.language;
  const { work, tab, shape, cursor, addsCells } = store.model;
  const shown = shownGrid(work, judge.solution);
  const clashing = clashingCells(context).map((cell) => shown[cell]);
  const { cells, rows } = boardOf(shape);
  const isFinished = (digit: number) =>
    tab !== "clues" &&
    !clashing.includes(digit) &&
    shown.filter((each) => each === digit).length === cells.length / shape.size;
  // A row may well begin with the digit that ended the one before.
  const mayRepeat = ({ type }: Command) =>
    tab === "clues" && (type !== "digit" || rows.some(([first]) => first === cursor));
  // The keys are out of the tab order, since a keyboard types into the grid itself.
  const key = (command: Command, face: unknown, label: string, kind = "") =>
    html`<button class="key ${kind}" part="key" tabindex="-1" aria-label=${label}
      ?data-repeats=${mayRepeat(command)} @click=${() => press(command)}>${face}</button>`;
  const digitKey = (symbol: string, digit: number) =>
    key({ type: "digit", digit }, symbol, symbol, isFinished(digit) ? "finished" : "");
  const colourKey = (digit: number) =>
    key(
      { type: "digit", digit },
      html`<i class="swatch" .style=${colourStyle([digit])}>${digit}</i>`,
      `${digit}, ${word(colourName(digit))}`,
    );
  const wordKey = (type: "blank" | "skip", label: Key) => key({ type }, say(label), say(label));
  const several = html`<button class="key" part="key" tabindex="-1" aria-pressed=${addsCells}
    @click=${() => press({ type: "addsCells", isOn: !addsCells })}>${say("keypad.several")}</button>`;
  const wordKeys = tab === "clues" ? [wordKey("blank", "keypad.empty"), wordKey("skip", "keypad.blank")] : several;
  const count = tab === "colours" ? Math.min(shape.size, MOST_COLOURS) : shape.size;
  return html`<div class="keypad ${tab} ${count === CLASSIC.size ? "" : "sized"}" .style=${columnsFor(count)} part="keypad" role="group" aria-label=${say("keypad.label")} @mousedown=${keepFocus}>
    ${tab === "colours" ? digitsOf(count).map(colourKey) : shape.symbols.map((symbol, index) => digitKey(symbol, index + 1))}
    ${key({ type: "back" }, icon("back"), say("keypad.back"), "back")}
    <div class="words">${wordKeys}</div>
  </div>`;
}

/** The keys stand in two or three rows under the grid, and in a square beside it. */
function columnsFor(size: number): string {
  const BLANK_KEY = 2;
  const keys = size + 1;
  const under = Math.ceil((keys + BLANK_KEY) / (size > 17 ? 3 : 2));
  const beside = Math.max(Math.ceil(Math.sqrt(size)), 3) + Number(size > 9);
  // The keys with words fill their row.
  const rest = (columns: number) => (columns - (keys % columns) < BLANK_KEY ? columns : columns - (keys % columns));
  return `--_under: ${under}; --_under-rest: ${rest(under)}; --_beside: ${beside}; --_beside-rest: ${rest(beside)}`;
}

/** Play changes which button stands out, but moves none from under a finger. */
function actionRow(context: Context, { open }: PanelSlot, { press, solve }: Input): TemplateResult {
  const { store, hasHints } = context;
  const { say } = context.language;
  const { work, past, future, isLocked } = store.model;
  const isSolved = showsSolution(work);
  const isInPlay = isPlaying(store.model) && !isSolved;
  const onSolve = () => {
    if (isSolved) store.dispatch({ type: "hide" });
    else if (isInPlay) open(giveUp(solve));
    else solve();
  };
  // A puzzle that is still being read would close the panel as it arrives.
  const onHint = () => (context.opener.reading ?? Promise.resolve()).then(() => open(hint), alreadyTold);
  const solveButton = html`<button class=${isInPlay ? "" : "primary"} part="button primary solve"
    @click=${onSolve}>${say(isSolved ? "action.hide" : "action.solve")}</button>`;
  const hintButton = html`<button class=${isInPlay ? "primary" : ""} part="button hint"
    @click=${onHint}>${say("action.hint")}</button>`;
  return html`<div class="actions" part="actions">
    ${isLocked ? nothing : solveButton}
    ${hasHints ? hintButton : nothing}
    ${iconButton("undo", say("action.undo"), () => press({ type: "undo" }), past.length > 0)}
    ${iconButton("redo", say("action.redo"), () => press({ type: "redo" }), future.length > 0)}
    ${iconButton("more", say("action.more"), () => open(menu))}
  </div>`;
}
