/** The page's views open as dialogs over the grid, and load when they are asked for. */

import { html, render, type TemplateResult } from "lit";
import { iconButton } from "../element/icons.js";
import type { Session } from "../element/session.js";
import type { Key, Language } from "../messages/index.js";

export interface ViewHost {
  readonly session: Session;
  readonly language: Language;
  /** Aborts when the dialog closes. */
  readonly signal: AbortSignal;
  update(): void;
  close(): void;
}

export interface View {
  title: Key;
  wide?: boolean;
  render(): TemplateResult;
}

export type MakeView = (host: ViewHost) => View;

export function openDialog(make: MakeView, session: Session, language: Language): void {
  const dialog = document.createElement("dialog");
  const closing = new AbortController();
  const close = () => dialog.close();
  let view: View | undefined;
  const update = () => {
    if (!view) return;
    const heading = html`<h2>${language.say(view.title)}</h2>${iconButton("close", language.say("action.close"), close)}`;
    render(html`<div class="heading">${heading}</div>${view.render()}`, dialog);
  };
  view = make({ session, language, signal: closing.signal, update, close });
  dialog.className = view.wide ? "wide" : "";
  dialog.ariaLabel = language.say(view.title);
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  update();
  document.body.append(dialog);
  dialog.showModal();
}
