/** Versioned JSON in the browser's storage. That may be blocked, full or corrupt, and none of it may stop the page. */

export type Stored = Record<string, unknown>;

export type Trouble = "full" | "blocked";

/** The ending of a copy that was set aside. */
const SET_ASIDE = /:\d+$/;

class Area {
  /** Even to name blocked storage throws. */
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Gives what has any version from the first to the latest. */
  read(key: string, first: number, latest = first): Stored | undefined {
    return this.#attempt((area) => {
      const text = area.getItem(key);
      const stored = JSON.parse(text ?? "null");
      // A later release wrote it. Set it aside, since the next save would overwrite it.
      if (text && stored?.version > latest) area.setItem(`${key}:${stored.version}`, text);
      return stored?.version >= first && stored.version <= latest ? stored : undefined;
    });
  }

  /** Whether anything is there, readable or not. */
  has(key: string): boolean {
    return this.#attempt((area) => area.getItem(key) !== null) ?? false;
  }

  /** Returns what kept it from being written, if anything did. */
  write<Value extends { version: number }>(key: string, value: Value): Trouble | undefined {
    try {
      this.#storage().setItem(key, JSON.stringify(value));
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  remove(key: string): void {
    this.#attempt((area) => area.removeItem(key));
  }

  keysFrom(prefix: string): string[] {
    const isWanted = (key: string) => key.startsWith(prefix) && !SET_ASIDE.test(key.slice(prefix.length));
    return this.#attempt(Object.keys)?.filter(isWanted) ?? [];
  }

  #attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}

export const storage = new Area(() => localStorage);

/** It outlasts a reload, goes with the tab, and takes no room from saved work. */
export const tabStorage = new Area(() => sessionStorage);
