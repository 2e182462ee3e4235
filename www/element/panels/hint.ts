/** A hint leads to the next digit. Each of its steps has three parts: where to look, which technique, and the step. */

import { html, nothing, type TemplateResult } from "lit";
import { FAMILIES } from "../../generated/families.js";
import { phrase } from "../../messages/index.js";
import { type Mark, symbolOf } from "../../model/grid.js";
import { withEntry, withRemovals } from "../../model/marks.js";
import type { Progress } from "../../model/work.js";
import { button, iconButton } from "../../ui/buttons.js";
import { cellName, techniqueName } from "../../ui/names.js";
import { actions, type Host, lazy, type MakePanel, type Panel, reading } from "../panel.js";
import { type Picture, tints } from "../picture.js";
import { account } from "./account.js";
import { busy } from "./busy.js";
import { cellsOfStep, type Shown } from "./course.js";
import { ifProper } from "./diagnosis.js";
import { stepPicture } from "./drawing.js";
import { tutor } from "./tutor.js";
import { whereTo } from "./where.js";

export const hint: MakePanel = ifProper((host) =>
  busy(host, "hint.thinking", async () => {
    const steps = await tutor(host);
    return Array.isArray(steps) ? (next) => teaching(next, steps, 0, "where") : steps;
  }),
);

const LABELS = {
  where: "hint.showTechnique",
  which: "hint.showStep",
  step: "action.apply",
  done: "hint.next",
} as const;

type Part = keyof typeof LABELS;

const lesson = (technique: string, back: MakePanel) =>
  lazy(async () => (await import("../lessons/index.js")).lesson(technique, back));

/** The steps from `unapplied` on have yet to be applied. Those that are skipped go in with the next that is. */
function teaching(host: Host, steps: Shown[], at: number, part: Part, unapplied = at): Panel {
  const { language, store } = host;
  const shown = () => steps[at] as Shown;
  const last = steps.length - 1;
  const reachesDigit = Boolean(steps[last]?.step.placements.length);
  let isApplying = false;

  function picture(): Partial<Picture> {
    if (part === "step") return stepPicture(shown());
    const placed = shown().step.placements.map(({ cell }) => cell);
    return {
      isNumbered: true,
      tints: part === "done" ? tints(["target", placed]) : tints(["area", whereTo(shown()).area]),
    };
  }

  function content(): TemplateResult {
    const { step, shape } = shown();
    if (part === "step") return account(host, shown(), (next) => teaching(next, steps, at, "step", unapplied));
    const where = phrase("hint.where", { places: whereTo(shown()).places });
    const idea = phrase(`idea.${FAMILIES[step.technique] ?? "chain"}`);
    const [placed] = step.placements;
    const texts = {
      where,
      which: phrase("hint.which", { where, technique: techniqueName(step.technique), idea }),
      done: placed
        ? phrase("notice.revealed", {
            cell: cellName(placed.cell, shape, cellsOfStep(shown())),
            digit: symbolOf(placed.digit, shape),
          })
        : phrase("hint.noDigitYet"),
    };
    return html`<p>${language.word(texts[part])}</p>`;
  }

  function advance(): void {
    if (part === "done") host.open(hint);
    else if (part === "step") apply();
    else part = part === "where" ? "which" : "step";
    host.update();
  }

  /** Whoever has come this far wants the next step too, so that starts with its technique. */
  function apply(): void {
    const { placements, eliminations } = shown().step;
    const cursor = (placements[0] ?? eliminations[0])?.cell;
    isApplying = true;
    store.dispatch({ type: "progress", changes: applied(host, steps.slice(unapplied, at + 1)), cursor });
    isApplying = false;
    part = at === last ? "done" : "which";
    unapplied = at + 1;
    at = Math.min(at + 1, last);
  }

  const skip = () => host.open((next) => teaching(next, steps, last, "step", unapplied));
  const learn = () => host.open(lesson(shown().step.technique, (next) => teaching(next, steps, at, part, unapplied)));
  const maySkip = () => reachesDigit && at < last && part !== "where";

  return {
    title: () => (part === "where" ? phrase("action.hint") : techniqueName(shown().step.technique)),
    staysOpen: () => isApplying,
    notes() {
      const place = phrase(reachesDigit ? "hint.towards" : "hint.onTheWay", { n: at + 1, steps: steps.length });
      return (last > 0 || !reachesDigit) && part !== "done" ? [place] : [];
    },
    picture,
    // A second tap may hurry through the words, but must not apply a step that has not been seen.
    render: () => html`${reading(content())}
      ${actions(
        html`<button class="primary" part="button hint" ?data-repeats=${part === "which"} @click=${advance}
          >${language.say(LABELS[part])}</button>`,
        maySkip() ? button(language.say("hint.skip"), skip) : nothing,
        part === "which" || part === "step" ? iconButton("book", language.say("hint.lesson"), learn) : nothing,
      )}`,
  };
}

/** The progress after some steps. */
function applied({ store }: Host, steps: Shown[]): Progress {
  const { work, shape } = store.model;
  return steps.reduce((before, { step, scene }) => {
    const removals = step.eliminations.map(({ cell, digit }): Mark => [cell, digit]);
    const progress = withRemovals(before, removals, scene.candidates);
    const [placed] = step.placements;
    return placed ? withEntry({ ...work, progress }, shape, placed.cell, placed.digit) : progress;
  }, work.progress);
}
