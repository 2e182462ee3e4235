/** The element's template and styles. */

import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { selectionOf } from "../model/selection.js";
import { answersOf } from "../model/work.js";
import { button, keepFocus } from "../ui/buttons.js";
import barCss from "./bar.css?inline";
import { bar } from "./bar.js";
import boardCss from "./board.css?inline";
import { board } from "./board.js";
import { classes } from "./classes.js";
import coloursCss from "./colours.css?inline";
import type { Context } from "./context.js";
import controlsCss from "./controls.css?inline";
import { controls } from "./controls.js";
import type { Input } from "./input.js";
import layoutCss from "./layout.css?inline";
import type { Lens } from "./lens.js";
import type { PanelSlot } from "./panel-slot.js";
import { type Picture, tints } from "./picture.js";
import playCss from "./play.css?inline";
import { clashingCells } from "./status.js";
import variantCss from "./variant.css?inline";
import veilCss from "./veil.css?inline";

export const STYLES = [layoutCss, barCss, controlsCss, boardCss, variantCss, veilCss, playCss, coloursCss].map(
  unsafeCSS,
);

export function view(context: Context, slot: PanelSlot, input: Input, isTyping: boolean, lens?: Lens): TemplateResult {
  const { language } = context;
  const { pointer } = input;
  const panel = slot.current;
  const model = input.shown();
  const isFoggy = context.referee.isFoggy && !panel?.picture;
  const picture = pictureOf(context, panel?.picture?.());
  const { pane, strip } = lens?.look(context, picture, Boolean(panel?.picture && !panel.press)) ?? {};
  const states = {
    editing: !panel || Boolean(panel.press),
    dragging: !panel && model.tab !== "clues",
    celebrating: Boolean(panel?.celebrates),
  };
  return html`<div class="widget" lang=${language.tag} tabindex="-1">
    <div class="board ${classes(states)}">
      <div class="window ${pane ? "paned" : ""}" ?hidden=${panel?.hidesGrid || isFoggy} @focusin=${input.followFocus} @click=${input.tapCell}
        @pointerdown=${pointer.down} @pointermove=${pointer.move} @pointerup=${pointer.up} @pointercancel=${pointer.cancel}
        @touchmove=${pointer.touchMove} @mousedown=${keepFocus}>${board(picture, selectionOf(model), language, pane)}</div>
      ${panel?.cover?.() ?? (isFoggy ? fog(context) : nothing)}
    </div>
    ${strip}
    <div class="side ${panel?.isTall ? "tall" : ""}">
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
  return html`<div class="veil"><p>${say("status.fog")}</p>${button(say("action.liftFog"), lift)}</div>`;
}

/** What the grid shows, under whatever a panel has to show. */
function pictureOf(context: Context, panels: Partial<Picture> | undefined): Picture {
  const { work, shape } = context.store.model;
  const leeway = !panels || panels.showsLeeway ? context.assessor.leeway.answer : undefined;
  // A cell that may still hold anything is calmer left empty.
  const ifNarrowed = (digits: number[]) => (digits.length < shape.size ? digits : []);
  const possible = leeway?.verdict === "multiple" ? leeway.candidates.map(ifNarrowed) : undefined;
  const spare = [...(leeway?.redundant ?? []), ...(leeway?.spareRules.flatMap(([, cells]) => cells) ?? [])];
  const own = tints(["doubt", work.progress.doubts], ["spare", spare], ["clash", clashingCells(context)]);
  return {
    shape,
    clues: work.puzzle.clues,
    entries: work.progress.entries,
    marks: possible ?? work.progress.marks,
    jottings: possible || panels?.marks ? undefined : work.progress,
    answers: answersOf(work, context.judge.solution),
    tints: own,
    ...panels,
    ...(panels?.showsLeeway && { tints: new Map([...own, ...(panels.tints ?? [])]) }),
  };
}
