/** Lays puzzles out on sheets. */

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../../messages/index.js";
import { figure } from "../figure.js";
import type { Printable } from "./printable.js";

export interface Layout {
  title: string;
  perSheet: number;
  withAnswers: boolean;
}

export function sheetsOf(puzzles: Printable[], layout: Layout, { say, word }: Language): TemplateResult[] {
  const figures = (side: "puzzle" | "solution") =>
    puzzles.flatMap((printable, index) => {
      const svg = printable[side];
      const caption = [say(`print.${side}`, { n: index + 1 }), ...printable.about.map(word)].join(" · ");
      return svg ? html`<figure><figcaption>${caption}</figcaption>${figure(say("grid.label"), svg)}</figure>` : [];
    });
  return [...spread(figures("puzzle"), layout), ...spread(layout.withAnswers ? figures("solution") : [], layout)];
}

function spread(figures: TemplateResult[], { title, perSheet }: Layout): TemplateResult[] {
  const sheet = (n: number) => html`<section class="sheet of-${perSheet}">
    ${title.trim() ? html`<h3>${title}</h3>` : nothing}
    <div>${figures.slice(n * perSheet, (n + 1) * perSheet)}</div>
  </section>`;
  return Array.from({ length: Math.ceil(figures.length / perSheet) }, (_, n) => sheet(n));
}
