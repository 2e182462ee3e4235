/** Links carry their puzzle in the fragment, which no server ever sees. */

import { compressToEncodedURIComponent } from "lz-string";
import { isVariantText } from "../model/lines.js";

/** Packed f-puzzles JSON follows, after the version of this form and a dot. */
const VARIANT = "#variant=";
const VARIANT_VERSION = 1;
/** An earlier page must refuse overlapping grids, and not take them for one. */
const VERSION_WITH_GRIDS = 2;

/** Blanks are zeros, since mail and chat programs leave a link's last dots out of it. */
export const withZeros = (puzzle: string): string => puzzle.replaceAll(".", "0");

export const linkParameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** What stands for a puzzle in a link, and what the element opens: its cells, or for a variant a whole fragment. */
export function shortText(puzzle: string): string {
  if (!isVariantText(puzzle)) return puzzle;
  const version = JSON.parse(puzzle).ninefold?.grids ? VERSION_WITH_GRIDS : VARIANT_VERSION;
  return `${VARIANT}${version}.${compressToEncodedURIComponent(puzzle).replaceAll("+", "_")}`;
}

const fragmentOf = (text: string): string => (text.startsWith(VARIANT) ? text : `#puzzle=${withZeros(text)}`);

export const linkTo = (puzzle: string, page = location.pathname): string =>
  new URL(page + fragmentOf(shortText(puzzle)), location.href).href;

/** The puzzle in the address, as a short text. Zeros and dots make the same link, and so share their saved work. */
export function linkedPuzzle(): string | null {
  const variant = linkParameters().get("variant");
  const text = variant ? VARIANT + variant : linkParameters().get("puzzle") || null;
  return text && /^[\d.]+$/.test(text) ? text.replaceAll("0", ".") : text;
}

/** The address, with this short text as its puzzle or with none. */
export function addressFor(puzzle: string | null): URL {
  const parameters = new URLSearchParams([...linkParameters()].filter(([, value]) => value !== ""));
  const [name, value] = puzzle ? fragmentOf(puzzle).slice(1).split("=") : [];
  for (const other of ["puzzle", "variant"]) if (other !== name) parameters.delete(other);
  if (name && value) parameters.set(name, value);
  const address = new URL(location.href);
  address.hash = String(parameters);
  return address;
}
