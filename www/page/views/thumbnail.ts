import { nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type Grid, layer } from "../../model/grid.js";
import { puzzleText } from "../../model/lines.js";
import type { Puzzle } from "../../model/work.js";
import { drawPuzzle, figure } from "./figure.js";
import { gridFigure } from "./grid-figure.js";

/** A small picture for a list. A classic puzzle's needs no module, so a list of those is there at once. */
export function thumbnail(puzzle: Puzzle, entries: Grid, signal: AbortSignal): unknown {
  const text = puzzleText(puzzle);
  const drawVariant = async () => figure("", await drawPuzzle(text, signal, { digits: entries }));
  const draw = () =>
    puzzle.variant
      ? until(drawVariant().catch(() => nothing))
      : gridFigure("", puzzle.clues, layer(puzzle.clues, entries));
  return guard([text, String(entries)], draw);
}
