/** New puzzles of any kind that the element and Print offer. */

import type { GenerateOptions, Level } from "../api/logic-types.js";
import type { Phrase } from "../api/types.js";
import { FAMILIES } from "../generated/families.js";
import { type Key, phrase } from "../messages/index.js";
import { puzzleOf } from "../model/lines.js";
import type { Puzzle } from "../model/work.js";
import { logicEngine } from "./logic.js";
import { makePuzzle, randomSeed } from "./make-puzzle.js";
import { variantsEngine } from "./variants.js";

type Kind = Pick<GenerateOptions, "size" | "variant">;

export type Recipe = { level: Level } | { technique: string } | { kind: Kind };

export const KINDS: Kind[] = [
  { size: 4 },
  { size: 6 },
  { size: 12 },
  { size: 16 },
  { variant: "x" },
  { variant: "jigsaw" },
  { variant: "killer" },
];

/** No puzzle has the first as its hardest, and those that have the others take too long to find. */
const TOO_RARE = ["direct-claiming", "sashimi-jellyfish", "nested-forcing-chain"];

export const TECHNIQUES: string[] = Object.keys(FAMILIES).filter((name) => !TOO_RARE.includes(name));

export function nameOf(recipe: Recipe): Phrase {
  if ("level" in recipe) return phrase(`level.${recipe.level}`);
  if ("technique" in recipe) return phrase(`technique.${recipe.technique}` as Key);
  const { size = 0, variant } = recipe.kind;
  return variant ? phrase(`kind.${variant}`) : phrase("kind.size", { size });
}

/** Makes one puzzle at each call, on a worker that `signal` ends. Only the search for a level reports its attempts. */
export function maker(recipe: Recipe, signal: AbortSignal, report?: (attempts: number) => void): () => Promise<Puzzle> {
  if ("kind" in recipe) {
    const call = variantsEngine.own(signal);
    return () => call("make", { ...recipe.kind, symmetry: "rotate180" });
  }
  const call = logicEngine.own(signal);
  if ("level" in recipe)
    return async () => puzzleOf((await makePuzzle(call, recipe.level, randomSeed(), report)).puzzle);
  return async () => puzzleOf((await call("generate", recipe))[0]?.puzzle ?? "");
}
