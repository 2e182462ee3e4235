import { check, solutionOf } from "../../engine/check.js";
import { levelOf } from "../../engine/level.js";
import type { Key } from "../../messages/index.js";
import type { Grid } from "../../model/grid.js";
import { isVariantText } from "../../model/lines.js";

/** A rare puzzle takes far longer, and must not keep the rest waiting. */
const PATIENCE_MS = 5_000;

export interface Grade {
  /** The level, or else what keeps the puzzle from having one. */
  label: Key;
  solution?: Grid | undefined;
}

/** By the puzzle's text. */
export const grades = new Map<string, Grade>();

/** Grades each puzzle that has no grade yet, until `signal` aborts, and calls `progress` after each. */
export async function gradeAll(texts: string[], signal: AbortSignal, progress: () => void): Promise<void> {
  for (const text of texts) {
    if (signal.aborted) return;
    if (grades.has(text)) continue;
    const grade = await gradeOf(text, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
    if (grade) grades.set(text, grade);
    progress();
  }
}

async function gradeOf(text: string, signal: AbortSignal): Promise<Grade> {
  const checked = await check(text, signal);
  const { verdict, warnings } = checked;
  if (verdict !== "unique") return { label: warnings?.length ? "mine.ungraded" : `verdict.${verdict}` };
  const solution = solutionOf(checked);
  if (isVariantText(text)) return { label: "verdict.unique", solution };
  const level = await levelOf(text, signal);
  return { label: level ? `level.${level}` : "verdict.unique", solution };
}
