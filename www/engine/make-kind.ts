/** New puzzles of any kind that the element and Print offer. */

import type { GenerateOptions, Level } from "../api/logic-types.js";
import type { Phrase } from "../api/types.js";
import { CLASSIC } from "../generated/classic.js";
import { CLASSIC_TECHNIQUES, HARDEST_LEVELS } from "../generated/families.js";
import { phrase } from "../messages/index.js";
import { puzzleOf } from "../model/lines.js";
import type { Puzzle } from "../model/work.js";
import { techniqueName } from "../ui/names.js";
import { logicEngine } from "./logic.js";
import { LEVELS, makePuzzle, randomSeed } from "./make-puzzle.js";
import { variantsEngine } from "./variants.js";

export type Kind = Pick<GenerateOptions, "size" | "variant">;

export type Recipe = { level: Level; kind?: Kind | undefined } | { technique: string };

export const KINDS: Kind[] = [
  { variant: "killer" },
  { variant: "jigsaw" },
  { variant: "x" },
  { variant: "samurai" },
  { size: 4 },
  { size: 6 },
  { size: 12 },
  { size: 16 },
];

/** No puzzle has the first as its hardest, and those that have the others take too long to find. */
const TOO_RARE = ["direct-claiming", "sashimi-jellyfish", "nested-forcing-chain"];

/** A person can cancel, and would sooner wait than be told to try again. */
const PATIENT = 1_000_000;

export const TECHNIQUES: string[] = CLASSIC_TECHNIQUES.filter((name) => !TOO_RARE.includes(name));

/** Small grids have too few cells for the harder levels. */
export function levelsOf({ size = CLASSIC.size }: Kind = {}): Level[] {
  const hardest = LEVELS.indexOf(HARDEST_LEVELS[size] ?? "easy");
  return LEVELS.slice(0, hardest + 1);
}

export function kindName({ size, variant }: Kind = {}): Phrase {
  if (variant) return phrase(`kind.${variant}`);
  return size ? phrase("kind.size", { size }) : phrase("kind.classic");
}

export function recipeName(recipe: Recipe): Phrase {
  if ("technique" in recipe) return techniqueName(recipe.technique);
  const level = phrase(`level.${recipe.level}`);
  return recipe.kind ? phrase("kind.atLevel", { kind: kindName(recipe.kind), level }) : level;
}

/** Makes one puzzle at each call, on a worker that `signal` ends. Only the search for a level reports its attempts. */
export function maker(recipe: Recipe, signal: AbortSignal, report?: (attempts: number) => void): () => Promise<Puzzle> {
  if ("level" in recipe && recipe.kind) {
    const call = variantsEngine.own(signal);
    return () => call("make", { ...recipe.kind, level: recipe.level, symmetry: "rotate180", budget: PATIENT });
  }
  const call = logicEngine.own(signal);
  if ("level" in recipe)
    return async () => puzzleOf((await makePuzzle(call, recipe.level, randomSeed(), report)).puzzle);
  return async () => puzzleOf((await call("generate", recipe))[0]?.puzzle ?? "");
}
