/** Sheets of puzzles for paper. */

import { html, nothing, render, type TemplateResult } from "lit";
import type { Level } from "../../api/logic-types.js";
import { check, solutionOf } from "../../engine/check.js";
import { type Logic, logicEngine } from "../../engine/logic.js";
import { LEVELS, makePuzzle, randomSeed } from "../../engine/make-puzzle.js";
import type { Grid } from "../../model/grid.js";
import { gridOf, isVariantText } from "../../model/lines.js";
import type { MakeView, View, ViewHost } from "../dialog.js";
import { field } from "./field.js";
import { gridFigure } from "./grid-figure.js";
import { variantFigure } from "./variant-figure.js";
import "./views.css";
import "./print.css";

interface Printable {
  /** Its level, or a variant's size. */
  kind: string;
  puzzle: TemplateResult;
  solution: TemplateResult;
}

interface Options {
  /** A level for new puzzles, or the puzzle in the grid. */
  source: Level | "current";
  perSheet: number;
  sheets: number;
  withAnswers: boolean;
}

/** The view offers the puzzle in the grid if it is proper, and does not wait long to hear that. */
const PATIENCE_MS = 2_000;

export async function printView(puzzle: string): Promise<MakeView> {
  const checked = await check(puzzle, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
  const solution = checked?.verdict === "unique" ? solutionOf(checked) : undefined;
  // A variant may be proper under rules that are only in its prose, or be slow to prove so.
  return (host) => new PrintView(host, solution ?? (isVariantText(puzzle) ? [] : undefined));
}

class PrintView implements View {
  readonly title = "page.print";
  readonly #host: ViewHost;
  /** That of the puzzle in the grid, if that is offered. It is empty if it is not known. */
  readonly #solution: Grid | undefined;
  /** Outside the dialog, which cannot break across pages. */
  readonly #paper = Object.assign(document.createElement("div"), { className: "paper" });
  #options: Options;
  #puzzles: Printable[] = [];
  #making = new AbortController();
  #hasFailed = false;

  constructor(host: ViewHost, solution: Grid | undefined) {
    this.#host = host;
    this.#solution = solution;
    this.#options = {
      source: this.#solution ? "current" : "medium",
      perSheet: this.#solution ? 1 : 4,
      sheets: 1,
      withAnswers: false,
    };
    document.body.append(this.#paper);
    document.body.classList.add("printing");
    host.signal.addEventListener("abort", () => {
      this.#making.abort();
      this.#paper.remove();
      document.body.classList.remove("printing");
    });
    this.#change({});
  }

  get #wanted(): number {
    return this.#options.source === "current" ? 1 : this.#options.perSheet * this.#options.sheets;
  }

  render(): TemplateResult {
    const { say } = this.#host.language;
    const { source, perSheet, sheets, withAnswers } = this.#options;
    const levels = LEVELS.map((level): [Level, string] => [level, say(`level.${level}`)]);
    const sources: [Options["source"], string][] = this.#solution
      ? [["current", say("print.current")], ...levels]
      : levels;
    const numbers = (...values: number[]) => values.map((value): [number, string] => [value, String(value)]);
    const pages = [...this.#sheets("puzzle"), ...(withAnswers ? this.#sheets("solution") : [])];
    const [made, wanted] = [Math.min(this.#puzzles.length, this.#wanted), this.#wanted];
    render(pages, this.#paper);
    return html`<div class="print-view">
      <div class="options">
        ${field(say("print.puzzles"), sources, source, (source) => this.#change({ source }))}
        ${field(say("print.perSheet"), numbers(1, 2, 4, 6), perSheet, (perSheet) => this.#change({ perSheet }))}
        ${source === "current" ? nothing : field(say("print.sheets"), numbers(1, 2, 3, 5, 10, 20, 30), sheets, (sheets) => this.#change({ sheets }))}
        <label class="check"><input type="checkbox" @change=${() => this.#change({ withAnswers: !withAnswers })} />${say("print.answers")}</label>
        <p role="status">${this.#hasFailed ? say("status.failed") : made < wanted ? say("print.making", { made, wanted }) : say("print.ready", { sheets: pages.length })}</p>
        <button class="primary" ?disabled=${made < wanted} @click=${() => print()}>${say("page.print")}</button>
      </div>
      <div class="preview" aria-hidden="true">${pages[0]}</div>
    </div>`;
  }

  #sheets(side: "puzzle" | "solution"): TemplateResult[] {
    const { say } = this.#host.language;
    const { perSheet } = this.#options;
    const figures = this.#puzzles.slice(0, this.#wanted).map((printable, at) => {
      const caption = say(`print.${side}`, { n: at + 1, level: printable.kind });
      return html`<figure><figcaption>${caption}</figcaption>${printable[side]}</figure>`;
    });
    const sheet = (n: number) =>
      html`<section class="sheet of-${perSheet}">${figures.slice(n * perSheet, (n + 1) * perSheet)}</section>`;
    return Array.from({ length: Math.ceil(figures.length / perSheet) }, (_, n) => sheet(n));
  }

  /** Keeps the puzzles that still fit the options, and makes the rest. */
  async #change(changes: Partial<Options>): Promise<void> {
    this.#making.abort();
    this.#making = new AbortController();
    this.#options = { ...this.#options, ...changes };
    this.#hasFailed = false;
    if (changes.source) this.#puzzles = [];
    const making = this.#making;
    const call = logicEngine.own(making.signal);
    try {
      while (this.#puzzles.length < this.#wanted) {
        this.#host.update();
        const printable = await this.#next(call, making.signal);
        making.signal.throwIfAborted();
        this.#puzzles.push(printable);
      }
    } catch {
      this.#hasFailed = !making.signal.aborted;
    }
    making.abort();
    this.#host.update();
  }

  async #next(call: Logic, signal: AbortSignal): Promise<Printable> {
    const { source } = this.#options;
    const { say } = this.#host.language;
    const classic = (level: Level, clues: Grid, solution: Grid) => ({
      kind: say(`level.${level}`),
      puzzle: gridFigure(say("grid.label"), clues, clues),
      solution: gridFigure(say("grid.label"), clues, solution),
    });
    if (source !== "current") {
      const made = await makePuzzle(call, source, randomSeed());
      return classic(source, gridOf(made.puzzle), gridOf(made.solution));
    }
    const { puzzle, state } = this.#host.solver;
    const solution = this.#solution ?? [];
    if (!state.variant) return classic((await call("rate", puzzle))[0]?.level ?? "easy", state.clues, solution);
    const figure = (digits: Grid) => variantFigure(say("grid.label"), puzzle, digits, signal);
    return { kind: `${state.size}×${state.size}`, puzzle: await figure([]), solution: await figure(solution) };
  }
}
