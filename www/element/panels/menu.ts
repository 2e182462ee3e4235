/** The element's less common actions. */

import { html, nothing } from "lit";
import { CLASSIC } from "../../generated/classic.js";
import { type Key, phrase } from "../../messages/index.js";
import { blankCells, isBlank, symbolOf } from "../../model/grid.js";
import { gameOf, isPlaying } from "../../model/model.js";
import { blankPuzzle, isBlankPuzzle, isEmpty, shownGrid, showsSolution } from "../../model/work.js";
import { button } from "../../ui/buttons.js";
import { cellName } from "../../ui/names.js";
import { reveal } from "../context.js";
import { type Host, lazy, type MakePanel, section } from "../panel.js";
import { hasCamera } from "../photo/input.js";
import { chooser, editor, help, lessons } from "./index.js";
import { leewayLabel, switchLeeway } from "./leeway.js";
import { others } from "./others.js";
import { paste } from "./paste.js";

const check = lazy(async () => (await import("./check.js")).check);
const copy = lazy(async () => (await import("./copy.js")).copy);
const fillCandidates = lazy(async () => (await import("./candidates.js")).fillCandidates);
const walk = lazy(async () => (await import("./walk.js")).walk);

type Item = [isOffered: boolean, label: Key, press: () => void];

export const menu: MakePanel = (host) => {
  const { say } = host.language;
  const group = ([heading, items]: [Key, Item[]]) => {
    const buttons = items.filter(([isOffered]) => isOffered).map(([, label, press]) => button(say(label), press));
    return buttons.length > 0 ? section(say(heading), html`<div class="entries">${buttons}</div>`) : nothing;
  };
  const groups = groupsOf(host);
  return {
    isTall: true,
    title: () => phrase("menu.title"),
    render: () => html`<div class="sections">${groups.map(group)}</div>`,
  };
};

function groupsOf(host: Host): [heading: Key, Item[]][] {
  const { model } = host.store;
  const { hasHints, saver, opener } = host;
  const { picture } = opener;
  const opening = (make: MakePanel) => () => host.open(make);
  const isFree = !model.isLocked;
  const hasPuzzle = !isBlankPuzzle(model.work.puzzle);
  const mayHelp = hasPuzzle && hasHints;
  const mayPlay = hasPuzzle && (model.isLocked || !model.isDraft);
  const maySet = isFree && mayHelp && (model.tab === "clues" || !isPlaying(model));
  const helping: Item[] = [
    [mayHelp && !isBlank(model.work.progress.entries), "menu.check", opening(check)],
    [mayHelp && isFree && !showsSolution(model.work), "menu.reveal", () => revealOne(host)],
    [hasPuzzle, "menu.candidates", opening(fillCandidates)],
    [mayHelp && isFree && !host.judge.checked?.isBeyondUs, "menu.walk", opening(walk)],
  ];
  const own: Item[] = [
    [isFree && picture?.workId === model.work.id, "menu.picture", () => picture?.review()],
    [mayPlay, "menu.restart", () => restart(host)],
    [mayPlay, host.showsTimer ? "menu.hideTimer" : "menu.showTimer", () => toggleTimer(host)],
    [isFree, "menu.variants", opening(editor)],
    [maySet, leewayLabel(host), () => toggleLeeway(host)],
    [hasPuzzle, "menu.copy", opening(copy)],
    [isFree && !isEmpty(model.work), "menu.clear", () => opener.show({ puzzle: blankPuzzle(CLASSIC.size) }, "player")],
  ];
  const another: Item[] = [
    [isFree && Boolean(saver?.isAway), "action.original", () => saver?.goBack()],
    [Boolean(saver?.others.length), "menu.others", opening(others)],
    [isFree, "action.new", opening(chooser)],
    [isFree, "menu.paste", opening(paste)],
    [isFree, "action.photo", () => host.choosePhoto("files")],
    [isFree && hasCamera(), "action.camera", () => host.choosePhoto("camera")],
  ];
  const learning: Item[] = [
    [hasHints, "action.lessons", opening(lessons)],
    [true, "menu.keys", opening(help)],
  ];
  return [
    ["menu.help", helping],
    ["menu.this", own],
    ["menu.another", another],
    ["menu.learn", learning],
  ];
}

/** A new attempt, so the earlier one is kept as any replaced work is. */
function restart(host: Host): void {
  const { puzzle } = host.store.model.work;
  host.close();
  host.opener.show(gameOf(puzzle), "player");
  host.store.tell(phrase("notice.restarted"), "plain", [phrase("notice.undoRestart")]);
}

function toggleLeeway(host: Host): void {
  switchLeeway(host);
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
  const digit = symbolOf(host.judge.solution?.[cell], host.store.model.shape);
  host.store.tell(phrase(key, { cell: cellName(cell, host.store.model.shape), digit }));
}
