/** Rules that are a cell, or any group of cells. */

import type { Rule } from "../../../generated/types.js";
import { cellsOf, sorted } from "../../../model/grid.js";
import {
  adding,
  changing,
  type Gesture,
  ownerOf,
  picking,
  removing,
  type Sheet,
  stepBetween,
  stepFrom,
  TEN_KEYS,
  type Tool,
} from "./tool.js";

const LONGEST_TALLY = 20;

const hasCells = ({ cells }: Rule): boolean => cells.length > 0;

export const cell: Tool = {
  advice: () => "editor.howCell",
  isWhole: hasCells,
  draw(sheet, { cells }) {
    const marked = ownerOf(sheet, cells[0]);
    if (marked && cells.length === 1) return removing(picking(sheet, marked));
    return cells.reduce((sofar, each) => (ownerOf(sofar, each) ? sofar : adding(sofar, { cells: [each] })), sheet);
  },
};

/** A drag from inside a group adds to it, and any other starts one. A tap picks a group, and then changes its cells. */
function drawGroup(sheet: Sheet, { cells }: Gesture): Sheet {
  const [first] = cells;
  const owner = ownerOf(sheet, first);
  const open = sheet.isOpen ? sheet.picked : undefined;
  const isDrag = cells.length > 1;
  if (isDrag && owner) return changing(picking(sheet, owner), { cells: sorted([...owner.cells, ...cells]) });
  if (owner && owner !== open) return picking(sheet, owner);
  if (isDrag || !open) return adding(sheet, { cells: sorted(cells) });
  const left = open.cells.includes(first) ? open.cells.filter((each) => each !== first) : [...open.cells, first];
  return left.length > 0 ? changing(sheet, { cells: sorted(left) }) : removing(sheet);
}

/** The picked group takes from the others whatever cells it has newly reached. */
function withoutOverlap(sheet: Sheet, reached: readonly number[]): Sheet {
  const isTaken = (each: number) => reached.includes(each) && sheet.picked?.cells.includes(each);
  const trimmed = (rule: Rule) => ({ ...rule, cells: rule.cells.filter((each) => !isTaken(each)) });
  return { ...sheet, rules: sheet.rules.map((rule) => (rule === sheet.picked ? rule : trimmed(rule))) };
}

export const group: Tool = {
  advice: ({ picked, isOpen }) => (picked && isOpen ? "editor.howOpen" : "editor.howCells"),
  isWhole: hasCells,
  draw: drawGroup,
};

/** A group with a sum. A cell has room for the outline of only one. */
export const cage: Tool = {
  advice: ({ picked, isOpen }) => (picked && isOpen ? "editor.howSum" : "editor.howCells"),
  isWhole: hasCells,
  draw(sheet, gesture) {
    const drawn = drawGroup(sheet, gesture);
    return gesture.cells.length > 1 ? withoutOverlap(drawn, gesture.cells) : drawn;
  },
};

export const tally: Tool = {
  advice: ({ picked }) => (picked ? "editor.howTally" : "editor.howCells"),
  isWhole: (rule) => hasCells(rule) && rule.digits.length > 0 && rule.digits.length % 2 === 0,
  draw: cage.draw,
  typing: {
    keys: TEN_KEYS,
    figuresOf: ({ digits }) => digits,
    withFigures: (rule, digits) => (digits.length > LONGEST_TALLY ? undefined : { ...rule, digits }),
  },
};

const awaitsCopy = ({ picked, isOpen }: Sheet): boolean => picked?.others.length === 0 && !isOpen;

/** Moves the picked cells as from one cell to another. There is no copy unless all of it fits. */
function withCopy(sheet: Sheet, from: number | undefined, to: number | undefined): Sheet {
  if (from === undefined || to === undefined || from === to) return sheet;
  const step = stepBetween(from, to, sheet.outline);
  const others = sheet.picked?.cells.map((each) => stepFrom(each, step, sheet.outline)) ?? [];
  return changing(sheet, { others: others.every((each) => each !== undefined) ? others : [] });
}

export const clone: Tool = {
  advice: (sheet) => (awaitsCopy(sheet) ? "editor.howCopy" : "editor.howClone"),
  isWhole: (rule) => hasCells(rule) && rule.others.length === rule.cells.length,
  draw(sheet, gesture) {
    if (awaitsCopy(sheet)) return withCopy(sheet, sheet.picked?.cells[0], gesture.cells[0]);
    const drawn = drawGroup(sheet, gesture);
    const before = ownerOf(sheet, gesture.cells[0]) ?? sheet.picked;
    return drawn.picked?.others.length ? withCopy(drawn, before?.cells[0], before?.others[0]) : drawn;
  },
  next: (sheet) => (sheet.picked?.others.length === 0 ? { ...sheet, isOpen: false } : picking(sheet, undefined)),
};

/** A jigsaw's. One that is short of cells goes on until it has them, and the last follows from the others. */
export const region: Tool = {
  advice: () => "editor.howRegion",
  isWhole: hasCells,
  draw(sheet, gesture) {
    const { size } = sheet.outline;
    const [first] = gesture.cells;
    const owner = ownerOf(sheet, first);
    if (owner) return cage.draw(sheet, gesture);
    const short = sheet.picked && sheet.picked.cells.length < size ? sheet : adding(sheet, {});
    const free = gesture.cells.filter((each) => !ownerOf(sheet, each));
    const cells = [...new Set([...(short.picked?.cells ?? []), ...free])].slice(0, size);
    const drawn = { ...changing(short, { cells: sorted(cells) }), isOpen: cells.length < size };
    const rest = cellsOf(sheet.outline).filter((each) => !ownerOf(drawn, each));
    return rest.length === size && cells.length === size ? { ...adding(drawn, { cells: rest }), isOpen: false } : drawn;
  },
};
