import { html } from "lit";
import { phrase } from "../../messages/index.js";
import { button, icon } from "../../ui/buttons.js";
import { stopwatch } from "../../ui/time.js";
import { actions, type MakePanel } from "../panel.js";

/** The grid is hidden, so that no thinking goes untimed. */
export const paused: MakePanel = ({ store, clock, language, close }) => ({
  stopsClock: true,
  hidesGrid: true,
  title: () => phrase("pause.title", { time: stopwatch(store.model.tally.seconds + clock.seconds) }),
  cover: () => html`<div class="veil paused" @click=${close}>${icon("pause")}</div>`,
  render: () => actions(button(language.say("pause.resume"), close, "primary")),
});
