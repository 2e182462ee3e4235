import { html, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { cellsOf, digitsOf } from "../../model/grid.js";
import type { Command } from "../../model/model.js";
import { button, iconButton, keepFocus } from "../../ui/buttons.js";
import { actions, type Panel } from "../panel.js";
import { Brush } from "./brush.js";
import { type Cage, cagesOf, withCages } from "./rules.js";

/** A cage stands in the grid from the first figure of its sum, so that none waits for a button and can be lost. */
export class CageEditor extends Brush implements Panel {
  /** The figures that have been typed for the picked cells. */
  #sum = "";

  title = (): Phrase => phrase("editor.cages");

  notes(): Phrase[] {
    const cages = this.#cages;
    const { shape } = this.host.store.model;
    const all = cellsOf(shape).length;
    const left = all - new Set(cages.flatMap(({ cells }) => cells)).size;
    const total = cages.reduce((sofar, { sum }) => sofar + Number(sum), 0);
    const whole = (all * (shape.size + 1)) / 2;
    if (this.cells.length > 0 && !this.isSettled) return [phrase("editor.typeSum")];
    if (cages.length === 0) return [phrase("editor.drawCage")];
    if (left > 0) return [phrase("editor.cellsLeft", { left })];
    return [total === whole ? phrase("editor.allCaged") : phrase("editor.wrongTotal", { total, whole })];
  }

  render(): TemplateResult {
    const { language, store } = this.host;
    const key = (figure: number) =>
      html`<button class="key" part="key" tabindex="-1" data-repeats @click=${() => this.#type(figure)}>${figure}</button>`;
    return html`<div class="figures" role="group" aria-label=${language.say("editor.sum")} @mousedown=${keepFocus}
        >${[...digitsOf(9), 0].map(key)}</div>
      ${actions(
        button(language.say("editor.done"), this.host.close, "primary"),
        iconButton("delete", language.say("editor.removeCage"), this.discard, this.cells.length > 0),
        iconButton(
          "undo",
          language.say("action.undo"),
          () => this.press({ type: "undo" }),
          store.model.past.length > 0,
        ),
      )}`;
  }

  override press(command: Command): boolean {
    if (command.type === "figure") this.#type(command.figure);
    if (command.type === "digit" && command.digit <= 9) this.#type(command.digit);
    if (command.type === "blank") this.#type(0);
    if (command.type === "back") this.#write(this.#sum.slice(0, -1));
    if (command.type === "nextRow" && !this.isSettled) this.#write("");
    return super.press(command);
  }

  get #cages(): Cage[] {
    return cagesOf(this.draft.puzzle);
  }

  get #others(): Cage[] {
    return this.#cages.filter(({ cells }) => !cells.every((cell) => this.cells.includes(cell)));
  }

  protected groupAt(cell: number): readonly number[] | undefined {
    return this.#cages.find(({ cells }) => cells.includes(cell))?.cells;
  }

  protected picked(): void {
    this.#sum = "";
  }

  protected remove(): void {
    this.draft.change(withCages(this.draft.puzzle, this.#others));
  }

  /** A figure that would pass the greatest sum starts the number afresh. */
  #type(figure: number): void {
    const { size } = this.host.store.model.shape;
    const longer = Number(`${this.#sum}${figure}`);
    this.#write(String((longer <= (size * (size + 1)) / 2 ? longer : figure) || ""));
  }

  #write(sum: string): void {
    if (this.cells.length === 0) return;
    this.#sum = sum;
    this.isSettled = true;
    this.draft.change(withCages(this.draft.puzzle, [...this.#others, { cells: this.cells, sum }]));
  }
}
