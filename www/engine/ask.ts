/** Questions about a puzzle of the model. Each goes to the smallest module that can answer it. */

import type { Checked, Leeway, Level, Phrase, Ruling, VariantShape } from "../generated/types.js";
import { failure, loadRest, phrase } from "../messages/index.js";
import type { Grid } from "../model/grid.js";
import { gridOf, puzzleText } from "../model/lines.js";
import type { Puzzle } from "../model/work.js";
import { quickEngine } from "./quick.js";

export interface Judged extends Pick<Checked, "verdict" | "error" | "warnings"> {
  /** It has a blank where a setter's leaves a cell open. */
  solution: Grid | undefined;
  /** The warnings, to be put in any language. */
  doubts?: Phrase[];
  /** What is plainly amiss with a variant that is not proper. */
  flaws?: Phrase[];
  /** Rules are missing, so any solution here is the setter's. */
  isBeyondUs?: boolean;
}

const core = async (signal: AbortSignal) => (await import("./core.js")).coreEngine.share(signal);
const variants = async (signal: AbortSignal) => (await import("./variants.js")).variantsEngine.share(signal);

function judged({ checked, doubts, flaws, isBeyondUs, setters }: Ruling): Judged {
  const { verdict, warnings } = checked;
  if (!isBeyondUs) return { ...checked, doubts, flaws, solution: checked.values };
  if (setters) return { verdict: "unique", warnings, doubts, isBeyondUs, solution: setters };
  const error = failure("gave-up", phrase("error.rulesMissing"));
  return { verdict, error, warnings, doubts, isBeyondUs, solution: undefined };
}

/** `onSearch` is called if a classic puzzle turns out to need a long search. */
export async function check(puzzle: Puzzle, signal: AbortSignal, onSearch?: () => void): Promise<Judged> {
  if (puzzle.variant) {
    const [ruling] = await Promise.all([(await variants(signal))("check", puzzle), loadRest()]);
    return judged(ruling);
  }
  const text = puzzleText(puzzle);
  const quickly = await quickEngine.share(signal)("check", text);
  if (!quickly) onSearch?.();
  const checked = quickly ?? (await (await core(signal))("check", text));
  return { ...checked, solution: checked.solution === undefined ? undefined : gridOf(checked.solution) };
}

export async function count(puzzle: Puzzle, limit: number, signal: AbortSignal): Promise<number> {
  const quickly = puzzle.variant ? undefined : await quickEngine.share(signal)("count", puzzleText(puzzle), limit);
  return quickly ?? (await variants(signal))("count", puzzle, limit);
}

export async function leewayOf(puzzle: Puzzle, signal: AbortSignal): Promise<Leeway> {
  if (puzzle.variant) return (await variants(signal))("leeway", puzzle);
  return (await core(signal))("leeway", puzzleText(puzzle));
}

/** A puzzle of classic cells alone has nothing to tell. */
export const detailsOf = async (puzzle: Puzzle, signal: AbortSignal): Promise<VariantShape | undefined> =>
  puzzle.variant ? (await variants(signal))("shape", puzzle) : undefined;

export const clashesIn = async (grid: Grid, puzzle: Puzzle, signal: AbortSignal) =>
  (await variants(signal))("clashes", puzzle, grid);

/** Only a proper puzzle has one. A variant's may take seconds, which no check of a digit should wait behind. */
export async function levelOf(puzzle: Puzzle, signal: AbortSignal): Promise<Level | undefined> {
  if ((await detailsOf(puzzle, signal))?.isClassic === false) {
    const done = new AbortController();
    signal.addEventListener("abort", () => done.abort(signal.reason), { signal: done.signal });
    const call = (await import("./variants.js")).variantsEngine.own(done.signal);
    signal.throwIfAborted();
    return (await call("level", puzzle).finally(() => done.abort())) ?? undefined;
  }
  const [rated] = await (await import("./logic.js")).logicEngine.share(signal)("rate", puzzleText(puzzle));
  return rated?.level;
}
