/** The functions of the smallest module, typed. They are all that a typed puzzle needs. */

import glue, * as bindings from "../wasm/quick.js";
import { Guard } from "./guard.js";
import type { Checked } from "./types.js";

const guard = new Guard("ninefold");

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);

export const quick = {
  /**
   * `cells` is 81 digits and dots, or 729 as pencil marks: each digit of each cell in its place, or a dot.
   * Any other text gets no answer, and nor do the few puzzles on which the search runs away.
   */
  check: (cells: string): Checked | undefined => guard.call(() => bindings.check(cells)),
  count: (cells: string, limit: number): number | undefined => guard.call(() => bindings.count(cells, limit)),
};
