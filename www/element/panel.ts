/** A panel takes the keypad's place, so the element never changes its size. */

import { html, type TemplateResult } from "lit";
import type { Phrase } from "../api/types.js";
import type { Command, Model } from "../model/model.js";
import type { Context } from "./context.js";
import type { Picture } from "./picture.js";
import type { Notice } from "./store.js";

export interface Panel {
  /** Stands in the status line, where it is announced. */
  title(): Phrase;
  /** News that takes the title's place. */
  status?(): Notice | undefined;
  /** Stand under the title. */
  notes?(): Phrase[];
  render(): TemplateResult;
  picture?(): Partial<Picture>;
  /** For a panel with a puzzle of its own, which the grid shows in place of the person's work. */
  model?(): Model;
  /** It has much to show, and where the grid stands above it, it rises over some of that. */
  isTall?: boolean;
  /** Lies over the grid. */
  cover?(): unknown;
  /** The cover stands in the grid's place, so no key or tap may reach that. */
  hidesGrid?: boolean;
  /** For a panel that edits the grid. It gets each key first, and says whether it has dealt with it. */
  press?(command: Command): boolean;
  /** The focus goes to the grid as it opens, and not to its first button. */
  focusesGrid?: boolean;
  /** Whether it outlasts the change of the work that has just been made. Any other panel closes. */
  staysOpen?(): boolean;
  /** No time is played while it is open. */
  stopsClock?: boolean;
  /** The grid ripples as it opens. */
  celebrates?: boolean;
  /** CSS beyond that of every panel. */
  styles?: string;
}

/** What a panel may use of its element. */
export interface Host extends Context {
  /** Aborts when this panel closes. */
  readonly signal: AbortSignal;
  /** A change of the puzzle puts right what a picture's reader made of it, and so leaves no copy behind. */
  readonly isCorrecting?: boolean;
  open(make: MakePanel): void;
  close(): void;
  /** Closes the panel and says what went wrong. */
  fail(error: unknown): void;
}

/** It gives none if it has done its job without one. */
export type MakePanel = (host: Host) => Panel | undefined | Promise<Panel | undefined>;

/** A panel whose code is fetched when it is first opened. */
export const lazy =
  (load: () => Promise<MakePanel>): MakePanel =>
  async (host) =>
    (await load())(host);

export const actions = (...buttons: unknown[]): TemplateResult => html`<div class="actions">${buttons}</div>`;

/** It may scroll, so a keyboard must be able to reach it. */
export const reading = (content: unknown): TemplateResult =>
  html`<div class="reading" tabindex="0" aria-live="polite">${content}</div>`;

/** A heading, over things that belong together. */
export const section = (heading: string, content: unknown): TemplateResult =>
  html`<section role="group" aria-label=${heading}><p aria-hidden="true">${heading}</p>${content}</section>`;
