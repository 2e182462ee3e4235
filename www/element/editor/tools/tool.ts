/** A tool draws the rules of one form. It is a pure function from a gesture to the rules after it. */

import type { Rule } from "../../../generated/types.js";
import type { Key } from "../../../messages/index.js";
import { cellAt, type Outline, type Place, placeOf } from "../../../model/board.js";
import type { Point } from "../../stroke.js";

/** The rules of one kind, as they are being drawn. */
export interface Sheet {
  readonly outline: Outline;
  /** A rule of this kind with nothing filled in. */
  readonly blank: Rule;
  readonly rules: readonly Rule[];
  /** One of them, which typing and Remove act on. It alone may be unfinished. */
  readonly picked?: Rule | undefined;
  /** A tap changes the picked rule's cells, and does not start another. */
  readonly isOpen?: boolean;
}

/** A tap has one cell and a drag more. One from a keyboard has no point. */
export interface Gesture {
  readonly cells: readonly [number, ...number[]];
  readonly point?: Point | undefined;
}

export interface Tool {
  advice(sheet: Sheet): Key;
  draw(sheet: Sheet, gesture: Gesture): Sheet;
  /** Until it is, the puzzle does without it. */
  isWhole(rule: Rule): boolean;
  /** What typing does, unless the figures are simply the rule's number. */
  readonly typing?: Typing;
  /** What the button for another rule does, if more than to put this one down. */
  next?(sheet: Sheet): Sheet;
}

export interface Typing {
  /** Each figure, and the face of its key. */
  keys(symbols: readonly string[]): [figure: number, face: string][];
  figuresOf(rule: Rule): number[];
  /** There is none if the figures are too many, and the last of them then starts afresh. */
  withFigures(rule: Rule, figures: number[], outline: Outline): Rule | undefined;
}

export const TEN_KEYS: Typing["keys"] = () => [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((figure) => [figure, String(figure)]);

export const NUMBER: Typing = {
  keys: TEN_KEYS,
  figuresOf: ({ value }) => [...String(value ?? "")].map(Number),
  withFigures(rule, figures, { size }) {
    const value = figures.length > 0 ? Number(figures.join("")) : null;
    const most = Math.max((size * (size + 1)) / 2, rule.cells.length * size);
    return Number(value) > most ? undefined : { ...rule, value };
  },
};

export const picking = (sheet: Sheet, picked: Rule | undefined): Sheet => ({ ...sheet, picked, isOpen: true });

export const adding = (sheet: Sheet, fields: Partial<Rule>): Sheet => {
  const rule = { ...sheet.blank, ...fields };
  return picking({ ...sheet, rules: [...sheet.rules, rule] }, rule);
};

/** These two act on the picked rule. */
export function changing(sheet: Sheet, fields: Partial<Rule>): Sheet {
  const picked = sheet.picked && { ...sheet.picked, ...fields };
  return { ...sheet, picked, rules: sheet.rules.map((rule) => (picked && rule === sheet.picked ? picked : rule)) };
}

export const removing = (sheet: Sheet): Sheet =>
  picking({ ...sheet, rules: sheet.rules.filter((rule) => rule !== sheet.picked) }, undefined);

/** The rule that has this cell. The picked one goes first. */
export const ownerOf = ({ picked, rules }: Sheet, cell: number): Rule | undefined =>
  [picked ?? [], rules].flat().find(({ cells, others }) => cells.includes(cell) || others.includes(cell));

/** The rows and the columns from one cell to another. */
export function stepBetween(from: number, to: number, outline: Outline): Place {
  const [[fromRow, fromColumn], [toRow, toColumn]] = [placeOf(from, outline), placeOf(to, outline)];
  return [toRow - fromRow, toColumn - fromColumn];
}

export function stepFrom(cell: number, [down, right]: Place, outline: Outline): number | undefined {
  const [row, column] = placeOf(cell, outline);
  return cellAt([row + down, column + right], outline);
}
