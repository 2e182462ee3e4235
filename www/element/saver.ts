/**
 * Keeps an element's state in its host's storage.
 *
 * The host's key holds the latest work, with the puzzle that the host had given then. When the host has moved on to
 * another puzzle, that work is set aside under `KEY:PUZZLE`, where it is found if the puzzle is given again.
 */

import { phrase } from "../messages/index.js";
import { faultyField, STATE_VERSION, type SudokuState, stateOf, workOf } from "../model/state.js";
import { isSameWork } from "../model/work.js";
import { read, remove, type Stored, write } from "../ui/storage.js";
import type { Store } from "./store.js";

interface Kept extends SudokuState {
  given: string;
  timer: string | null;
}

interface Owner {
  key(): string | null | undefined;
  timer(): string | null;
  restore(kept: Kept): void;
}

export class Saver {
  /** The puzzle that the host gave last, if any. */
  given = "";
  readonly #store: Store;
  readonly #owner: Owner;

  constructor(store: Store, owner: Owner) {
    this.#store = store;
    this.#owner = owner;
  }

  /** Takes up any work that is stored for the given puzzle. */
  restore(): void {
    const kept = this.#find();
    if (kept) this.#owner.restore(kept);
  }

  /** Follows another tab, so that this one never writes over what that has done. */
  readonly catchUp = (): void => {
    const kept = this.#find();
    if (kept && !this.#isShown(kept)) this.#owner.restore(kept);
  };

  save(): void {
    const key = this.#owner.key();
    if (!key) return;
    const { given } = this;
    const earlier = this.#read(key);
    const kept: Kept = { ...stateOf(this.#store.model), given, timer: this.#owner.timer() };
    const isAnother = earlier && earlier.given !== given;
    const trouble = (isAnother && write(`${key}:${earlier.given}`, earlier)) || write(key, kept);
    if (trouble) this.#store.addNote(phrase("notice.notSaved"));
    else remove(`${key}:${given}`);
  }

  /** The time, the cursor and the settings are no work, and never replace another tab's. */
  savePlace(): void {
    const kept = this.#find();
    if (kept && this.#isShown(kept)) this.save();
  }

  #isShown(kept: Kept): boolean {
    return isSameWork(workOf(kept), this.#store.model.work);
  }

  #find(): Kept | undefined {
    const key = this.#owner.key();
    const found = key ? [key, `${key}:${this.given}`].map((each) => this.#read(each)) : [];
    return found.find((kept) => kept?.given === this.given);
  }

  #read(key: string): Kept | undefined {
    const isKept = (stored: Stored | undefined): stored is Stored & Kept =>
      typeof stored?.given === "string" && faultyField(stored) === undefined;
    const stored = read(key, STATE_VERSION);
    return isKept(stored) ? stored : undefined;
  }
}
