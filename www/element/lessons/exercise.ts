/** A position that needs a technique. It has a model of its own, so the person's work stays as it is. */

import { check, detailsOf } from "../../engine/ask.js";
import { logicEngine } from "../../engine/logic.js";
import { maker } from "../../engine/make-kind.js";
import { variantsEngine } from "../../engine/variants.js";
import { CLASSIC } from "../../generated/classic.js";
import { FAMILIES } from "../../generated/families.js";
import { upTo } from "../../model/board.js";
import { BLANK, blankCells, digitsOf, type Grid, type Shape } from "../../model/grid.js";
import { gridOf, isVariantText, lineOf, puzzleText } from "../../model/lines.js";
import { type Model, newModel } from "../../model/model.js";
import { type Puzzle, startOf } from "../../model/work.js";
import { classicCourse, type Shown } from "../panels/course.js";
import type { Lesson } from "./table.js";

export interface Exercise {
  /** Each is a right answer. The first is the one to show. */
  readonly steps: [Shown, ...Shown[]];
  readonly model: Model;
  readonly solution: Grid;
}

/** A rule alone is at work all the time, so there are this many to choose from. */
const ROUTINE_USES = 30;

/** The same each time, and the one that the manual shows. */
export async function exampleOf({ technique, example }: Lesson, signal: AbortSignal): Promise<Exercise> {
  const exercise = await inText(example, technique, signal, () => 0);
  if (!exercise) throw new Error(`ninefold: the example of ${technique} does not need it`);
  return exercise;
}

/** A fresh one. Not every variant of a level needs the technique, so this goes on until one does. */
export async function exerciseOn({ technique, recipe, example }: Lesson, signal: AbortSignal): Promise<Exercise> {
  const make = recipe ? maker(recipe, signal) : undefined;
  for (;;) {
    const text = make ? puzzleText(await make()) : disguised(example);
    const exercise = await inText(text, technique, signal, Math.random);
    if (exercise) return exercise;
  }
}

/** A classic position gets other digits, and may be turned upside down. */
function disguised(text: string): string {
  if (isVariantText(text)) return text;
  const { size } = CLASSIC;
  const by = 1 + Math.floor(Math.random() * (size - 1));
  const shifted = (digit: number) => (digit === BLANK ? BLANK : ((digit + by - 1) % size) + 1);
  const width = text.length / size ** 2;
  const cells = upTo(size ** 2).map((cell) => gridOf(text.slice(cell * width, (cell + 1) * width)).map(shifted));
  // Each pencil mark has its own place among its cell's nine.
  const inPlace = (digits: number[]) => digitsOf(size).map((digit) => (digits.includes(digit) ? digit : BLANK));
  const written = width === 1 ? cells : cells.map(inPlace);
  return lineOf((Math.random() < 0.5 ? written : written.reverse()).flat());
}

async function inText(text: string, technique: string, signal: AbortSignal, chance: () => number) {
  const [puzzle, steps] = isVariantText(text)
    ? await inVariant(text, technique, signal, chance)
    : await inClassic(text, technique, signal);
  const [first, ...others] = steps;
  if (!first) return undefined;
  const { solution = [] } = await check(puzzle, signal);
  const work = { id: technique, puzzle, progress: startOf(puzzle) };
  const [cursor = 0] = blankCells(first.scene.grid, puzzle);
  const model: Model = { ...newModel(first.shape, technique), work, cursor, tab: "entries" };
  return { steps: [first, ...others], model, solution } satisfies Exercise;
}

async function inClassic(text: string, technique: string, signal: AbortSignal): Promise<[Puzzle, Shown[]]> {
  const { frames, houses } = classicCourse(await logicEngine.share(signal)("firstUses", text, technique));
  const { grid = [], candidates = [] } = frames[0]?.scene ?? {};
  const steps = frames.map((frame) => ({ ...frame, houses, shape: CLASSIC }) as Shown);
  return [{ size: CLASSIC.size, clues: grid, allowed: candidates }, steps];
}

async function inVariant(
  text: string,
  technique: string,
  signal: AbortSignal,
  chance: () => number,
): Promise<[Puzzle, Shown[]]> {
  const call = variantsEngine.share(signal);
  const puzzle = await call("setting", text);
  const isRoutine = ["cage", "rule"].includes(FAMILIES[technique] ?? "");
  const { frames, houses } = await call("uses", puzzle, technique, isRoutine ? ROUTINE_USES : 1);
  const details = await detailsOf(puzzle, signal);
  const { size, variant } = puzzle;
  const shape: Shape = { size, symbols: details?.symbols ?? [], houses: details?.houses ?? [], variant, details };
  // A cage of one cell teaches nothing.
  const worthy = frames.filter(({ step }) => !isRoutine || step?.placements.length === 0);
  const frame = worthy[Math.floor(chance() * worthy.length)];
  return [puzzle, frame ? [{ ...frame, houses, shape } as Shown] : []];
}
