/** Marks must keep clear of a cage's outline, and of the sum in its corner. */

import { RULES } from "../generated/rules.js";
import type { Kind, Rule } from "../generated/types.js";
import type { Shape } from "../model/grid.js";

/** A cage is a group of cells with a number. */
const CAGE_KINDS: Kind[] = RULES.filter(
  ({ form, takesNumber }) => takesNumber && (form === "Cells" || form === "Tally"),
).map(({ kind }) => kind);

export const cagesOf = ({ details }: Shape): Rule[] =>
  details?.puzzle.rules.filter(({ kind }) => CAGE_KINDS.includes(kind)) ?? [];
