/** The status line, and the buttons beside it that its news calls for. */

import { html, nothing, type TemplateResult } from "lit";
import type { Key } from "../messages/index.js";
import { isBlank, isClassic } from "../model/grid.js";
import { isPlaying } from "../model/model.js";
import { isBlankPuzzle } from "../model/work.js";
import { button, type IconName, icon, iconButton } from "../ui/buttons.js";
import { stopwatch } from "../ui/time.js";
import { MOST_COUNTED } from "./assessor.js";
import { classes } from "./classes.js";
import { isTimed } from "./clock.js";
import { combinationsNote } from "./combinations.js";
import type { Context } from "./context.js";
import type { Job } from "./job.js";
import { lazy } from "./panel.js";
import type { PanelSlot } from "./panel-slot.js";
import { chooser, editor, lessons, paused } from "./panels/index.js";
import { photoButtons } from "./photo/buttons.js";
import { hasCamera } from "./photo/input.js";
import { fullStatus, isWelcome, notesOf } from "./status.js";

const diagnosis = lazy(async () => (await import("./panels/diagnosis.js")).diagnosis);
const paste = lazy(async () => (await import("./panels/paste.js")).paste);
const doubts = lazy(async () => (await import("./photo/index.js")).reviewWithoutPicture);
const rules = lazy(async () => (await import("./panels/rules.js")).rules);
const series = lazy(async () => (await import("./panels/series.js")).series);

export function bar(context: Context, slot: PanelSlot, isTyping: boolean): TemplateResult {
  const { store, judge, opener, language } = context;
  const panel = slot.current;
  const { text, tone } = panel?.status?.() ?? (panel ? { text: panel.title(), tone: "title" } : fullStatus(context));
  const notes = (panel ? (panel.notes?.() ?? []) : notesOf(context)).map(language.word);
  // It changes with the cursor, so it is kept out of what a screen reader announces.
  const aside = panel || notes.length > 0 ? undefined : combinationsNote(context);
  const jobs = isBlankPuzzle(store.model.work.puzzle)
    ? [opener.job]
    : [opener.job, judge.job, context.assessor.leeway.job];
  const slowJob = jobs.find((job) => job.isSlow);
  // A screen reader need not hear of each check that is over in a blink.
  const isFleeting = !slowJob && [...jobs, context.assessor.count.job].some((job) => job.isRunning && !job.isSlow);
  const welcomes = !panel && isWelcome(context);
  const buttons = panel
    ? iconButton("close", language.say("action.close"), slot.close)
    : [
        welcomes ? starts(context, slot) : offer(context, slot, slowJob, isTyping),
        timer(context, slot),
        paging(context, slot),
      ];
  const looks = classes({ noted: notes.length > 0 || aside !== undefined, welcome: welcomes });
  return html`<div class="bar ${looks}">
    <div class="offers">${buttons}</div>
    <p role="status" part="status" class=${tone} aria-busy=${isFleeting}
      ><span>${language.word(text)}</span>${notes.length > 0 ? html` <small>${notes.join(" ")}</small>` : nothing}</p>
    ${aside ? html`<small class="combinations">${language.word(aside)}</small>` : nothing}
    ${slowJob && !panel ? html`<progress aria-label=${language.say("action.progress")}></progress>` : nothing}
  </div>`;
}

/** The ways to get a puzzle without typing one. */
function starts(context: Context, slot: PanelSlot): unknown {
  const { choosePhoto, saver, hasHints } = context;
  const tile = (name: IconName, label: Key, press: () => void) =>
    html`<button part="button" @click=${press}>${icon(name)}${context.language.say(label)}</button>`;
  return [
    saver?.isAway ? tile("undo", "action.original", saver.goBack) : nothing,
    hasCamera() ? tile("camera", "action.camera", () => choosePhoto("camera")) : nothing,
    tile("photo", "action.photo", () => choosePhoto("files")),
    tile("grid", "action.new", () => slot.open(chooser)),
    tile("variants", "action.variants", () => slot.open(editor)),
    hasHints && !saver?.isAway ? tile("book", "action.lessons", () => slot.open(lessons)) : nothing,
  ];
}

function offer(context: Context, slot: PanelSlot, slowJob: Job | undefined, isTyping: boolean): unknown {
  const { store, judge, opener, assessor, language } = context;
  const { say } = language;
  const { notice, model } = store;
  const { shape, work } = model;
  // Whoever is writing a puzzle wants its rules to change them.
  const openRules = () => slot.open(model.isDraft && model.tab === "clues" ? editor : rules);
  const showRules = shape.details ? button(say("action.rules"), openRules) : nothing;

  if (opener.retry) return button(say("action.retry"), opener.retry);
  const isMakingDaily = opener.job.isRunning && opener.task !== "status.reading";
  if (model.isLocked || isMakingDaily) return showRules;
  if (slowJob === assessor.leeway.job) return button(say("action.cancel"), assessor.dropLeeway);
  if (slowJob) return button(say("action.cancel"), slowJob.cancel);
  if (notice?.link) return html`<a href=${notice.link} target="_blank" rel="noreferrer">${say("action.getText")}</a>`;
  const hasUnreadText = notice?.text.key === "notice.unreadable" && opener.unread !== "";
  if (hasUnreadText) return button(say("action.mend"), () => slot.open(paste));
  if (isBlankPuzzle(work.puzzle)) return photoButtons(context);

  const count = work.progress.doubts.length;
  const review = opener.picture?.workId === work.id ? opener.picture.review : () => slot.open(doubts);
  if (count > 0) return button(say("action.doubts", { count }), review);

  const lacksRules = judge.checked?.isBeyondUs && (!isClassic(shape) || shape.details?.isArtwork);
  if (lacksRules || isTyping || isBarelyBegun(context)) return showRules;
  const isImproper = judge.checked !== undefined && judge.checked.verdict !== "unique";
  if (isImproper) return [button(say("action.diagnose"), () => slot.open(diagnosis)), showRules];
  return wayBack(context) ?? showRules;
}

/** A variant that is being set, and has countless solutions so far, has no mistake to find. */
function isBarelyBegun({ store: { model }, assessor: { count } }: Context): boolean {
  const mayBeCountless = count.job.isRunning || (count.answer ?? 0) > MOST_COUNTED;
  const isBare = isBlank(model.work.puzzle.clues) && model.shape.details?.rules.length === 0;
  return !isClassic(model.shape) && (model.isDraft || isBare) && mayBeCountless;
}

const wayBack = ({ saver, language }: Context): unknown =>
  saver?.isAway ? button(language.say("action.original"), saver.goBack) : undefined;

function timer({ store: { model }, clock, showsTimer, language }: Context, slot: PanelSlot): unknown {
  if (!showsTimer || !isPlaying(model) || !model.isProper) return nothing;
  const time = stopwatch(model.tally.seconds + clock.seconds);
  return html`<span role="timer" part="timer" aria-label=${language.say("status.timer")}>${time}</span>
    ${isTimed(model) ? iconButton("pause", language.say("action.pause"), () => slot.open(paused)) : nothing}`;
}

function paging({ store, opener, pager: { place }, language: { say } }: Context, slot: PanelSlot): unknown {
  if (!place || store.model.isLocked) return nothing;
  const { index } = place;
  const { length } = place.series;
  return html`<button class="place" part="button" title=${say("action.choosePuzzle")} @click=${() => slot.open(series)}
      >${index + 1}/${length}</button>
    ${iconButton("next", say("action.nextPuzzle"), () => opener.goTo(index + 1), index + 1 < length)}`;
}
