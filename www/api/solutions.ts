/** A module's stream of solutions, as a generator. */

import { asOptions, asWhole } from "./arguments.js";
import { utf8Chunks } from "./chunks.js";
import type { Guard } from "./guard.js";

type Stream = new (
  text: ReturnType<typeof utf8Chunks>,
  limit?: number,
) => { advance(): string | undefined; free(): void };

export function solutionsFrom(
  guard: Guard,
  Solutions: Stream,
  text: string,
  options?: { limit?: number },
): Generator<string, void, undefined> {
  // Outside the generator, so that a wrong call fails where it is made.
  const chunks = utf8Chunks(text);
  const limit = asWhole("limit", asOptions(options, "limit").limit, 1);
  return guard.stream(() => new Solutions(chunks, limit));
}
