import { html } from "lit";
import { phrase } from "../../messages/index.js";
import { filledCells } from "../../model/grid.js";
import type { SudokuState } from "../../model/state.js";
import { button } from "../../ui/buttons.js";
import { boardName } from "../../ui/names.js";
import { type MakePanel, reading } from "../panel.js";

/** What a reader has had in the grid besides the host's puzzle. */
export const others: MakePanel = ({ saver, opener, language: { say } }) => {
  const item = (state: SudokuState) => {
    const { clues, entries } = state;
    const label = say("others.item", {
      board: boardName(state),
      clues: filledCells(clues).length,
      filled: filledCells(entries).length,
    });
    return button(label, () => opener.resume(state, "player"));
  };
  const items = saver?.others.map(item);
  return { title: () => phrase("menu.others"), render: () => reading(html`${items}`) };
};
