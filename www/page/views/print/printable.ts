/** A puzzle made ready for paper. */

import type { Phrase, PhraseValue } from "../../../api/types.js";
import { check, detailsOf, levelOf } from "../../../engine/ask.js";
import { phrase } from "../../../messages/index.js";
import { puzzleText } from "../../../model/lines.js";
import type { Puzzle } from "../../../model/work.js";
import { boardName } from "../../../ui/names.js";
import { drawPuzzle } from "../figure.js";

/** A rare puzzle takes far longer to solve or rate, and is printed without that. */
const PATIENCE_MS = 10_000;

export interface Printable {
  /** For the caption: its level, or a variant's title, author, size and rules. */
  about: PhraseValue[];
  /** The rules in the setter's words. */
  prose: string;
  /** Its cells would be too small to write in, if it shared a sheet. */
  needsSheet: boolean;
  /** Both are SVG. */
  puzzle: string;
  /** Unless it has no solution, or several. */
  solution: string | undefined;
}

/** `name` is what a new puzzle was made to be. */
export async function prepare(puzzle: Puzzle, signal: AbortSignal, name?: Phrase): Promise<Printable> {
  const text = puzzleText(puzzle);
  const checked = await inTime(signal, (limited) => check(puzzle, limited));
  const solution = checked?.verdict === "unique" ? checked.solution : undefined;
  const level = solution && !name ? await inTime(signal, (limited) => levelOf(puzzle, limited)) : undefined;
  const { about, prose } = name ? { about: [name], prose: "" } : await describe(puzzle, signal);
  return {
    about: level ? [...about, phrase(`level.${level}`)] : about,
    prose,
    needsSheet: puzzle.grids !== undefined,
    puzzle: await drawPuzzle(text, signal),
    solution: solution && (await drawPuzzle(text, signal, { digits: solution })),
  };
}

/** Gives nothing if the work takes too long. */
async function inTime<Result>(
  signal: AbortSignal,
  work: (limited: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  signal.addEventListener("abort", stop);
  try {
    return await work(limit.signal);
  } catch (error) {
    if (signal.aborted || !limit.signal.aborted) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** Some rules have no drawing, so paper has to name them. */
async function describe(puzzle: Puzzle, signal: AbortSignal): Promise<Pick<Printable, "about" | "prose">> {
  const details = await detailsOf(puzzle, signal);
  if (!details) return { about: [], prose: "" };
  const { title, author, prose } = details.puzzle.about;
  const names = details.rules.map(([, name]) => name);
  const byline = author && phrase("rules.by", { author });
  const parts = [title, byline, boardName(puzzle), names.length > 0 ? names : ""];
  return { about: parts.filter((part) => part !== ""), prose };
}
