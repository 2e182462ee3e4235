/** The editor's first panel: the grid, every rule that can be added, and the setter's words. */

import { html, nothing, type TemplateResult } from "lit";
import { phrase } from "../../messages/index.js";
import type { Command } from "../../model/model.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type MakePanel, type Panel, section } from "../panel.js";
import { busy } from "../panels/busy.js";
import { bench } from "./bench.js";
import { boards } from "./boards.js";
import { Draft } from "./draft.js";
import { hasDiagonals, hasWindows, windowsOf, withDiagonals, withWindows } from "./presets.js";
import { commonButtons, following, isTravel } from "./shared.js";
import { HEADINGS, SUBJECTS, type Subject } from "./subjects.js";
import { words } from "./words.js";

export const editor: MakePanel = (host) =>
  busy(host, "status.loading", async () => {
    const draft = await Draft.of(host);
    if (host.signal.aborted) return undefined;
    host.store.tell(undefined, "plain", host.store.notes);
    if (!host.isCorrecting) host.store.dispatch({ type: "tab", tab: "clues" });
    return (next) => overview(next, draft);
  });

function overview(host: Host, draft: Draft): Panel {
  const { say, word } = host.language;
  const back: MakePanel = (next) => overview(next, draft);
  const chips = (content: unknown) => html`<div class="chips named">${content}</div>`;
  const chip = (label: string, press: () => void, isOn?: boolean) =>
    html`<button part="button" aria-pressed=${isOn ?? nothing} @click=${press}>${label}</button>`;

  function subjectChip(subject: Subject, showsCount: boolean): TemplateResult {
    const { name, tool, blank } = subject;
    const count = subject.read(draft).length;
    if (!tool) return chip(word(name), () => draft.change(subject.write(draft, count > 0 ? [] : [blank])), count > 0);
    const label = showsCount ? say("editor.counted", { rule: name, count }) : word(name);
    return chip(label, () => host.open((next) => bench(next, draft, subject, tool, back)));
  }

  function presets(): unknown[] {
    const { puzzle } = draft;
    const { shape } = host.store.model;
    const [isX, isWindoku] = [hasDiagonals(puzzle), hasWindows(puzzle, shape)];
    const windoku = chip(say("editor.windoku"), () => draft.change(withWindows(puzzle, shape, !isWindoku)), isWindoku);
    return [
      chip(say("editor.diagonals"), () => draft.change(withDiagonals(puzzle, !isX)), isX),
      windowsOf(shape).length > 0 ? windoku : nothing,
    ];
  }

  /** The person may say that what a picture's reader left unread is no rule. */
  function noOtherRules(): unknown {
    const { puzzle } = draft;
    const forget = () => draft.change({ ...puzzle, about: { ...puzzle.about, unread: [] } });
    return host.isCorrecting && puzzle.about.unread.length > 0
      ? chips(chip(say("editor.noOtherRules"), forget))
      : nothing;
  }

  /** Switches show their state where they stand, so that none moves from under a finger. */
  function render(): TemplateResult {
    const inUse = SUBJECTS.filter((subject) => subject.tool && subject.read(draft).length > 0);
    const group = (heading: (typeof HEADINGS)[number]) => {
      const own = SUBJECTS.filter((subject) => subject.heading === heading).map((subject) =>
        subjectChip(subject, false),
      );
      return section(say(heading), chips(own));
    };
    const openWords = () => host.open((next) => words(next, draft, back));
    return html`<div class="sections">
        ${noOtherRules()}
        ${section(say("editor.grid"), [boards(host, editor), chips([presets(), chip(say("editor.words"), openWords)])])}
        ${inUse.length > 0 ? section(say("editor.inUse"), chips(inUse.map((subject) => subjectChip(subject, true)))) : nothing}
        ${HEADINGS.map(group)}
      </div>
      ${actions(button(say("editor.done"), host.close, "hint"), commonButtons(host, draft))}`;
  }

  function press(command: Command): boolean {
    if (isTravel(command)) draft.travel(command);
    return command.type !== "select";
  }

  const picture = () => ({ showsLeeway: true });
  return { ...following(host, draft), isTall: true, title: () => phrase("menu.variants"), press, picture, render };
}
