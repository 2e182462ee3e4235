/** Steps to show, from whichever module knows the puzzle's kind. */

import type { Phrase, PhraseValue } from "../../api/types.js";
import { newJob } from "../../engine/jobs.js";
import { CLASSIC } from "../../generated/classic.js";
import type { Course, Frame, VariantFrame, VariantStep } from "../../generated/types.js";
import { type Key, phrase } from "../../messages/index.js";
import { filledCells, type Grid, isClassic, type Marks, type Shape } from "../../model/grid.js";
import { gridOf, lineOf, puzzleText } from "../../model/lines.js";
import type { Host } from "../panel.js";

/** A position, and the step from it unless it is the last of a walk. */
export interface Stage extends VariantFrame {
  shape: Shape;
  /** By the numbers that steps give them. */
  houses: Course["houses"];
}

export type Shown = Stage & { step: VariantStep };

const HOUSE_KINDS: Key[] = ["house.row", "house.column", "house.box"];

const CLASSIC_HOUSES = CLASSIC.houses.map((cells, house): [Phrase, number[]] => [
  phrase(HOUSE_KINDS[Math.floor(house / CLASSIC.size)] as Key, { n: (house % CLASSIC.size) + 1 }),
  cells,
]);

/** Some classic techniques need the puzzle to be proper under the classic rules alone. */
const takesClassicLadder = ({ store, judge }: Host): boolean =>
  isClassic(store.model.shape) && !judge.checked?.isBeyondUs;

const logic = async ({ signal }: Host) => (await import("../../engine/logic.js")).logicEngine.own(signal);
const variants = async ({ signal }: Host) => (await import("../../engine/variants.js")).variantsEngine.own(signal);

const stagesOf = ({ store }: Host, { frames, houses }: Course): Stage[] =>
  frames.map((frame) => ({ ...frame, houses, shape: store.model.shape }));

export const classicCourse = (frames: Frame[]): Course => ({
  houses: CLASSIC_HOUSES,
  frames: frames.map((frame) => ({ ...frame, scene: { ...frame.scene, grid: [...gridOf(frame.scene.grid)] } })),
});

/** From a position that has no mistake. There are none if no technique applies. */
export async function toNextDigit(host: Host, grid: Grid, marks: Marks): Promise<Shown[]> {
  const { puzzle } = host.store.model.work;
  const progress = () => ({ entries: lineOf(grid), marks: marks.map((digits) => [...digits]) });
  const course = takesClassicLadder(host)
    ? classicCourse(await (await logic(host))("nextDigit", puzzleText(puzzle), progress()))
    : await (await variants(host))("nextDigit", puzzle, grid, marks, !host.judge.checked?.isBeyondUs);
  return stagesOf(host, course) as Shown[];
}

/** From the clues on. `report` gets the steps so far and the share of cells that they fill, if they come one by one. */
export async function wholeWay(host: Host, report: (steps: number, share: number) => void): Promise<Stage[]> {
  const { puzzle } = host.store.model.work;
  if (!takesClassicLadder(host)) return stagesOf(host, await (await variants(host))("walk", puzzle));
  const call = await logic(host);
  const job = newJob();
  const frames: Frame[] = [];
  while (frames.at(-1)?.step !== null) {
    const frame = await call("nextFrame", job, puzzleText(puzzle));
    const grid = gridOf(frame.scene.grid);
    frames.push(frame);
    report(frames.length, filledCells(grid).length / grid.length);
  }
  return stagesOf(host, classicCourse(frames));
}

export const cellsOfHouse = ({ houses }: Stage, house: number): number[] => houses[house]?.[1] ?? [];

/** Where grids overlap, these tell which one a step is about. */
export const cellsOfStep = (shown: Shown): number[] => [
  ...shown.step.cells,
  ...shown.step.houses.flatMap((house) => cellsOfHouse(shown, house)),
];

export const houseName = ({ houses }: Stage, house: number): PhraseValue => houses[house]?.[0] ?? "";
