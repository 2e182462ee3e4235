/** Ties the grid to the shelf and to the address: whatever the grid has held is saved, and the address names it. */

import type { SudokuSolver } from "../element.js";
import { CLASSIC } from "../generated/classic.js";
import { gridOf, isLine, puzzleText } from "../model/lines.js";
import { randomId, type SudokuState, stateAtStart, workOf } from "../model/state.js";
import { blankPuzzle, hasProgress, isBlankPuzzle, type Puzzle } from "../model/work.js";
import type { Change, Home, Series } from "../ui/home.js";
import { linkedPuzzle, shortText } from "./address.js";
import { Claims } from "./claims.js";
import { KeptSeries } from "./kept-series.js";
import type { Saved, Shelf } from "./shelf.js";
import { Trail } from "./trail.js";
import { showWords } from "./words.js";

const textOf = (state: SudokuState): string => puzzleText(workOf(state).puzzle);

const isBegun = (state: SudokuState): boolean => hasProgress(workOf(state));

const blank = (): SudokuState => ({ ...stateAtStart(blankPuzzle(CLASSIC.size), randomId()), tab: "clues" });

/** Work that is taken up again lets its verdict choose the tab, so that no digit alters a proper puzzle. */
const afresh = (state: SudokuState): SudokuState =>
  state.tab === "clues" || state.tab === "entries" ? { ...state, tab: undefined } : state;

interface Page {
  /** Says whether one was open. */
  closeDialog(): boolean;
  /** The series in the grid will not outlast a reload. */
  warnOfSeries(): void;
}

export class Keeper implements Home {
  readonly #solver: SudokuSolver;
  readonly #shelf: Shelf;
  readonly #page: Page;
  readonly #claims: Claims;
  readonly #keptSeries = new KeptSeries();
  readonly #trail = new Trail({ onTravel: () => this.#travel(), uncover: () => this.#uncover() });
  /** As of the last change of the work. */
  #shown: SudokuState;
  #isBrowsing = false;
  #isFollowingLink = false;
  #closePanel: (() => void) | undefined;

  constructor(solver: SudokuSolver, shelf: Shelf, page: Page) {
    this.#solver = solver;
    this.#shelf = shelf;
    this.#page = page;
    this.#claims = new Claims(shelf);
    this.#shown = solver.state;
  }

  start(): void {
    this.#solver.home = this;
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pageshow", () => this.#catchUp());
    addEventListener("pagehide", () => this.savePlace());
    document.addEventListener("visibilitychange", () => this.savePlace());
    this.#load();
  }

  /** The shelf's id for the work in the grid. */
  get currentId(): string {
    return this.#claims.shelfId(this.#shown.id);
  }

  get series(): Series | undefined {
    return this.#keptSeries.series;
  }

  keep({ state, parent, series, isBrowsing = false }: Change): void {
    const earlier = this.#shown;
    const isEarlierUnsaved = !parent && !this.#claims.entryOf(earlier.id);
    this.#shown = state;
    this.#isBrowsing = isBrowsing;
    // The element says that the earlier puzzle is in My puzzles, even if it was a link that was only looked at.
    if (isEarlierUnsaved && !isBrowsing) this.#claims.save(earlier);
    // Only now is it known which puzzle a link in another layout holds.
    const begun = this.#isFollowingLink && !parent ? this.workOn(workOf(state).puzzle) : undefined;
    if (begun) {
      this.#set(begun);
      return;
    }
    if (!parent) this.#claims.borrowTwin(state);
    if (!isBrowsing) this.#claims.save(state, parent);
    if (!isBrowsing || this.#claims.entryOf(state.id)) this.#shelf.last = this.currentId;
    if (series) this.#keptSeries.keep(series, (id) => this.#claims.shelfId(id));
    if (isBrowsing && this.#keptSeries.isUnkept) this.#page.warnOfSeries();
    this.#showAddress(isEarlierUnsaved && isBrowsing);
  }

  /** A puzzle of a series that was only turned to is saved if the person stops there. */
  savePlace(): void {
    const { state } = this.#solver;
    const entry = this.#claims.entryOf(state.id);
    if (entry) this.#shelf.savePlace({ ...state, id: entry.id });
    else if (this.#isBrowsing) this.keep({ state, parent: state });
  }

  workOn(puzzle: Puzzle): SudokuState | undefined {
    const text = puzzleText(puzzle);
    const saved = this.#shelf.withClues(puzzle.clues).find((each) => isBegun(each) && textOf(each) === text);
    return saved && this.#claim(afresh(saved));
  }

  find(id: string): SudokuState | undefined {
    const saved = this.#claims.entryOf(id);
    return saved && this.#claims.read(afresh(saved), id);
  }

  showPanel(close: (() => void) | undefined): void {
    this.#closePanel = close;
    if (close) this.#trail.cover();
  }

  readonly showRules = showWords;

  showDialog(): void {
    this.#trail.cover();
  }

  /** Puts saved work in the grid, as a step that Undo takes back. */
  open(saved: SudokuState): void {
    this.#isFollowingLink = false;
    this.#solver.open(this.#claim(afresh(saved))).catch(() => undefined);
    this.#showAddress();
  }

  /** If it is in the grid it leaves that too, or the next digit would bring it back. */
  delete(id: string): void {
    if (id === this.currentId) this.#set(blank());
    this.#shelf.remove(id);
  }

  /** A reload carries on exactly where it was. Otherwise the page opens its link, or else the last work. */
  #load(): void {
    const link = linkedPuzzle();
    const id = this.#trail.visitedId;
    const earlier = id === undefined ? undefined : this.#shelf.get(id);
    const isReload = earlier !== undefined && (!link || link === shortText(textOf(earlier)));
    const last = id === undefined ? this.#shelf.get(this.#shelf.last) : undefined;
    const saved = link && !isReload ? this.#savedFor(link) : last;
    if (isReload) this.#set(this.#claim(earlier));
    else if (saved) this.#set(this.#claim(afresh(saved)));
    else if (!link || isLine(link)) this.#set(link ?? blank());
    else this.#follow(link);
  }

  /** Back, Forward, or a link that was followed in this tab. */
  #travel(): void {
    this.#page.closeDialog();
    const link = linkedPuzzle();
    const id = this.#trail.visitedId;
    // To follow a link to the puzzle that is already here keeps the entry, and its id with it.
    const isReturn = id !== undefined && id !== this.currentId;
    const earlier = isReturn ? this.#shelf.get(id) : undefined;
    const saved = link && !earlier ? this.#savedFor(link) : undefined;
    if (earlier) this.open(earlier);
    else if (saved) this.open({ ...saved, tab: undefined });
    else if (link) this.#follow(link);
    else if (isReturn) this.open(blank());
    else this.#showAddress();
  }

  #uncover(): boolean {
    const closePanel = this.#closePanel;
    const hadDialog = this.#page.closeDialog();
    if (hadDialog) this.showPanel(closePanel);
    else closePanel?.();
    return hadDialog || closePanel !== undefined;
  }

  async #follow(link: string): Promise<void> {
    this.#isFollowingLink = true;
    await this.#solver.open(link).catch(() => undefined);
    this.#isFollowingLink = false;
    this.#showAddress();
  }

  /** The latest work on a link's puzzle, or else the puzzle alone. */
  #savedFor(link: string): Saved | undefined {
    const candidates = isLine(link) ? this.#shelf.withClues(gridOf(link)) : this.#shelf.all();
    const matches = candidates.filter((saved) => shortText(textOf(saved)) === link);
    return matches.find(isBegun) ?? matches[0];
  }

  /** Work that is in the grid already keeps the id that it has there. */
  #claim(saved: SudokuState): SudokuState {
    return this.#claims.read(saved, saved.id === this.currentId ? this.#shown.id : undefined);
  }

  /** Sets the grid, with nothing to undo and nothing to save. */
  #set(source: SudokuState | string): void {
    if (typeof source === "string") this.#solver.puzzle = source;
    else this.#solver.state = source;
    this.#shown = this.#solver.state;
    this.#isBrowsing = false;
    this.#showAddress();
  }

  #catchUp(): void {
    const mine = this.#solver.state;
    const theirs = this.#claims.catchUp(mine);
    if (theirs) this.#set({ ...theirs, id: mine.id, cursor: mine.cursor, selected: mine.selected, tab: mine.tab });
    else if (this.#shown.id === mine.id && this.#trail.visitedId !== undefined) this.#showAddress();
  }

  #showAddress(isPassing = false): void {
    const puzzle = isBlankPuzzle(workOf(this.#shown).puzzle) ? null : shortText(textOf(this.#shown));
    this.#trail.show(puzzle, this.currentId, isPassing);
  }
}
