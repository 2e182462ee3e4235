/** What the parts of one element share, and what they ask of it together. */

import { SudokuError } from "../api/error.js";
import type { Judged } from "../engine/ask.js";
import { type Language, phrase } from "../messages/index.js";
import { blankCells } from "../model/grid.js";
import type { Keeping } from "../ui/home.js";
import type { Assessor } from "./assessor.js";
import type { Clock } from "./clock.js";
import type { Judge } from "./judge.js";
import type { Opener } from "./opener.js";
import type { Pager } from "./pager.js";
import type { Referee } from "./referee.js";
import type { Saver } from "./saver.js";
import type { Store } from "./store.js";

/** Which puzzle of the day. By default it is today's, of medium level. */
export interface Daily {
  readonly level?: string | undefined;
  readonly date?: string | null | undefined;
}

export interface Context {
  readonly store: Store;
  readonly judge: Judge;
  readonly referee: Referee;
  readonly opener: Opener;
  readonly pager: Pager;
  /** The site's own page has none. */
  readonly saver: Saver | undefined;
  readonly keeping: Keeping | undefined;
  /** The element is that of the site's own page. */
  readonly isAtHome: boolean;
  /** The one that the host shows, if it does. */
  readonly daily: Daily | undefined;
  readonly clock: Clock;
  readonly assessor: Assessor;
  readonly language: Language;
  readonly hasHints: boolean;
  readonly showsTimer: boolean;
  toggleTimer(): void;
  update(): void;
  /** Asks for a picture, and opens it. */
  choosePhoto(from: "files" | "camera"): void;
}

/** The verdict on the puzzle, once any text on its way has been read. It rejects if the puzzle changes. */
export async function verdictOf({ opener, judge }: Context): Promise<Judged> {
  while (opener.reading) await opener.reading;
  return judge.verdict();
}

/** Shows the answer in one cell, or in all. If there is no solution, it says so and rejects. */
export async function reveal(context: Context, only?: number): Promise<Judged> {
  const { store, judge } = context;
  const checked = await verdictOf(context);
  if (checked !== judge.checked) throw new DOMException("The puzzle was changed", "AbortError");
  store.tell(undefined);
  if (checked.error) {
    store.addNote(phrase(checked.isBeyondUs ? "notice.rulesMissing" : "notice.cannotSolve"));
    throw new SudokuError(checked.error);
  }
  const { puzzle, progress } = store.model.work;
  const blanks = blankCells(puzzle.clues, puzzle);
  if (blanks.length === 0) store.addNote(phrase("notice.nothingLeft"));
  const isShown = (cell: number) => only === undefined || cell === only || progress.revealed.includes(cell);
  const revealed = blanks.filter(isShown);
  if (revealed.length > progress.revealed.length) store.dispatch({ type: "help" });
  store.dispatch({ type: "progress", changes: { revealed }, cursor: only });
  return checked;
}
