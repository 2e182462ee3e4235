/** The functions of the module for other sizes and rules, typed. */

import type { VariantChecked } from "../generated/types.js";
import glue, * as bindings from "../wasm/variants.js";
import { asOptions, asWhole } from "./arguments.js";
import { utf8Chunks } from "./chunks.js";
import { generateWith } from "./generate.js";
import { Guard, joined } from "./guard.js";
import type { Generated, GenerateOptions } from "./logic-types.js";
import { solutionsFrom } from "./solutions.js";
import type { Checked, Counted, Format } from "./types.js";

export const guard = new Guard("ninefold/variants", bindings.__wbg_reset_state);

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);

export const variants = {
  solve: (text: string): string => joined(guard.call(() => bindings.solve(utf8Chunks(text)))),
  check: (text: string): (Checked & Partial<VariantChecked>)[] =>
    guard.call(() => bindings.check(utf8Chunks(text))).flat(),
  count(text: string, options?: { limit?: number }): Counted[] {
    const limit = asWhole("limit", asOptions(options, "limit").limit, 1);
    return guard.call(() => bindings.count(utf8Chunks(text), limit)).flat();
  },
  solutions: (text: string, options?: { limit?: number }): Generator<string, void, undefined> =>
    solutionsFrom(guard, bindings.Solutions, text, options),
  draw: (text: string): string => joined(guard.call(() => bindings.draw(utf8Chunks(text)))),
  generate: (options?: GenerateOptions): Generated[] =>
    generateWith((...order) => guard.call(() => bindings.generate(...order)), options),
  convert: (text: string, options: { to: Format }): string =>
    joined(guard.call(() => bindings.convert(utf8Chunks(text), String(asOptions(options, "to").to ?? "")))),
};
