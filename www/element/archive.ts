/**
 * What elements keep in their host's storage, under one `storage-key`.
 *
 * `KEY` holds the latest record. It is only ever replaced by work that was made from it. Otherwise it moves to
 * `KEY:NAME`, after the puzzle that the host had given, or to `KEY:NAME#ANY` if that is taken. A classic puzzle is its
 * own name. A longer one has a digest, and is left out of its records too, since the host will give it again.
 */

import { isVariantText, puzzleText } from "../model/lines.js";
import { faultyField, randomId, STATE_VERSIONS, type SudokuState, stateAtStart, workOf } from "../model/state.js";
import { isEmpty, isSame, type Puzzle, withoutSolution } from "../model/work.js";
import { digest } from "../ui/digest.js";
import { type Stored, storage, type Trouble } from "../ui/storage.js";

const LONGEST_NAME = 81;
/** Starts a digest, and so tells a packed record by its key. */
const PACKED = "~";
const PACKED_VERSION = 1;

export interface Kept extends SudokuState {
  /** The puzzle that the host had given, if any. */
  given: string;
  timer: string | null;
  /** Whether a locked element wrote it. Older records do not say. */
  play?: boolean;
  /** The host gave a locked element this puzzle by `open()`, and not by an attribute that is there again on the next visit. */
  opened?: boolean;
  /** In milliseconds since 1970. */
  changed?: number;
}

/** Whether it is work on the puzzle that the host had given. */
export const isOnGiven = (kept: Kept): boolean => puzzleText(workOf(kept).puzzle) === kept.given;

const nameOf = (given: string): string => (given.length > LONGEST_NAME ? PACKED + digest(given) : given);

export class Archive {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  get latest(): Kept | undefined {
    return readAt(this.key);
  }

  /** The latest first. Those packed for another puzzle than `given` are left out, unless they have their own. */
  all(given: Puzzle | undefined): Kept[] {
    const dateOf = ({ changed }: Kept) => (typeof changed === "number" ? changed : 0);
    const earlier = [...this.#setAside(given).values()].sort((a, b) => dateOf(b) - dateOf(a));
    return [this.latest ?? [], earlier].flat();
  }

  /** Makes `kept` the latest, in place of any record that `isOutdated` accepts. */
  put(kept: Kept, given: Puzzle | undefined, isOutdated: (earlier: Kept) => boolean): Trouble | undefined {
    const { latest } = this;
    if (latest && isOutdated(latest)) return storage.write(this.key, kept);
    this.#packLongKeys();
    const outdated = [...this.#setAside(given)].filter(([, earlier]) => isOutdated(earlier));
    const movedTo = latest && !isEmpty(workOf(latest)) ? this.#vacantKey(latest) : undefined;
    const troubleMoving = latest && movedTo ? this.#write(movedTo, latest) : undefined;
    const trouble = troubleMoving ?? storage.write(this.key, kept);
    if (!trouble) for (const [key] of outdated) storage.remove(key);
    else if (movedTo) storage.remove(movedTo);
    return trouble;
  }

  /** By their keys. */
  #setAside(given: Puzzle | undefined): Map<string, Kept> {
    const text = given ? puzzleText(given) : "";
    const ownPrefix = `${this.key}:${nameOf(text)}`;
    const records = new Map<string, Kept>();
    for (const key of storage.keysFrom(`${this.key}:`)) {
      const isOurs = given !== undefined && key.startsWith(ownPrefix);
      const kept = this.#isPacked(key)
        ? unpacked(storage.read(key, PACKED_VERSION), isOurs ? given : undefined)
        : readAt(key);
      if (kept) records.set(key, kept);
    }
    return records;
  }

  /** Older records have a long puzzle in their key, and twice in their value. */
  #packLongKeys(): void {
    for (const key of storage.keysFrom(`${this.key}:`)) {
      const isLong = key.length > this.key.length + 2 * LONGEST_NAME;
      const kept = isLong ? readAt(key) : undefined;
      if (kept && !this.#write(this.#vacantKey(kept), kept)) storage.remove(key);
    }
  }

  #vacantKey({ given }: Kept): string {
    const key = `${this.key}:${nameOf(given)}`;
    return storage.has(key) ? `${key}#${randomId()}` : key;
  }

  #isPacked(key: string): boolean {
    return key.startsWith(`${this.key}:${PACKED}`);
  }

  #write(key: string, kept: Kept): Trouble | undefined {
    return storage.write(key, this.#isPacked(key) ? packed(kept) : kept);
  }
}

const readAt = (key: string): Kept | undefined => checked(storage.read(key, ...STATE_VERSIONS));

function checked(stored: Stored | undefined): Kept | undefined {
  if (typeof stored?.given !== "string" || faultyField(stored)) return undefined;
  try {
    // In older records it holds a setter's solution.
    const given = isVariantText(stored.given) ? withoutSolution(stored.given) : stored.given;
    return { ...(stored as Stored & Kept), given };
  } catch {
    return undefined;
  }
}

/** Work on the given puzzle keeps only the fields that differ from those at its start. */
function packed(kept: Kept): { version: number; fields: Stored } {
  const start: Stored = isOnGiven(kept) ? { ...stateAtStart(workOf(kept).puzzle, "") } : {};
  const isNeeded = ([name, value]: [string, unknown]) => name !== "given" && !isSame(value, start[name]);
  return { version: PACKED_VERSION, fields: Object.fromEntries(Object.entries(kept).filter(isNeeded)) };
}

function unpacked(stored: Stored | undefined, given: Puzzle | undefined): Kept | undefined {
  const fields = Object(stored?.fields);
  const start = given && !fields.clues ? stateAtStart(given, "") : {};
  return checked({ ...start, ...fields, given: given ? puzzleText(given) : PACKED });
}
