/** What the element asks of the core module. */

import { utf8Chunks } from "../api/chunks.js";
import { core, guard, instantiate } from "../api/core.js";
import type { Checked } from "../api/types.js";
import type { Picked } from "../generated/types.js";
import { textOf } from "../ui/text-of.js";
import * as bindings from "../wasm/core.js";

/** The readable puzzle at this index of a text, and a count of the rest. */
async function pick(file: Blob, index: number): Promise<Picked> {
  const text = await textOf(file);
  return guard.call(() => bindings.pick(utf8Chunks(text), index));
}

const check = (cells: string): Checked => core.check(cells)[0] as Checked;

export const service = { functions: { check, convert: core.convert, diagnose: core.diagnose, pick }, instantiate };
