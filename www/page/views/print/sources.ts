/** Where the puzzles to print come from. Each source has the controls that it needs. */

import { html, nothing } from "lit";
import { MAX_BYTES } from "../../../api/guard.js";
import type { Level } from "../../../api/logic-types.js";
import type { Phrase } from "../../../api/types.js";
import {
  KINDS,
  type Kind,
  kindName,
  levelsOf,
  type Recipe,
  recipeName,
  TECHNIQUES,
} from "../../../engine/make-kind.js";
import { LEVELS } from "../../../engine/make-puzzle.js";
import { pick } from "../../../engine/pick.js";
import { causeOf, failureOf, phrase } from "../../../messages/index.js";
import { workOf } from "../../../model/state.js";
import { isBlankPuzzle, type Puzzle } from "../../../model/work.js";
import { onFile } from "../../../ui/arrivals.js";
import { techniqueName } from "../../../ui/names.js";
import type { ViewHost } from "../../dialog.js";
import type { Shelf } from "../../shelf.js";
import { checkbox, field } from "../field.js";
import { LongList } from "../long-list.js";
import { thumbnail } from "../thumbnail.js";
import { MOST_PUZZLES, type Order } from "./batch.js";

export interface Source {
  readonly name: Phrase;
  order(): Order;
  controls?(): unknown;
  /** What the person should know before they print. */
  remarks?(): Phrase[];
  takeFile?(file: File): void;
}

/** The first is the one to start with. `changed` is called when an order changes. */
export function sourcesFor(host: ViewHost, changed: () => void): Source[] {
  const { puzzle } = workOf(host.solver.state);
  const current = { name: phrase("print.current"), order: () => ({ puzzles: [puzzle] }) };
  const amount = amountField(host, changed);
  const recipes: Recipe[] = LEVELS.map((level) => ({ level }));
  return [
    ...(isBlankPuzzle(puzzle) ? [] : [current]),
    ...recipes.map((recipe) => ({
      ...amount,
      name: recipeName(recipe),
      order: () => ({ recipe, count: amount.count() }),
    })),
    ...KINDS.map((kind) => ofKind(host, kind, amount, changed)),
    practice(host, amount, changed),
    myPuzzles(host, changed),
    ownFile(host, changed),
  ];
}

type Amount = ReturnType<typeof amountField>;

function ofKind({ language: { say } }: ViewHost, kind: Kind, amount: Amount, changed: () => void): Source {
  const levels = levelsOf(kind);
  let level = levels[1] ?? "easy";
  const levelName = (each: Level) => say(`level.${each}`);
  const choose = (chosen: Level) => {
    level = chosen;
    changed();
  };
  return {
    ...amount,
    name: kindName(kind),
    controls: () => html`${field(say("print.level"), levels, levelName, level, choose)}${amount.controls()}`,
    order: () => ({ recipe: { level, kind }, count: amount.count() }),
  };
}

/** How many new puzzles, whatever their kind. The count is 0 while the field holds no fit number. */
function amountField({ language: { say, number } }: ViewHost, changed: () => void) {
  let typed = "4";
  const isFit = (count: number) => Number.isInteger(count) && count > 0 && count <= MOST_PUZZLES;
  const type = (event: Event) => {
    typed = (event.target as HTMLInputElement).value;
    changed();
  };
  return {
    count: () => (isFit(Number(typed)) ? Number(typed) : 0),
    remarks: () => (isFit(Number(typed)) ? [] : [phrase("print.countRange", { most: number(MOST_PUZZLES) })]),
    controls: () => html`<label class="field">${say("print.count")}
      <input type="number" inputmode="numeric" min="1" max=${MOST_PUZZLES} value=${typed} @input=${type} /></label>`,
  };
}

function practice({ language }: ViewHost, amount: Amount, changed: () => void): Source {
  let technique = "x-wing";
  const wordFor = (each: string) => language.word(techniqueName(each));
  const choose = (chosen: string) => {
    technique = chosen;
    changed();
  };
  return {
    name: phrase("new.practise"),
    order: () => ({ recipe: { technique }, count: amount.count() }),
    controls: () =>
      html`${field(language.say("new.technique"), TECHNIQUES, wordFor, technique, choose)}${amount.controls()}`,
    remarks: amount.remarks,
  };
}

/** The oldest first, as their author made them, and each puzzle once however often it was played. */
function puzzlesOn(shelf: Shelf): Puzzle[] {
  const all = shelf.all().map((saved) => workOf(saved).puzzle);
  return [...new Map(all.reverse().map((puzzle) => [JSON.stringify(puzzle), puzzle])).values()];
}

function myPuzzles({ shelf, language, signal, update }: ViewHost, changed: () => void): Source {
  const list = new LongList(update, signal);
  let puzzles: Puzzle[] = [];
  let chosen = new Set<Puzzle>();
  const chooseAll = () => new Set(puzzles.slice(0, MOST_PUZZLES));
  const toggle = (puzzle: Puzzle) => {
    if (!chosen.delete(puzzle)) chosen.add(puzzle);
    changed();
  };
  const toggleAll = () => {
    chosen = chosen.size > 0 ? new Set() : chooseAll();
    changed();
  };
  const item = (puzzle: Puzzle, index: number) => html`<li><label>
    <input type="checkbox" aria-label=${language.say("print.puzzle", { n: index + 1 })} .checked=${chosen.has(puzzle)} @change=${() => toggle(puzzle)} />
    <span aria-hidden="true">${thumbnail(puzzle, [], signal)}</span>
  </label></li>`;
  const choices = () =>
    html`${checkbox(language.say("print.chosen", { chosen: chosen.size, puzzles: puzzles.length }), chosen.size > 0, toggleAll)}<ul class="shelf">${list.render(puzzles, item)}</ul>`;
  return {
    name: phrase("page.mine"),
    order() {
      // A long shelf is slow to read, so that waits until it is chosen.
      if (puzzles.length === 0) {
        puzzles = puzzlesOn(shelf);
        chosen = chooseAll();
      }
      return { puzzles: puzzles.filter((puzzle) => chosen.has(puzzle)) };
    },
    controls: () => (puzzles.length > 0 ? choices() : nothing),
    remarks: () => (puzzles.length === 0 ? [phrase("mine.none")] : []),
  };
}

function ownFile(host: ViewHost, changed: () => void): Source {
  let latest: File | undefined;
  let read: Read = { puzzles: [], remarks: [] };
  const open = async (file: File) => {
    latest = file;
    read = { puzzles: [], remarks: [phrase("status.reading")] };
    changed();
    const outcome = await readFile(file, host.signal).catch((error) => ({ puzzles: [], remarks: [failureOf(error)] }));
    if (latest !== file || host.signal.aborted) return;
    read = outcome;
    changed();
  };
  return {
    name: phrase("print.file"),
    order: () => ({ puzzles: read.puzzles }),
    controls: () =>
      html`<label class="file-choice">${latest?.name ?? host.language.say("print.chooseFile")}<input type="file" @change=${onFile(open)} /></label>`,
    remarks: () => read.remarks,
    takeFile: open,
  };
}

interface Read {
  puzzles: Puzzle[];
  remarks: Phrase[];
}

async function readFile(file: File, signal: AbortSignal): Promise<Read> {
  if (file.size > MAX_BYTES) {
    return { puzzles: [], remarks: [phrase("mine.tooLarge", { name: file.name, limit: MAX_BYTES / 2 ** 20 })] };
  }
  const { chosen, puzzles, faults, fault } = await pick(file, 0, MOST_PUZZLES, signal);
  const remarks = puzzles > MOST_PUZZLES ? [phrase("print.leftOut", { most: MOST_PUZZLES, puzzles })] : [];
  const key = puzzles > 0 ? "notice.partlyRead" : "notice.unreadable";
  if (fault) remarks.push(phrase(key, { faults, cause: causeOf(fault) }));
  return { puzzles: chosen, remarks };
}
