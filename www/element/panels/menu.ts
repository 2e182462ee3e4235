/** The element's less common actions. */

import { CLASSIC } from "../../generated/classic.js";
import { type Key, phrase } from "../../messages/index.js";
import { PUZZLES } from "../../model/examples.js";
import { BLANK, cellName, cellsOf } from "../../model/grid.js";
import { puzzleOf } from "../../model/lines.js";
import { gameOf } from "../../model/model.js";
import { blankPuzzle, isBlankPuzzle, type Puzzle, shownGrid } from "../../model/work.js";
import { reveal } from "../context.js";
import { type Host, lazy, type MakePanel } from "../panel.js";
import { type Item, list } from "./list.js";
import { paste } from "./paste.js";

const check = lazy(async () => (await import("./check.js")).check);
const copy = lazy(async () => (await import("./copy.js")).copy);
const editor = lazy(async () => (await import("../editor/index.js")).editor);
const fillCandidates = lazy(async () => (await import("./candidates.js")).fillCandidates);
const newPuzzle = lazy(async () => (await import("./new-puzzle.js")).newPuzzle);
const walk = lazy(async () => (await import("./walk.js")).walk);

const EXAMPLES = ["easy", "hard", "sparse", "misprint"] as const;

/** What is left where the clues are locked, and what goes with the hints. */
const FOR_PLAY: Item[0][] = [
  "menu.check",
  "menu.candidates",
  "menu.copy",
  "menu.hideTimer",
  "menu.showTimer",
  "menu.restart",
];
const HELP: Item[0][] = [
  "menu.reveal",
  "menu.check",
  "menu.walk",
  "menu.showPossible",
  "menu.showSpare",
  "menu.hidePossible",
  "menu.hideSpare",
];

export const menu: MakePanel = (host) => {
  const { work, isLocked } = host.store.model;
  const items: Item[] = [
    ["menu.reveal", () => revealOne(host)],
    ["menu.check", () => host.open(check)],
    ["menu.candidates", () => host.open(fillCandidates)],
    ["menu.walk", () => host.open(walk)],
    ["menu.new", () => host.open(newPuzzle)],
    ["menu.examples", () => host.open(examples)],
    ["menu.variants", () => host.open(editor)],
    [leewayLabel(host), () => toggleLeeway(host)],
    ["action.photo", host.choosePhoto],
    ["menu.paste", () => host.open(paste)],
    ["menu.copy", () => host.open(copy)],
    [host.showsTimer ? "menu.hideTimer" : "menu.showTimer", () => toggleTimer(host)],
    ["menu.restart", () => restart(host)],
    ["menu.clear", () => start(host, blankPuzzle(CLASSIC.size))],
  ];
  const isOffered = ([key]: Item) => (!isLocked || FOR_PLAY.includes(key)) && (host.hasHints || !HELP.includes(key));
  const fitsPuzzle = ([key]: Item) => key !== "menu.walk" || !work.puzzle.variant;
  return list(host, "menu.title", items.filter(isOffered).filter(fitsPuzzle));
};

const examples: MakePanel = (host) =>
  list(
    host,
    "example.title",
    EXAMPLES.map((name) => [`example.${name}`, () => start(host, puzzleOf(PUZZLES[name]))]),
  );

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

const showsLeeway = ({ assessor, store }: Host): boolean => assessor.wantsLeeway && store.model.tab === "clues";

/** One switch serves both, since the clues that are added turn the one into the other. */
function leewayLabel(host: Host): Key {
  const isProper = host.judge.checked?.verdict === "unique";
  if (showsLeeway(host)) return isProper ? "menu.hideSpare" : "menu.hidePossible";
  return isProper ? "menu.showSpare" : "menu.showPossible";
}

function toggleLeeway(host: Host): void {
  host.assessor.wantsLeeway = !showsLeeway(host);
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
  const { size } = work.puzzle;
  const shown = shownGrid(work, host.judge.solution);
  const fromCursor = cellsOf(size).map((step) => (cursor + step) % shown.length);
  const cell = fromCursor.find((each) => shown[each] === BLANK) ?? cursor;
  host.close();
  const checked = await reveal(host, cell).catch(() => undefined);
  if (!checked) return;
  const key = checked.verdict === "multiple" ? "notice.revealedMultiple" : "notice.revealed";
  host.store.tell(
    phrase(key, {
      cell: cellName(cell, size),
      digit: host.store.model.shape.symbols[(host.judge.solution?.[cell] ?? 0) - 1] ?? "",
    }),
  );
}
