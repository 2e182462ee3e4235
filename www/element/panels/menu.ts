/** The element's less common actions. */

import { html } from "lit";
import type { Format } from "../../api/types.js";
import { coreEngine } from "../../engine/core.js";
import { type Key, phrase } from "../../messages/index.js";
import { button, choices, type Host, type MakePanel, type Panel, reading } from "../panel.js";
import { PUZZLES } from "../puzzles.js";
import { BLANK, CELLS, cellName, EMPTY, filledCells } from "../work.js";
import { diagnosis, fillCandidates, newPuzzle, walk } from "./lazy.js";

const EXAMPLES = ["easy", "hard", "sparse", "misprint"] as const;

const FORMATS: Format[] = ["line", "rows", "grid", "acm", "json", "csv", "tsv"];

/** A panel that is a list of buttons. */
export const list = ({ language }: Host, title: Key, items: [Key, () => void][]): Panel => ({
  title: () => phrase(title),
  render: () => choices(items.map(([label, press]) => button(language.say(label), press))),
});

export const menu: MakePanel = (host) =>
  list(host, "menu.title", [
    ["menu.reveal", () => revealOne(host)],
    ["menu.check", () => host.open(check)],
    ["menu.candidates", () => host.open(fillCandidates)],
    ["menu.walk", () => host.open(walk)],
    ["menu.new", () => host.open(newPuzzle)],
    ["menu.examples", () => host.open(examples)],
    ["menu.paste", () => host.open(paste)],
    ["menu.copy", () => host.open(copy)],
    ["menu.clear", () => clear(host)],
  ]);

function start(host: Host, text: string): void {
  host.close();
  [host.editor.mode, host.editor.cursor] = ["clues", 0];
  host.session.load(text).catch(() => undefined);
}

function clear(host: Host): void {
  start(host, EMPTY);
  if (host.session.canUndo) host.session.tell(phrase("notice.cleared"));
}

/** Reveals the cell under the cursor or, if that is filled, the next empty one. */
async function revealOne(host: Host): Promise<void> {
  const { session, editor } = host;
  const isEmpty = (cell: number) => session.value[cell] === BLANK;
  const cell = CELLS.map((step) => (editor.cursor + step) % 81).find(isEmpty) ?? editor.cursor;
  host.close();
  editor.cursor = cell;
  const solution = await session.reveal([cell]).catch(() => undefined);
  const key = session.checked?.verdict === "multiple" ? "notice.revealedMultiple" : "notice.revealed";
  if (solution) session.tell(phrase(key, { cell: cellName(cell), digit: solution[cell] ?? "" }));
}

/** Marks the player's wrong digits, and tells nothing else. */
const check: MakePanel = async (host) => {
  const { verdict, solution } = await host.session.verdict();
  if (verdict !== "unique") return diagnosis(host);
  const { entries } = host.session.work;
  const wrong = filledCells(entries).filter((cell) => entries[cell] !== solution?.[cell]);
  const text =
    wrong.length > 0
      ? phrase("step.wrongEntry", { cells: wrong.map(cellName) })
      : phrase(entries === EMPTY ? "check.nothing" : "check.right");
  return {
    title: () => phrase("check.title", { wrong: wrong.length }),
    picture: () => ({ tints: new Map(wrong.map((cell) => [cell, "wrong"])) }),
    render: () => reading(html`<p>${host.language.word(text)}</p>`),
  };
};

const examples: MakePanel = (host) =>
  list(
    host,
    "example.title",
    EXAMPLES.map((name) => [`example.${name}`, () => start(host, PUZZLES[name])]),
  );

/** A phone has no paste key, and a text box is the one way that every browser allows. */
const paste: MakePanel = (host) => {
  let text = "";
  const { say } = host.language;
  const edit = (event: Event) => {
    text = (event.target as HTMLTextAreaElement).value;
  };
  return {
    title: () => phrase("paste.title"),
    render: () => html`<textarea aria-label=${say("paste.label")} spellcheck="false" @input=${edit}></textarea>
      ${button(say("paste.open"), () => start(host, text || " "), "primary")}`,
  };
};

const copy: MakePanel = (host) =>
  list(
    host,
    "copy.title",
    FORMATS.map((to) => [`format.${to}`, () => copyAs(host, to).catch(host.fail)]),
  );

async function copyAs(host: Host, to: Format): Promise<void> {
  const text = await coreEngine.call("convert", host.session.value, { to });
  try {
    await navigator.clipboard.writeText(text);
    host.close();
    host.session.tell(phrase("notice.copied"));
  } catch {
    const select = (event: Event) => (event.target as HTMLTextAreaElement).select();
    host.open(({ language }) => ({
      title: () => phrase("copy.byHand"),
      render: () =>
        html`<textarea readonly aria-label=${language.say("paste.label")} .value=${text} @focus=${select}></textarea>`,
    }));
  }
}
