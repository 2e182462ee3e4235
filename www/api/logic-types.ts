import type { Failure, Worded } from "./types.js";

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

/** What a player has added to the clues. */
export interface Progress {
  /** 81 characters, with `.` for a blank. Digits in the clues' cells are ignored. */
  entries?: string;
  /** The pencil marks of each of the 81 cells. A cell with none may hold anything. */
  marks?: number[][];
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** A digit in one cell, or in one of a few. */
export interface Group {
  digit: number;
  cells: number[];
}

/** A cell holds some digit, or a house holds this one. Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export type Truth = { cell: number } | { house: number; digit: number };

export interface Refutation {
  assumed: Candidate;
  inferences: ({ forced: Candidate; by: Truth } | Refutation)[];
  broken: Truth;
}

export type Proof =
  | { kind: "pattern"; truths: Truth[]; deadly?: [cell: number, digits: number[]][] }
  | ({ kind: "refutation" } & Refutation);

export interface Step extends Worded {
  /** Such as `hidden-single`. A hint may also be `wrong-entry`, `missing-mark` or `solved`. */
  technique: string;
  rating: number;
  /** One at most. */
  placements: Candidate[];
  eliminations: Candidate[];
  /** The houses to look at. */
  houses: number[];
  /** The pattern's cells. */
  cells: number[];
  /** Cells with another part in it, such as fins or a pivot. */
  others: number[];
  digits: number[];
  links: { from: Group; to: Group; strong: boolean }[];
  proof?: Proof;
}

/** An answer's fields, or else only its `error`. */
type OrError<Fields> = (Fields & { error?: never }) | ({ [Field in keyof Fields]?: never } & { error: Failure });

export type Hinted = OrError<Step>;

export interface Explained {
  steps: Step[];
  /** Why the steps do not reach the end. */
  error?: Failure;
}

export type Rated = { puzzle: string } & OrError<{ rating: number; level: Level; technique: string }>;

export interface GenerateOptions {
  /** How many. By default one. */
  n?: number;
  /** By default any. */
  level?: Level;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";
  /** A whole number. The same seed gives the same puzzles as on the command line. By default a random one. */
  seed?: number;
  /** The attempts that each puzzle gets. By default 10,000. */
  budget?: number;
}

export interface Generated {
  puzzle: string;
  solution: string;
}
