/** What the element asks of the core module. */

import { asBits } from "../api/arguments.js";
import { utf8Chunks } from "../api/chunks.js";
import { core, guard, instantiate } from "../api/core.js";
import type { Checked } from "../api/types.js";
import type { Picked } from "../generated/types.js";
import type { Grid, Marks } from "../model/grid.js";
import { textOf } from "../ui/text-of.js";
import * as bindings from "../wasm/core.js";

/** Up to `most` readable puzzles of a text, from this index, and a count of the rest. */
async function pick(file: Blob, index: number, most: number): Promise<Picked> {
  const text = await textOf(file);
  return guard.call(() => bindings.pick(utf8Chunks(text), index, most));
}

/** What a picture shows beside the puzzle itself. */
export interface Additions {
  digits?: Grid;
  marks?: Marks;
  caption?: string;
}

const functions = {
  check: (cells: string): Checked => core.check(cells)[0] as Checked,
  convert: core.convert,
  diagnose: core.diagnose,
  leeway: (cells: string) => guard.call(() => bindings.leeway(cells)),
  picture: (text: string, { digits = [], marks = [], caption = "" }: Additions) =>
    guard.call(() => bindings.picture(text, Uint8Array.from(digits), Uint32Array.from(marks, asBits), caption)),
  pick,
};

export const service = { functions, instantiate };
