import { html, type TemplateResult } from "lit";
import type { Phrase } from "../../api/types.js";
import { phrase } from "../../messages/index.js";
import { cellsOf } from "../../model/grid.js";
import { isSame } from "../../model/work.js";
import { button, iconButton } from "../../ui/buttons.js";
import type { Picture } from "../board.js";
import { actions, type Panel, reading } from "../panel.js";
import { Brush } from "./brush.js";
import { withRegions } from "./rules.js";

/** A region stands in the grid as soon as it has its cells, and the last one follows from the others. */
export class RegionEditor extends Brush implements Panel {
  title = (): Phrase => phrase("editor.regions");

  notes(): Phrase[] {
    return [phrase("editor.regionsDrawn", { drawn: this.#regions.length, size: this.draft.usualBoxes.length })];
  }

  override picture(): Partial<Picture> {
    const drawn = this.#regions.length < this.draft.usualBoxes.length ? this.#regions.flat() : [];
    return { tints: new Map([...drawn.map((cell) => [cell, "area"] as const), ...(super.picture().tints ?? [])]) };
  }

  render(): TemplateResult {
    const { language, store } = this.host;
    const { say } = language;
    const restore = () => {
      this.cells = [];
      this.draft.change(withRegions(this.draft.puzzle, this.draft.usualBoxes));
    };
    return html`${reading(html`<p>${say("editor.drawRegion", { size: store.model.shape.size })}</p>`)}
      ${actions(
        button(say("editor.done"), this.host.close, "primary"),
        button(say("editor.usualBoxes"), restore),
        iconButton("delete", say("editor.removeRegion"), this.discard, this.cells.length > 0),
      )}`;
  }

  get #regions(): number[][] {
    const { regions } = this.draft.puzzle.houses;
    return isSame(regions, this.draft.usualBoxes) ? [] : regions;
  }

  protected groupAt(cell: number): readonly number[] | undefined {
    return this.#regions.find((cells) => cells.includes(cell));
  }

  protected picked(): void {
    const { shape } = this.host.store.model;
    const { size } = shape;
    if (this.isSettled || this.cells.length < size) return;
    const regions = [...this.#regions, this.cells];
    const rest = cellsOf(shape).filter((cell) => !regions.some((cells) => cells.includes(cell)));
    this.isSettled = true;
    this.draft.change(withRegions(this.draft.puzzle, rest.length === size ? [...regions, rest] : regions));
  }

  protected remove(): void {
    const others = this.#regions.filter((cells) => !cells.some((cell) => this.cells.includes(cell)));
    this.draft.change(withRegions(this.draft.puzzle, others.length > 0 ? others : this.draft.usualBoxes));
  }
}
