/** Rules that are a number: outside the grid, or for all of it. */

import type { Rule } from "../../../generated/types.js";
import { cellAt, type Outline, type Place, placeOf } from "../../../model/board.js";
import { isSame } from "../../../model/work.js";
import type { Point } from "../../stroke.js";
import { adding, picking, type Sheet, stepFrom, type Tool } from "./tool.js";

type Ray = Pick<Rule, "cells" | "rim">;

const hasNumber = ({ value }: Rule): boolean => value !== null;

/** The one that enters the grid at this cell with this step, if it does. */
function raysFrom(cell: number, step: Place, outline: Outline): Ray[] {
  const [row, column] = placeOf(cell, outline);
  const rim: [number, number] = [row - step[0], column - step[1]];
  const cells = [];
  for (let at: number | undefined = cell; at !== undefined; at = stepFrom(at, step, outline)) cells.push(at);
  return cellAt(rim, outline) === undefined ? [{ rim, cells }] : [];
}

const distance = ({ rim }: Ray, [x, y]: Point): number => (rim ? Math.hypot(rim[1] + 0.5 - x, rim[0] + 0.5 - y) : 0);

const areAlike = (a: Ray, b: Ray): boolean => isSame(a.rim, b.rim) && a.cells[0] === b.cells[0];

function choosing(sheet: Sheet, ray: Ray | undefined): Sheet {
  const known = ray && sheet.rules.find((rule) => areAlike(rule, ray));
  if (known) return picking(sheet, known);
  return ray ? adding(sheet, ray) : sheet;
}

/** A drag gives the direction. A tap takes the nearest, and each further tap on that cell the next. */
const rimTool = (steps: Place[]): Tool => ({
  advice: () => "editor.howRim",
  isWhole: hasNumber,
  draw(sheet, { cells: [cell, second], point }) {
    const { picked, rules, outline } = sheet;
    const tapped = point && rules.find((rule) => hasNumber(rule) && distance(rule, point) < 0.5);
    if (tapped) return picking(sheet, tapped);
    const rays = steps.flatMap((step) => raysFrom(cell, step, outline));
    if (second !== undefined)
      return choosing(
        sheet,
        rays.find(({ cells }) => cells[1] === second),
      );
    const at = rays.findIndex((ray) => picked && areAlike(ray, picked));
    if (at < 0 && point) rays.sort((a, b) => distance(a, point) - distance(b, point));
    return choosing(sheet, rays[(at + 1) % rays.length]);
  },
});

export const rim = rimTool([
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]);

export const rimDiagonal = rimTool([
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
]);

/** It has no place in the grid, so a tap goes round those that there are, and then to a new one. */
export const number: Tool = {
  advice: () => "editor.howNumber",
  isWhole: hasNumber,
  draw(sheet) {
    const whole = sheet.rules.filter(hasNumber);
    const next = whole[whole.indexOf(sheet.picked as Rule) + 1];
    return next ? picking(sheet, next) : adding(sheet, {});
  },
  next: (sheet) => adding(sheet, {}),
};
