import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Grid } from "../../model/grid.js";

/** A variant to look at or print, with these digits beside its clues. */
export async function variantFigure(
  label: string,
  text: string,
  digits: Grid,
  signal: AbortSignal,
): Promise<TemplateResult> {
  const { variantsEngine } = await import("../../engine/variants.js");
  // Rust has made this markup, and escaped the setter's words in it.
  const svg = await variantsEngine.share(signal)("picture", text, digits);
  return html`<span class="variant-figure" role="img" aria-label=${label}>${unsafeHTML(svg)}</span>`;
}
