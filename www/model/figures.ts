/** Makes digits of the keys from 0 to 9, in a grid whose numbers may have two figures. */

import { BLANK, type Shape } from "./grid.js";

/** After this long, a 1 is no longer the start of 12. */
export const SECOND_FIGURE_MS = 1_200;

interface Typed {
  /** `BLANK` if the grid has no such number. */
  digit: number;
  /** It takes the place of what the first figure wrote. */
  isJoined: boolean;
  /** A second figure may yet make a larger number of it. */
  mayGoOn: boolean;
}

/** `first` is the figure before, if that may go on. With `spellsLetters`, 12 is C in a grid that has letters. */
export function readFigure(
  figure: number,
  first: number | undefined,
  { symbols }: Shape,
  spellsLetters: boolean,
): Typed {
  const worth = (symbol: string) =>
    symbol.length > 1 || !spellsLetters ? Number(symbol) : Number.parseInt(symbol, 36);
  const digitOf = (number: number) => symbols.findIndex((symbol) => worth(symbol) === number) + 1;
  const joined = first === undefined ? BLANK : digitOf(first * 10 + figure);
  if (joined !== BLANK) return { digit: joined, isJoined: true, mayGoOn: false };
  return { digit: digitOf(figure), isJoined: false, mayGoOn: figure > 0 && digitOf(figure * 10) !== BLANK };
}
