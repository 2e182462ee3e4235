/** A hint in three stages: where to look, which technique, and the step itself. */

import { html } from "lit";
import { SudokuError } from "../../api/error.js";
import type { Hinted, Progress, Step } from "../../api/logic-types.js";
import type { Phrase } from "../../api/types.js";
import type { Logic } from "../../engine/logic.js";
import type { Scene } from "../../engine/logic.service.js";
import { type Key, phrase } from "../../messages/index.js";
import { actions, button, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { cellName, layer, put, puzzleText, type Work } from "../work.js";
import { busy } from "./busy.js";
import { cellsOf, stepPicture, tints } from "./drawing.js";
import { ideaOf } from "./ideas.js";
import { diagnosis } from "./lazy.js";

const progressOf = ({ session }: Host): Progress => ({
  entries: layer(session.answers, session.work.entries),
  marks: session.work.marks,
});

export const hint: MakePanel = async (host) => {
  const { verdict } = await host.session.verdict();
  if (verdict !== "unique") return diagnosis(host);
  return busy(host, "hint.thinking", async (call) => {
    const { work } = host.session;
    const [step] = (await call("hint", puzzleText(work), progressOf(host))) as [Hinted];
    if (step.error) throw new SudokuError(step.error);
    if (!step.proof) return (next) => remark(next, step);
    const scene = await call("scene", puzzleText(work), progressOf(host));
    const applied = await apply(call, work, step, scene);
    return (next) => stages(next, step, scene, applied);
  });
};

/** Writes every candidate that the digits and marks so far leave. */
export const fillCandidates: MakePanel = (host) =>
  busy(host, "hint.thinking", async (call) => {
    const { candidates } = await call("scene", puzzleText(host.session.work), progressOf(host));
    host.session.commit({ ...host.session.work, marks: candidates });
    host.editor.mode = "entries";
    return undefined;
  });

/** The work after a step. A removal is kept as the cell's marks, and marks that a placement rules out go. */
async function apply(call: Logic, work: Work, step: Step, scene: Scene): Promise<Work> {
  const entries = step.placements.reduce((grid, { cell, digit }) => put(grid, cell, digit), work.entries);
  const struckFrom = (at: number) => step.eliminations.filter(({ cell }) => cell === at).map(({ digit }) => digit);
  const left = scene.candidates.map((digits, cell) => digits.filter((digit) => !struckFrom(cell).includes(digit)));
  const after = await call("scene", puzzleText(work), { entries: layer(entries, scene.grid), marks: left });
  const marks = after.candidates.map((digits, cell) =>
    work.marks[cell]?.length || struckFrom(cell).length > 0 ? digits : [],
  );
  return { ...work, entries, marks };
}

/** A mistake, or the news that nothing is left to do. */
function remark({ session, language, editor }: Host, step: Step): Panel {
  const { work } = session;
  const erase = () => {
    editor.cursor = step.cells[0] ?? editor.cursor;
    const entries = step.cells.reduce((grid, cell) => put(grid, cell, undefined), work.entries);
    const keepsMarks = (cell: number) => step.technique === "wrong-entry" || !step.cells.includes(cell);
    session.commit({ ...work, entries, marks: work.marks.map((digits, cell) => (keepsMarks(cell) ? digits : [])) });
  };
  return {
    title: () => nameOf(step),
    picture: () => ({ tints: tints(["wrong", step.cells]) }),
    render: () => html`${reading(html`<p>${language.word(step.phrase)}</p>`)}
      ${step.cells.length > 0 ? actions(button(language.say("hint.erase"), erase, "primary")) : ""}`,
  };
}

export const nameOf = (step: Step): Phrase => phrase(`technique.${step.technique}` as Key);

function stages(host: Host, step: Step, scene: Scene, applied: Work): Panel {
  const { session, editor, language } = host;
  // All three houses of one cell would give the cell away.
  const houses =
    step.technique === "naked-single" || step.technique === "bug-plus-one" ? step.houses.slice(-1) : step.houses;
  const cells = houses.length > 0 ? houses.flatMap(cellsOf) : [...step.cells, ...step.others];
  const houseName = (house: number) =>
    phrase((["house.row", "house.column", "house.box"] as const)[Math.floor(house / 9)] as Key, { n: (house % 9) + 1 });
  const where = phrase("hint.where", { places: houses.length > 0 ? houses.map(houseName) : cells.map(cellName) });
  let stage = 0;
  const advance = () => {
    if (++stage < 3) return host.update();
    [editor.mode, editor.cursor] = ["entries", (step.placements[0] ?? step.eliminations[0])?.cell ?? 0];
    session.commit(applied);
  };
  const texts = [where, phrase("hint.which", { where, technique: nameOf(step), idea: ideaOf(step) }), step.phrase];
  const labels = ["hint.showTechnique", "hint.showStep", "action.apply"] as const;
  return {
    title: () => (stage === 0 ? phrase("action.hint") : nameOf(step)),
    picture: () => (stage < 2 ? { tints: tints(["area", cells]) } : stepPicture(step, scene)),
    render: () => html`${reading(html`<p>${language.word(texts[stage] ?? "")}</p>`)}
      ${actions(button(language.say(labels[stage] ?? "action.apply"), advance, "primary"))}`,
  };
}
