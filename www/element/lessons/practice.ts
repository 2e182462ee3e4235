/** The person finds a technique's step for themselves, and hears whether they are right. */

import { html, svg } from "lit";
import type { Candidate } from "../../api/logic-types.js";
import { type Key, phrase } from "../../messages/index.js";
import { digitsOf, isClassic } from "../../model/grid.js";
import type { Command } from "../../model/model.js";
import { button, keepFocus } from "../../ui/buttons.js";
import { cellName, techniqueName } from "../../ui/names.js";
import { takingDigits } from "../digit-keys.js";
import { actions, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { busy } from "../panels/busy.js";
import type { Shown } from "../panels/course.js";
import { bareScene, stepPicture } from "../panels/drawing.js";
import { includes, Pen } from "../panels/pen.js";
import { whereTo } from "../panels/where.js";
import { type Picture, tints } from "../picture.js";
import type { Notice } from "../store.js";
import { type Exercise, exerciseOn } from "./exercise.js";
import type { Lesson } from "./table.js";

/** `back` leads to the lesson's words. */
export const practice =
  (lesson: Lesson, back: MakePanel): MakePanel =>
  (host) =>
    busy(host, "learn.working", async () => {
      const exercise = await exerciseOn(lesson, host.signal);
      return (next) => practising(next, exercise, practice(lesson, back), back);
    });

function practising(
  host: Host,
  { steps, solution, model: start }: Exercise,
  another: MakePanel,
  back: MakePanel,
): Panel {
  const { say, word } = host.language;
  const [first] = steps;
  const { shape, scene } = first;
  const places = first.step.placements.length > 0;
  const goalsOf = ({ step }: Shown) => (places ? step.placements : step.eliminations);
  const found: Candidate[] = [];
  let model = start;
  /** The step that the person has begun on. */
  let aim = first;
  let verdict: Notice | undefined;
  let isOver = false;
  // A variant has just one of its steps at hand, so the person must know which is meant.
  let showsWhere = !isClassic(shape);

  function judge(guess: Candidate): Notice {
    const data = { cell: cellName(guess.cell, shape), digit: guess.digit };
    const no = (key: Key): Notice => ({ text: phrase(key, data), tone: key === "learn.notByThis" ? "plain" : "bad" });
    if (!scene.candidates[guess.cell]?.includes(guess.digit)) return no("learn.noCandidate");
    const fitting = [aim, ...steps].find((step) => includes(goalsOf(step), guess));
    if (!fitting) {
      showsWhere = true;
      const isAnswer = solution[guess.cell] === guess.digit;
      if (isAnswer === places) return no("learn.notByThis");
      return no(places ? "learn.isWrong" : "learn.isAnswer");
    }
    aim = fitting;
    found.push(guess);
    const left = goalsOf(aim).filter((goal) => !includes(found, goal)).length;
    isOver = left === 0;
    return { text: isOver ? phrase("learn.right") : phrase("learn.more", { left }), tone: "good" };
  }

  function answer(digit: number): void {
    if (!isOver) verdict = judge({ cell: model.cursor, digit });
    host.update();
  }

  function press(command: Command): boolean {
    if (command.type === "select") model = { ...model, cursor: command.cell };
    if (command.type === "digit") answer(command.digit);
    host.update();
    return true;
  }

  function giveUp(): void {
    // The digit under the cursor is picked out, which would drown the step.
    model = { ...model, cursor: goalsOf(aim)[0]?.cell ?? model.cursor };
    isOver = true;
    verdict = undefined;
    host.update();
  }

  function picture(): Partial<Picture> {
    const own = { shape, clues: model.work.puzzle.clues };
    if (isOver) return { ...stepPicture(aim), ...own };
    const pen = new Pen(shape);
    return {
      ...bareScene(first),
      ...own,
      marks: scene.candidates,
      markStyle: pen.markStyle,
      drawing: svg`${found.map(pen.strike)}`,
      tints: tints(["area", showsWhere ? whereTo(aim).area : []]),
    };
  }

  function question() {
    const key = (digit: number) =>
      html`<button class="key" part="key" tabindex="-1" @click=${() => answer(digit)}>${digit}</button>`;
    const where = showsWhere ? say("hint.where", { places: whereTo(aim).places }) : "";
    return html`${reading(html`<p>${verdict ? html`<b>${word(techniqueName(first.step.technique))}:</b>` : ""} ${where} ${say(places ? "learn.place" : "learn.remove")}</p>`)}
      <div class="row" part="keypad" role="group" aria-label=${say("keypad.label")} @mousedown=${keepFocus}>${digitsOf(shape.size).map(key)}</div>`;
  }

  const render = () => html`${isOver ? reading(html`<p>${word(aim.step.phrase)}</p>`) : question()}
    ${actions(
      button(say("hint.lesson"), () => host.open(back)),
      isOver ? [] : button(say("learn.show"), giveUp),
      button(say("learn.another"), () => host.open(another), isOver ? "hint" : ""),
    )}`;

  return {
    stopsClock: true,
    focusesGrid: true,
    title: () => techniqueName(first.step.technique),
    status: () => verdict,
    model: () => model,
    press: takingDigits(() => model, press),
    picture,
    render,
  };
}
