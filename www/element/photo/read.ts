/** Has a picture read. It is kept in memory alone, until the next one comes. */

import { SudokuError } from "../../api/error.js";
import { photoEngine } from "../../engine/photo.js";
import type { Found, Point } from "../../engine/photo.service.js";
import { failure, phrase } from "../../messages/index.js";
import { blankCells, layer } from "../../model/grid.js";
import { gridOf, isLine, puzzleOf } from "../../model/lines.js";
import { type Puzzle, startOf } from "../../model/work.js";
import type { Pixels } from "../source.js";
import type { Read } from "./mends.js";

export interface Reading extends Found {
  /** To take up at the first doubt. */
  readonly work: Read & { readonly cursor: number };
}

export interface Photo {
  /** For reading it again, between other corners. */
  readonly image: Blob | ImageBitmap;
  readonly overview: ImageData;
  readonly reading: Reading | undefined;
}

/** It has a worker of its own, whose end gives back the memory. */
export async function readPhoto(source: Pixels, signal: AbortSignal, corners?: readonly Point[]): Promise<Photo> {
  // A copy, since the host may go on to change or close its own.
  const image = source instanceof Blob ? source : await createImageBitmap(source).catch(() => undefined);
  const looked = image && (await photoEngine.own(signal)("look", image, corners));
  if (!image || !looked) throw new SudokuError(failure("parse", phrase("photo.undecodable")));
  const { overview, found } = looked;
  return { image, overview, reading: found && { ...found, work: await workIn(found, signal) } };
}

async function workIn({ scan }: Found, signal: AbortSignal): Promise<Reading["work"]> {
  const puzzle = await puzzleIn(scan.puzzle, signal);
  const entries = gridOf(scan.entries);
  const [cursor = 0] = [...scan.doubts, ...blankCells(layer(puzzle.clues, entries), puzzle)];
  return { puzzle, progress: { ...startOf(puzzle), entries, doubts: scan.doubts }, cursor };
}

async function puzzleIn(text: string, signal: AbortSignal): Promise<Puzzle> {
  if (isLine(text)) return puzzleOf(text);
  const { pick } = await import("../../engine/pick.js");
  const { chosen, fault } = await pick(new Blob([text]), 0, 1, signal);
  if (chosen[0]) return chosen[0];
  throw new SudokuError(fault ?? failure("no-grid", phrase("photo.noGrid")));
}
