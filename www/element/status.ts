/** What the status line says of the puzzle that is in the grid now. */

import { hasSimd } from "../api/init.js";
import type { Phrase, Verdict } from "../api/types.js";
import { type Key, phrase } from "../messages/index.js";
import { BLANK, clashes } from "../model/grid.js";
import { isPlaying } from "../model/model.js";
import { isBlankPuzzle, isFilledIn, isSame, shownGrid, showsSolution, writtenGrid } from "../model/work.js";
import { MOST_COUNTED } from "./assessor.js";
import type { Context } from "./context.js";
import type { Notice, Tone } from "./store.js";
import { inSymbols } from "./symbols.js";

/** More rules than this are easier to see than to read. */
const MOST_NAMED = 2;

const saying = (key: Key, tone: Tone = "plain"): Notice => ({ text: phrase(key), tone });

export function clashingCells({ store: { model }, referee }: Context): number[] {
  const inHouses = clashes(writtenGrid(model.work), model.shape);
  return [...new Set([...inHouses, ...referee.clashes.flatMap(({ cells }) => cells)])];
}

/** The player has filled the grid, and broken no rule. Houses are not all of a variant's rules. */
export function isComplete({ store, judge, referee }: Context): boolean {
  const { work, shape } = store.model;
  const shown = shownGrid(work, judge.solution);
  if (judge.checked?.isBeyondUs) {
    const agrees = (digit: number, cell: number) => digit === BLANK || digit === shown[cell];
    return judge.solution?.every(agrees) === true && !showsSolution(work);
  }
  if (!isFilledIn(work, judge.solution)) return false;
  return work.puzzle.variant
    ? isSame(shown, judge.solution) || referee.hasPassed(shown)
    : clashes(shown, shape).length === 0;
}

/** A setter knows what their own words add, and wants to hear what the rules that are drawn lead to. */
const asApplied = (verdict: Verdict): Notice =>
  verdict === "multiple" ? saying("status.multiple") : saying("status.none", "bad");

export function statusOf(context: Context): Notice {
  const { store, judge, opener, referee } = context;
  const { work, shape, isLocked, tab } = store.model;
  const { checked, setback } = judge;
  if (opener.job.isRunning) return saying(opener.task);
  if (setback === "failed") return saying(hasSimd() ? "status.failed" : "status.noSimd", "bad");
  if (store.notice) return store.notice;
  if (isBlankPuzzle(work.puzzle)) return saying(isLocked ? "status.noPuzzle" : "status.empty");
  if (setback === "cancelled") return saying("status.cancelled");
  // A variant's drawing comes from the module that searches it.
  const isLoaded = judge.isLoaded || shape.details !== undefined;
  if (!checked || shape.isProvisional) return saying(isLoaded ? "status.checking" : "status.loading");
  if (checked.isBeyondUs && checked.error)
    return tab === "clues" ? asApplied(checked.verdict) : saying("status.unchecked");
  if (checked.error?.code === "conflict") {
    return { text: phrase("status.clash", { cause: inSymbols(checked.error.phrase, shape) }), tone: "bad" };
  }
  if (checked.error) return saying("status.none", "bad");
  const [broken] = referee.clashes;
  if (broken) return { text: phrase("status.broken", { cause: inSymbols(broken.cause, shape) }), tone: "bad" };
  if (clashingCells(context).length > 0) return saying("status.entryClash", "bad");
  if (isComplete(context)) return saying("status.finished", "good");
  if (checked.isBeyondUs) return saying(showsSolution(work) ? "status.solvedBySetter" : "status.bySetter");
  if (checked.verdict === "multiple") return saying(showsSolution(work) ? "status.solvedMultiple" : "status.multiple");
  return saying(showsSolution(work) ? "status.solved" : "status.unique", "good");
}

/** The grid is empty, and waits for a puzzle. */
export const isWelcome = (context: Context): boolean =>
  context.store.model.tab === "clues" && statusOf(context).text.key === "status.empty";

/** The status, with what the assessor has found. */
export function fullStatus(context: Context): Notice {
  const status = statusOf(context);
  const count = context.assessor.count.answer;
  if (status.text.key === "status.multiple" && count) {
    const key = count > MOST_COUNTED ? "status.countedMany" : "status.counted";
    return { ...status, text: phrase(key, { count: context.language.number(Math.min(count, MOST_COUNTED)) }) };
  }
  if (status.text.key !== "status.unique") return status;
  const { answer } = context.assessor.level;
  const withLevel = (key: Key) => (answer ? phrase(key, { level: phrase(`level.${answer}`) }) : status.text);
  // To a player, a green verdict would seem to be about their digits.
  if (isPlaying(context.store.model)) return { text: withLevel("status.level"), tone: "plain" };
  return { ...status, text: withLevel("status.uniqueLevel") };
}

/** What stands under the status. */
export function notesOf(context: Context): Phrase[] {
  const { store, judge } = context;
  const caveats = judge.checked?.warnings?.length ? [phrase("status.seeRules")] : [];
  // A clash has its flaws in its own words. Of the others, the line has room for one.
  const flaws = statusOf(context).text.key === "status.clash" ? [] : (judge.checked?.flaws ?? []);
  const notes = [...caveats, ...flaws.slice(0, 1).map((flaw) => phrase("diagnosis.flaw", { flaw })), ...store.notes];
  return [...notes, leewayNote(context)].filter((note) => note !== undefined);
}

/** Says what the grid shows a setter. */
function leewayNote({ assessor: { leeway } }: Context): Phrase | undefined {
  if (leeway.job.isSlow) return phrase("leeway.working");
  if (leeway.answer?.verdict === "multiple") return phrase("leeway.possible");
  if (leeway.answer?.verdict !== "unique") return undefined;
  const clues = leeway.answer.redundant.length;
  const rules = leeway.answer.spareRules.map(([name]) => name);
  if (rules.length === 0) return clues > 0 ? phrase("leeway.spare", { clues }) : phrase("leeway.noneSpare");
  const spare = rules.slice(0, MOST_NAMED);
  if (rules.length > MOST_NAMED) spare.push(phrase("leeway.more", { count: rules.length - MOST_NAMED }));
  if (clues > 0) spare.push(phrase("leeway.clues", { clues }));
  return phrase("leeway.spareRules", { spare });
}
