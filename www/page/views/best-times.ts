/** The shortest time in which a puzzle of each kind and level has been finished. */

import { html, nothing } from "lit";
import { LEVELS } from "../../engine/make-puzzle.js";
import type { Language } from "../../messages/index.js";
import { puzzleText } from "../../model/lines.js";
import { workOf } from "../../model/state.js";
import { stopwatch } from "../../ui/time.js";
import type { Saved, Shelf } from "../shelf.js";
import { grades } from "./grades.js";

/** Those that were timed, and in which no answer was shown. The quickest comes first. */
export function contenders(shelf: Shelf): Saved[] {
  const finished = shelf.ids((entry) => entry.finished === true).flatMap((id) => shelf.get(id) ?? []);
  const fair = finished.filter(({ seconds = 0, revealed }) => seconds > 0 && revealed.length === 0);
  return fair.sort((a, b) => Number(a.seconds) - Number(b.seconds));
}

/** Of those that have been graded so far. */
export function bestTimes(quickestFirst: Saved[], { say, word }: Language): unknown {
  const results = quickestFirst.flatMap((saved) => {
    const { kind = [], level } = grades.get(puzzleText(workOf(saved).puzzle)) ?? {};
    return level ? { kind: kind.map(word).join(" · "), level, seconds: saved.seconds ?? 0 } : [];
  });
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const row = (kind: string) => {
    const bests = LEVELS.flatMap((level) => results.find((each) => each.kind === kind && each.level === level) ?? []);
    const times = bests.map(
      ({ level, seconds }) => html`<span>${say(`level.${level}`)} <b>${stopwatch(seconds)}</b></span> `,
    );
    return html`<dt>${kind}</dt><dd>${times}</dd>`;
  };
  return kinds.length > 0
    ? html`<section class="best"><h3>${say("mine.best")}</h3><dl>${kinds.map(row)}</dl></section>`
    : nothing;
}
