/** What is wrong with the clues: the likeliest slips, and the evidence. */

import { html, svg } from "lit";
import type { Diagnosis, Repair } from "../../api/types.js";
import { coreEngine } from "../../engine/core.js";
import { type Key, phrase } from "../../messages/index.js";
import type { Picture, Tint } from "../board.js";
import { actions, button, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { cellName, EMPTY, NO_MARKS, puzzleText, withClues } from "../work.js";

/** A letter ties each suspect to its cell, for those who do not read "r8c9". */
const SUSPECTS = ["A", "B", "C"];

export const diagnosis: MakePanel = async (host) => {
  const [found] = await coreEngine.call("diagnose", puzzleText(host.session.work));
  return slips(host, found as Diagnosis);
};

const tinted = (cells: number[], tint: Tint, answers = EMPTY): Partial<Picture> => ({
  tints: new Map(cells.map((cell) => [cell, tint])),
  answers,
  entries: EMPTY,
  marks: NO_MARKS,
});

function title({ verdict, ambiguity }: Diagnosis) {
  if (!ambiguity) return phrase(verdict === "unique" ? "status.unique" : "status.none");
  return phrase(ambiguity.exact ? "diagnosis.count" : "diagnosis.countAtLeast", { count: ambiguity.count });
}

function slips(host: Host, found: Diagnosis): Panel {
  const { session, language } = host;
  const isBestForItsCell = (repair: Repair) =>
    found.repairs.find(({ cells }) => cells[0] === repair.cells[0]) === repair;
  const repairs = found.repairs.filter(isBestForItsCell).slice(0, SUSPECTS.length);
  const apply = ({ puzzle, cells: [cell = 0] }: Repair) => {
    host.editor.cursor = cell;
    session.commit(withClues(session.work, puzzle));
  };
  const item = (repair: Repair, rank: number) =>
    html`<div class="item"><b aria-hidden="true">${SUSPECTS[rank]}</b><p>${language.word(repair.phrase)}</p>${button(language.say("action.apply"), () => apply(repair))}</div>`;
  const letter = ({ cells: [cell = 0] }: Repair, rank: number) =>
    svg`<text x=${(cell % 9) + 0.09} y=${Math.floor(cell / 9) + 0.34}>${SUSPECTS[rank]}</text>`;
  const suspects = repairs.flatMap(({ cells }) => cells);
  const nothing = html`<p>${language.say(found.verdict === "unique" ? "diagnosis.sound" : "diagnosis.noRepair")}</p>`;
  const evidence = (label: Key, make: (host: Host, found: Diagnosis) => Panel) =>
    button(language.say(label), () => host.open((next) => make(next, found)));
  return {
    title: () => title(found),
    picture: () => ({ ...tinted(suspects, "target"), drawing: svg`${repairs.map(letter)}` }),
    render: () => html`${reading(repairs.length > 0 ? repairs.map(item) : nothing)}
      ${found.conflict?.length ? actions(evidence("diagnosis.showConflict", conflict)) : ""}
      ${found.ambiguity && actions(evidence("diagnosis.showTwo", twoSolutions), evidence("diagnosis.showCommon", common))}`,
  };
}

/** A view of the evidence, with a way back to the slips. */
function evidencePanel(
  host: Host,
  found: Diagnosis,
  text: () => string,
  picture: () => Partial<Picture>,
  ...more: unknown[]
): Panel {
  const back = button(host.language.say("action.back"), () => host.open((next) => slips(next, found)));
  return {
    title: () => title(found),
    picture,
    render: () => html`${reading(html`<p>${text()}</p>`)}${actions(...more, back)}`,
  };
}

function conflict(host: Host, found: Diagnosis): Panel {
  const cells = found.conflict ?? [];
  const text = () => host.language.say("diagnosis.conflictShown", { cells: cells.map(cellName) });
  return evidencePanel(host, found, text, () => tinted(cells, "target"));
}

function common(host: Host, found: Diagnosis): Panel {
  return evidencePanel(
    host,
    found,
    () => host.language.say("diagnosis.commonShown"),
    () => tinted([], "target", found.ambiguity?.common),
  );
}

function twoSolutions(host: Host, found: Diagnosis): Panel {
  const { solutions = [], difference = [] } = found.ambiguity ?? {};
  let shown = 0;
  const swap = () => {
    shown = 1 - shown;
    host.update();
  };
  const text = () => host.language.say("diagnosis.twoShown", { n: shown + 1, cells: difference.length });
  const other = button(host.language.say("diagnosis.showOther"), swap, "primary");
  return evidencePanel(host, found, text, () => tinted(difference, "target", solutions[shown]), other);
}
