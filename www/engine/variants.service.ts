/** What the element and the page ask of the module for every kind of puzzle. */

import { asBits } from "../api/arguments.js";
import type { GenerateOptions } from "../api/logic-types.js";
import { guard, instantiate, variants } from "../api/variants.js";
import type { General } from "../generated/types.js";
import type { Outline } from "../model/board.js";
import type { Grid, Marks } from "../model/grid.js";
import type { Puzzle } from "../model/work.js";
import * as bindings from "../wasm/variants.js";
import { sweeping } from "./sweep.service.js";
import { reading } from "./texts.service.js";

/** That of the rules which were last asked about, so that a keystroke does not read them again. */
let latest: { rules: string; born: number; referee: bindings.Referee } | undefined;

function refereeFor(rules: string): bindings.Referee {
  if (latest?.born !== guard.renewals) latest = undefined;
  if (latest?.rules === rules) return latest.referee;
  const referee = new bindings.Referee(rules);
  latest?.referee.free();
  latest = { rules, born: guard.renewals, referee };
  return referee;
}

function about<Answer>({ clues, allowed = [], variant }: Puzzle, ask: (referee: bindings.Referee) => Answer): Answer {
  return guard.call(() => {
    const referee = refereeFor(variant ?? ".".repeat(clues.length));
    referee.setClues(Uint8Array.from(clues), Uint32Array.from(allowed, asBits));
    return ask(referee);
  });
}

const setting = (text: string): Puzzle => guard.call(() => bindings.setting(text));

const make = (options: GenerateOptions): Puzzle => setting(variants.generate(options)[0]?.puzzle ?? "");

const functions = {
  convert: variants.convert,
  make,
  setting,
  blank: ({ size, grids = [] }: Outline): Puzzle =>
    guard.call(() => bindings.blank(size, Uint32Array.from(grids.flat()))),
  shape: (puzzle: Puzzle) => about(puzzle, (referee) => referee.shape()),
  edited: (puzzle: Puzzle, edited: General) => about(puzzle, (referee) => referee.edited(JSON.stringify(edited))),
  check: (puzzle: Puzzle) => about(puzzle, (referee) => referee.check()),
  count: (puzzle: Puzzle, limit: number) => about(puzzle, (referee) => referee.count(limit)),
  leeway: (puzzle: Puzzle) => about(puzzle, (referee) => referee.leeway()),
  clashes: (puzzle: Puzzle, grid: Grid) => about(puzzle, (referee) => referee.clashes(Uint8Array.from(grid))),
  nextDigit: (puzzle: Puzzle, grid: Grid, marks: Marks, isProper: boolean) =>
    about(puzzle, (referee) => referee.nextDigit(Uint8Array.from(grid), Uint32Array.from(marks, asBits), isProper)),
  walk: (puzzle: Puzzle) => about(puzzle, (referee) => referee.walk()),
  uses: (puzzle: Puzzle, technique: string, most: number) => about(puzzle, (referee) => referee.uses(technique, most)),
  level: (puzzle: Puzzle) => about(puzzle, (referee) => referee.level()),
  candidates: (puzzle: Puzzle, grid: Grid) => about(puzzle, (referee) => referee.candidates(Uint8Array.from(grid))),
  diagnosis: (puzzle: Puzzle) => about(puzzle, (referee) => referee.diagnosis()),
  ...reading(guard, { pick: bindings.pick, picture: bindings.picture }),
  ...sweeping,
};

export const service = { functions, instantiate };
