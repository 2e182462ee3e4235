/** The functions of the module that loads on demand, typed. */

import glue, * as bindings from "../wasm/logic.js";
import { asBits, asOptions } from "./arguments.js";
import { utf8Chunks } from "./chunks.js";
import { generateWith } from "./generate.js";
import { Guard } from "./guard.js";
import type { Explained, Generated, GenerateOptions, Hinted, Progress, Rated } from "./logic-types.js";

export const guard = new Guard("ninefold/logic", bindings.__wbg_reset_state);

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);

export function asBindingArguments({ entries = ".".repeat(81), marks }: Progress): [string, Uint16Array] {
  const areDigits = (digits: unknown) => Array.isArray(digits) && digits.every((digit) => /^[1-9]$/.test(digit));
  if (marks && !(Array.isArray(marks) && marks.length === 81 && marks.every(areDigits))) {
    throw new RangeError("ninefold: marks must be 81 arrays of digits");
  }
  return [String(entries), Uint16Array.from(marks ?? [], asBits)];
}

export const logic = {
  hint(text: string, options?: Progress): Hinted[] {
    const progress = asOptions(options, "entries", "marks");
    return guard.call(() => bindings.hint(utf8Chunks(text), ...asBindingArguments(progress))).flat();
  },
  explain: (text: string): Explained[] => guard.call(() => bindings.explain(utf8Chunks(text))).flat(),
  rate: (text: string): Rated[] => guard.call(() => bindings.rate(utf8Chunks(text))).flat(),
  generate: (options?: GenerateOptions): Generated[] =>
    generateWith((...order) => guard.call(() => bindings.generate(...order)), options),
};
