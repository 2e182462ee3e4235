/** New puzzles, from whichever module makes their kind. */

import type { Generated } from "../generated/types.js";
import { asOptions, asWhole } from "./arguments.js";
import type { GenerateOptions } from "./logic-types.js";

/** More would not fit in an engine's memory as objects. */
const MOST = 10_000_000;
/** Enough to keep the lanes full, and few enough that a failure ends the work early. */
const AT_ONCE = 256;

const NAMES = ["level", "technique", "variant", "symmetry", "to"] as const;

type Binding = (order: { seed: number }, first: number, n: number) => Generated[];

export function generateWith(binding: Binding, options: GenerateOptions | undefined): Generated[] {
  const known = asOptions(options, "n", ...NAMES, "size", "clues", "seed", "budget");
  const { n = 1, seed = Math.floor(Math.random() * 2 ** 53) } = known;
  const names = NAMES.filter((name) => known[name] !== undefined && known[name] !== null);
  const order = {
    seed: asWhole("seed", seed, 0),
    budget: asWhole("budget", known.budget, 1),
    clues: asWhole("clues", known.clues, 0),
    size: asWhole("size", known.size, 0),
    ...Object.fromEntries(names.map((name) => [name, String(known[name])])),
  };
  asWhole("n", n, 0, MOST);
  const parts: Generated[][] = [];
  do {
    const first = parts.length * AT_ONCE;
    parts.push(binding(order, first, Math.min(n - first, AT_ONCE)));
  } while (parts.length * AT_ONCE < n);
  return parts.flat();
}
