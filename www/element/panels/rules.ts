/** The setter's words, the rules that are applied, and what may be a rule and is not. */

import { html, nothing } from "lit";
import { phrase } from "../../messages/index.js";
import { boardName } from "../../ui/names.js";
import { type MakePanel, reading } from "../panel.js";

export const rules: MakePanel = ({ store, judge, language: { say, word } }) => {
  const { shape } = store.model;
  const { details, size, grids } = shape;
  if (!details) return undefined;
  const { title, author, prose } = details.puzzle.about;
  const names = details.rules.map(([, name]) => name);
  const isSudoku = details.puzzle.houses.rows.length > 0;
  const applied = names.length > 0 ? say("rules.applied", { size, names }) : say("rules.plain", { size });
  const board = grids ? say("rules.overlapping", { layout: boardName(shape), grids: grids.length }) : applied;
  // The prose stands here anyway, so the doubt about it need not quote it.
  const doubts = () =>
    (judge.checked?.doubts ?? []).map((cause) =>
      cause.key === "variant.prose" ? phrase("rules.moreInProse") : phrase("rules.warning", { cause }),
    );
  return {
    title: () => phrase("action.rules"),
    render: () =>
      reading(html`${title || author ? html`<p><b>${title}</b> ${author && say("rules.by", { author })}</p>` : nothing}
        ${prose ? html`<p class="prose">${prose}</p>` : nothing}
        <p>${isSudoku ? board : say("rules.none")}</p>
        ${details.meanings.map(([name, meaning]) => html`<p class="aside"><b>${word(name)}</b>: ${word(meaning)}</p>`)}
        ${doubts().map((doubt) => html`<p class="prose">${word(doubt)}</p>`)}`),
  };
};
