/** The three textbook strategies, side by side. */

import { html, svg, type TemplateResult } from "lit";
import type { Snapshot, Strategy } from "../../generated/types.js";
import type { Language } from "../../messages/index.js";
import { BLANK, type Grid, isBlank } from "../../model/grid.js";
import { gridOf } from "../../model/lines.js";
import { button } from "../../ui/buttons.js";
import type { MakeView } from "../dialog.js";
import { field } from "./field.js";
import { gridFigure } from "./grid-figure.js";
import { isOver, Race, STRATEGIES } from "./race.js";
import { turnsUntil } from "./turns.js";
import { PRESETS } from "./watch-presets.js";
import "./views.css";
import "./watch.css";

type Source = keyof typeof PRESETS | "current";

const SPEEDS = [2, 10, 100, 10_000];
/** With reduced motion, the grids change no more often than this. */
const CALM_FRAMES_A_SECOND = 1;

export const watchView: MakeView = ({ solver, language, signal, update }) => {
  const { say, number } = language;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const nextTurn = turnsUntil(signal);
  let source: Source = isBlank(solver.state.clues) || solver.state.variant ? "easy" : "current";
  let speed = 10;
  let drawnAt = 0;
  let race = newRace();

  function newRace(): Race {
    return new Race(source === "current" ? solver.puzzle : PRESETS[source], nextTurn().signal, redraw);
  }

  function restart(next: Source): void {
    source = next;
    race = newRace();
    update();
  }

  function play(at: number): void {
    race.play(race.isFinished ? 0 : at, isCalm ? CALM_FRAMES_A_SECOND : undefined);
  }

  function setSpeed(next: number): void {
    speed = next;
    if (race.speed > 0) play(speed);
  }

  function redraw(): void {
    const isFlatOut = race.speed === Number.POSITIVE_INFINITY;
    if (isCalm && isFlatOut && performance.now() - drawnAt < 1000 / CALM_FRAMES_A_SECOND) return;
    drawnAt = isFlatOut ? performance.now() : 0;
    update();
  }

  function render(): TemplateResult {
    const sources = [...(solver.state.variant ? [] : ["current"]), ...Object.keys(PRESETS)] as Source[];
    const clues = source === "current" ? solver.state.clues : gridOf(PRESETS[source]);
    const time =
      race.milliseconds &&
      say("watch.solverTime", { microseconds: number(Number((race.milliseconds * 1000).toPrecision(2))) });
    return html`<div class="watch-options">
        ${field(say("watch.puzzle"), sources, (each) => say(`watch.preset.${each}`), source, restart)}
        ${field(say("watch.speed"), SPEEDS, number, speed, setSpeed)}
      </div>
      <p class="about">${say(`watch.about.${source}`)} <b>${race.hasFailed ? say("status.failed") : (time ?? "")}</b></p>
      <div class="watch-controls">
        ${race.speed > 0 ? button(say("watch.pause"), () => play(0), "primary") : button(say("watch.play"), () => play(speed), "primary")}
        <button data-repeats @click=${() => race.step()}>${say("watch.step")}</button>
        ${button(say("watch.toEnd"), () => play(Number.POSITIVE_INFINITY))}
        ${button(say("watch.restart"), () => restart(source))}
      </div>
      <div class="runners">${STRATEGIES.map((strategy) => runner(language, clues, strategy, race.snapshots[strategy]))}</div>`;
  }

  return { title: "page.watch", wide: true, render };
};

function runner({ say, number }: Language, clues: Grid, strategy: Strategy, snapshot?: Snapshot): TemplateResult {
  const { placed = null, retreated = null, placements = 0, retreats = 0, plot = [] } = snapshot ?? {};
  const grid = snapshot ? gridOf(snapshot.grid) : clues;
  const mark = (cell: number | null, kind: string) =>
    cell === null ? "" : svg`<rect class=${kind} x=${cell % 9} y=${Math.floor(cell / 9)} width="1" height="1" />`;
  const outcome = snapshot?.isOverBudget ? "overBudget" : (snapshot?.state ?? "running");
  return html`<section aria-label=${strategy}>
    <h3><code>${strategy}</code> <span role="status">${isOver(snapshot) ? say(`watch.state.${outcome}`) : ""}</span></h3>
    <p>${say(`watch.strategy.${strategy}`)}</p>
    ${gridFigure(say("grid.label"), clues, grid, svg`${mark(placed, "placed")}${mark(retreated, "retreated")}`)}
    <dl class="figures">
      <div><dt>${say("watch.placements")}</dt><dd>${number(placements)}</dd></div>
      <div><dt>${say("watch.retreats")}</dt><dd>${number(retreats)}</dd></div>
    </dl>
    <figure>
      ${depthPlot(plot, clues.filter((cell) => cell === BLANK).length)}
      <figcaption>${say("watch.depth", { depth: placements - retreats })}</figcaption>
    </figure>
  </section>`;
}

/** A band from the least to the greatest depth of each stretch. The top is the full grid. */
function depthPlot(plot: Snapshot["plot"], blanks: number): TemplateResult {
  const edge = (side: 0 | 1) => plot.map((depths, at) => `${at + 1},${blanks - depths[side]}`);
  const points = [`0,${blanks}`, ...edge(1), ...edge(0).reverse()].join(" ");
  return html`<svg class="plot" viewBox="0 0 ${Math.max(plot.length, 20)} ${blanks || 1}" preserveAspectRatio="none" aria-hidden="true">
    <polygon points=${points} /></svg>`;
}
