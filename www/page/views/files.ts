/** Checking a whole file of puzzles. */

import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../generated/types.js";
import type { Key } from "../../messages/index.js";
import { randomId, stateAtStart } from "../../model/state.js";
import { onFile } from "../../ui/arrivals.js";
import { button } from "../../ui/buttons.js";
import type { View, ViewHost } from "../dialog.js";
import { download } from "./download.js";
import { FileJob, MOST_PROBLEMS } from "./file-job.js";
import { turnsUntil } from "./turns.js";
import "./views.css";
import "./files.css";

const VERDICTS = ["unique", "multiple", "none", "invalid", "unchecked"] as const;

/** Opening a problem closes the view, so the last results are kept for its return. */
let last: { job: FileJob; seconds: number } | undefined;

export function filesView(host: ViewHost, first?: File): View {
  const { say, number } = host.language;
  const nextTurn = turnsUntil(host.signal);
  let shown = last?.job;
  let seconds = last?.seconds ?? 0;
  let state: "running" | "done" | "cancelled" | "failed" = "done";

  function render(): TemplateResult {
    return html`<label class="drop">${say("files.invite")}<input type="file" @change=${onFile(takeFile)} /></label>
      <p role="status">${shown && say(`files.${state}` satisfies Key, { name: shown.file.name })}</p>
      ${shown && state === "running" ? progress(shown) : nothing}
      ${shown && state === "done" ? results(shown) : nothing}`;
  }

  async function takeFile(file: File): Promise<void> {
    const job = new FileJob(file);
    const cancelling = nextTurn();
    const started = performance.now();
    shown = job;
    state = "running";
    seconds = 0;
    const onProgress = () => {
      seconds = (performance.now() - started) / 1000;
      host.updateSoon();
    };
    host.update();
    const outcome = await job.run(cancelling.signal, onProgress).then(
      () => "done" as const,
      () => (cancelling.signal.aborted ? "cancelled" : "failed"),
    );
    cancelling.abort();
    if (shown !== job) return;
    state = outcome;
    last = outcome === "done" ? { job, seconds } : undefined;
    host.update();
  }

  function throughput(job: FileJob): string {
    const puzzles = job.totals.reduce((sum, total) => sum + total);
    const rate = Math.round(puzzles / (seconds || 1));
    return say("files.rate", { puzzles: number(puzzles), n: puzzles, rate: number(rate) });
  }

  function progress(job: FileJob): TemplateResult {
    return html`<progress aria-label=${say("action.progress")} max=${job.chunks} value=${job.done}></progress>
      <p>${throughput(job)}</p>
      ${button(say("action.cancel"), () => nextTurn().abort())}`;
  }

  function results(job: FileJob): TemplateResult {
    // One that was given up on is named however late it comes.
    const isListed = ({ error }: Problem, index: number) => index < MOST_PROBLEMS || error?.code === "gave-up";
    const problems = job.parts.flatMap((part) => part.problems).filter(isListed);
    const verdicts = job.totals.at(-1) ? VERDICTS : VERDICTS.slice(0, -1);
    const total = (verdict: (typeof VERDICTS)[number], at: number) =>
      html`<div><dt>${say(`verdict.${verdict}`)}</dt><dd>${number(job.totals[at] ?? 0)}</dd></div>`;
    return html`<dl class="figures">${verdicts.map(total)}</dl>
      <p>${throughput(job)}</p>
      ${job.prose > 0 ? html`<p>${say("files.prose", { lines: number(job.prose), n: job.prose })}</p>` : nothing}
      ${button(say("files.download"), () => downloadResults(job), "primary")}
      ${problems.length > 0 ? html`<ul class="problems" tabindex="0" aria-label=${say("files.problems")}>${problems.map(problem)}</ul>` : nothing}
      ${problems.length >= MOST_PROBLEMS ? html`<p>${say("files.listIsCut", { most: number(MOST_PROBLEMS) })}</p>` : nothing}`;
  }

  function problem({ line, puzzle, error }: Problem): TemplateResult {
    const cause = error?.phrase ?? say("verdict.multiple");
    const text = say("error.onLine", { line: error?.line ?? line, cause });
    const open = () => {
      if (puzzle) host.solver.open({ ...stateAtStart(puzzle, randomId()), tab: undefined }).catch(() => undefined);
      host.close();
    };
    return html`<li>${puzzle ? button(text, open) : html`<p>${text}</p>`}</li>`;
  }

  if (first) takeFile(first);
  return { title: "page.files", render, takeFile };
}

function downloadResults({ file, parts }: FileJob): void {
  const lines = parts.flatMap(({ output }) => output);
  download(new Blob(lines, { type: "text/tab-separated-values" }), `${file.name.replace(/\.\w+$/, "")}-checked.tsv`);
}
