/** The keypad and the row of actions under it. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../messages/index.js";
import { type Editor, MODES, type Mode } from "./editor.js";
import { icon, iconButton } from "./icons.js";
import type { KeyAction } from "./keys.js";
import { button, type MakePanel } from "./panel.js";
import { hint, menu } from "./panels/lazy.js";
import type { Session } from "./session.js";
import { DIGITS } from "./work.js";

export interface Controls {
  session: Session;
  editor: Editor;
  language: Language;
  update(): void;
  act(action: KeyAction): void;
  solve(): void;
  open(make: MakePanel): void;
}

export function controls({ session, editor, language: { say }, update, act, solve, open }: Controls): TemplateResult {
  // The keys are out of the tab order, since a keyboard types into the grid itself.
  const key = (action: KeyAction, face: unknown, label: string, kind = "") =>
    html`<button class="key ${kind}" part="key" tabindex="-1" aria-label=${label} @click=${() => act(action)}>${face}</button>`;
  const digits = DIGITS.map((digit) => key({ digit }, digit, String(digit)));
  const hide = () => session.commit({ ...session.work, revealed: [] });
  const choose = (mode: Mode) => {
    editor.mode = mode;
    update();
  };
  const tab = (mode: Mode) =>
    html`<button part="mode" aria-pressed=${mode === editor.mode} @click=${() => choose(mode)}>${say(`mode.${mode}`)}</button>`;
  const blank = say(editor.mode === "clues" ? "keypad.blank" : "keypad.clear");
  return html`
    <div class="modes" role="group" aria-label=${say("mode.label")} @mousedown=${keepFocus}>${MODES.map(tab)}</div>
    <div class="keypad ${editor.mode}" part="keypad" role="group" aria-label=${say("keypad.label")} @mousedown=${keepFocus}>
      ${digits} ${key("back", icon("back"), say("keypad.back"), "back")} ${key("blank", blank, blank, "blank")}
    </div>
    <div class="actions" part="actions">
      ${button(say(session.showsSolution ? "action.hide" : "action.solve"), session.showsSolution ? hide : solve, "primary")}
      ${button(say("action.hint"), () => open(hint))}
      ${iconButton("undo", say("action.undo"), () => act("undo"), session.canUndo)}
      ${iconButton("redo", say("action.redo"), () => act("redo"), session.canRedo)}
      ${iconButton("more", say("action.more"), () => open(menu))}
    </div>`;
}

const keepFocus = (event: Event): void => event.preventDefault();
