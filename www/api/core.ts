/** The core module's functions, typed. The package and the element's worker both call these. */

import glue, * as bindings from "../wasm/core.js";
import { asOptions, asWhole } from "./arguments.js";
import { utf8Chunks } from "./chunks.js";
import { Guard, joined } from "./guard.js";
import { solutionsFrom } from "./solutions.js";
import type { Checked, Counted, Diagnosis, Failure, Format } from "./types.js";

export const guard = new Guard("ninefold", bindings.__wbg_reset_state);

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);

export const core = {
  solve: (text: string): string => joined(guard.call(() => bindings.solve(utf8Chunks(text)))),
  check: (text: string): Checked[] => guard.call(() => bindings.check(utf8Chunks(text))).flat(),
  count: (text: string, options?: { limit?: number }): Counted[] => {
    const errors: Failure[] = [];
    const limit = asWhole("limit", asOptions(options, "limit").limit, 1);
    const numbers = guard.call(() => bindings.count(utf8Chunks(text), limit, errors));
    const answers: Counted[] = [];
    for (let index = 0; index < numbers.length; index++) {
      // Twice the count, plus one if it is exact.
      const number = numbers[index] ?? 0;
      const error = errors[index];
      answers.push(
        error ? { count: 0, exact: false, error } : { count: Math.floor(number / 2), exact: number % 2 === 1 },
      );
    }
    return answers;
  },
  diagnose: (text: string, options?: { limit?: number }): Diagnosis[] => {
    const limit = asWhole("limit", asOptions(options, "limit").limit, 2);
    return guard.call(() => bindings.diagnose(utf8Chunks(text), limit)).flat();
  },
  solutions: (text: string, options?: { limit?: number }): Generator<string, void, undefined> =>
    solutionsFrom(guard, bindings.Solutions, text, options),
  draw: (text: string): string => joined(guard.call(() => bindings.draw(utf8Chunks(text)))),
  canonical: (text: string): string => joined(guard.call(() => bindings.canonical(utf8Chunks(text)))),
  convert: (text: string, options: { to: Format }): string =>
    joined(guard.call(() => bindings.convert(utf8Chunks(text), String(asOptions(options, "to").to ?? "")))),
};
