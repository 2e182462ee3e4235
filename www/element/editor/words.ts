/** A setter's title, name and rules in words. */

import { html } from "lit";
import { type Key, phrase } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type MakePanel, type Panel } from "../panel.js";
import type { Draft } from "./draft.js";
import styles from "./editor.css?inline";

type Field = "title" | "author" | "prose";

/** What is typed goes into the puzzle after a lull this long, so that Undo takes it back by more than a letter. */
const LULL_MS = 600;
const LONGEST = { title: 200, author: 200, prose: 10_000 };

export function words(host: Host, draft: Draft, back: MakePanel): Panel {
  const { say } = host.language;
  const { title, author, prose } = draft.puzzle.about;
  const first = { title, author, prose };
  const typed = { ...first };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    draft.change({ ...draft.puzzle, about: { ...draft.puzzle.about, ...typed } });
  }

  const onInput = (field: Field) => (event: Event) => {
    typed[field] = (event.target as HTMLInputElement).value;
    clearTimeout(timer);
    timer = setTimeout(save, LULL_MS);
  };
  const line = (field: Field, label: Key) =>
    html`<label class="field">${say(label)}<input maxlength=${LONGEST[field]} .value=${first[field]} @input=${onInput(field)} /></label>`;

  host.signal.addEventListener("abort", save);
  return {
    styles,
    isTall: true,
    title: () => phrase("editor.words"),
    staysOpen: () => draft.isEditing,
    render: () => html`<div class="pair">${line("title", "editor.title")}${line("author", "editor.author")}</div>
      <label class="field prose">${say("editor.prose")}<textarea maxlength=${LONGEST.prose} .value=${first.prose} @input=${onInput("prose")}></textarea></label>
      ${actions(
        button(say("editor.all"), () => host.open(back)),
        button(say("editor.done"), host.close, "hint"),
      )}`,
  };
}
