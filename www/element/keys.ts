/** What a key press means. */

import type { Key } from "../messages/index.js";
import { boardOf } from "../model/board.js";
import { BLANK, cellsOf, type Shape } from "../model/grid.js";
import { type Command, type Model, TABS } from "../model/model.js";
import { showsDigitAt } from "../model/work.js";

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

export function commandOf(event: KeyboardEvent, model: Model): Command | undefined {
  if (event.altKey) return undefined;
  // Full-width digits fold to plain ones.
  const key = event.key.normalize("NFKC");
  const isShortcut = event.ctrlKey || event.metaKey;
  const cell = destination(key, model, isShortcut);
  if (cell !== undefined) return { type: "select", cell };

  // Other alphabets have no Z, so their letters go by the key's place.
  const letter = (/^[a-z]$/i.test(key) ? key : event.code.replace("Key", "")).toLowerCase();
  if (isShortcut && letter === "z") return { type: event.shiftKey ? "redo" : "undo" };
  if (isShortcut) return letter === "y" ? { type: "redo" } : undefined;
  const symbol = model.shape.variant && /^\p{L}$/u.test(key) ? digitOfLetter(key, model.shape) : BLANK;
  if (symbol !== BLANK) return { type: "digit", digit: symbol, isMark: event.shiftKey };
  if (letter === "m") return { type: "tab", tab: TABS[TABS.indexOf(model.tab) + 1] ?? TABS[0] };

  const named = NAMED[key === "Process" ? (BY_PLACE[event.code] ?? "") : key];
  if (named) return named;
  const digit = digitOf(key, event.code);
  if (digit === undefined) return undefined;
  if (model.shape.variant) return { type: "figure", figure: Number(digit), isMark: event.shiftKey };
  return digit === "0" ? { type: "blank" } : { type: "digit", digit: Number(digit), isMark: event.shiftKey };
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
  if (control.matches("textarea, input")) return true;
  if (command.type === "undo" || command.type === "redo") return false;
  if (control.closest(".panel") && !edits) return true;
  return control.matches("button") && (event.key === "Enter" || event.key === " ");
}

/** Why this key will write nothing, if it will not. */
export function refusalOf(command: Command, { work, cursor, tab, isLocked }: Model): Key | undefined {
  const isDigit = command.type === "digit" || (command.type === "figure" && command.figure > 0);
  const writes = ["digit", "figure", "blank", "back", "erase"].includes(command.type);
  if (!writes || tab === "clues") return undefined;
  if (work.puzzle.clues[cursor] !== BLANK) return isLocked ? "notice.isLocked" : "notice.isClue";
  const isMark = isDigit && (tab === "marks" || command.isMark);
  return isMark && showsDigitAt(work, cursor) ? "notice.isFilled" : undefined;
}
