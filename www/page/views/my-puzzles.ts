/** Every puzzle that has been worked on, until the person deletes it. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Phrase } from "../../api/types.js";
import { phrase, validTag } from "../../messages/index.js";
import { blankCells, filledCells, hasAnyMark, layer } from "../../model/grid.js";
import { puzzleText } from "../../model/lines.js";
import { workOf } from "../../model/state.js";
import { isSame, showsSolution } from "../../model/work.js";
import { onFile } from "../../ui/arrivals.js";
import { button, iconButton } from "../../ui/buttons.js";
import { stopwatch } from "../../ui/time.js";
import { backupOf, restore } from "../backup.js";
import type { View, ViewHost } from "../dialog.js";
import type { Saved } from "../shelf.js";
import { bestTimes, contenders } from "./best-times.js";
import { download } from "./download.js";
import { type Grade, gradeAll, grades } from "./grades.js";
import { LongList } from "./long-list.js";
import { thumbnail } from "./thumbnail.js";
import { turnsUntil } from "./turns.js";
import "./views.css";
import "./my-puzzles.css";
import { dayInId } from "../../ui/daily-id.js";

interface Item {
  saved: Saved;
  text: string;
}

/** `backup` is a file to import at once. */
export function myPuzzlesView(host: ViewHost, backup?: File): View {
  const { shelf, keeper, solver, signal } = host;
  const { say, word, tag } = host.language;
  const locale = navigator.languages.map(validTag).find((each) => each?.slice(0, 2) === tag.slice(0, 2));
  const dates = new Intl.DateTimeFormat(locale ?? tag, { dateStyle: "medium", timeStyle: "short" });
  const days = new Intl.DateTimeFormat(locale ?? tag, { dateStyle: "medium", timeZone: "UTC" });
  const list = new LongList(show, signal);
  const nextTurn = turnsUntil(signal);
  /** Those that have been drawn. A damaged entry has none. */
  const items = new Map<string, Item | undefined>();
  /** The last is the first to come back. */
  const deleted: { saved: Saved; wasInGrid: boolean }[] = [];
  let ids: string[] = [];
  let timed: Saved[] = [];
  let news: Phrase | undefined;

  function render(): TemplateResult {
    const drawn = html`<ul class="saved">${list.render(ids, drawItem)}</ul>`;
    const exportAll = () => download(backupOf(shelf), "ninefold-puzzles.json");
    return html`${bestTimes(timed, host.language)}${ids.length > 0 ? drawn : html`<p class="none">${say("mine.none")}</p>`}
      <div class="news">
        <p role="status">${news ? word(news) : nothing}</p>
        ${deleted.length > 0 ? button(say("mine.undelete"), undelete) : nothing}
      </div>
      <div class="backup">
        <p class=${shelf.trouble ? "trouble" : ""}>${say(shelf.trouble ? `page.storage.${shelf.trouble}` : "mine.advice")}</p>
        <div>
          <button ?disabled=${ids.length === 0} @click=${exportAll}>${say("mine.export")}</button>
          <button @click=${({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click()}>${say("mine.import")}</button>
          <input type="file" hidden accept=".json,application/json" @change=${onFile(importFrom)} />
        </div>
      </div>`;
  }

  function drawItem(id: string): unknown {
    const item = items.get(id);
    if (!item) return nothing;
    const { saved, text } = item;
    const grade = grades.get(text);
    const label = grade ? [...grade.kind.map(word), say(grade.label)].join(" · ") : say("mine.ungraded");
    const title = titleOf(saved);
    const { seconds = 0, hints = 0 } = saved;
    const tally = [seconds > 0 && stopwatch(seconds), hints > 0 && say("finish.hints", { hints })];
    const isCurrent = saved.id === keeper.currentId;
    const open = () => {
      host.close();
      if (!isCurrent) keeper.open(saved);
      solver.focus({ preventScroll: true });
    };
    const draw = () => html`<li>
      <button class="open" aria-current=${isCurrent} @click=${open}>
        <span aria-hidden="true">${thumbnail(saved, saved.entries, signal)}</span>
        <span>
          <b>${title || label}</b>
          ${title ? html`<span>${label}</span>` : nothing}
          <span>${[word(progressOf(saved, grade)), ...tally].filter(Boolean).join(" · ")}</span>
          <small>${dates.format(saved.changed)}</small>
        </span>
      </button>
      ${iconButton("delete", say("mine.delete"), () => remove(saved))}
    </li>`;
    return guard([saved, grade, isCurrent], draw);
  }

  /** Its setter's, or its day. It may be empty. */
  function titleOf({ id, variant = "{}" }: Saved): string {
    const day = dayInId(id);
    return day ? `${say("new.daily")} · ${days.format(day)}` : String(JSON.parse(variant).title || "");
  }

  function refresh(): void {
    ids = shelf.ids();
    timed = contenders(shelf);
    items.clear();
    show();
  }

  /** Reads, grades and draws as much of the list as has been scrolled to. */
  function show(): void {
    const reached = list.reached(ids);
    for (const id of reached.filter((each) => !items.has(each))) {
      const saved = shelf.get(id);
      items.set(id, saved && { saved, text: puzzleText(workOf(saved).puzzle) });
    }
    if (ids.length === reached.length) ids = reached.filter((id) => items.get(id));
    const shown = reached.flatMap((id) => items.get(id)?.saved ?? []);
    gradeAll([...shown, ...timed], nextTurn().signal, host.updateSoon);
    host.update();
  }

  function remove(saved: Saved): void {
    deleted.push({ saved, wasInGrid: saved.id === keeper.currentId });
    keeper.delete(saved.id);
    tellDeleted();
    document.querySelector<HTMLElement>("dialog .news button")?.focus({ preventScroll: true });
  }

  function undelete(): void {
    const last = deleted.pop();
    if (!last) return;
    const id = shelf.add(last.saved);
    if (last.wasInGrid) keeper.open({ ...last.saved, id });
    tellDeleted();
  }

  function tellDeleted(): void {
    const puzzles = deleted.length;
    news = puzzles > 0 ? phrase("mine.deleted", { puzzles }) : undefined;
    refresh();
  }

  async function importFrom(file: File): Promise<void> {
    news = await restore(file, shelf);
    refresh();
  }

  addEventListener("storage", refresh, { signal });
  refresh();
  if (backup) importFrom(backup);
  return { title: "page.mine", render };
}

function progressOf(saved: Saved, grade: Grade | undefined): Phrase {
  const { clues, entries, marks, corners = [], colours = [] } = saved;
  const given = filledCells(clues).length;
  const filled = filledCells(entries).length;
  const grid = layer(clues, entries);
  const isFinished = isSame(grid, grade?.solution) || (saved.finished && blankCells(grid, saved).length === 0);
  if (filled > 0 && isFinished) return phrase("mine.finished");
  if (filled > 0) return phrase("mine.filled", { filled, cells: blankCells(clues, saved).length });
  if (showsSolution(workOf(saved))) return phrase("mine.answerShown");
  const isMarked = [marks, corners, colours].some(hasAnyMark);
  return phrase(isMarked ? "mine.marked" : "mine.unplayed", { clues: given });
}
