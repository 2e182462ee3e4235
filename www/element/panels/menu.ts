/** The element's less common actions. */

import { CLASSIC } from "../../generated/classic.js";
import { type Key, phrase } from "../../messages/index.js";
import { PUZZLES } from "../../model/examples.js";
import { blankCells } from "../../model/grid.js";
import { puzzleOf } from "../../model/lines.js";
import { gameOf, isPlaying } from "../../model/model.js";
import { blankPuzzle, isBlankPuzzle, type Puzzle, shownGrid } from "../../model/work.js";
import { cellName } from "../../ui/names.js";
import { reveal } from "../context.js";
import { type Host, lazy, type MakePanel } from "../panel.js";
import { hasCamera } from "../photo/input.js";
import { type Item, list } from "./list.js";
import { others } from "./others.js";
import { paste } from "./paste.js";

const check = lazy(async () => (await import("./check.js")).check);
const copy = lazy(async () => (await import("./copy.js")).copy);
const editor = lazy(async () => (await import("../editor/index.js")).editor);
const fillCandidates = lazy(async () => (await import("./candidates.js")).fillCandidates);
const newPuzzle = lazy(async () => (await import("./new-puzzle.js")).newPuzzle);
const walk = lazy(async () => (await import("./walk.js")).walk);

const EXAMPLES = ["easy", "hard", "sparse", "misprint"] as const;

export const menu: MakePanel = (host) => {
  const { model } = host.store;
  const { hasHints, saver } = host;
  const { picture } = host.opener;
  const isFree = !model.isLocked;
  const mayPlay = model.isLocked || !(model.isDraft || isBlankPuzzle(model.work.puzzle));
  const maySet = isFree && (model.tab === "clues" || !isPlaying(model));
  const items: [isOffered: boolean, ...Item][] = [
    [isFree && Boolean(saver?.isAway), "action.original", () => saver?.goBack()],
    [Boolean(saver?.others.length), "menu.others", () => host.open(others)],
    [isFree && picture?.workId === model.work.id, "menu.picture", () => picture?.review()],
    [isFree && hasHints, "menu.reveal", () => revealOne(host)],
    [hasHints, "menu.check", () => host.open(check)],
    [true, "menu.candidates", () => host.open(fillCandidates)],
    [isFree && hasHints && !host.judge.checked?.isBeyondUs, "menu.walk", () => host.open(walk)],
    [isFree, "menu.new", () => host.open(newPuzzle)],
    [isFree, "menu.examples", () => host.open(examples)],
    [isFree, "menu.variants", () => host.open(editor)],
    [maySet && hasHints, leewayLabel(host), () => toggleLeeway(host)],
    [isFree && hasCamera(), "action.camera", () => host.choosePhoto("camera")],
    [isFree, "action.photo", () => host.choosePhoto("files")],
    [isFree, "menu.paste", () => host.open(paste)],
    [true, "menu.copy", () => host.open(copy)],
    [mayPlay, host.showsTimer ? "menu.hideTimer" : "menu.showTimer", () => toggleTimer(host)],
    [mayPlay, "menu.restart", () => restart(host)],
    [isFree, "menu.clear", () => start(host, blankPuzzle(CLASSIC.size))],
  ];
  const offered = items.filter(([isOffered]) => isOffered).map(([, ...item]) => item);
  return list(host, "menu.title", offered);
};

const examples: MakePanel = (host) => {
  const items = EXAMPLES.map((name): Item => [`example.${name}`, () => start(host, puzzleOf(PUZZLES[name]))]);
  return list(host, "example.title", items);
};

function start(host: Host, puzzle: Puzzle): void {
  host.opener.show({ puzzle }, "player");
}

/** A new attempt, so the earlier one is kept as any replaced work is. */
function restart(host: Host): void {
  const { puzzle } = host.store.model.work;
  host.close();
  if (isBlankPuzzle(puzzle)) return;
  host.opener.show(gameOf(puzzle), "player");
  host.store.tell(phrase("notice.restarted"), "plain", [phrase("notice.undoRestart")]);
}

/** One switch serves both, since the clues that are added turn the one into the other. */
function leewayLabel(host: Host): Key {
  const isProper = host.judge.checked?.verdict === "unique";
  if (host.assessor.wantsLeewayIn(host.store.model)) return isProper ? "menu.hideSpare" : "menu.hidePossible";
  return isProper ? "menu.showSpare" : "menu.showPossible";
}

function toggleLeeway(host: Host): void {
  host.assessor.wantsLeeway = !host.assessor.wantsLeewayIn(host.store.model);
  host.store.tell(undefined);
  host.store.dispatch({ type: "tab", tab: "clues" });
  host.close();
}

function toggleTimer(host: Host): void {
  host.toggleTimer();
  host.close();
}

/** Reveals the cell under the cursor or, if that is filled, the next empty one. */
async function revealOne(host: Host): Promise<void> {
  const { work, cursor } = host.store.model;
  const blanks = blankCells(shownGrid(work, host.judge.solution), work.puzzle);
  const cell = blanks.find((each) => each >= cursor) ?? blanks[0] ?? cursor;
  host.close();
  const checked = await reveal(host, cell).catch(() => undefined);
  if (!checked) return;
  const key = checked.verdict === "multiple" ? "notice.revealedMultiple" : "notice.revealed";
  const digit = host.store.model.shape.symbols[(host.judge.solution?.[cell] ?? 0) - 1] ?? "";
  host.store.tell(phrase(key, { cell: cellName(cell, host.store.model.shape), digit }));
}
