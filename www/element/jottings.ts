/** How a player's corner marks and colours are drawn. */

import type { Phrase } from "../api/types.js";
import { type Key, phrase } from "../messages/index.js";
import type { Shape } from "../model/grid.js";
import { cagesOf } from "./cages.js";

/** Each is a row and a column of five by five. The corners fill first, and then the sides. */
const PLACES = ["00", "04", "40", "44", "02", "42", "20", "24", "01", "03", "41", "43", "10", "14", "30", "34"];

const BESIDE_A_SUM = PLACES.filter(([row, column]) => Number(row) > 1 || Number(column) > 2);

/** For a cell's corner mark, by its place among them. They keep clear of a cage's outline, and of its sum. */
export function cornerStyle(at: number, cell: number, shape: Shape): string {
  const cage = cagesOf(shape).find(({ cells }) => cells.includes(cell));
  const hasSum = cage !== undefined && Math.min(...cage.cells) === cell;
  const places = hasSum ? BESIDE_A_SUM : PLACES;
  const [row, column] = places[at % places.length] ?? "";
  const inset = cage ? 23 : 17;
  const along = (step: string | undefined) => inset + (Number(step) * (100 - 2 * inset)) / 4;
  return `top: ${along(row) + 1}%; left: ${along(column)}%`;
}

export const colourName = (colour: number): Phrase => phrase(`colour.${colour}` as Key);

/** Several colours stand side by side. */
export function colourStyle(colours: readonly number[]): string {
  if (colours.length === 0) return "";
  const images = colours.map((colour) => `var(--_colour-${colour})`);
  const places = colours.map((_, at) => `${(at * 100) / Math.max(colours.length - 1, 1)}% 0`);
  return `background-image: ${images}; background-position: ${places}; background-size: ${100 / colours.length}% 100%; background-repeat: no-repeat; forced-color-adjust: none`;
}
