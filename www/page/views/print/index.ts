/** Sheets of puzzles for paper. */

import { html, render, type TemplateResult } from "lit";
import type { Phrase } from "../../../api/types.js";
import { phrase } from "../../../messages/index.js";
import type { MakeView } from "../../dialog.js";
import { checkbox, field } from "../field.js";
import { Batch } from "./batch.js";
import { type Layout, sheetsOf } from "./sheets.js";
import { type Source, sourcesFor } from "./sources.js";
import "../views.css";
import "./print.css";

const PER_SHEET = [1, 2, 4, 6];
/** A longer list of improper puzzles would push the button out of sight. */
const MOST_NAMED = 20;

export const printView: MakeView = (host) => {
  const { say, word } = host.language;
  /** Outside the dialog, which cannot break across pages. */
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  const batch = new Batch(host.updateSoon, host.signal);
  const sources = sourcesFor(host, () => fillFrom(source));
  let source = sources[0] as Source;
  let chosen: Partial<Layout> = {};

  function fillFrom(next: Source): void {
    source = next;
    batch.fill(source.order());
    host.update();
  }

  function change(changes: Partial<Layout>): void {
    chosen = { ...chosen, ...changes };
    host.update();
  }

  function takeFile(file: File): void {
    source = sources.find((each) => each.takeFile) as Source;
    source.takeFile?.(file);
  }

  function draw(): TemplateResult {
    const { ready, wanted } = batch;
    const perSheet = wanted === 1 || ready[0]?.needsSheet ? 1 : 4;
    const layout = { title: "", withAnswers: false, perSheet, ...chosen };
    const isReady = wanted > 0 && ready.length === wanted;
    // To lay out every sheet anew for each puzzle would take longer than to make them.
    const sheets = sheetsOf(isReady ? ready : ready.slice(0, layout.perSheet), layout, host.language);
    render(isReady ? sheets : [], paper);
    const retitle = (event: Event) => change({ title: (event.target as HTMLInputElement).value });
    return html`<div class="print-view">
      <div class="options">
        ${field(say("print.puzzles"), sources, ({ name }) => word(name), source, fillFrom)}
        ${source.controls?.()}
        <div class="pair">
          <label class="field">${say("print.title")}<input maxlength="200" @input=${retitle} /></label>
          ${field(say("print.perSheet"), PER_SHEET, String, layout.perSheet, (perSheet) => change({ perSheet }))}
        </div>
        ${checkbox(say("print.answers"), layout.withAnswers, () => change({ withAnswers: !layout.withAnswers }))}
        <p role="status">${newsOf(batch, source, sheets.length).map(word).join(" ")}</p>
        <button class="primary" ?disabled=${!isReady} @click=${() => print()}>${say("page.print")}</button>
      </div>
      <div class="preview" aria-hidden="true">${sheets[0]}</div>
    </div>`;
  }

  document.body.append(paper);
  document.body.classList.add("printing");
  host.signal.addEventListener("abort", () => {
    paper.remove();
    document.body.classList.remove("printing");
  });
  fillFrom(source);
  return { title: "page.print", render: draw, takeFile };
};

function newsOf({ ready, wanted, hasFailed }: Batch, source: Source, sheets: number): Phrase[] {
  const remarks = source.remarks?.() ?? [];
  if (hasFailed) return [phrase("status.failed")];
  if (wanted === 0) return remarks.length > 0 ? remarks : [phrase("print.noneChosen")];
  if (ready.length < wanted) return [phrase("print.making", { made: ready.length, wanted }), ...remarks];
  const improper = ready.flatMap(({ solution }, index) => (solution ? [] : index + 1));
  const numbers = improper.length > MOST_NAMED ? [...improper.slice(0, MOST_NAMED), "…"] : improper;
  const warnings = numbers.length > 0 ? [phrase("print.improper", { numbers })] : [];
  return [phrase("print.ready", { sheets }), ...warnings, ...remarks];
}
