/** The package `ninefold`. Every function is synchronous once `init()` has resolved. */

import { type Board, type Solve, takingBoards } from "./api/arguments.js";
import { core, instantiate } from "./api/core.js";
import { initialiser } from "./api/init.js";
import type { Checked, Counted, Diagnosis, Format, Init } from "./api/types.js";
import wasmFile from "./wasm/core_bg.wasm?file";

export { SudokuError } from "./api/error.js";
export type * from "./api/types.js";
export type { Board };

/** Loads the WebAssembly module: by default the file beside this script, or else `source`. */
const init: Init = initialiser(wasmFile, instantiate);
export default init;

/**
 * Solves every puzzle in the text, and answers in the layout that it was given. A board as an array gets a new one.
 * @throws SudokuError if any puzzle cannot be read or has no solution.
 */
export const solve: Solve = takingBoards(core.solve);

/** Gives a verdict for each puzzle. A bad puzzle costs no other. */
export const check: (text: string) => Checked[] = core.check;

/** Counts each puzzle's solutions, up to `limit` (by default a million). */
export const count: (text: string, options?: { limit?: number }) => Counted[] = core.count;

/**
 * Writes every puzzle in another layout.
 * @throws SudokuError if any puzzle cannot be read.
 */
export const convert: (text: string, options: { to: Format }) => string = core.convert;

/** Says what is wrong with each puzzle, and how to repair it. It counts solutions up to `limit` (by default 1,000). */
export const diagnose: (text: string, options?: { limit?: number }) => Diagnosis[] = core.diagnose;

/**
 * Each puzzle's solutions in turn, up to `limit` for each. They are found as they are asked for.
 * @throws SudokuError on reaching a puzzle that cannot be read or has no solution.
 */
export const solutions: (text: string, options?: { limit?: number }) => Generator<string, void, undefined> =
  core.solutions;

/**
 * Draws each puzzle, of any size and with any rules, as SVG on a line of its own.
 * @throws SudokuError if any puzzle cannot be read.
 */
export const draw: (text: string) => string = core.draw;

/**
 * The least of each puzzle's equivalent forms, as a line of 81 characters. Equivalent puzzles have the same one.
 * @throws SudokuError if any puzzle cannot be read, has clues that clash, or has pencil marks.
 */
export const canonical: (text: string) => string = core.canonical;
