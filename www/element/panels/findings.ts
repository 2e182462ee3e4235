/** A diagnosis in one form, from whichever module knows the puzzle's kind. */

import type { Diagnosis as ClassicDiagnosis, Phrase, Verdict } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { BLANK, type Grid, isClassic } from "../../model/grid.js";
import { gridOf, puzzleText } from "../../model/lines.js";
import type { Puzzle } from "../../model/work.js";
import { cellNames } from "../../ui/names.js";
import type { Host } from "../panel.js";

export interface Repair {
  kind: string;
  cells: number[];
  phrase: Phrase;
  mended(): Promise<Puzzle>;
}

export interface Diagnosis {
  verdict: Verdict;
  repairs: Repair[];
  /** As sentences. */
  flaws: Phrase[];
  conflict: { cells: number[]; text: Phrase } | undefined;
  ambiguity: { count: number; exact: boolean; common: Grid; solutions: Grid[]; difference: number[] } | undefined;
}

export const examine = (host: Host): Promise<Diagnosis> =>
  isClassic(host.store.model.shape) ? examineClassic(host) : examineVariant(host);

async function examineClassic({ store, signal }: Host): Promise<Diagnosis> {
  const { puzzle } = store.model.work;
  const { coreEngine } = await import("../../engine/core.js");
  const [found] = await coreEngine.own(signal)("diagnose", puzzleText(puzzle));
  const { verdict, repairs, conflict = [], ambiguity } = found as ClassicDiagnosis;
  const text = phrase("diagnosis.conflictShown", { cells: cellNames(conflict, store.model.shape) });
  return {
    verdict,
    repairs: repairs.map((repair) => ({
      ...repair,
      mended: async () => ({ ...puzzle, clues: gridOf(repair.puzzle) }),
    })),
    flaws: [],
    conflict: conflict.length > 0 ? { cells: conflict, text } : undefined,
    ambiguity: ambiguity && {
      ...ambiguity,
      common: gridOf(ambiguity.common),
      solutions: ambiguity.solutions.map(gridOf),
    },
  };
}

async function examineVariant({ store, signal }: Host): Promise<Diagnosis> {
  const { puzzle } = store.model.work;
  const { variantsEngine } = await import("../../engine/variants.js");
  const call = variantsEngine.own(signal);
  const { verdict, repairs, flaws, conflict = [], conflicting = [], ambiguity } = await call("diagnosis", puzzle);
  const onlyDigit = (digits: number[]) => (digits.length === 1 ? (digits[0] as number) : BLANK);
  // The repaired text is for any program, and the model's is made from it.
  const mended = (text: string) => variantsEngine.share(new AbortController().signal)("setting", text);
  const text = phrase("diagnosis.conflictingShown", { parts: conflicting });
  return {
    verdict,
    repairs: repairs.map((repair) => ({ ...repair, mended: () => mended(repair.puzzle) })),
    flaws: flaws.map((flaw) => phrase("diagnosis.flaw", { flaw })),
    conflict: conflicting.length > 0 ? { cells: conflict, text } : undefined,
    ambiguity: ambiguity && { ...ambiguity, common: ambiguity.candidates.map(onlyDigit), solutions: ambiguity.values },
  };
}
