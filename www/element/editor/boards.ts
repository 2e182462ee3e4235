/** The choice of a size or a layout. Another one starts an empty puzzle. */

import { html, type TemplateResult } from "lit";
import { CLASSIC } from "../../generated/classic.js";
import { LAYOUTS } from "../../generated/layouts.js";
import type { Key } from "../../messages/index.js";
import { boardOf, type Outline } from "../../model/board.js";
import { digitsOf, SIZES } from "../../model/grid.js";
import { boardName } from "../../ui/names.js";
import type { Host, MakePanel } from "../panel.js";
import { blankOf } from "./draft.js";

const SQUARES: Outline[] = digitsOf(SIZES.most)
  .slice(SIZES.least - 1)
  .map((size) => ({ size }));
const OVERLAPPING: Outline[] = LAYOUTS.map(({ grids }) => ({ size: CLASSIC.size, grids }));
const USUAL = [...SQUARES.filter(({ size }) => [6, 9, 16].includes(size)), ...OVERLAPPING.slice(0, 1)];

export function boards(host: Host, editor: MakePanel): TemplateResult {
  const { shape } = host.store.model;
  const { say, word } = host.language;
  const isShown = (outline: Outline) => boardOf(outline) === boardOf(shape);
  const choose = async (outline: Outline | undefined) => {
    if (!outline || isShown(outline)) return;
    const puzzle = await blankOf(outline);
    if (host.isCorrecting) host.store.dispatch({ type: "reread", puzzle });
    else host.opener.show({ puzzle, tab: "clues" }, "player");
    host.open(editor);
  };
  const boardButton = (outline: Outline) =>
    html`<button part="button" aria-pressed=${isShown(outline)} @click=${() => choose(outline)}>${word(boardName(outline))}</button>`;
  const others = [...SQUARES, ...OVERLAPPING].filter((outline) => !USUAL.includes(outline));
  const option = (outline: Outline) => html`<option .selected=${isShown(outline)}>${word(boardName(outline))}</option>`;
  const group = (label: Key, outlines: Outline[]) =>
    html`<optgroup label=${say(label)}>${outlines.filter((each) => others.includes(each)).map(option)}</optgroup>`;
  const isOther = others.some(isShown);
  return html`<div class="chips">
      ${USUAL.map(boardButton)}
      <select class=${isOther ? "chosen" : ""} aria-label=${say("editor.otherSize")}
        @change=${(event: Event) => choose(others[(event.target as HTMLSelectElement).selectedIndex - 1])}>
        <option disabled .selected=${!isOther}>${say("editor.other")}</option>
        ${group("editor.sizes", SQUARES)}${group("editor.layouts", OVERLAPPING)}
      </select>
  </div>`;
}
