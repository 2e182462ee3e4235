import type { ReactiveControllerHost } from "lit";
import { clashesIn, detailsOf } from "../engine/ask.js";
import type { Clash } from "../generated/types.js";
import { failureOf, loadRest } from "../messages/index.js";
import { type Grid, isBlank } from "../model/grid.js";
import { hasProgress, isSame, type Puzzle, writtenGrid } from "../model/work.js";
import { Job } from "./job.js";
import type { Store } from "./store.js";

/** Asks Rust what a variant looks like, and which of its rules the digits in the grid break. */
export class Referee {
  clashes: Clash[] = [];
  /** It resolves once the model has its shape, or cannot get it. */
  shaping: Promise<unknown> | undefined;
  readonly #store: Store;
  readonly #onRuling: () => void;
  readonly #drawing: Job;
  readonly #checking: Job;
  #drawn: string | undefined;
  #unveiled: string | undefined;
  #checked: { variant?: string | undefined; grid?: Grid; isRuledOn?: boolean } = {};

  constructor(host: ReactiveControllerHost, store: Store, onRuling: () => void) {
    this.#store = store;
    this.#onRuling = onRuling;
    this.#drawing = new Job(host);
    this.#checking = new Job(host);
  }

  /** This grid is known to break no rule. */
  hasPassed(grid: Grid): boolean {
    return this.#checked.isRuledOn === true && this.clashes.length === 0 && isSame(grid, this.#checked.grid);
  }

  /** The puzzle has fog, and the person has yet to choose to see what that hides. */
  get isFoggy(): boolean {
    const { work, shape } = this.#store.model;
    const { variant } = work.puzzle;
    if (!variant || variant === this.#unveiled || hasProgress(work)) return false;
    // The clues must not show even until Rust has been asked.
    return shape.details?.hasFog ?? /fog/i.test(variant);
  }

  liftFog(): void {
    this.#unveiled = this.#store.model.work.puzzle.variant;
  }

  /** Keeps up with the model. */
  follow(): void {
    const { work, shape } = this.#store.model;
    const { variant } = work.puzzle;
    const grid = variant ? writtenGrid(work) : [];
    const isBeingDrawn = this.#drawn === variant && this.#drawing.isRunning;
    if (shape.isProvisional && !isBeingDrawn) this.#draw(work.puzzle);
    if (variant === this.#checked.variant && isSame(grid, this.#checked.grid)) return;
    this.#checked = { variant, grid };
    this.clashes = [];
    this.#checking.cancel();
    if (isBlank(grid)) return;
    const checking = this.#checking.run(
      (signal) => Promise.all([clashesIn(grid, work.puzzle, signal), loadRest()]),
      ([clashes]) => {
        this.clashes = clashes;
        this.#checked.isRuledOn = true;
        this.#onRuling();
      },
    );
    // The verdict fails likewise, and the status line tells of that.
    checking.catch(() => undefined);
  }

  #draw(puzzle: Puzzle): void {
    const { size, grids, variant } = puzzle;
    this.#drawn = variant;
    const drawing = this.#drawing.run(
      (signal) => Promise.all([detailsOf(puzzle, signal), loadRest()]),
      ([details]) => {
        const { symbols = [], houses = [] } = details ?? {};
        this.#store.dispatch({ type: "shape", shape: { size, grids, symbols, houses, variant, details } }, "solver");
      },
    );
    this.shaping = drawing.catch((error) => {
      if (error?.name !== "AbortError") this.#store.tell(failureOf(error), "bad");
    });
  }
}
