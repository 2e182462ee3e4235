import type { ReactiveControllerHost } from "lit";
import type { Level } from "../api/logic-types.js";
import type { Verdict } from "../api/types.js";
import { quickEngine } from "../engine/quick.js";
import type { Leeway } from "../generated/types.js";
import { isVariantText, puzzleText } from "../model/lines.js";
import { isPlaying, type Model } from "../model/model.js";
import { Inquiry } from "./inquiry.js";

/** More solutions than this are all the same to a setter. */
export const MOST_COUNTED = 1_000;

/** Someone who types a puzzle and presses Solve needs no level, and should not wait behind its download. */
const LEVEL_DELAY_MS = 700;

/** What is known of the puzzle beyond its verdict: for a player its level, and for a setter what is left to do. */
export class Assessor {
  readonly level: Inquiry<Level | undefined>;
  /** One more than `MOST_COUNTED`, if there are more. */
  readonly count: Inquiry<number | undefined>;
  readonly leeway: Inquiry<Leeway>;
  /** The person has asked to see the leeway whenever they work on the clues. */
  wantsLeeway = false;
  #isDraft = false;

  constructor(host: ReactiveControllerHost) {
    this.level = new Inquiry(host, (text, signal) => levelAfter(text, signal, this.#isDraft ? LEVEL_DELAY_MS : 0));
    this.count = new Inquiry(host, countOf);
    this.leeway = new Inquiry(host, leewayOf);
  }

  wantsLeewayIn({ tab }: Model): boolean {
    return this.wantsLeeway && tab === "clues";
  }

  /** `mayHelp` is false where the host keeps the answer from the player. */
  follow(model: Model, verdict: Verdict | undefined, mayHelp: boolean): void {
    const { work, tab, isDraft, isProper } = model;
    const textIf = (isWanted: unknown) => (isWanted ? puzzleText(work.puzzle) : undefined);
    const showsLeeway = mayHelp && this.wantsLeewayIn(model);
    const isBeingSet = (showsLeeway || (tab === "clues" && !isPlaying(model))) && work.progress.revealed.length === 0;
    this.#isDraft = isDraft;
    const isProperNow = isBeingSet ? verdict === "unique" : isPlaying(model) && isProper;
    const wantsLevel = isProperNow && !work.puzzle.variant;
    const wantsCount = isBeingSet && verdict === "multiple";
    this.level.about(textIf(wantsLevel));
    this.count.about(textIf(wantsCount));
    this.leeway.about(textIf(showsLeeway));
  }
}

async function levelAfter(text: string, signal: AbortSignal, delay: number): Promise<Level | undefined> {
  await new Promise((resolve) => setTimeout(resolve, delay));
  signal.throwIfAborted();
  return (await import("../engine/level.js")).levelOf(text, signal);
}

async function countOf(text: string, signal: AbortSignal): Promise<number | undefined> {
  const limit = MOST_COUNTED + 1;
  const quickly = isVariantText(text) ? undefined : await quickEngine.share(signal)("count", text, limit);
  if (quickly !== undefined) return quickly;
  const { variantsEngine } = await import("../engine/variants.js");
  const [counted] = await variantsEngine.share(signal)("count", text, { limit });
  return counted?.count;
}

async function leewayOf(text: string, signal: AbortSignal): Promise<Leeway> {
  if (isVariantText(text)) return (await import("../engine/variants.js")).variantsEngine.share(signal)("leeway", text);
  return (await import("../engine/core.js")).coreEngine.share(signal)("leeway", text);
}
