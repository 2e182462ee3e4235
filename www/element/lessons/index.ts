/** The list of lessons, and each one's two sentences beside its picture. */

import { html } from "lit";
import { type Key, phrase } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import { techniqueName } from "../../ui/names.js";
import { actions, type Host, type MakePanel, type Panel, reading, section } from "../panel.js";
import { busy } from "../panels/busy.js";
import { stepPicture } from "../panels/drawing.js";
import { type Exercise, exampleOf } from "./exercise.js";
import { practice } from "./practice.js";
import { LESSONS, type Lesson, lessonOn } from "./table.js";

export const lessons: MakePanel = (host) => {
  const { say, word } = host.language;
  const choice = (each: Lesson) => button(word(techniqueName(each.technique)), () => host.open(lesson(each.technique)));
  const group = (topic: Key) =>
    section(say(topic), html`<div class="chips">${LESSONS.filter((each) => each.topic === topic).map(choice)}</div>`);
  const topics = [...new Set(LESSONS.map(({ topic }) => topic))];
  return {
    isTall: true,
    title: () => phrase("action.lessons"),
    render: () => html`<div class="sections">${topics.map(group)}</div>`,
  };
};

/** `back` leads to whatever led here, if that was not the list. */
export const lesson =
  (technique: string, back?: MakePanel): MakePanel =>
  (host) => {
    const found = lessonOn(technique);
    if (!found) return lessons(host);
    return busy(host, "status.loading", async () => {
      const example = await exampleOf(found, host.signal);
      return (next) => showing(next, found, example, back);
    });
  };

function showing(host: Host, shown: Lesson, example: Exercise, back: MakePanel | undefined): Panel {
  const { say, word } = host.language;
  const {
    steps: [step],
    model,
  } = example;
  const again: MakePanel = (next) => showing(next, shown, example, back);
  return {
    stopsClock: true,
    title: () => techniqueName(shown.technique),
    model: () => model,
    picture: () => ({ ...stepPicture(step), shape: step.shape, clues: model.work.puzzle.clues }),
    render:
      () => html`${reading(html`<p>${say(`lesson.${shown.technique}` as Key)}</p><p class="aside">${word(step.step.phrase)}</p>`)}
      ${actions(
        button(say("learn.practise"), () => host.open(practice(shown, again)), "hint"),
        button(say(back ? "action.back" : "learn.all"), () => host.open(back ?? lessons)),
      )}`,
  };
}
