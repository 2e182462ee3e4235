import type { Phrase } from "../api/types.js";
import { phrase } from "../messages/index.js";
import { BLANK, digitsOf } from "../model/grid.js";
import { shownGrid } from "../model/work.js";
import type { Context } from "./context.js";

const MOST_SPELT_OUT = 4;

/** The sets of digits that the cage under the cursor may hold, with those that are written in it. */
export function combinationsNote({ store: { model }, judge, referee }: Context): Phrase | undefined {
  const { shape, cursor, work, tab } = model;
  const [cells, sets] = shape.details?.combinations.find(([own]) => own.includes(cursor)) ?? [];
  if (!cells || !sets || tab === "clues" || referee.isFoggy || judge.checked?.isBeyondUs) return undefined;
  const grid = shownGrid(work, judge.solution);
  const written = cells.map((cell) => grid[cell] ?? BLANK).filter((digit) => digit !== BLANK);
  const digitsIn = (set: number) => digitsOf(shape.size).filter((digit) => set & (1 << (digit - 1)));
  const fitting = sets.map(digitsIn).filter((digits) => written.every((digit) => digits.includes(digit)));
  if (written.length === cells.length || fitting.length === 0) return undefined;
  // Players write them as 17 and 26, which others take for sums. A long list has no room for more.
  const spelt = fitting.map((digits) => digits.join(shape.size > 9 || fitting.length <= MOST_SPELT_OUT ? "+" : ""));
  return phrase("status.combinations", {
    sets: spelt.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).join(" "),
  });
}
