/**
 * The saved puzzles. Each has a key of its own, so tabs that work on different ones never meet.
 *
 * An entry is only ever replaced by work that was made from it, as it stands. All other work gets a new entry, whatever
 * id it comes with.
 */

import { faultyField, holdSameWork, randomId, STATE_VERSIONS, type SudokuState, workOf } from "../model/state.js";
import { isEmpty, isSame } from "../model/work.js";
import { type Stored, storage, type Trouble } from "../ui/storage.js";

const PREFIX = "ninefold:puzzle:";
const LAST_KEY = "ninefold:last";
const LAST_VERSION = 2;

/** An import leaves this many characters free, for the work that the person does next. */
const HEADROOM = 50_000;
const HEADROOM_KEY = "ninefold:headroom";

export interface Saved extends SudokuState {
  /** When the work last changed, in milliseconds since 1970. */
  changed: number;
}

const isDate = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export const isSaved = (value: unknown): value is Saved =>
  isDate(Object(value).changed) && faultyField(value) === undefined;

export class Shelf {
  /** Why some work is only in this tab's memory. */
  trouble: Trouble | undefined;
  readonly #unwritten = new Map<string, Saved>();
  #unwrittenLast: string | undefined;
  #lastChange = 0;
  readonly #onTrouble: () => void;

  /** `onTrouble` is called when trouble begins or ends. */
  constructor(onTrouble: () => void) {
    this.#onTrouble = onTrouble;
  }

  /** The id of the work that the page showed last, in any tab. */
  get last(): string {
    const id = this.#unwrittenLast ?? storage.read(LAST_KEY, LAST_VERSION)?.id;
    return typeof id === "string" ? id : "";
  }

  set last(id: string) {
    const trouble = storage.write(LAST_KEY, { version: LAST_VERSION, id });
    this.#unwrittenLast = trouble ? id : undefined;
  }

  get(id: string): Saved | undefined {
    const stored = this.#unchecked(id);
    return isSaved(stored) && stored.id === id ? stored : undefined;
  }

  /** The latest first. To check an entry takes far longer than to read it, so `get` may yet find one damaged. */
  ids(isWanted: (entry: Stored | Saved) => boolean = () => true): string[] {
    const stored = storage.keysFrom(PREFIX).map((key) => key.slice(PREFIX.length));
    const dated = [...new Set([...stored, ...this.#unwritten.keys()])].flatMap((id) => {
      const entry = this.#unchecked(id);
      return entry && isDate(entry.changed) && isWanted(entry) ? { id, changed: entry.changed } : [];
    });
    return dated.sort((a, b) => b.changed - a.changed).map(({ id }) => id);
  }

  /** The latest first. */
  all(): Saved[] {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  /** The latest first. */
  withClues(clues: readonly number[]): Saved[] {
    const hasClues = ({ clues: own }: Stored | Saved) =>
      Array.isArray(own) && clues.every((clue, at) => own[at] === clue);
    return this.ids(hasClues).flatMap((id) => this.get(id) ?? []);
  }

  /** Stores work that was made from `parent`, or else was opened. Returns the id of its entry. */
  save(state: SudokuState, parent?: SudokuState): string {
    const stored = this.get(state.id);
    if (stored && holdSameWork(stored, state)) return state.id;
    const descends = stored && parent && holdSameWork(stored, parent);
    const id = descends ? state.id : this.#vacant(state.id);
    if (isEmpty(workOf(state))) this.remove(id);
    else this.#put({ ...state, id, changed: this.#now() });
    return id;
  }

  /** Later than every save before it, so two in one millisecond keep their order. */
  #now(): number {
    this.#lastChange = Math.max(Date.now(), this.#lastChange + 1);
    return this.#lastChange;
  }

  /** The cursor, the tab and the tally are no work, so saving them leaves the date alone. */
  savePlace(state: SudokuState): void {
    const stored = this.get(state.id);
    if (!stored || !holdSameWork(stored, state)) return;
    // Another tab may have spent longer on it.
    const most = (field: "seconds" | "hints") => Math.max(stored[field] ?? 0, state[field] ?? 0);
    const { cursor, selected, tab } = state;
    const placed = { ...stored, cursor, selected, tab, seconds: most("seconds"), hints: most("hints") };
    if (!isSame(placed, stored)) this.#put(placed);
  }

  /** Returns the id of its entry. */
  add(saved: Saved): string {
    const id = this.#vacant(saved.id);
    this.#put({ ...saved, id });
    return id;
  }

  /** Adds those that storage has room for, and counts them. Blocked storage takes all, until the tab closes. */
  addWhatFits(puzzles: readonly Saved[]): number {
    const trouble = storage.write(HEADROOM_KEY, { version: 1, filler: " ".repeat(HEADROOM) });
    let added = 0;
    for (const saved of trouble === "full" ? [] : puzzles) {
      const entry = { ...saved, id: this.#vacant(saved.id) };
      if (trouble === "blocked") this.#unwritten.set(entry.id, entry);
      else if (storage.write(PREFIX + entry.id, entry)) break;
      added++;
    }
    storage.remove(HEADROOM_KEY);
    this.#flush();
    return added;
  }

  remove(id: string): void {
    this.#unwritten.delete(id);
    storage.remove(PREFIX + id);
    this.#flush();
  }

  #unchecked(id: string): Stored | Saved | undefined {
    return this.#unwritten.get(id) ?? storage.read(PREFIX + id, ...STATE_VERSIONS);
  }

  #vacant(id: string): string {
    return this.#unwritten.has(id) || storage.has(PREFIX + id) ? randomId() : id;
  }

  #put(saved: Saved): void {
    this.#unwritten.set(saved.id, saved);
    this.#flush();
  }

  /** Whatever found no room before gets another try. */
  #flush(): void {
    const before = this.trouble;
    this.trouble = undefined;
    for (const [id, saved] of this.#unwritten) {
      const trouble = storage.write(PREFIX + id, saved);
      if (trouble) this.trouble = trouble;
      else this.#unwritten.delete(id);
      if (trouble === "blocked") break;
    }
    if (this.trouble !== before) this.#onTrouble();
  }
}
