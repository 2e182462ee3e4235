/**
 * Changes of the work, and their history. Work gets a new id when:
 *
 * - another puzzle is opened;
 * - a change of clues would spoil a puzzle that was done with, or cover a player's digit;
 * - Undo goes back into work that had been put away, which must stay as it was left.
 *
 * To correct a misreading is none of these: what was misread is no puzzle that anybody wants to keep.
 */

import { boardOf } from "./board.js";
import { BLANK, type Grid, put } from "./grid.js";
import { type Command, type Model, NEW_TALLY, type Resumed, type Step } from "./model.js";
import { hasProgress, isBlankPuzzle, isSame, type Progress, startOf, type Work, withClues } from "./work.js";

const HISTORY_LIMIT = 1000;

const stepFrom = ({ work, cursor, selected, tab, tally }: Model, isOpening: boolean): Step => ({
  work,
  cursor,
  selected,
  tab,
  tally,
  isOpening,
});

function show(model: Model, work: Work): Model {
  const isProper = isSame(work.puzzle, model.work.puzzle) ? model.isProper : undefined;
  return { ...model, work, isProper };
}

function commit(model: Model, work: Work, isOpening = false): Model {
  if (isSame(work, model.work)) return model;
  return { ...show(model, work), past: [...model.past.slice(-HISTORY_LIMIT), stepFrom(model, isOpening)], future: [] };
}

const nextId = ({ ids }: Model): string => `${ids.prefix}-${ids.used}`;

const spendId = (model: Model): Model => ({ ...model, ids: { ...model.ids, used: model.ids.used + 1 } });

/** Gives the history of this work an id of its own, so that Undo cannot reach the work itself. */
function detachHistory(model: Model, id: string): Model {
  const detached = (step: Step) =>
    step.work.id === id ? { ...step, work: { ...step.work, id: nextId(model) } } : step;
  return spendId({ ...model, past: model.past.map(detached) });
}

/** Puts the present work away for other work, which gets a new id unless it has one. */
function replace(model: Model, { id, puzzle, progress }: Resumed & { progress: Progress }, isOpening: boolean): Model {
  const work = { id: id ?? nextId(model), puzzle, progress };
  if (work.id === model.work.id) return commit(model, work, isOpening);
  return commit(detachHistory(detachHistory(spendId(model), model.work.id), work.id), work, isOpening);
}

export function changeProgress(model: Model, changes: Partial<Progress>): Model {
  const progress = { ...model.work.progress, ...changes };
  const doubts = progress.doubts.filter((cell) => progress.entries[cell] === model.work.progress.entries[cell]);
  const changed = commit(model, { ...model.work, progress: { ...progress, doubts } });
  return changed === model ? model : { ...changed, isDraft: false };
}

export function changeClues(model: Model, clues: Grid, variant = model.work.puzzle.variant): Model {
  const { work } = model;
  if (isSame(clues, work.puzzle.clues) && (variant || undefined) === work.puzzle.variant) return model;
  const changed = withClues(work, clues, variant);
  const isDoneWith = !model.isDraft && (model.isProper ?? hasProgress(work));
  const coversEntry = work.progress.entries.some((digit, cell) => digit !== BLANK && clues[cell] !== BLANK);
  const next =
    isDoneWith || coversEntry ? replace(model, { ...changed, id: undefined }, false) : commit(model, changed);
  return { ...next, isDraft: true, tally: { ...next.tally, isGame: false, isFinished: false } };
}

/** The work is then as if it had been opened so, and the verdict chooses its tab anew. */
export function correct(model: Model, cell: number, digit: number, isClue: boolean): Model {
  const changed = withClues(model.work, put(model.work.puzzle.clues, cell, isClue ? digit : BLANK));
  const entries = put(changed.progress.entries, cell, isClue ? BLANK : digit);
  return corrected(model, { ...changed, progress: { ...changed.progress, entries } }, cell);
}

/** Puts right the rules that were read, at the cursor. */
export const correctRules = (model: Model, variant: string): Model =>
  corrected(model, withClues(model.work, model.work.puzzle.clues, variant), model.cursor);

function corrected(model: Model, work: Work, cell: number): Model {
  const doubts = work.progress.doubts.filter((doubt) => doubt !== cell);
  return reread(model, { ...work, progress: { ...work.progress, doubts }, cursor: cell });
}

/** Until its verdict comes, a puzzle is open for play, where no digit can alter it. */
export function open(model: Model, next: Resumed): Model {
  const {
    id,
    puzzle,
    progress = startOf(puzzle),
    cursor = boardOf(puzzle).cells[0] ?? 0,
    selected = [],
    tab,
    tally = NEW_TALLY,
  } = next;
  const opened = replace(model, { id, puzzle, progress }, true);
  const awaitsTab = tab === undefined && !isBlankPuzzle(puzzle);
  return {
    ...opened,
    cursor,
    selected,
    addsCells: false,
    tally,
    tab: tab ?? (awaitsTab ? "entries" : "clues"),
    awaitsTab,
    isDraft: false,
  };
}

/** A better reading of the same picture is a correction too. */
export function reread(model: Model, { puzzle, progress = startOf(puzzle), cursor = 0 }: Resumed): Model {
  const changed = commit(model, { id: model.work.id, puzzle, progress });
  return { ...changed, cursor, selected: [], tab: "entries", awaitsTab: true, isDraft: false };
}

/** A puzzle that was only looked at leaves no step in the history. */
export function browse(model: Model, next: Resumed): Model {
  const { work, past, future } = model;
  const isTouched = hasProgress(work) || future.length > 0 || past.at(-1)?.isOpening === false;
  const opened = open(model, next);
  return isTouched ? opened : { ...opened, past: opened.past.slice(0, -1) };
}

/** Whether this command made the work of `after` out of that of `before`, and did not just put it in its place. */
export function descends(after: Model, before: Model, { type }: Command): boolean {
  if (after.work.id !== before.work.id) return false;
  if (type === "undo") return !before.past.at(-1)?.isOpening;
  if (type === "redo") return !before.future.at(-1)?.isOpening;
  return type !== "open" && type !== "browse";
}

export function undo(model: Model): Model {
  const step = model.past.at(-1);
  if (!step) return model;
  const future = [...model.future, stepFrom(model, step.isOpening)];
  return { ...returnTo(model, step), past: model.past.slice(0, -1), future };
}

export function redo(model: Model): Model {
  const step = model.future.at(-1);
  if (!step) return model;
  const past = [...model.past, stepFrom(model, step.isOpening)];
  return { ...returnTo(model, step), past, future: model.future.slice(0, -1) };
}

/** An opening changed the tab and the tally, so its undoing changes those back. */
function returnTo(model: Model, step: Step): Model {
  const { work, cursor, selected } = step;
  const { tab, tally } = step.isOpening ? step : model;
  const isDraft = model.isDraft && work.id === model.work.id;
  return { ...show(model, work), cursor, selected, tab, tally, isDraft };
}
