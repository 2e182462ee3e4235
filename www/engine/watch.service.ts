/** A worker's side of watching a textbook strategy. */

import { guard } from "../api/logic.js";
import * as bindings from "../wasm/logic.js";
import { Jobs } from "./jobs.js";

export type Strategy = "rows" | "fewest" | "singles";

export interface Snapshot {
  grid: string;
  state: "running" | "solved" | "exhausted" | "stuck";
  isOverBudget: boolean;
  /** The cell of the last step, by its kind. */
  placed: number | null;
  retreated: number | null;
  placements: number;
  retreats: number;
  /** The least and the greatest depth in each of some equal stretches of steps. */
  plot: [number, number][];
}

const watches = new Jobs<bindings.Watch>();

export const advanceWatch = (job: number, text: string, strategy: Strategy, steps: number): Snapshot =>
  guard.call(() => watches.get(job, () => new bindings.Watch(text, strategy)).advance(steps));

export const timeSolver = (text: string): number => guard.call(() => bindings.timeSolver(text, performance));
