/** The whole solution, a step at a time. */

import { html } from "lit";
import { newJob } from "../../engine/jobs.js";
import type { Frame } from "../../engine/logic.service.js";
import { phrase } from "../../messages/index.js";
import { iconButton } from "../icons.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { EMPTY, filledCells, NO_MARKS, puzzleText } from "../work.js";
import { busy } from "./busy.js";
import { stepPicture } from "./drawing.js";
import { nameOf } from "./hint.js";
import { diagnosis } from "./lazy.js";

export const walk: MakePanel = async (host) => {
  const { verdict } = await host.session.verdict();
  if (verdict !== "unique") return diagnosis(host);
  return busy(host, "walk.working", async (call, report) => {
    const [job, frames] = [newJob(), [] as Frame[]];
    while (frames.at(-1)?.step !== null) {
      const frame = await call("nextFrame", job, puzzleText(host.session.work));
      report(host.language.say("walk.found", { steps: frames.push(frame) }), filledCells(frame.scene.grid).length / 81);
    }
    return (next) => stepper(next, frames);
  });
};

function stepper({ language, update }: Host, frames: Frame[]): Panel {
  const { say, word } = language;
  const hardest = frames.reduce((hardest, frame) =>
    (frame.step?.rating ?? 0) > (hardest.step?.rating ?? 0) ? frame : hardest,
  );
  const level = phrase(`level.${hardest.level ?? "easy"}`);
  const steps = frames.length - 1;
  let at = 0;
  const go = (to: number) => {
    at = to;
    update();
  };
  const frame = () => frames[at] as Frame;
  return {
    title: () => phrase("walk.title", { level, rating: (hardest.step?.rating ?? 0).toFixed(1) }),
    picture() {
      const { step, scene } = frame();
      return {
        marks: NO_MARKS,
        tints: new Map(),
        answers: EMPTY,
        entries: scene.grid,
        ...(step && stepPicture(step, scene)),
      };
    },
    render() {
      const { step } = frame();
      const heading = step ? say("walk.step", { n: at + 1, steps, technique: nameOf(step) }) : say("technique.solved");
      return html`${reading(html`<p><b>${heading}</b></p><p>${step && word(step.phrase)}</p>`)}
        ${actions(
          iconButton("previous", say("walk.previous"), () => go(at - 1), at > 0),
          html`<input type="range" aria-label=${say("walk.slider")} max=${steps} .value=${String(at)}
            @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)} />`,
          iconButton("next", say("walk.next"), () => go(at + 1), at < steps),
        )}`;
    },
  };
}
