/** What the grid shows, unless a panel has something else to show. */

import { answersOf } from "../model/work.js";
import { type Picture, tints } from "./board.js";
import type { Context } from "./context.js";
import { clashingCells } from "./status.js";

export function pictureOf(context: Context, hasPanelPicture: boolean): Picture {
  const { work, shape } = context.store.model;
  const leeway = hasPanelPicture ? undefined : context.assessor.leeway.answer;
  return {
    shape,
    clues: work.puzzle.clues,
    entries: work.progress.entries,
    marks: leeway?.verdict === "multiple" ? leeway.candidates : work.progress.marks,
    answers: answersOf(work, context.judge.solution),
    tints: tints(["spare", leeway?.redundant ?? []], ["clash", clashingCells(context)]),
  };
}
