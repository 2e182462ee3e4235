/** Links carry their puzzle in the fragment, which no server ever sees. */

import { BLANK } from "../element/work.js";

export const linkParameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** Blanks are zeros, since mail and chat programs leave a link's last dots out of it. */
export const linkTo = (puzzle: string, page = location.pathname): string =>
  new URL(`${page}#puzzle=${puzzle.replaceAll(BLANK, "0")}`, location.href).href;

/** The puzzle in the address. Zeros and dots make the same link, and so share their saved work. */
export function linkedPuzzle(): string | null {
  const text = linkParameters().get("puzzle") || null;
  return text && /^[\d.]+$/.test(text) ? text.replaceAll("0", BLANK) : text;
}
