import { maker, type Recipe, recipeName } from "../../../engine/make-kind.js";
import type { Puzzle } from "../../../model/work.js";
import { turnsUntil } from "../turns.js";
import { type Printable, prepare } from "./printable.js";

/** A book's worth. More would take a browser minutes to lay out. */
export const MOST_PUZZLES = 1_000;

/** Given puzzles, or so many new ones. */
export type Order = { puzzles: readonly Puzzle[] } | { recipe: Recipe; count: number };

/** The puzzles of the latest order, as far as they are ready. What an earlier one has in common with it is kept. */
export class Batch {
  ready: Printable[] = [];
  wanted = 0;
  hasFailed = false;
  readonly #onProgress: () => void;
  readonly #prepared = new WeakMap<Puzzle, Printable>();
  readonly #made = new Map<string, Puzzle[]>();
  readonly #nextTurn: () => AbortController;

  constructor(onProgress: () => void, signal: AbortSignal) {
    this.#onProgress = onProgress;
    this.#nextTurn = turnsUntil(signal);
  }

  async fill(order: Order): Promise<void> {
    const working = this.#nextTurn();
    const ready: Printable[] = [];
    this.ready = ready;
    this.wanted = "puzzles" in order ? order.puzzles.length : order.count;
    this.hasFailed = false;
    const name = "recipe" in order ? recipeName(order.recipe) : undefined;
    try {
      for await (const puzzle of "puzzles" in order ? order.puzzles : this.#make(order, working.signal)) {
        const printable = this.#prepared.get(puzzle) ?? (await prepare(puzzle, working.signal, name));
        working.signal.throwIfAborted();
        this.#prepared.set(puzzle, printable);
        ready.push(printable);
        this.#onProgress();
      }
    } catch {
      if (!working.signal.aborted) this.hasFailed = true;
    }
    working.abort();
    this.#onProgress();
  }

  async *#make({ recipe, count }: { recipe: Recipe; count: number }, signal: AbortSignal): AsyncGenerator<Puzzle> {
    const made = this.#made.get(JSON.stringify(recipe)) ?? [];
    const make = maker(recipe, signal);
    this.#made.set(JSON.stringify(recipe), made);
    for (let index = 0; index < count; index++) {
      const puzzle = made[index] ?? (await make());
      made[index] = puzzle;
      yield puzzle;
    }
  }
}
