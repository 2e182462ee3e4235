/** A cell is 0 to 80, row by row. A puzzle is 81 characters, with `.` for a blank. */

export type Init = (source?: string | URL | BufferSource | WebAssembly.Module) => Promise<void>;

export type Verdict = "unique" | "multiple" | "none" | "invalid";

export type Format = "line" | "rows" | "grid" | "acm" | "json" | "csv" | "tsv";

export type ErrorCode = "parse" | "conflict" | "unsolvable" | "ambiguous" | "too-large" | "gave-up";

/** A sentence before it is put into a language: a key of the catalogue, and its placeholders. */
export interface Phrase {
  key: string;
  data: Record<string, PhraseValue>;
}

export type PhraseValue = string | number | Phrase | PhraseValue[];

/** Why a puzzle has no answer. A thrown `SudokuError` has the same fields. */
export interface Failure {
  code: ErrorCode;
  /** The cause and the place, in English. */
  message: string;
  phrase: Phrase;
  /** The puzzle's place in the text, from 0. */
  index?: number;
  /** The line of the text, from 1. */
  line?: number;
  cells?: number[];
}

export interface Checked {
  /** The clues; empty if the verdict is `invalid`. */
  puzzle: string;
  /** The digits allowed in each cell, if the puzzle came with pencil marks. */
  marks?: number[][];
  verdict: Verdict;
  /** There for `unique` and `multiple`. */
  solution?: string;
  /** There for `none` and `invalid`. */
  error?: Failure;
}

export interface Counted {
  count: number;
  /** False if the limit was reached or the puzzle could not be read. */
  exact: boolean;
  error?: Failure;
}

/** Something said in English, and as a phrase for other languages. */
export interface Worded {
  text: string;
  phrase: Phrase;
}

/** One change that makes a puzzle proper. */
export interface Repair extends Worded {
  kind: "change" | "move" | "remove" | "add";
  /** The cell to check. For a move, the cell that the clue goes to follows. */
  cells: number[];
  /** The digit that is written, moved or removed. */
  digit: number;
  /** The repaired puzzle. */
  puzzle: string;
}

export interface Diagnosis {
  verdict: Verdict;
  /** Likeliest first. */
  repairs: Repair[];
  /** For `none`: clues that cannot stand together, though any fewer of them can. */
  conflict?: number[];
  /** For `multiple`. */
  ambiguity?: {
    count: number;
    exact: boolean;
    /** The digits that are the same in every solution. */
    common: string;
    solutions: [string, string];
    /** The cells where those two differ. */
    difference: number[];
  };
  error?: Failure;
}
