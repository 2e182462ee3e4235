/** A cell is 0 to 80, row by row. A puzzle is 81 characters, with `.` for a blank. */

export type Init = (source?: string | URL | BufferSource | WebAssembly.Module) => Promise<void>;

export type Verdict = "unique" | "multiple" | "none" | "invalid";

export type Format = "line" | "rows" | "grid" | "acm" | "json" | "csv" | "tsv";

export type ErrorCode = "parse" | "conflict" | "unsolvable" | "too-large" | "gave-up";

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
