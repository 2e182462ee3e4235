import type { ReactiveControllerHost } from "lit";
import type { Level } from "../api/logic-types.js";
import type { Verdict } from "../api/types.js";
import { count, leewayOf, levelOf } from "../engine/ask.js";
import type { Leeway } from "../generated/types.js";
import { isPlaying, type Model } from "../model/model.js";
import type { Puzzle } from "../model/work.js";
import { Inquiry } from "./inquiry.js";

/** More solutions than this are all the same to a setter. */
export const MOST_COUNTED = 1_000;

/** Someone who types a puzzle and presses Solve needs no level, and should not wait behind its download. */
const LEVEL_DELAY_MS = 700;

/** What is known of the puzzle beyond its verdict: for a player its level, and for a setter what is left to do. */
export class Assessor {
  readonly level: Inquiry<Level | undefined>;
  /** One more than `MOST_COUNTED`, if there are more. */
  readonly count: Inquiry<number>;
  readonly leeway: Inquiry<Leeway>;
  /** The person has asked to see the leeway whenever they work on the clues. */
  wantsLeeway = false;
  #isDraft = false;

  constructor(host: ReactiveControllerHost) {
    this.level = new Inquiry(host, (puzzle, signal) => levelAfter(puzzle, signal, this.#isDraft ? LEVEL_DELAY_MS : 0));
    this.count = new Inquiry(host, (puzzle, signal) => count(puzzle, MOST_COUNTED + 1, signal));
    this.leeway = new Inquiry(host, leewayOf);
  }

  readonly dropLeeway = (): void => {
    this.wantsLeeway = false;
    this.leeway.about(undefined);
  };

  wantsLeewayIn({ tab }: Model): boolean {
    return this.wantsLeeway && tab === "clues";
  }

  /** `mayHelp` is false where the host keeps the answer from the player. */
  follow(model: Model, verdict: Verdict | undefined, mayHelp: boolean): void {
    const { work, tab, isDraft, isProper } = model;
    const puzzleIf = (isWanted: unknown) => (isWanted ? work.puzzle : undefined);
    const showsLeeway = mayHelp && this.wantsLeewayIn(model);
    const isBeingSet = (showsLeeway || (tab === "clues" && !isPlaying(model))) && work.progress.revealed.length === 0;
    this.#isDraft = isDraft;
    const isProperNow = isBeingSet ? verdict === "unique" : isPlaying(model) && isProper;
    const wantsCount = isBeingSet && verdict === "multiple";
    this.level.about(puzzleIf(isProperNow));
    this.count.about(puzzleIf(wantsCount));
    this.leeway.about(puzzleIf(showsLeeway));
  }
}

async function levelAfter(puzzle: Puzzle, signal: AbortSignal, delay: number): Promise<Level | undefined> {
  await new Promise((resolve) => setTimeout(resolve, delay));
  signal.throwIfAborted();
  return levelOf(puzzle, signal);
}
