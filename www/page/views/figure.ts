/** Puzzles as Rust draws them, to look at, print or save. */

import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { coreEngine } from "../../engine/core.js";
import type { Grid, Marks } from "../../model/grid.js";

/** The puzzle as SVG, with these digits and pencil marks beside its own. */
export const drawPuzzle = (text: string, signal: AbortSignal, digits: Grid = [], marks: Marks = []): Promise<string> =>
  coreEngine.share(signal)("picture", text, digits, marks);

/** Rust has made the markup, and escaped the setter's words in it. */
export const figure = (label: string, svg: string): TemplateResult =>
  html`<span class="figure" role="img" aria-label=${label}>${unsafeHTML(svg)}</span>`;
