/** The puzzle of the day follows from its date and its level alone. */

import { SudokuError } from "../api/error.js";
import type { Phrase } from "../api/types.js";
import { failure, phrase } from "../messages/index.js";
import { puzzleOf, puzzleText } from "../model/lines.js";
import { gameOf } from "../model/model.js";
import { resumed } from "../model/state.js";
import type { Puzzle } from "../model/work.js";
import { dailyId } from "../ui/daily-id.js";
import type { Context, Daily } from "./context.js";

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The one that the host asks for, if it does. */
export function openDaily(context: Context): void {
  if (context.daily) make(context, context.daily, (puzzle) => context.opener.show(gameOf(puzzle), "solver"));
}

/** By default today's. The person may ask for it twice, and it then goes on where it was. */
export function openDay(context: Context, date?: string): void {
  const { store, opener, keeping } = context;
  make(context, { level: context.daily?.level, date }, (puzzle, day) => {
    if (puzzleText(puzzle) === puzzleText(store.model.work.puzzle)) return store.tell(undefined);
    const begun = keeping?.workOn(puzzle);
    const game = { ...gameOf(puzzle), id: dailyId(dateOf(day)) };
    opener.show(begun ? resumed(begun) : game, "player");
    if (!date) return;
    const words = new Date(date).toLocaleDateString(context.language.tag, { dateStyle: "long", timeZone: "UTC" });
    store.tell(phrase("notice.dated", { date: words }), "plain", store.notes);
  });
}

function make(context: Context, { level: name, date }: Daily, show: (puzzle: Puzzle, day: number) => void): void {
  const { opener, store } = context;
  const generate = async (signal: AbortSignal) => {
    const [{ logicEngine }, { LEVELS, makePuzzle }] = await Promise.all([
      import("../engine/logic.js"),
      import("../engine/make-puzzle.js"),
    ]);
    const level = LEVELS.find((each) => each === (name || "medium"));
    if (!level) throw refusal(phrase("error.unknownName", { name: name ?? "", choices: [...LEVELS] }));
    const day = date ? dayOf(date) : today(context);
    const { puzzle } = await makePuzzle(logicEngine.own(signal), level, day);
    return { level: phrase(`level.${level}`), puzzle: puzzleOf(puzzle), day };
  };
  opener.make(date ? "status.loadingDated" : "status.loadingDaily", generate, ({ level, puzzle, day }) => {
    show(puzzle, day);
    if (!date && !store.model.tally.isFinished) store.tell(phrase("notice.daily", { level }), "plain", store.notes);
  });
}

/** On another site the day is that of UTC, so that its visitors everywhere have the same puzzle at the same moment. */
export function today({ isAtHome }: Context): number {
  const now = new Date();
  const offset = isAtHome ? now.getTimezoneOffset() * MINUTE_MS : 0;
  return Math.floor((now.getTime() - offset) / DAY_MS);
}

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Counted from the first of 1970. */
function dayOf(date: string): number {
  const time = Date.parse(date);
  // A date such as 30 February parses too, as a day of March.
  if (time >= 0 && dateOf(time / DAY_MS) === date) return time / DAY_MS;
  throw refusal(phrase("error.date", { date }));
}

const refusal = (cause: Phrase): SudokuError => new SudokuError(failure("parse", cause));
