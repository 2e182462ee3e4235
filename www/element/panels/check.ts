import { html } from "lit";
import type { Phrase } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { BLANK, filledCells, type Shape } from "../../model/grid.js";
import { cellNames } from "../../ui/names.js";
import type { Context } from "../context.js";
import { reading } from "../panel.js";
import { tints } from "../picture.js";
import { ifProper } from "./diagnosis.js";

/** The cells that show the player's digit. An answer hides the one under it. */
function ownCells({ store }: Context): number[] {
  const { entries, revealed } = store.model.work.progress;
  return filledCells(entries).filter((cell) => !revealed.includes(cell));
}

export function wrongCells(context: Context): number[] {
  const { entries } = context.store.model.work.progress;
  const isRight = (cell: number) => [entries[cell], BLANK].includes(context.judge.solution?.[cell]);
  return ownCells(context).filter((cell) => !isRight(cell));
}

export const wrongDigits = (cells: number[], shape: Shape): Phrase =>
  phrase("step.wrongEntry", { cells: cellNames(cells, shape) });

/** Marks the player's wrong digits, and tells nothing else. */
export const check = ifProper((host) => {
  const { work, shape } = host.store.model;
  const wrong = wrongCells(host);
  const hasOwn = ownCells(host).length > 0;
  const nothingOwn = phrase(work.progress.revealed.length > 0 ? "check.onlyAnswers" : "check.nothing");
  const noneWrong = hasOwn ? phrase("check.right") : nothingOwn;
  const text = wrong.length > 0 ? wrongDigits(wrong, shape) : noneWrong;
  if (hasOwn) host.store.dispatch({ type: "help" });
  return {
    title: () => phrase("check.title", { wrong: wrong.length }),
    picture: () => ({ tints: tints(["wrong", wrong]), isNumbered: wrong.length > 0 }),
    render: () => reading(html`<p>${host.language.word(text)}</p>`),
  };
});
