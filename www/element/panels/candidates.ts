/** Fill in candidates. */

import { html } from "lit";
import { phrase } from "../../messages/index.js";
import { BLANK, cellsOf, isBlank, isClassic } from "../../model/grid.js";
import { candidatesAt, listedMarks, withLists } from "../../model/marks.js";
import { isSame, shownGrid, type Work } from "../../model/work.js";
import { button } from "../../ui/buttons.js";
import { cellNames } from "../../ui/names.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { clashingCells } from "../status.js";
import { busy } from "./busy.js";
import { wrongCells, wrongDigits } from "./check.js";
import { mistake, wrongEntries } from "./mistake.js";
import { afterVerdict } from "./waiting.js";

type Lists = Map<number, number[]>;

/** Only the player's digits need the verdict, so without any there is no search to wait for. */
export const fillCandidates: MakePanel = (host) => {
  const { work, shape } = host.store.model;
  return isBlank(work.progress.entries) && !shape.isProvisional ? fill(host) : afterVerdict(fillUnlessWrong)(host);
};

/** A wrong digit would take right candidates away. Without hints, only one that is seen to clash may be told of. */
const fillUnlessWrong: MakePanel = (host) => {
  const { work, shape } = host.store.model;
  const isOwn = (cell: number) => work.puzzle.clues[cell] === BLANK;
  const isKnown = host.judge.checked?.verdict === "unique" && host.hasHints;
  const cells = isKnown ? wrongCells(host) : clashingCells(host).filter(isOwn);
  if (cells.length === 0) return fill(host);
  if (isKnown) host.store.dispatch({ type: "help" });
  const cause = isKnown ? wrongDigits(cells, shape) : phrase("status.entryClash");
  const anyway = button(host.language.say("candidates.anyway"), () => host.open(fill));
  return wrongEntries(host, phrase("candidates.warning", { cause }), cells, anyway);
};

/** For each of these cells, every digit that the grid as shown leaves there. */
async function freshLists({ store, judge, signal }: Host, cells: number[]): Promise<Lists> {
  const { work, shape } = store.model;
  const shown = shownGrid(work, judge.solution);
  const open = cells.filter((cell) => shown[cell] === BLANK);
  const byRules = isClassic(shape)
    ? undefined
    : await (await import("../../engine/variants.js")).variantsEngine.own(signal)("candidates", work.puzzle, shown);
  return new Map(open.map((cell) => [cell, byRules?.[cell] ?? candidatesAt(cell, shown, work.puzzle, shape)]));
}

/** Lists of candidates that have lost the right digit. */
export async function missingMarks(host: Host, cells: number[]): Promise<Panel> {
  const { store, language } = host;
  const { progress } = store.model.work;
  const changes = withLists(progress, await freshLists(host, cells));
  const refill = () => store.dispatch({ type: "progress", changes, cursor: cells[0] });
  const text = phrase("step.missingMark", { cells: cellNames(cells, store.model.shape) });
  const mend = button(language.say("hint.refill"), refill, "hint");
  return mistake(host, { title: phrase("technique.missing-mark"), text, cells }, mend);
}

const fill: MakePanel = (host) => {
  const { work, shape } = host.store.model;
  const listing = freshLists(host, cellsOf(work.puzzle));
  if (isClassic(shape)) return listing.then((fresh) => offer(host, work, fresh));
  return busy(host, "candidates.working", async () => {
    const fresh = await listing;
    return (next) => offer(next, work, fresh);
  });
};

/** It asks only if the player has crossed some candidates out. */
function offer(host: Host, work: Work, fresh: Lists): Panel | undefined {
  if (host.signal.aborted || host.store.model.work !== work) return undefined;
  const { say } = host.language;
  const own = listedMarks(work);
  const isLeft = (cell: number, digit: number) => own[cell]?.length === 0 || own[cell]?.includes(digit);
  const narrowed = new Map([...fresh].map(([cell, digits]) => [cell, digits.filter((digit) => isLeft(cell, digit))]));
  const write = (lists: Lists) => {
    host.close();
    host.store.dispatch({ type: "progress", changes: withLists(work.progress, lists) });
  };
  if (isSame([...fresh], [...narrowed])) return void write(fresh);
  return {
    title: () => phrase("menu.candidates"),
    render: () => html`${reading(html`<p>${say("candidates.crossedOut")}</p>`)}
      ${actions(
        button(say("candidates.afresh"), () => write(fresh), "primary"),
        button(say("candidates.keep"), () => write(narrowed)),
      )}`,
  };
}
