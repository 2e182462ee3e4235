import { newJob } from "../../engine/jobs.js";
import { logicEngine } from "../../engine/logic.js";
import type { Snapshot, Strategy } from "../../generated/types.js";

export const STRATEGIES: Strategy[] = ["rows", "fewest", "singles"];

/** Few enough that Pause takes effect at once. */
const MOST_STEPS_A_CALL = 200_000;

export const isOver = (snapshot?: Snapshot): boolean =>
  snapshot !== undefined && (snapshot.state !== "running" || snapshot.isOverBudget);

/** Takes one strategy so many steps on. It gives nothing if that failed. */
type Runner = (steps: number) => Promise<Snapshot | undefined>;

/** The three strategies on one puzzle, each on a worker of its own. */
export class Race {
  readonly snapshots: Partial<Record<Strategy, Snapshot>> = {};
  /** The main solver's time. */
  milliseconds: number | undefined;
  hasFailed = false;
  /** Steps a second: 0 when paused, and infinite when running to the end. */
  speed = 0;
  readonly #runners: Runner[];
  readonly #changed: () => void;
  /** Each call of `play` ends the loops of the one before. */
  #round = 0;

  constructor(puzzle: string, signal: AbortSignal, changed: () => void) {
    this.#changed = changed;
    const fail = () => {
      this.hasFailed = true;
      this.play(0);
      return undefined;
    };
    const calls = STRATEGIES.map(() => logicEngine.own(signal));
    this.#runners = STRATEGIES.map((strategy, at) => {
      const job = newJob();
      return async (steps) => {
        const snapshot = await calls[at]?.("advanceWatch", job, puzzle, strategy, steps).catch(fail);
        if (snapshot) this.snapshots[strategy] = snapshot;
        if (this.isFinished) this.speed = 0;
        changed();
        return snapshot;
      };
    });
    Promise.all(this.#runners.map((advance) => advance(0))).then(async () => {
      this.milliseconds = await calls.at(-1)?.("timeSolver", puzzle).catch(fail);
      changed();
    });
  }

  get isFinished(): boolean {
    return STRATEGIES.every((strategy) => isOver(this.snapshots[strategy]));
  }

  step(): void {
    this.play(0);
    for (const advance of this.#runners) advance(1);
  }

  /** `framesASecond` is how often a run at a finite speed is shown. */
  play(speed: number, framesASecond = 30): void {
    this.#round++;
    this.speed = speed;
    this.#changed();
    if (speed === 0) return;
    const rate = Math.min(speed, framesASecond);
    const steps = Math.min(Math.round(speed / rate), MOST_STEPS_A_CALL);
    const frameMs = Number.isFinite(speed) ? 1000 / rate : 0;
    for (const advance of this.#runners) this.#run(advance, steps, frameMs);
  }

  async #run(advance: Runner, steps: number, frameMs: number): Promise<void> {
    const round = this.#round;
    while (round === this.#round) {
      const frame = new Promise((resume) => setTimeout(resume, frameMs));
      const snapshot = await advance(steps);
      if (isOver(snapshot)) return;
      await frame;
    }
  }
}
