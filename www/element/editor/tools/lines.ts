/** Rules that run along cells, in order. */

import type { Rule } from "../../../generated/types.js";
import {
  adding,
  changing,
  type Gesture,
  ownerOf,
  picking,
  removing,
  type Sheet,
  stepBetween,
  type Tool,
} from "./tool.js";

const LONGEST_BULB = 3;

const isWhole = ({ cells }: Rule): boolean => cells.length > 1;

/** To go back along a line shortens it. */
function walked(line: readonly number[], cells: readonly number[]): number[] {
  const step = (sofar: number[], cell: number) => {
    if (cell === sofar.at(-1)) return sofar;
    return cell === sofar.at(-2) ? sofar.slice(0, -1) : [...sofar, cell];
  };
  return cells.reduce(step, [...line]);
}

/** A drag from a line's end goes on with it, and any other starts a line. A tap picks one, and then changes its ends. */
function drawLine(sheet: Sheet, { cells }: Gesture, mayLoseStart: boolean): Sheet {
  const [first] = cells;
  const open = sheet.isOpen ? sheet.picked : undefined;
  const ending = [open ?? [], sheet.rules].flat().find((rule) => rule.cells.at(-1) === first);
  if (cells.length > 1 && ending) return changing(picking(sheet, ending), { cells: walked(ending.cells, cells) });
  if (cells.length > 1) return adding(sheet, { cells: walked([], cells) });

  const line = open?.cells ?? [];
  const end = line.at(-1);
  const touchesEnd = end !== undefined && stepBetween(end, first, sheet.outline).every((by) => Math.abs(by) <= 1);
  if (end === first) return line.length > 1 ? changing(sheet, { cells: line.slice(0, -1) }) : removing(sheet);
  if (line[0] === first && mayLoseStart) return changing(sheet, { cells: line.slice(1) });
  if (touchesEnd && !line.includes(first)) return changing(sheet, { cells: [...line, first] });
  const owner = ownerOf(sheet, first);
  return owner ? picking(sheet, owner) : adding(sheet, { cells: [first] });
}

export const line: Tool = {
  advice: () => "editor.howLine",
  isWhole,
  draw: (sheet, gesture) => drawLine(sheet, gesture, true),
};

/** Its line starts in the last cell of its bulb. The number that is typed says how many cells the bulb has. */
export const arrow: Tool = {
  advice: () => "editor.howArrow",
  isWhole,
  draw(sheet, gesture) {
    const drawn = drawLine(sheet, gesture, false);
    const [start] = drawn.picked?.cells ?? [];
    if (start === undefined || drawn.picked?.others.length) return drawn;
    // A second arrow from one bulb shares all of it.
    const sibling = sheet.rules.find(({ others }) => others.includes(start));
    return changing(drawn, { others: sibling?.others ?? [start] });
  },
  typing: {
    keys: () => [1, 2, LONGEST_BULB].map((figure) => [figure, String(figure)]),
    figuresOf: ({ others }) => [others.length],
    withFigures(rule, [length = 1, ...more]) {
      const all = [...rule.others.filter((cell) => cell !== rule.cells[0]), ...rule.cells];
      if (more.length > 0 || length < 1 || length > LONGEST_BULB || length >= all.length) return undefined;
      return { ...rule, others: all.slice(0, length), cells: all.slice(length - 1) };
    },
  },
};
