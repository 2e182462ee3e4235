/** What a hint has to say: first any mistake, and otherwise the steps to the next digit. */

import { html, nothing } from "lit";
import { phrase } from "../../messages/index.js";
import { BLANK, blankCells } from "../../model/grid.js";
import { listedMarks } from "../../model/marks.js";
import { shownGrid } from "../../model/work.js";
import { button } from "../../ui/buttons.js";
import { cellName } from "../../ui/names.js";
import { reveal } from "../context.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { tints } from "../picture.js";
import { missingMarks } from "./candidates.js";
import { wrongCells, wrongDigits } from "./check.js";
import { type Shown, toNextDigit } from "./course.js";
import { wrongEntries } from "./mistake.js";

/** The steps, or else a panel with what the person should know first. */
export async function tutor(host: Host): Promise<Shown[] | MakePanel> {
  const { store, judge } = host;
  const { work } = store.model;
  const grid = shownGrid(work, judge.solution);
  const marks = listedMarks(work);
  const open = blankCells(grid, work.puzzle);
  const lacksAnswer = (cell: number) => {
    const answer = judge.solution?.[cell] ?? BLANK;
    return answer !== BLANK && Boolean(marks[cell]?.length) && !marks[cell]?.includes(answer);
  };
  const [wrong, lacking] = [wrongCells(host), open.filter(lacksAnswer)];
  if (open.length === 0 && wrong.length === 0) return finished;
  const steps = wrong.length + lacking.length > 0 ? [] : await toNextDigit(host, grid, marks);
  store.dispatch({ type: "help" });
  if (wrong.length > 0) return (next) => wrongEntries(next, wrongDigits(wrong, store.model.shape), wrong);
  if (lacking.length > 0) return (next) => missingMarks(next, lacking);
  if (steps.length > 0) return steps;
  return (next) => beyond(next, open.includes(store.model.cursor) ? store.model.cursor : (open[0] as number));
}

const finished = ({ language }: Host): Panel => ({
  title: () => phrase("technique.solved"),
  render: () => reading(html`<p>${language.say("status.finished")}</p>`),
});

/** No technique applies. Locked clues keep their answer to themselves. */
function beyond(host: Host, cell: number): Panel {
  const { isLocked, shape } = host.store.model;
  const { say } = host.language;
  const label = say("hint.revealCell", { cell: cellName(cell, shape) });
  const show = button(label, () => reveal(host, cell).catch(host.fail), "hint");
  return {
    title: () => phrase("action.hint"),
    picture: () => ({ tints: tints(["target", isLocked ? [] : [cell]]), isNumbered: true }),
    render: () =>
      html`${reading(html`<p>${say("hint.beyond")}</p>`)}${isLocked ? nothing : actions(show)}<div class="clearance"></div>`,
  };
}
