/** What a key does at the cursor. The keyboard and the keypad both come here. */

import { boardOf } from "./board.js";
import { changeClues } from "./edits.js";
import { readFigure } from "./figures.js";
import { BLANK, put } from "./grid.js";
import type { KeyCommand, Model, PlayTab } from "./model.js";
import { erase, write } from "./playing.js";

/** A row that is typed this much too long is still one row, and its Enter must not skip the next. */
const MOST_SPILT = 2;

/** A figure is written at once. If the next makes a number of this grid with it, that takes its place. */
export function pressFigure(model: Model, figure: number, as?: PlayTab): Model {
  const first = model.figure;
  // Among clues with letters, 12 is two cells, since each of those takes one key.
  const { digit, isJoined, mayGoOn } = readFigure(figure, first?.value, model.shape, model.tab !== "clues");
  if (first && isJoined) {
    const { tally, shape } = model;
    return press({ ...first.before, tally, shape, figure: undefined }, { type: "digit", digit, as });
  }
  const before = { ...model, figure: undefined };
  if (digit === BLANK) return figure === 0 ? press(before, { type: "blank" }) : before;
  return {
    ...press(before, { type: "digit", digit, as }),
    figure: mayGoOn ? { value: figure, before } : undefined,
  };
}

export function press(model: Model, key: KeyCommand): Model {
  if (key.type === "nextRow") return nextRow(model);
  if (key.type === "skip") return advance(model, false);
  if (model.tab !== "clues")
    return forgetTrail(key.type === "digit" ? write(model, key.as ?? model.tab, key.digit) : erase(model, model.tab));
  if (key.type === "erase") return forgetTrail(writeClue(model, BLANK));
  if (key.type === "back") return { ...back(model), lineLength: Math.max(model.lineLength - 1, 0) };
  return advance(writeClue(model, key.type === "digit" ? key.digit : BLANK), true);
}

export const forgetTrail = (model: Model): Model => ({ ...model, trail: [], lineLength: 0 });

const writeClue = (model: Model, digit: number): Model =>
  changeClues(model, put(model.work.puzzle.clues, model.cursor, digit));

/** The cell so many keys on from the cursor, unless there is none. */
function inTypingOrder({ work, cursor }: Model, steps: number): number {
  const { cells } = boardOf(work.puzzle);
  return cells[cells.indexOf(cursor) + steps] ?? cursor;
}

function advance(model: Model, wrote: boolean): Model {
  const cursor = inTypingOrder(model, 1);
  // In the last cell, keys pile up on one spot, and one Backspace takes them all back.
  const earlier = model.trail.filter(({ cell }) => cell !== model.cursor);
  return {
    ...model,
    cursor,
    selected: [],
    trail: [...earlier, { cell: model.cursor, wrote }],
    lineLength: model.lineLength + 1,
  };
}

/** A full row has already led into the next, and so has one that is a little too long. */
function nextRow(model: Model): Model {
  const { rows } = boardOf(model.work.puzzle);
  const { lineLength } = model;
  const row = rows.findIndex((cells) => cells.includes(model.cursor));
  const column = rows[row]?.indexOf(model.cursor) ?? 0;
  const hasWrapped = lineLength > 0 && column === 0;
  const hasSpilt = lineLength - column === rows[row - 1]?.length && column <= MOST_SPILT;
  const cursor = rows[hasWrapped || hasSpilt ? row : row + 1]?.[0] ?? model.cursor;
  if (cursor === model.cursor) return { ...model, lineLength: 0 };
  return {
    ...model,
    cursor,
    selected: [],
    trail: [...model.trail, { cell: model.cursor, wrote: false }],
    lineLength: 0,
  };
}

/** Takes back the last keystroke. With none, it erases the clue under the cursor, or else the cell before. */
function back(model: Model): Model {
  const last = model.trail.at(-1);
  if (last) {
    const returned = { ...model, cursor: last.cell, trail: model.trail.slice(0, -1) };
    return last.wrote ? writeClue(returned, BLANK) : returned;
  }
  const isOnClue = model.work.puzzle.clues[model.cursor] !== BLANK;
  return writeClue(isOnClue ? model : { ...model, cursor: inTypingOrder(model, -1) }, BLANK);
}
