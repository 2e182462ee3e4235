import { html, nothing } from "lit";
import { phrase } from "../../messages/index.js";
import { button, icon } from "../../ui/buttons.js";
import { stopwatch } from "../../ui/time.js";
import { actions, type MakePanel } from "../panel.js";
import { chooser } from "./index.js";

/** The moment when the last digit goes in. */
export const finish: MakePanel = ({ store, assessor: { level }, language, showsTimer, hasHints, open }) => {
  const { say } = language;
  const { tally, isLocked } = store.model;
  const time = stopwatch(tally.seconds);
  const help = tally.hints > 0 ? say("finish.hints", { hints: tally.hints }) : say("finish.noHints");
  const details = () => [level.answer && say(`level.${level.answer}`), hasHints && help].filter(Boolean).join(" · ");
  return {
    celebrates: true,
    title: () => phrase("status.finished"),
    status: () => ({ text: phrase("status.finished"), tone: "good" }),
    render: () => html`<div class="finish" aria-live="polite">${icon("done")}
        <p><b>${showsTimer ? say("finish.time", { time }) : say("finish.untimed")}</b>${details()}</p></div>
      ${isLocked ? nothing : actions(button(say("action.new"), () => open(chooser)))}`,
  };
};
