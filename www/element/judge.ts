import type { ReactiveController, ReactiveControllerHost } from "lit";
import { check, type Judged } from "../engine/ask.js";
import type { Grid } from "../model/grid.js";
import { isSame, type Puzzle } from "../model/work.js";
import { Job } from "./job.js";

/** Asks the solver about the puzzle in the grid. Whatever it holds is about that puzzle and no other. */
export class Judge implements ReactiveController {
  readonly job: Job;
  checked: Judged | undefined;
  /** The solver has answered before, so a wait is not for its download. */
  isLoaded = false;
  /** The check failed, or was cancelled. */
  setback: "failed" | "cancelled" | undefined;

  readonly #onVerdict: (checked: Judged) => void;
  #puzzle: Puzzle;
  #checking: Promise<Judged> | undefined;

  constructor(host: ReactiveControllerHost, puzzle: Puzzle, onVerdict: (checked: Judged) => void) {
    this.job = new Job(host);
    this.#puzzle = puzzle;
    this.#onVerdict = onVerdict;
    host.addController(this);
  }

  get solution(): Grid | undefined {
    return this.checked?.solution;
  }

  hostConnected(): void {
    this.#check();
  }

  /** Turns to this puzzle. If it is the same as before, a solver that failed gets another try. */
  examine(puzzle: Puzzle): void {
    if (isSame(puzzle, this.#puzzle) && this.setback !== "failed") return;
    this.#puzzle = puzzle;
    this.checked = undefined;
    this.#checking = undefined;
    this.#check();
  }

  /** Rejects with an `AbortError` if the puzzle changes first, or the check is cancelled. */
  async verdict(): Promise<Judged> {
    const checked = await this.#check();
    if (checked !== this.checked) throw new DOMException("The puzzle was changed", "AbortError");
    return checked;
  }

  readonly #noteLoaded = (): void => {
    this.isLoaded = true;
    this.job.host.requestUpdate();
  };

  #check(): Promise<Judged> {
    if (this.#checking) return this.#checking;
    this.setback = undefined;
    const checking = this.job.run(
      (signal) => check(this.#puzzle, signal, this.#noteLoaded),
      (checked) => {
        this.isLoaded = true;
        this.checked = checked;
        this.#onVerdict(checked);
        return checked;
      },
    );
    checking.catch((error) => {
      if (this.#checking !== checking) return;
      this.#checking = undefined;
      this.setback = error?.name === "AbortError" ? "cancelled" : "failed";
      this.job.host.requestUpdate();
    });
    this.#checking = checking;
    return checking;
  }
}
