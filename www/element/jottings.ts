/** How a player's corner marks and colours are drawn. */

import type { Phrase } from "../api/types.js";
import { type Key, phrase } from "../messages/index.js";
import type { Shape } from "../model/grid.js";

/** Each is a row and a column of five by five. The corners fill first, and then the sides. */
const PLACES = ["00", "04", "40", "44", "02", "42", "20", "24", "01", "03", "41", "43", "10", "14", "30", "34"];

/** For a cell's corner mark, by its place among them. A cage's sum keeps its corner. */
export function cornerStyle(at: number, cell: number, { details }: Shape): string {
  const hasSum = details?.puzzle.rules.some(({ kind, cells }) => /Cage|Say/.test(kind) && Math.min(...cells) === cell);
  const [row, column] = PLACES[(at + Number(hasSum ?? false)) % PLACES.length] ?? "";
  return `top: ${19 + Number(row) * 15.5}%; left: ${17 + Number(column) * 16.5}%`;
}

export const colourName = (colour: number): Phrase => phrase(`colour.${colour}` as Key);

/** Several colours stand side by side. */
export function colourStyle(colours: readonly number[]): string {
  if (colours.length === 0) return "";
  const images = colours.map((colour) => `var(--_colour-${colour})`);
  const places = colours.map((_, at) => `${(at * 100) / Math.max(colours.length - 1, 1)}% 0`);
  return `background-image: ${images}; background-position: ${places}; background-size: ${100 / colours.length}% 100%; background-repeat: no-repeat; forced-color-adjust: none`;
}
