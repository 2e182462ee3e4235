/** A panel takes the keypad's place, so the element never changes its size. */

import { html, type TemplateResult } from "lit";
import type { Phrase } from "../api/types.js";
import type { Language } from "../messages/index.js";
import type { Picture } from "./board.js";
import type { Editor } from "./editor.js";
import type { Session } from "./session.js";

export interface Panel {
  /** Stands in the status line, where it is announced. */
  title(): Phrase;
  render(): TemplateResult;
  picture?(): Partial<Picture>;
}

/** What a panel may use of its element. */
export interface Host {
  readonly session: Session;
  readonly editor: Editor;
  readonly language: Language;
  /** Aborts when this panel closes, which any change of the work does. */
  readonly signal: AbortSignal;
  update(): void;
  open(make: MakePanel): void;
  close(): void;
  /** Closes the panel and says what went wrong. */
  fail(error: unknown): void;
}

export type MakePanel = (host: Host) => Panel | Promise<Panel>;

export const button = (label: string, press: () => void, kind: "" | "primary" = ""): TemplateResult =>
  html`<button class=${kind} part="button ${kind}" @click=${press}>${label}</button>`;

export const actions = (...buttons: unknown[]): TemplateResult => html`<div class="actions">${buttons}</div>`;

/** It may scroll, so a keyboard must be able to reach it. */
export const reading = (content: unknown): TemplateResult =>
  html`<div class="reading" tabindex="0" aria-live="polite">${content}</div>`;

export const choices = (buttons: unknown[]): TemplateResult => html`<div class="choices">${buttons}</div>`;
