/** The keypad and the row of actions under it. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../messages/index.js";
import { icon, iconButton } from "./icons.js";
import type { KeyAction } from "./keys.js";
import { button, type MakePanel } from "./panel.js";
import { menu } from "./panels/lazy.js";
import type { Session } from "./session.js";
import { DIGITS } from "./work.js";

export interface Controls {
  session: Session;
  language: Language;
  act(action: KeyAction): void;
  solve(): void;
  open(make: MakePanel): void;
}

export function controls({ session, language: { say }, act, solve, open }: Controls): TemplateResult {
  // The keys are out of the tab order, since a keyboard types into the grid itself.
  const key = (action: KeyAction, face: unknown, label: string, kind = "") =>
    html`<button class="key ${kind}" part="key" tabindex="-1" aria-label=${label} @click=${() => act(action)}>${face}</button>`;
  const digits = DIGITS.map((digit) => key({ digit }, digit, String(digit)));
  const hide = () => session.commit({ ...session.work, revealed: [] });
  return html`
    <div class="keypad" part="keypad" role="group" aria-label=${say("keypad.label")} @mousedown=${keepFocus}>
      ${digits} ${key("back", icon("back"), say("keypad.back"), "back")} ${key("blank", say("keypad.blank"), say("keypad.blank"), "blank")}
    </div>
    <div class="actions" part="actions">
      ${button(say(session.showsSolution ? "action.hide" : "action.solve"), session.showsSolution ? hide : solve, "primary")}
      ${iconButton("undo", say("action.undo"), () => act("undo"), session.canUndo)}
      ${iconButton("redo", say("action.redo"), () => act("redo"), session.canRedo)}
      ${iconButton("more", say("action.more"), () => open(menu))}
    </div>`;
}

const keepFocus = (event: Event): void => event.preventDefault();
