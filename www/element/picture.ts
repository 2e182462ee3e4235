/** What the grid shows, as data. */

import type { TemplateResult } from "lit";
import type { Grid, Marks, Shape } from "../model/grid.js";
import type { Progress } from "../model/work.js";

/** Why a cell is picked out. Each has a colour, a shape and a word. */
type Tint = "clash" | "wrong" | "area" | "pattern" | "other" | "target" | "doubt" | "spare";

/** Everything that the grid shows. A panel may replace any part. */
export interface Picture {
  shape: Shape;
  clues: Grid;
  entries: Grid;
  answers: Grid;
  marks: Marks;
  /** The player's corner marks and colours, and which of `marks` are full lists. Those keep each digit in its place. */
  jottings?: Pick<Progress, "corners" | "colours" | "listed"> | undefined;
  tints: Map<number, Tint>;
  /** What the grid shows a setter stays, under a panel's tints. */
  showsLeeway?: boolean;
  /** Drawn over the cells, each of which is one unit wide. */
  drawing?: TemplateResult;
  /** Lies over all the cells, and is enlarged with them. */
  overlay?: TemplateResult | undefined;
  /** Gives each of a variant's pencil marks a fixed place, to be drawn on. Otherwise they flow. */
  markStyle?: ((digit: number) => string) | undefined;
  /** The rows and columns show their numbers, for a text that names cells by them. */
  isNumbered?: boolean;
}

/** Later layers cover earlier ones. */
export const tints = (...layers: [Tint, readonly number[]][]): Map<number, Tint> =>
  new Map(layers.flatMap(([tint, cells]) => cells.map((cell) => [cell, tint] as const)));
