/** The whole solution, a step at a time. */

import { html } from "lit";
import { phrase } from "../../messages/index.js";
import { blankCells } from "../../model/grid.js";
import { techniqueName } from "../../ui/names.js";
import { actions, type Host, type Panel, reading } from "../panel.js";
import { account } from "./account.js";
import { busy } from "./busy.js";
import { type Stage, wholeWay } from "./course.js";
import { ifProper } from "./diagnosis.js";
import { bareScene, stepPicture } from "./drawing.js";
import { stepper } from "./stepper.js";

export const walk = ifProper((host) =>
  busy(host, "walk.working", async (report) => {
    const stages = await wholeWay(host, (steps, share) => report(host.language.say("walk.found", { steps }), share));
    host.store.dispatch({ type: "help" });
    return (next) => walking(next, stages, 0);
  }),
);

function walking(host: Host, stages: Stage[], start: number): Panel {
  const { language, update } = host;
  const { say } = language;
  const hardest = stages.reduce((hardest, stage) =>
    (stage.step?.rating ?? 0) > (hardest.step?.rating ?? 0) ? stage : hardest,
  );
  const steps = stages.length - 1;
  const isComplete = blankCells(stages[steps]?.scene.grid ?? [], host.store.model.shape).length === 0;
  const level = phrase(`level.${hardest.level ?? "easy"}`);
  const title = isComplete
    ? phrase("walk.title", { level, rating: (hardest.step?.rating ?? 0).toFixed(1) })
    : phrase("status.level", { level: phrase("level.extreme") });
  let at = start;
  const go = (to: number) => {
    at = to;
    update();
  };
  const stage = () => stages[at] as Stage;
  return {
    title: () => title,
    picture() {
      const { step } = stage();
      return step ? stepPicture({ ...stage(), step }) : bareScene(stage());
    },
    render() {
      const { step } = stage();
      const ending = say(isComplete ? "technique.solved" : "hint.beyond");
      const heading = step ? say("walk.step", { n: at + 1, steps, technique: techniqueName(step.technique) }) : ending;
      const words = step && account(host, { ...stage(), step }, (next) => walking(next, stages, at));
      return html`${reading(html`<p><b>${heading}</b></p>${words}`)}${actions(stepper(language, at, steps, go))}`;
    },
  };
}
