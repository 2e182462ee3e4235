/** Entering a newspaper's variant by hand: its board, its extra houses, and the way to its cages and regions. */

import { html, nothing } from "lit";
import { CLASSIC } from "../../generated/classic.js";
import { LAYOUTS } from "../../generated/layouts.js";
import { type Key, phrase } from "../../messages/index.js";
import { boardOf, type Outline } from "../../model/board.js";
import { digitsOf, SIZES } from "../../model/grid.js";
import { boardName } from "../../ui/names.js";
import type { Host, MakePanel, Panel } from "../panel.js";
import { busy } from "../panels/busy.js";
import { CageEditor } from "./cages.js";
import { blankOf, Draft } from "./draft.js";
import styles from "./editor.css?inline";
import { RegionEditor } from "./regions.js";
import { hasDiagonals, hasWindows, windowsOf, withDiagonals, withWindows } from "./rules.js";

const SQUARES: Outline[] = digitsOf(SIZES.most)
  .slice(SIZES.least - 1)
  .map((size) => ({ size }));
const OVERLAPPING: Outline[] = LAYOUTS.map(({ grids }) => ({ size: CLASSIC.size, grids }));
const USUAL = [...SQUARES.filter(({ size }) => [6, 9, 16].includes(size)), ...OVERLAPPING.slice(0, 1)];

export const editor: MakePanel = (host) =>
  busy(host, "status.loading", async () => {
    const draft = await Draft.of(host);
    return (next) => choices(next, draft);
  });

function choices(host: Host, draft: Draft): Panel {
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
  const wide = (label: Key, press: () => void, isOn?: boolean) =>
    html`<button class="wide" part="button" aria-pressed=${isOn ?? nothing} @click=${press}>${say(label)}</button>`;

  function render() {
    const { puzzle } = draft;
    const isOther = others.some(isShown);
    const toggleWindows = () => draft.change(withWindows(puzzle, shape, !hasWindows(puzzle, shape)));
    const forgetUnread = () => draft.forgetUnread();
    return html`<div class="choices rules">
      ${USUAL.map(boardButton)}
      <select class=${isOther ? "chosen" : ""} aria-label=${say("editor.otherSize")}
        @change=${(event: Event) => choose(others[(event.target as HTMLSelectElement).selectedIndex - 1])}>
        <option disabled .selected=${!isOther}>${say("editor.other")}</option>
        ${group("editor.sizes", SQUARES)}${group("editor.layouts", OVERLAPPING)}
      </select>
      ${wide("editor.diagonals", () => draft.change(withDiagonals(puzzle, !hasDiagonals(puzzle))), hasDiagonals(puzzle))}
      ${windowsOf(shape).length > 0 ? wide("editor.windoku", toggleWindows, hasWindows(puzzle, shape)) : nothing}
      ${wide("editor.cages", () => host.open((next) => new CageEditor(next, draft)))}
      ${wide("editor.regions", () => host.open((next) => new RegionEditor(next, draft)))}
      ${host.isCorrecting && puzzle.about.unread.length > 0 ? wide("editor.noOtherRules", forgetUnread) : nothing}
    </div>
    <div class="actions"><button class="primary" part="button primary" @click=${host.close}>${say("editor.done")}</button></div>`;
  }

  return { styles, title: () => phrase("menu.variants"), staysOpen: () => draft.isEditing, render };
}
