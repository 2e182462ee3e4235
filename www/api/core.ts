/** The core module's functions, typed. The package and the element's worker both call these. */

import glue, * as bindings from "../wasm/core.js";
import { utf8Chunks } from "./chunks.js";
import { asText, asWhole, Guard } from "./guard.js";
import type { Checked, Counted, Diagnosis, Failure, Format } from "./types.js";

const guard = new Guard("ninefold");

export const instantiate = (module: WebAssembly.Module): Promise<void> => guard.load(glue, module);

export const core = {
  solve: (text: string): string => guard.call(() => bindings.solve(asText(text))),
  check: (text: string): Checked[] => guard.call(() => bindings.check(asText(text))),
  count: (text: string, options: { limit?: number } = {}): Counted[] => {
    const errors: Failure[] = [];
    const chunks = utf8Chunks(asText(text));
    const numbers = guard.call(() => bindings.count(chunks, asWhole("limit", options.limit, 1), errors));
    const answers: Counted[] = [];
    for (let index = 0; index < numbers.length; index++) {
      const number = numbers[index] ?? 0;
      const error = errors[index];
      answers.push(
        error ? { count: 0, exact: false, error } : { count: Math.floor(number / 2), exact: number % 2 === 1 },
      );
    }
    return answers;
  },
  diagnose: (text: string, options: { limit?: number } = {}): Diagnosis[] =>
    guard.call(() => bindings.diagnose(asText(text), asWhole("limit", options.limit, 2))),
  convert: (text: string, options: { to: Format }): string =>
    guard.call(() => bindings.convert(asText(text), String(options?.to ?? ""))),
};
