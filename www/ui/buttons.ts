/** The buttons that the element and the page share. */

import { html, type TemplateResult } from "lit";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  back: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  close: "m6 6 12 12M18 6 6 18",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  done: "m6 12.5 4 4 8-9",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm5.5 5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  photo: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15 9h.1",
  grid: "M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16",
  variants: "M3.5 17a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0m6-2.5L14 10h6V4M4 4h2m3 0h1v1m0 3v2H9m-3 0H4V7.5",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  pause: "M9 6v12m6-12v12",
  add: "M12 5v14M5 12h14",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  zoomIn: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15 15l5 5M8 10.5h5M10.5 8v5",
  zoomOut: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15 15l5 5M8 10.5h5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
};

export type IconName = keyof typeof PATHS;

/** People press these several times on purpose, so a quick second press is no double tap. */
const STEPPERS: IconName[] = ["undo", "redo", "previous", "next"];

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** A hint's button looks like a primary one, but a host that hides Solve by that part must not lose it. */
export const button = (label: string, press: () => void, kind: "" | "primary" | "hint" = ""): TemplateResult =>
  html`<button class=${kind && "primary"} part="button ${kind}" @click=${() => press()}>${label}</button>`;

export const iconButton = (name: IconName, label: string, press: () => void, enabled = true): TemplateResult =>
  // Not `disabled`, which would drop the focus of someone who has just pressed it.
  html`<button class="square" part="button" data-name=${name} ?data-repeats=${STEPPERS.includes(name)}
    aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && press()}>${icon(name)}</button>`;

/** For `mousedown` on keys, which must leave the focus in the grid. */
export const keepFocus = (event: Event): void => event.preventDefault();
