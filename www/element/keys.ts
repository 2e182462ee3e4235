/** What a key press means. */

import type { Key } from "../messages/index.js";
import { boardOf } from "../model/board.js";
import { BLANK, cellsOf, type Shape } from "../model/grid.js";
import { type Command, type Model, type PlayTab, type Tab, tabsOf } from "../model/model.js";
import { cellsTaking } from "../model/playing.js";
import { selectionOf } from "../model/selection.js";

const NAMED: Partial<Record<string, Command>> = {
  ".": { type: "blank" },
  "。": { type: "blank" },
  " ": { type: "skip" },
  Backspace: { type: "back" },
  Delete: { type: "erase" },
  Enter: { type: "nextRow" },
};

/** An input method hides the character, but not the key's place. */
const BY_PLACE: Partial<Record<string, string>> = { Period: ".", Space: " " };

/** What a browser says when a key has no name of its own. */
const NAMELESS = ["Process", "Dead", "Unidentified"];

/** As in SudokuPad. */
const TAB_KEYS: Partial<Record<string, PlayTab>> = { z: "entries", x: "corners", c: "marks", v: "colours" };

export function commandOf(event: KeyboardEvent, model: Model): Command | undefined {
  if (event.altKey) return undefined;
  // Full-width digits fold to plain ones.
  const key = event.key.normalize("NFKC");
  const isShortcut = event.ctrlKey || event.metaKey;
  const cell = destination(key, model, isShortcut);
  const extendsSelection = event.shiftKey || (isShortcut && key.startsWith("Arrow"));
  if (cell !== undefined) return { type: "select", cell, how: extendsSelection ? "add" : "only" };
  const isPlay = model.tab !== "clues";
  if (key === "Escape") return model.selected.length > 0 ? { type: "addsCells", isOn: false } : undefined;

  const digit = digitOf(key, event.code);
  const isForBrowser = isShortcut && (!isPlay || digit === "0");
  if (digit !== undefined && isForBrowser) return undefined;
  if (digit !== undefined) return digitCommand(Number(digit), model.shape, overriding(isShortcut, event.shiftKey));

  const letter = letterOf(event);
  if (isShortcut) return shortcutCommand(letter, event.shiftKey, model);
  // Shift only makes a capital of it.
  const symbol = model.shape.variant && /^\p{L}$/u.test(key) ? digitOfLetter(key, model.shape) : BLANK;
  if (symbol !== BLANK) return { type: "digit", digit: symbol };
  const tab = letter === "m" ? nextTab(model) : TAB_KEYS[letter];
  // A stray letter among clues must not turn the rest into something else.
  if (tab && (isPlay || letter === "m")) return { type: "tab", tab };
  return NAMED[key === "Process" ? (BY_PLACE[event.code] ?? "") : key];
}

/** For a letter with Ctrl or Command. */
function shortcutCommand(letter: string, hasShift: boolean, { tab, cursor }: Model): Command | undefined {
  if (letter === "z") return { type: hasShift ? "redo" : "undo" };
  if (letter === "y") return { type: "redo" };
  if (letter === "a" && tab !== "clues") return { type: "select", cell: cursor, how: hasShift ? "only" : "all" };
  return undefined;
}

/** Other alphabets have no Z, so their letters go by the key's place. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

function overriding(isShortcut: boolean, hasShift: boolean): PlayTab | undefined {
  if (isShortcut && hasShift) return "colours";
  return isShortcut || hasShift ? "marks" : undefined;
}

function digitCommand(digit: number, { variant }: Shape, as: PlayTab | undefined): Command {
  if (variant) return { type: "figure", figure: digit, as };
  return digit === BLANK ? { type: "blank" } : { type: "digit", digit, as };
}

function nextTab(model: Model): Tab | undefined {
  const tabs = tabsOf(model);
  return tabs[(tabs.indexOf(model.tab) + 1) % tabs.length];
}

/** In a grid of numbers, A is a quick way to type 10. */
function digitOfLetter(letter: string, { size, symbols }: Shape): number {
  const value = Number.parseInt(letter, 36);
  const isInNumbers = symbols.every((symbol) => /^\d+$/.test(symbol));
  if (isInNumbers) return value <= size ? value : BLANK;
  return symbols.findIndex((symbol) => symbol.toLowerCase() === letter.toLowerCase()) + 1;
}

/** Shift makes `@` of a 2, and a French keyboard has `é` there. The key's place still tells. */
function digitOf(key: string, code: string): string | undefined {
  if (/^\d$/.test(key)) return key;
  const isNavigation = key.length > 1 && !NAMELESS.includes(key);
  return isNavigation ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** A hole is passed over. */
function destination(key: string, { cursor, work }: Model, isShortcut: boolean): number | undefined {
  const { width } = boardOf(work.puzzle);
  const cells = cellsOf(work.puzzle);
  const row = cells.filter((cell) => Math.floor(cell / width) === Math.floor(cursor / width));
  const column = cells.filter((cell) => cell % width === cursor % width);
  const along = (line: number[], steps: number) => line[line.indexOf(cursor) + steps] ?? cursor;
  return {
    ArrowLeft: along(cells, -1),
    ArrowRight: along(cells, 1),
    ArrowUp: along(column, -1),
    ArrowDown: along(column, 1),
    Home: (isShortcut ? cells : row)[0],
    End: (isShortcut ? cells : row).at(-1),
    PageUp: column[0],
    PageDown: column.at(-1),
  }[key];
}

/** Whether the control that has the focus needs this key itself. A panel that `edits` is like the keypad. */
export function isNeededBy(control: Element, event: KeyboardEvent, command: Command, edits: boolean): boolean {
  if (control.matches("textarea, input, select")) return true;
  if (command.type === "undo" || command.type === "redo") return false;
  if (control.closest(".panel") && !edits) return true;
  return control.matches("button") && (event.key === "Enter" || event.key === " ");
}

/** Why this key will write nothing, if it will not. */
export function refusalOf(command: Command, model: Model): Key | undefined {
  if (model.tab === "clues") return undefined;
  const writes = command.type === "digit" || (command.type === "figure" && command.figure > 0);
  const erases = !writes && ["figure", "blank", "back", "erase"].includes(command.type);
  if (!writes && !erases) return undefined;
  const hasColour = selectionOf(model).some((cell) => model.work.progress.colours[cell]?.length);
  if (erases && hasColour) return undefined;
  const tab = writes ? (command.as ?? model.tab) : "entries";
  if (cellsTaking(tab, model).length > 0) return undefined;
  if (cellsTaking("entries", model).length > 0) return "notice.isFilled";
  return tabsOf(model).includes("clues") ? "notice.isClue" : "notice.isLocked";
}
