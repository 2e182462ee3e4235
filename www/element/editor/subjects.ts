/** All that the editor can draw: each row of Rust's table of rules with the tool for its form, and a jigsaw's regions. */

import type { Phrase } from "../../api/types.js";
import { type Form, RULES } from "../../generated/rules.js";
import type { General, Kind, Rule } from "../../generated/types.js";
import { type Key, phrase } from "../../messages/index.js";
import { isSame } from "../../model/work.js";
import type { Draft } from "./draft.js";
import { dot, letter, quadruple } from "./tools/edges.js";
import { cage, cell, clone, group, region, tally } from "./tools/groups.js";
import { arrow, line } from "./tools/lines.js";
import { number, rim, rimDiagonal } from "./tools/rim.js";
import { NUMBER, type Tool, type Typing } from "./tools/tool.js";

export interface Subject {
  readonly name: Phrase;
  /** Where the list of rules has it. */
  readonly heading: Key;
  /** A switch has none. */
  readonly tool: Tool | undefined;
  readonly typing?: Typing | undefined;
  readonly blank: Rule;
  read(draft: Draft): Rule[];
  write(draft: Draft, rules: readonly Rule[]): General;
}

const FORMS: Record<Form, [heading: Key, tool?: Tool]> = {
  Cells: ["editor.groups", group],
  Cell: ["editor.groups", cell],
  Tally: ["editor.groups", tally],
  Clone: ["editor.groups", clone],
  Lines: ["editor.lines", line],
  Arrow: ["editor.lines", arrow],
  Dot: ["editor.dots", dot],
  Letter: ["editor.dots", letter],
  Quadruple: ["editor.dots", quadruple],
  Rim: ["editor.rim", rim],
  RimDiagonal: ["editor.rim", rimDiagonal],
  Switch: ["editor.switches"],
  Number: ["editor.switches", number],
};

export const HEADINGS: Key[] = [...new Set(Object.values(FORMS).map(([heading]) => heading))];

export const blankRule = (kind: Kind): Rule => ({ kind, cells: [], others: [], value: null, digits: [], rim: null });

function subjectOf({ kind, name, form, takesNumber }: (typeof RULES)[number]): Subject {
  const [heading, usual] = FORMS[form];
  const tool = form === "Cells" && takesNumber ? cage : usual;
  return {
    name,
    heading,
    tool,
    typing: tool?.typing ?? (takesNumber ? NUMBER : undefined),
    blank: blankRule(kind),
    read: ({ puzzle }) => puzzle.rules.filter((rule) => rule.kind === kind),
    write: ({ puzzle }, rules) => ({
      ...puzzle,
      rules: [...puzzle.rules.filter((rule) => rule.kind !== kind), ...rules],
    }),
  };
}

/** They are houses and not rules, but they are drawn as extra regions are. With none, the boxes are the usual ones. */
export const REGIONS: Subject = {
  name: phrase("rule.jigsaw"),
  heading: "editor.groups",
  tool: region,
  blank: blankRule("ExtraRegion"),
  read({ puzzle: { houses }, usualBoxes }) {
    const regions = isSame(houses.regions, usualBoxes) ? [] : houses.regions;
    return regions.map((cells) => ({ ...this.blank, cells }));
  },
  write({ puzzle, usualBoxes }, rules) {
    const regions = rules.length > 0 ? rules.map(({ cells }) => cells) : usualBoxes;
    return { ...puzzle, houses: { ...puzzle.houses, regions } };
  },
};

export const SUBJECTS: Subject[] = [REGIONS, ...RULES.map(subjectOf)];
