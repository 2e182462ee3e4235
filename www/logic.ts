/** `ninefold/logic`: a module of its own, with its own `init()`. Every function is synchronous after that. */

import { initialiser } from "./api/init.js";
import { instantiate, logic } from "./api/logic.js";
import type { Explained, Generated, GenerateOptions, Hinted, Progress, Rated } from "./api/logic-types.js";
import type { Init } from "./api/types.js";
import wasmFile from "./wasm/logic_bg.wasm?file";

export { SudokuError } from "./api/error.js";
export type * from "./api/logic-types.js";

/** Loads the WebAssembly module: by default the file beside this script, or else `source`. */
const init: Init = initialiser(wasmFile, instantiate);
export default init;

/** The easiest next step for each puzzle, from the player's position. A mistake of theirs comes first. */
export const hint: (text: string, options?: Progress) => Hinted[] = logic.hint;

/** Every step that solves each puzzle. */
export const explain: (text: string) => Explained[] = logic.explain;

/** Rates each puzzle by its hardest step. */
export const rate: (text: string) => Rated[] = logic.rate;

/**
 * Makes proper classic puzzles. Other sizes and variants need `ninefold/variants`.
 * @throws SudokuError with the code `gave-up` if a puzzle's budget runs out.
 */
export const generate: (options?: GenerateOptions) => Generated[] = logic.generate;
