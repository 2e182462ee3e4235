/** A step in words. A chain gives its conclusion, and can be followed from there link by link. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { isClassic } from "../../model/grid.js";
import { button } from "../../ui/buttons.js";
import { cellName, techniqueName } from "../../ui/names.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { type Picture, tints } from "../picture.js";
import { inSymbols } from "../symbols.js";
import { type Beat, type Chain, chainOf } from "./chain.js";
import { cellsOfStep, type Shown } from "./course.js";
import { scenePicture } from "./drawing.js";
import { Pen } from "./pen.js";
import { stepper } from "./stepper.js";

/** More earlier removals than this are easier to see than to read. */
const MOST_NAMED = 4;

/** `back` reopens the panel that shows this. */
export function account(host: Host, frame: Shown, back: MakePanel): TemplateResult {
  const { say } = host.language;
  const word = (text: Phrase) => host.language.word(inSymbols(text, frame.shape));
  const chain = chainOf(frame);
  const { premises } = frame;
  const follow = (followed: Chain) => host.open((next) => following(next, frame, followed, back));
  return html`<p>${word(chain?.conclusion ?? frame.step.phrase)}</p>
    ${chain ? actions(button(say("chain.follow"), () => follow(chain))) : nothing}
    ${premises.length > 0 ? html`<p class="aside">${word(restsOn(frame))}</p>` : nothing}`;
}

function restsOn(frame: Shown): Phrase {
  const { premises, shape } = frame;
  if (premises.length > MOST_NAMED) return phrase("hint.restsOnMany", { count: premises.length });
  const removals = premises.map(({ cell, digit }) =>
    phrase("step.removal", { digit, cells: cellName(cell, shape, cellsOfStep(frame)) }),
  );
  return phrase("hint.restsOn", { removals });
}

function following(host: Host, frame: Shown, { beats }: Chain, back: MakePanel): Panel {
  const { language } = host;
  let at = 0;
  const go = (to: number) => {
    at = to;
    host.update();
  };
  const beat = () => beats[at] as Beat;
  const heading = () =>
    phrase(beat().depth > 0 ? "chain.inner" : "chain.link", { n: at + 1, links: beats.length, depth: beat().depth });
  return {
    title: () => techniqueName(frame.step.technique),
    picture: () => beatPicture(frame, beat()),
    render:
      () => html`${reading(html`<p><b>${language.word(heading())}</b></p><p>${language.word(inSymbols(beat().text, frame.shape))}</p>`)}
      ${actions(
        html`<button class="narrow" part="button" @click=${() => host.open(back)}>${language.say("action.back")}</button>`,
        stepper(language, at, beats.length - 1, go),
      )}`,
  };
}

function beatPicture(frame: Shown, { right, wrong, arrows, trail, cells, area }: Beat): Partial<Picture> {
  const pen = new Pen(frame.shape);
  const drawing = svg`<g class="trail">${trail.map((each) => pen.link(each, true))}</g>
    ${arrows.map((each) => pen.link(each, true))}${right.map(pen.ring)}${wrong.map(pen.strike)}`;
  const matter = [...cells, ...area, ...[...right, ...wrong].map(({ cell }) => cell)];
  // A variant's line may rest on removals all over the grid, and each beat on few of them.
  const premises = frame.premises.filter(({ cell }) => isClassic(frame.shape) || area.includes(cell));
  return { ...scenePicture({ ...frame, premises }, drawing, matter), tints: tints(["area", area], ["target", cells]) };
}
