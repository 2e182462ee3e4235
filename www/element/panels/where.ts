import type { PhraseValue } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { cellNames } from "../../ui/names.js";
import { cellsOfHouse, houseName, type Shown } from "./course.js";

/** More cells than this are easier to see than to read. */
const MOST_NAMED = 9;

/** Where to look, in words and as cells. */
export function whereTo(shown: Shown): { places: PhraseValue[]; area: number[] } {
  const { step, shape } = shown;
  // All the houses of one cell would give the cell away.
  const isOneCell = step.technique === "naked-single" || step.technique === "bug-plus-one";
  const houses = isOneCell ? step.houses.slice(-1) : step.houses;
  const truths = step.proof?.kind === "pattern" ? step.proof.truths : [];
  const rules = truths.filter((truth) => "rule" in truth);
  const cells = [...step.cells, ...step.others];
  if (rules.length > 0 && step.links.length === 0) {
    return { places: rules.length > 3 ? [phrase("hint.marked")] : rules.map(({ name }) => name), area: cells };
  }
  if (houses.length > 0) {
    const area = houses.flatMap((house) => cellsOfHouse(shown, house));
    return { places: houses.map((house) => houseName(shown, house)), area };
  }
  const names = cellNames(cells, shape);
  return { places: shape.variant && names.length > MOST_NAMED ? [phrase("hint.marked")] : names, area: cells };
}
