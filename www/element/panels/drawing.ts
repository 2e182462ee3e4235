/** Draws a step on the grid. */

import { svg } from "lit";
import { FAMILIES } from "../../generated/families.js";
import { blankGrid, isClassic, noMarks, put } from "../../model/grid.js";
import { type Picture, tints } from "../picture.js";
import { cellsOfHouse, type Shown, type Stage } from "./course.js";
import { members, Pen } from "./pen.js";

/** A position with nothing but its digits. */
export const bareScene = ({ scene, shape }: Stage): Partial<Picture> => ({
  isNumbered: true,
  answers: blankGrid(shape),
  entries: scene.grid,
  marks: noMarks(shape),
  tints: new Map(),
});

/**
 * The position of a step, with its candidates and the earlier removals that it rests on. A variant shows only those
 * of the cells that `matter`, since the rest would hide its lines and cages.
 */
export function scenePicture(stage: Stage, drawing: unknown, matter: readonly number[]): Partial<Picture> {
  const { scene, shape, premises } = stage;
  const { ghost, markStyle } = new Pen(shape);
  const shown = new Set([...matter, ...premises.map(({ cell }) => cell)]);
  return {
    ...bareScene(stage),
    marks: scene.candidates.map((digits, cell) => (isClassic(shape) || shown.has(cell) ? digits : [])),
    markStyle,
    drawing: svg`${premises.map(ghost)}${drawing}`,
  };
}

export function stepPicture(shown: Shown): Partial<Picture> {
  const { step, scene, shape, premises } = shown;
  const pen = new Pen(shape);
  const [placed] = step.placements;
  const cells = [...step.cells, ...step.others];
  const area = step.houses.flatMap((house) => cellsOfHouse(shown, house));
  const family = FAMILIES[step.technique] ?? "";
  const isChain = ["chain", "forcing", "cases"].includes(family);
  const isAboutRules = ["together", "leftovers"].includes(family);
  const inPattern = (cell: number) =>
    step.digits.filter((digit) => scene.candidates[cell]?.includes(digit)).map((digit) => ({ cell, digit }));
  const linked = step.links.flatMap(({ from, to }) => [...members(from), ...members(to)]);
  const isPlain = !isClassic(shape) && (isAboutRules || placed !== undefined);
  const patternCells = isChain && !isClassic(shape) ? step.cells : cells;
  const pattern = isPlain ? [] : patternCells.flatMap(inPattern);
  const ringed = linked.length > 2 ? linked : pattern;
  const drawing = [
    step.links.map((each) => pen.link(each, isChain)),
    ringed.map(pen.ring),
    step.eliminations.map(pen.strike),
  ];
  const touched = [...step.eliminations, ...step.placements, ...linked].map(({ cell }) => cell);
  const isSum = ["total", "split"].includes(family);
  const { marks, ...picture } = scenePicture(shown, drawing, [...cells, ...touched, ...(isSum ? [] : area)]);
  // A single needs no candidates to be seen, and they would only crowd it.
  const isSingle = step.cells.length === 0 && placed !== undefined && step.technique !== "bug-plus-one";
  const hidesPremise = premises.some(({ cell }) => cell === placed?.cell);
  return {
    ...picture,
    marks: marks && (!isSingle || premises.length > 0) ? marks : noMarks(shape),
    ...(placed && !hidesPremise && { answers: put(blankGrid(shape), placed.cell, placed.digit) }),
    tints: tints(
      ["area", area],
      ["pattern", step.cells],
      ["other", step.others],
      ["target", placed ? [placed.cell] : []],
    ),
  };
}
