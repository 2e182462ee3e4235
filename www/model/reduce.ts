import { browse, changeClues, changeProgress, correct, correctRules, open, redo, reread, undo } from "./edits.js";
import { digitsOf, isBlank } from "./grid.js";
import type { Action, Command, Model, Tally } from "./model.js";
import { select } from "./selection.js";
import { forgetTrail, press, pressFigure } from "./typing.js";
import { isSame } from "./work.js";

/** The one way in which the model changes. */
export function reduce(model: Model, action: Action): Model {
  const timed = withTally(model, { seconds: model.tally.seconds + (action.seconds ?? 0) });
  if (breaksLock(model, action)) return timed;
  const next = fitShape(fitSelection(keepOffClues(settleTab(applyAfterFigure(timed, action)))), action);
  const keepsHistory = action.origin === "player" || action.type === "verdict" || action.type === "shape";
  return keepsHistory ? next : { ...next, past: [], future: [] };
}

function withTally(model: Model, changes: Partial<Tally>): Model {
  const tally = { ...model.tally, ...changes };
  return isSame(tally, model.tally) ? model : { ...model, tally };
}

/** A paste may still be on its way when the host locks the grid. */
const breaksLock = ({ isLocked, work }: Model, action: Action): boolean =>
  isLocked && action.origin === "player" && "puzzle" in action && !isSame(action.puzzle, work.puzzle);

const keepOffClues = (model: Model): Model =>
  model.isLocked && model.tab === "clues" ? { ...model, tab: "entries", isDraft: false } : model;

const fitSelection = (model: Model): Model =>
  model.tab === "clues" && model.selected.length > 0 ? { ...model, selected: [] } : model;

/** A space ends a number, and does nothing else. Only what the player does comes between its figures. */
function applyAfterFigure(model: Model, action: Action): Model {
  if (!model.figure || ["figure", "verdict", "shape", "wait"].includes(action.type)) return apply(model, action);
  // The focus follows the cursor, and tells of that.
  if (action.type === "select" && action.cell === model.cursor && !action.how) return model;
  const ended = { ...model, figure: undefined };
  return action.type === "skip" ? ended : apply(ended, action);
}

/** A variant has a plain grid until Rust has drawn it, or while it is edited, the last drawing. */
function fitShape(model: Model, { type }: Action): Model {
  const { size, grids, variant } = model.work.puzzle;
  if (variant === model.shape.variant) return model;
  if (!variant) return { ...model, shape: model.usualShape };
  const isEdited = !["open", "browse", "reread", "undo", "redo"].includes(type);
  const earlier = isEdited ? model.shape : { size, grids, symbols: digitsOf(size).map(String), houses: [] };
  return { ...model, shape: { ...earlier, variant, isProvisional: true } };
}

function apply(model: Model, command: Command): Model {
  const steady = forgetTrail(model);
  // Whoever has begun to type has taken the tab as it is.
  const begun = { ...steady, awaitsTab: false };
  switch (command.type) {
    case "verdict":
      return { ...model, isProper: command.isProper };
    case "shape":
      return command.shape.variant === model.shape.variant ? { ...model, shape: command.shape } : model;
    case "figure":
      return pressFigure({ ...model, awaitsTab: false }, command.figure, command.as);
    case "rules":
      if (command.isCorrection) return correctRules(steady, command.variant);
      return { ...changeClues(begun, model.work.puzzle.clues, command.variant), tab: "clues" };
    case "lock":
      return { ...model, isLocked: command.isLocked };
    case "addsCells":
      return { ...model, addsCells: command.isOn, selected: command.isOn ? model.selected : [] };
    case "wait":
    case "endNumber":
      return model;
    case "help":
      return withTally(model, { hints: model.tally.hints + 1 });
    case "finish":
      return withTally(model, { isFinished: true });
    case "select":
      if (command.cell !== model.cursor) return select(steady, command.cell, command.how);
      return command.how ? select(model, command.cell, command.how) : model;
    case "tab":
      return { ...begun, tab: command.tab };
    case "undo":
      return undo(begun);
    case "redo":
      return redo(begun);
    case "open":
      return open(steady, command);
    case "browse":
      return browse(steady, command);
    case "reread":
      return reread(steady, command);
    case "mend": {
      const tab = isBlank(model.work.progress.entries) ? "clues" : model.tab;
      return { ...changeClues(begun, command.clues, command.variant), cursor: command.cursor, selected: [], tab };
    }
    case "correct":
      return correct(steady, command.cell, command.digit, command.isClue);
    case "progress": {
      const changed = changeProgress(intoPlay(begun), command.changes);
      return command.cursor === undefined ? changed : select(changed, command.cursor);
    }
    case "hide":
      return changeProgress(begun, { revealed: [] });
    default:
      return press({ ...model, awaitsTab: false }, command);
  }
}

/** Whoever takes help with a proper puzzle has done with its clues. */
const intoPlay = (model: Model): Model =>
  model.tab === "clues" && model.isProper ? { ...model, tab: "entries" } : model;

/** A puzzle that turns out to need mending opens on its clues, unless it has been played already. */
function settleTab(model: Model): Model {
  if (!model.awaitsTab || model.isProper === undefined) return model;
  const needsMending = !model.isProper && isBlank(model.work.progress.entries);
  return { ...model, awaitsTab: false, tab: needsMending ? "clues" : model.tab };
}
