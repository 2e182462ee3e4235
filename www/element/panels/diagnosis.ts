/** What is wrong with the clues: the likeliest slips, and the evidence. */

import { html, nothing, svg } from "lit";
import type { Phrase } from "../../api/types.js";
import { type Key, phrase } from "../../messages/index.js";
import { placeOf } from "../../model/board.js";
import { blankGrid, type Grid, noMarks } from "../../model/grid.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { type Picture, tints } from "../picture.js";
import { inSymbols } from "../symbols.js";
import { busy } from "./busy.js";
import { type Diagnosis, examine, type Repair } from "./findings.js";
import { afterVerdict } from "./waiting.js";

/** A letter ties each suspect to its cell, for those who do not read "r8c9". */
const LETTERS = ["A", "B", "C"];
const REPAIRS_OF_A_CLUE = ["change", "move", "remove", "add"];

export const diagnosis: MakePanel = (host) =>
  busy(host, "diagnosis.working", async () => {
    await host.referee.shaping;
    const found = await examine(host);
    return (next) => slips(next, found, 0);
  });

/** For help that only a proper puzzle can have. Any other gets its diagnosis, if its clues are not locked. */
export const ifProper = (make: MakePanel): MakePanel =>
  afterVerdict((host) => {
    const { verdict, isBeyondUs } = host.judge.checked ?? {};
    if (verdict === "unique") return make(host);
    if (!host.store.model.isLocked && !isBeyondUs) return diagnosis(host);
    host.store.tell(phrase(isBeyondUs ? "status.unchecked" : "notice.noHelp"));
    return undefined;
  });

/** The clues alone, with some marked. */
function marking({ store }: Host, cells: number[], answers?: Grid): Partial<Picture> {
  const { puzzle } = store.model.work;
  const blank = blankGrid(puzzle);
  return { tints: tints(["target", cells]), answers: answers ?? blank, entries: blank, marks: noMarks(puzzle) };
}

function title({ verdict, ambiguity }: Diagnosis): Phrase {
  if (!ambiguity) return phrase(verdict === "unique" ? "status.unique" : "status.none");
  return phrase(ambiguity.exact ? "diagnosis.count" : "diagnosis.countAtLeast", { count: ambiguity.count });
}

/** Each suspect's best repair comes before any second one, since one look at the paper settles a cell. */
function inOrderOfSuspicion(repairs: Repair[]): Repair[] {
  const suspectOf = ({ kind, cells }: Repair) => `${cells[0]} ${REPAIRS_OF_A_CLUE.includes(kind) ? "clue" : kind}`;
  const isBest = (repair: Repair) => repairs.find((other) => suspectOf(other) === suspectOf(repair)) === repair;
  return [...repairs.filter(isBest), ...repairs.filter((repair) => !isBest(repair))];
}

/** A few repairs, from the one at `start` on. */
function slips(host: Host, found: Diagnosis, start: number): Panel {
  const { store, language } = host;
  const end = start + LETTERS.length;
  const repairs = inOrderOfSuspicion(found.repairs).slice(start, end);
  const turnTo = (first: number) => host.open((next) => slips(next, found, first));
  const evidence = (label: Key, make: MakeEvidence) =>
    button(language.say(label), () => host.open((next) => make(next, found, () => turnTo(start))));

  const apply = async ({ mended, cells: [cursor = 0] }: Repair) => {
    const { clues, variant = "" } = await mended();
    if (!host.signal.aborted) store.dispatch({ type: "mend", clues, variant, cursor });
  };
  const item = (repair: Repair, rank: number) =>
    html`<div class="item"><b aria-hidden="true">${LETTERS[rank]}</b><p>${language.word(inSymbols(repair.phrase, store.model.shape))}</p>${button(language.say("action.apply"), () => apply(repair).catch(host.fail))}</div>`;
  const repaired = repairs.flatMap(({ cells }) => cells);
  const suspects = [...new Set(repairs.map(({ cells: [cell = 0] }) => cell))];
  // A cage has its sum in the top corner.
  const baseline = store.model.shape.variant ? 0.94 : 0.32;
  const letter = (cell: number) => {
    const letters = LETTERS.filter((_, rank) => repairs[rank]?.cells[0] === cell).join("");
    const [row, column] = placeOf(cell, store.model.shape);
    return svg`<text x=${column + 0.03} y=${row + baseline}>${letters}</text>`;
  };

  const noneLeft = start > 0 ? "diagnosis.noMore" : "diagnosis.noRepair";
  const apology = html`<p>${language.say(found.verdict === "unique" ? "diagnosis.sound" : noneLeft)}</p>`;
  const advice = repairs.length > 0 ? [phrase("diagnosis.compare")] : [];
  const buttons = [
    repairs.length > 0 && button(language.say("diagnosis.next"), () => turnTo(end)),
    repairs.length === 0 && start > 0 && button(language.say("diagnosis.again"), () => turnTo(0)),
    found.conflict && evidence("diagnosis.showConflict", conflict),
    found.ambiguity && evidence("diagnosis.showTwo", twoSolutions),
    found.ambiguity && evidence("diagnosis.showCommon", common),
  ].filter(Boolean);
  return {
    title: () => title(found),
    notes: () => (found.flaws.length > 0 ? found.flaws : advice),
    picture: () => ({ ...marking(host, repaired), drawing: svg`${suspects.map(letter)}` }),
    render: () =>
      html`${reading(repairs.length > 0 ? repairs.map(item) : apology)}${buttons.length > 0 ? actions(...buttons) : nothing}`,
  };
}

/** A view of the evidence, with a way back to the slips. */
type MakeEvidence = (host: Host, found: Diagnosis, back: () => void) => Panel;

const evidenceView = ({ language }: Host, text: Phrase, back: () => void, ...more: unknown[]) =>
  html`${reading(html`<p>${language.word(text)}</p>`)}${actions(...more, button(language.say("action.back"), back))}`;

const conflict: MakeEvidence = (host, found, back) => {
  const { cells = [], text = title(found) } = found.conflict ?? {};
  return {
    title: () => title(found),
    picture: () => marking(host, cells),
    render: () => evidenceView(host, inSymbols(text, host.store.model.shape), back),
  };
};

const common: MakeEvidence = (host, found, back) => ({
  title: () => title(found),
  picture: () => marking(host, [], found.ambiguity?.common),
  render: () => evidenceView(host, phrase("diagnosis.commonShown"), back),
});

const twoSolutions: MakeEvidence = (host, found, back) => {
  const { solutions = [], difference = [] } = found.ambiguity ?? {};
  let shown = 0;
  const swap = () => {
    shown = 1 - shown;
    host.update();
  };
  const text = () => phrase("diagnosis.twoShown", { n: shown + 1, cells: difference.length });
  return {
    title: () => title(found),
    picture: () => marking(host, difference, solutions[shown]),
    render: () => evidenceView(host, text(), back, button(host.language.say("diagnosis.showOther"), swap, "primary")),
  };
};
