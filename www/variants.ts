/** `ninefold/variants`: any size from 4 to 25 and any rules, classic puzzles included. It has its own `init()`. */

import { type Board, type Solve, takingBoards } from "./api/arguments.js";
import { initialiser } from "./api/init.js";
import type { Generated, GenerateOptions } from "./api/logic-types.js";
import type { Checked as Classic, Counted, Format, Init } from "./api/types.js";
import { instantiate, variants } from "./api/variants.js";
import type { VariantChecked } from "./generated/types.js";
import wasmFile from "./wasm/variants_bg.wasm?file";

export { SudokuError } from "./api/error.js";
export type { Board, Counted, Format, Generated, GenerateOptions };

/** A classic puzzle in a classic layout has no `size`, `rules` or `values`. */
export type Checked = Classic & Partial<VariantChecked>;

/** Loads the WebAssembly module: by default the file beside this script, or else `source`. */
const init: Init = initialiser(wasmFile, instantiate);
export default init;

/**
 * Solves every puzzle in the text, and answers in the layout and the symbols that it was given.
 * @throws SudokuError if any puzzle cannot be read or has no solution.
 */
export const solve: Solve = takingBoards(variants.solve);

/** Gives a verdict for each puzzle, with the rules that were applied. A bad puzzle costs no other. */
export const check: (text: string) => Checked[] = variants.check;

/** Counts each puzzle's solutions, up to `limit` (by default a million). */
export const count: (text: string, options?: { limit?: number }) => Counted[] = variants.count;

/**
 * Writes every puzzle in another layout. Only `fpuzzles` has room for rules.
 * @throws SudokuError if any puzzle cannot be read, or would lose its rules.
 */
export const convert: (text: string, options: { to: Format }) => string = variants.convert;

/**
 * Each puzzle's solutions in turn, up to `limit` for each. They are found as they are asked for.
 * @throws SudokuError on reaching a puzzle that cannot be read or has no solution.
 */
export const solutions: (text: string, options?: { limit?: number }) => Generator<string, void, undefined> =
  variants.solutions;

/**
 * Draws each puzzle, of any size and with any rules, as SVG on a line of its own.
 * @throws SudokuError if any puzzle cannot be read.
 */
export const draw: (text: string) => string = variants.draw;

/**
 * Makes puzzles of another `size` or of a `variant`, which hints can solve. Levels and techniques need `ninefold/logic`.
 * @throws SudokuError with the code `gave-up` if a puzzle's budget runs out.
 */
export const generate: (options?: GenerateOptions) => Generated[] = variants.generate;
