/** Everything that the element knows of a person's work, and the actions that change it. */

import { blankCells, type Grid, type Shape } from "./grid.js";
import { blankPuzzle, hasProgress, type Progress, type Puzzle, startOf, type Work } from "./work.js";

/** What a typed digit becomes: a clue, the player's own digit, a pencil mark in the centre or a corner, or a colour. */
export const TABS = ["clues", "entries", "marks", "corners", "colours"] as const;
export type Tab = (typeof TABS)[number];
export type PlayTab = Exclude<Tab, "clues">;

/** What becomes of the selection when the cursor is put on a cell. */
export type Selecting = "only" | "add" | "toggle" | "all";

/** How an attempt at a puzzle has gone. Undo takes none of it back. */
export interface Tally {
  readonly seconds: number;
  /** The times that help was given. */
  readonly hints: number;
  /** The puzzle was opened to be played, not to be solved. */
  readonly isGame: boolean;
  readonly isFinished: boolean;
}

export const NEW_TALLY: Tally = { seconds: 0, hints: 0, isGame: false, isFinished: false };

/** The work, and where the person was in it. */
export interface Moment {
  readonly work: Work;
  readonly cursor: number;
  /** The cells that are selected besides. */
  readonly selected: readonly number[];
  readonly tab: Tab;
  readonly tally: Tally;
}

/** A moment of the history, and what led from it to the next. */
export interface Step extends Moment {
  readonly isOpening: boolean;
}

/** A key that advanced through the clues, for Backspace to take back. */
interface Keystroke {
  readonly cell: number;
  /** False if it only passed over the cell. */
  readonly wrote: boolean;
}

export interface Model extends Moment {
  readonly shape: Shape;
  /** That of a puzzle which is no variant. */
  readonly usualShape: Shape;
  /** A 1 or a 2 that a second figure may yet turn into a larger number, and the model before it. */
  readonly figure?: { readonly value: number; readonly before: Model } | undefined;
  /** The clues cannot be changed. */
  readonly isLocked: boolean;
  /** A tap adds to the selection, as a click with Ctrl does. */
  readonly addsCells: boolean;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** The keystrokes since the cursor was last put somewhere. */
  readonly trail: readonly Keystroke[];
  /** How many of them have come since the last Enter. */
  readonly lineLength: number;
  /** The last change was to the clues, so the puzzle is still being written. */
  readonly isDraft: boolean;
  /** Whether the puzzle has just one solution, once the solver has said. */
  readonly isProper: boolean | undefined;
  /** The puzzle has only just been opened, and the verdict may yet choose its tab. */
  readonly awaitsTab: boolean;
  /** Where the ids of new work come from. */
  readonly ids: { readonly prefix: string; readonly used: number };
}

/** Work to take up again. What it leaves out starts afresh. */
export interface Resumed {
  readonly id?: string | undefined;
  readonly puzzle: Puzzle;
  readonly progress?: Progress | undefined;
  readonly cursor?: number | undefined;
  readonly selected?: readonly number[] | undefined;
  readonly tab?: Tab | undefined;
  readonly tally?: Tally | undefined;
}

/** `as` takes the tab's place for this one key. */
export type KeyCommand =
  | { type: "digit"; digit: number; as?: PlayTab | undefined }
  | { type: "blank" | "skip" | "back" | "erase" | "nextRow" };

export type Command =
  | KeyCommand
  /** A key from 0 to 9, in a grid whose numbers may have two figures. */
  | { type: "figure"; figure: number; as?: PlayTab | undefined }
  /** No second figure has come. */
  | { type: "endNumber" }
  /** An empty text makes it a classic puzzle. */
  | { type: "rules"; variant: string; isCorrection?: boolean | undefined }
  | { type: "shape"; shape: Shape }
  /** Without `how`, the cursor's own cell keeps the selection. */
  | { type: "select"; cell: number; how?: Selecting | undefined }
  | { type: "addsCells"; isOn: boolean }
  | { type: "tab"; tab: Tab }
  | { type: "undo" | "redo" }
  | ({ type: "open" } & Resumed)
  /** Opens another puzzle of a series. */
  | ({ type: "browse" } & Resumed)
  | ({ type: "reread" } & Resumed)
  | { type: "mend"; clues: Grid; variant?: string; cursor: number }
  /** Puts right a cell that was misread. A `digit` of 0 empties it. */
  | { type: "correct"; cell: number; digit: number; isClue: boolean }
  /** What the solver's help adds to the work. */
  | { type: "progress"; changes: Partial<Progress>; cursor?: number | undefined }
  /** Takes the answers away again. */
  | { type: "hide" }
  | { type: "verdict"; isProper: boolean }
  | { type: "lock"; isLocked: boolean }
  /** These change the tally alone. A wait adds only its time. */
  | { type: "help" | "finish" | "wait" };

/**
 * Only what the player does can be undone. The host is the page around the element, which hears nothing of what it
 * sets itself. Its script's `open()` of a locked grid is told of, as a player's would be.
 */
export type Origin = "player" | "script" | "host" | "solver";

/** `seconds` is the time played since the action before, since the model reads no clock. */
export type Action = Command & { origin: Origin; seconds?: number };

/** `prefix` must differ from that of every other model whose work may be stored beside this one's. */
export function newModel(shape: Shape, prefix: string): Model {
  const puzzle = blankPuzzle(shape.size);
  return {
    shape,
    usualShape: shape,
    isLocked: false,
    work: { id: prefix, puzzle, progress: startOf(puzzle) },
    addsCells: false,
    cursor: 0,
    selected: [],
    tab: "clues",
    tally: NEW_TALLY,
    past: [],
    future: [],
    trail: [],
    lineLength: 0,
    isDraft: false,
    isProper: undefined,
    awaitsTab: false,
    ids: { prefix, used: 0 },
  };
}

/** A game of the puzzle, with the cursor in its first empty cell. */
export const gameOf = (puzzle: Puzzle): Resumed => ({
  puzzle,
  cursor: blankCells(puzzle.clues, puzzle)[0],
  tab: "entries",
  tally: { ...NEW_TALLY, isGame: true },
});

/** The person is working the puzzle out, and has not just brought it to be solved. */
export function isPlaying({ work, tally, isLocked, isDraft, isProper }: Model): boolean {
  const hasOwnWork = hasProgress({ ...work, progress: { ...work.progress, revealed: [] } });
  return !isDraft && isProper !== false && (isLocked || tally.isGame || hasOwnWork);
}

/** Those that have a use now. A game has no clues to type, and while clues are typed there is nothing to mark. */
export function tabsOf({ tab, tally, isLocked }: Model): Tab[] {
  if (tab === "clues") return ["clues", "entries"];
  return TABS.filter((each) => each !== "clues" || !(isLocked || tally.isGame));
}
