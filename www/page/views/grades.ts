import type { Level } from "../../api/logic-types.js";
import type { Phrase } from "../../api/types.js";
import { check, detailsOf, levelOf } from "../../engine/ask.js";
import { CLASSIC } from "../../generated/classic.js";
import type { VariantShape } from "../../generated/types.js";
import { type Key, phrase } from "../../messages/index.js";
import { boardOf } from "../../model/board.js";
import type { Grid } from "../../model/grid.js";
import { puzzleText } from "../../model/lines.js";
import type { Puzzle } from "../../model/work.js";
import { boardName } from "../../ui/names.js";

/** A rare puzzle takes far longer, and must not keep the rest waiting. */
const PATIENCE_MS = 5_000;

/** By the keys of their rules. */
const KNOWN_KINDS: Partial<Record<string, Key>> = {
  killercage: "kind.killer",
  jigsaw: "kind.jigsaw",
  "diagonal+ diagonal-": "kind.x",
};
const MOST_NAMED = 2;

export interface Grade {
  /** The level, or else what keeps the puzzle from having one. */
  label: Key;
  level?: Level | undefined;
  kind: Phrase[];
  solution?: Grid | undefined;
}

/** By the puzzle's text. */
export const grades = new Map<string, Grade>();

/** Grades each puzzle that has no grade yet, until `signal` aborts, and calls `progress` after each. */
export async function gradeAll(puzzles: Puzzle[], signal: AbortSignal, progress: () => void): Promise<void> {
  for (const puzzle of puzzles) {
    const text = puzzleText(puzzle);
    if (signal.aborted) return;
    if (grades.has(text)) continue;
    const grade = await gradeOf(puzzle, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
    if (grade) grades.set(text, grade);
    progress();
  }
}

async function gradeOf(puzzle: Puzzle, signal: AbortSignal): Promise<Grade> {
  const kind = kindOf(puzzle, (await detailsOf(puzzle, signal))?.rules ?? []);
  const { verdict, warnings, solution } = await check(puzzle, signal);
  if (verdict !== "unique") return { kind, label: warnings?.length ? "verdict.unchecked" : `verdict.${verdict}` };
  const level = await levelOf(puzzle, signal);
  return { kind, label: level ? `level.${level}` : "verdict.unique", level, solution };
}

/** Its board unless that is the usual one, and its rules. */
function kindOf(puzzle: Puzzle, rules: VariantShape["rules"]): Phrase[] {
  const board = boardOf(puzzle) === boardOf(CLASSIC) ? [] : [boardName(puzzle)];
  if (rules.length === 0) return board.length > 0 ? board : [phrase("kind.classic")];
  const known = KNOWN_KINDS[rules.map(([key]) => key).join(" ")];
  const names = rules.length > MOST_NAMED ? [phrase("kind.variant")] : rules.map(([, name]) => name);
  return [...board, ...(known ? [phrase(known)] : names)];
}
