/**
 * Keeps the work of an element on another site, in memory and under any `storage-key`.
 *
 * The element's puzzle is its host's. Stored work is laid over that puzzle only if it is work on that puzzle, and
 * only as far as `play` allows. The reader's other puzzles are kept apart, and are a tap away.
 */

import type { ReactiveControllerHost } from "lit";
import { phrase } from "../messages/index.js";
import { puzzleText } from "../model/lines.js";
import type { Model, Origin, Resumed } from "../model/model.js";
import { holdSameWork, resumed, type SudokuState, stateOf, workOf } from "../model/state.js";
import { isBlankPuzzle, isEmpty, isSame, type Puzzle } from "../model/work.js";
import type { Change, Keeping } from "../ui/home.js";
import { Archive, isOnGiven, type Kept } from "./archive.js";
import { whileConnected } from "./host.js";
import type { Store } from "./store.js";

interface Owner extends ReactiveControllerHost {
  readonly storageKey: string | null;
  readonly play: boolean;
  readonly hasUpdated: boolean;
  readonly state: SudokuState;
  timer: "off" | null;
}

/** The puzzle that the host gave last. */
interface Given {
  readonly text: string;
  readonly start: Resumed;
  /** It came by `open()`. */
  readonly isOpened: boolean;
  /** The work on it, as the reader left it for another puzzle. */
  left?: SudokuState;
}

/** Elements of one page get no `storage` event from each other. */
const neighbours = new Set<Saver>();

export class Saver implements Keeping {
  readonly #owner: Owner;
  readonly #store: Store;
  #given: Given | undefined;
  /** The record that this element last read or wrote. */
  #seen: Kept | undefined;
  #hasTrouble = false;

  constructor(owner: Owner, store: Store, isReading: () => boolean) {
    this.#owner = owner;
    this.#store = store;
    whileConnected(owner, (signal) => {
      neighbours.add(this);
      signal.addEventListener("abort", () => neighbours.delete(this));
      const onChange = () => {
        if (!isReading()) this.catchUp();
      };
      for (const type of ["storage", "pageshow"]) addEventListener(type, onChange, { signal });
    });
  }

  /** The grid holds another puzzle than the host's. */
  get isAway(): boolean {
    return this.#given !== undefined && !this.#isGiven(this.#store.model.work.puzzle);
  }

  /** The reader's own puzzles, and earlier attempts at the host's, with the latest first. */
  get others(): Kept[] {
    const atHand = [this.#owner.state, this.#storedWork() ?? []].flat();
    const isReaders = (kept: Kept) => !kept.play && (kept.given === this.#givenText || !isOnGiven(kept));
    const isOther = (kept: Kept) => !isEmpty(workOf(kept)) && !atHand.some((state) => holdSameWork(kept, state));
    return this.#isLocked ? [] : this.#records.filter(isReaders).filter(isOther);
  }

  /** The host gives this work. Returns what to show for it. */
  take(work: Resumed, origin: Origin): Resumed {
    const isWhole = work.progress !== undefined;
    if (!isWhole || this.#isLocked) this.#give(isWhole ? { puzzle: work.puzzle } : work, origin === "script");
    // Until the first update, `play` may be yet to come.
    const stored = isWhole || !this.#owner.hasUpdated ? undefined : this.#takeUp();
    return stored ?? work;
  }

  /** Shows the work that is stored, if there is any. */
  restore(): void {
    const latest = this.#archive?.latest;
    if (this.#isLocked && !this.#given && latest?.opened) this.#give({ puzzle: workOf(latest).puzzle }, true);
    const stored = this.#takeUp();
    if (stored) this.#show(stored, "host");
  }

  /** The host has locked the grid, which from now on shows only its puzzle. */
  lock(): void {
    const { puzzle, progress } = this.#store.model.work;
    if (!this.#owner.hasUpdated) {
      if (!this.#isGiven(puzzle)) this.#give({ puzzle }, false);
    } else if (this.isAway) {
      this.#returnToGiven("host");
    } else {
      if (!this.#given) this.#give({ puzzle }, false);
      if (progress.revealed.length > 0) this.#store.dispatch({ type: "hide" }, "host");
    }
  }

  readonly goBack = (): void => this.#returnToGiven("player");

  /** Keeps up with the model. */
  follow(before: Model): void {
    if (!this.#given || before.work.puzzle === this.#store.model.work.puzzle) return;
    if (this.#isGiven(before.work.puzzle)) this.#given.left = stateOf(before);
  }

  workOn(puzzle: Puzzle): SudokuState | undefined {
    if (!this.#isGiven(puzzle)) return this.others.find((kept) => isSame(workOf(kept).puzzle, puzzle));
    const state = (this.#hasTrouble ? undefined : this.#storedWork()) ?? this.#given?.left;
    return state && this.#asAllowed(state);
  }

  keep({ state, parent }: Change): void {
    const archive = this.#archive;
    if (!archive) return;
    const kept: Kept = {
      ...this.#asAllowed(state),
      given: this.#givenText,
      timer: this.#owner.timer ?? null,
      play: this.#isLocked,
      ...(this.#given?.isOpened && { opened: true }),
      changed: Date.now(),
    };
    const isOutdated = (earlier: Kept) => {
      if (!this.#isOwn(earlier) || earlier.id !== kept.id) return false;
      const isParent = parent !== undefined && this.#lookAlike(earlier, parent);
      // Work on the host's puzzle stays when its clues are changed.
      return this.#lookAlike(earlier, kept) || (isParent && isOnGiven(earlier) === isOnGiven(kept));
    };
    this.#hasTrouble = archive.put(kept, this.#given?.start.puzzle, isOutdated) !== undefined;
    if (this.#hasTrouble) this.#store.addNote(phrase("notice.notSaved"));
    else this.#seen = kept;
    for (const other of neighbours) if (other !== this && other.#owner.storageKey === archive.key) other.catchUp();
  }

  /** The time, the cursor and the settings are no work, and never replace another tab's. */
  savePlace(): void {
    const { state } = this.#owner;
    const stored = this.#recordOfShown();
    const hasPlaceToSave = stored ? this.#lookAlike(stored, state) : Boolean(state.seconds);
    if (hasPlaceToSave) this.keep({ state, parent: state });
  }

  /** Follows another tab or element that is at the same work. */
  catchUp(): void {
    const theirs = this.#recordOfShown();
    if (!theirs || isSame(theirs, this.#seen)) return;
    this.#seen = theirs;
    if (!this.#lookAlike(theirs, this.#owner.state)) this.#show(resumed(this.#asAllowed(theirs)), "host");
  }

  get #isLocked(): boolean {
    return Boolean(this.#owner.play);
  }

  get #archive(): Archive | undefined {
    const key = this.#owner.storageKey;
    return key ? new Archive(key) : undefined;
  }

  get #records(): Kept[] {
    return this.#archive?.all(this.#given?.start.puzzle) ?? [];
  }

  get #givenText(): string {
    return this.#given?.text ?? "";
  }

  #give(start: Resumed, isOpened: boolean): void {
    const given = { text: puzzleText(start.puzzle), start: { ...start, id: undefined }, isOpened };
    this.#given = isBlankPuzzle(start.puzzle) ? undefined : given;
  }

  #isGiven(puzzle: Puzzle): boolean {
    return puzzleText(puzzle) === this.#given?.text;
  }

  /** It was written for the same puzzle of the host's, by an element that was as locked or as free. */
  #isOwn({ given, play = this.#isLocked }: Kept): boolean {
    return given === this.#givenText && play === this.#isLocked;
  }

  #asAllowed(state: SudokuState): SudokuState {
    return this.#isLocked ? { ...state, revealed: [] } : state;
  }

  #lookAlike(a: SudokuState, b: SudokuState): boolean {
    return holdSameWork(this.#asAllowed(a), this.#asAllowed(b));
  }

  /** With no puzzle of the host's, that is the reader's latest. A host may add or drop `play` between visits. */
  #storedWork(): Kept | undefined {
    const fits = (kept: Kept) => kept.given === this.#givenText && (this.#given ? isOnGiven(kept) : !this.#isLocked);
    const records = this.#records.filter(fits);
    return records.find((kept) => this.#isOwn(kept)) ?? records[0];
  }

  #takeUp(): Resumed | undefined {
    const latest = this.#archive?.latest;
    const stored = this.#storedWork();
    this.#seen = stored;
    if (latest?.timer === "off") this.#owner.timer = "off";
    const wasAway = this.#given && latest && this.#isOwn(latest) && !isOnGiven(latest) && !isEmpty(workOf(latest));
    // A note would not outlast the opening that follows.
    if (wasAway && !this.#isLocked) queueMicrotask(() => this.#store.addNote(phrase("notice.ownKept")));
    return stored && resumed(this.#asAllowed(stored));
  }

  #recordOfShown(): Kept | undefined {
    const { work } = this.#store.model;
    const isOnHosts = this.#isGiven(work.puzzle);
    const isShown = (kept: Kept) => (isOnHosts ? isOnGiven(kept) : kept.id === work.id && !isOnGiven(kept));
    return this.#records.find((kept) => this.#isOwn(kept) && isShown(kept));
  }

  #returnToGiven(origin: Origin): void {
    if (!this.#given) return;
    const begun = this.workOn(this.#given.start.puzzle);
    this.#show(begun ? resumed(begun) : this.#given.start, origin);
  }

  #show(work: Resumed, origin: Origin): void {
    this.#store.dispatch({ type: "open", ...work }, origin);
  }
}
