import { html } from "lit";
import type { Phrase } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { BLANK } from "../../model/grid.js";
import { withEntry } from "../../model/marks.js";
import type { Progress } from "../../model/work.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type Panel, reading } from "../panel.js";
import { tints } from "../picture.js";

interface Mistake {
  title: Phrase;
  text: Phrase;
  cells: number[];
}

/** The ways to mend it stand above the row where a second tap on Hint would land. */
export function mistake({ language }: Host, { title, text, cells }: Mistake, ...mends: unknown[]): Panel {
  return {
    title: () => title,
    picture: () => ({ tints: tints(["wrong", cells]), isNumbered: true }),
    render: () => html`${reading(html`<p>${language.word(text)}</p>`)}
      ${actions(mends)}<div class="clearance"></div>`,
  };
}

function withoutEntries({ store }: Host, cells: number[]): Progress {
  const { work, shape } = store.model;
  return cells.reduce((progress, cell) => withEntry({ ...work, progress }, shape, cell, BLANK), work.progress);
}

export function wrongEntries(host: Host, text: Phrase, cells: number[], ...more: unknown[]): Panel {
  const erase = () => host.store.dispatch({ type: "progress", changes: withoutEntries(host, cells), cursor: cells[0] });
  const eraseButton = button(host.language.say("hint.erase"), erase, "hint");
  return mistake(host, { title: phrase("technique.wrong-entry"), text, cells }, eraseButton, more);
}
