/** The element's template and styles. */

import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { answersOf } from "../model/work.js";
import { button } from "../ui/buttons.js";
import barCss from "./bar.css?inline";
import { bar } from "./bar.js";
import boardCss from "./board.css?inline";
import { board, type Picture, tints } from "./board.js";
import type { Context } from "./context.js";
import controlsCss from "./controls.css?inline";
import { controls } from "./controls.js";
import type { Input } from "./input.js";
import layoutCss from "./layout.css?inline";
import type { Lens } from "./lens.js";
import type { PanelSlot } from "./panel-slot.js";
import playCss from "./play.css?inline";
import { clashingCells } from "./status.js";
import variantCss from "./variant.css?inline";

export const STYLES = [layoutCss, barCss, controlsCss, boardCss, variantCss, playCss].map(unsafeCSS);

export function view(context: Context, slot: PanelSlot, input: Input, isTyping: boolean, lens?: Lens): TemplateResult {
  const { store, language } = context;
  const panel = slot.current;
  const isFoggy = context.referee.isFoggy && !panel?.picture;
  const picture = pictureOf(context, panel?.picture?.());
  const { pane, strip } = lens?.look(context, picture, Boolean(panel?.picture && !panel.press)) ?? {};
  return html`<div class="widget" lang=${language.tag} tabindex="-1">
    <div class="board ${panel && !panel.press ? "" : "editing"} ${panel?.celebrates ? "celebrating" : ""}">
      <div class="window ${pane ? "paned" : ""}" ?hidden=${panel?.hidesGrid || isFoggy} @focusin=${input.select} @click=${input.tapCell}
        >${board(picture, store.model.cursor, language, pane)}</div>
      ${panel?.cover?.() ?? (isFoggy ? fog(context) : nothing)}
    </div>
    ${strip}
    <div class="side">
      ${bar(context, slot, isTyping)}
      ${panel ? html`<div class="panel" part="panel">${panel.render()}</div>` : controls(context, slot, input)}
    </div>
  </div>`;
}

function fog({ referee, language: { say }, update }: Context): TemplateResult {
  const lift = () => {
    referee.liftFog();
    update();
  };
  return html`<div class="fog"><p>${say("status.fog")}</p>${button(say("action.liftFog"), lift)}</div>`;
}

/** What the grid shows, under whatever a panel has to show. */
function pictureOf(context: Context, panels: Partial<Picture> | undefined): Picture {
  const { work, shape } = context.store.model;
  const leeway = panels ? undefined : context.assessor.leeway.answer;
  return {
    shape,
    clues: work.puzzle.clues,
    entries: work.progress.entries,
    marks: leeway?.verdict === "multiple" ? leeway.candidates : work.progress.marks,
    answers: answersOf(work, context.judge.solution),
    tints: tints(
      ["doubt", work.progress.doubts],
      ["spare", leeway?.redundant ?? []],
      ["clash", clashingCells(context)],
    ),
    ...panels,
  };
}
