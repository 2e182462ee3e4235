/** Shows a large board one pane at a time where its cells would be too small, and follows the cursor and the hints. */

import { html, type ReactiveElement, type TemplateResult, unsafeCSS } from "lit";
import { boardOf, homeOf } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { iconButton, keepFocus } from "../ui/buttons.js";
import type { Pane } from "./board.js";
import type { Context } from "./context.js";
import styles from "./lens.css?inline";
import { map } from "./map.js";
import { type NamedPane, panesOf } from "./panes.js";
import type { Picture } from "./picture.js";

/** In pixels. Marks of two figures need the more room. */
const leastCell = ({ size }: Shape): number => (size > 9 ? 34 : 26);

export class Lens {
  readonly #host: ReactiveElement;
  #boardPixels = 0;
  #outline = "";
  #index = 0;
  /** The person's own choice, if they have made one. */
  #wantsZoom: boolean | undefined;
  /** What was last followed: the cursor, or the cells that a panel points at. */
  #followed = "";
  /** Those cells lie in no one pane. */
  #needsWhole = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    const root = host.shadowRoot as ShadowRoot;
    const board = root.querySelector(".board") as HTMLElement;
    const measure = () => {
      this.#boardPixels = board.clientWidth;
      host.requestUpdate();
    };
    root.adoptedStyleSheets.push(unsafeCSS(styles).styleSheet as CSSStyleSheet);
    new ResizeObserver(measure).observe(board);
    measure();
  }

  /** The pane to show, unless the whole board is shown, and the controls. `isPointing` says whose the tints are. */
  look(context: Context, picture: Picture, isPointing: boolean): { pane: Pane | undefined; strip: TemplateResult } {
    const { shape } = picture;
    const { width, height } = boardOf(shape);
    const panes = panesOf(shape);
    this.#startAnewFor(`${shape.size} ${shape.grids}`);
    this.#follow(panes, isPointing && picture.tints.size > 0 ? picture.tints : context.store.model.cursor);
    const isCramped = this.#boardPixels / Math.max(width, height) < leastCell(shape);
    const pane = (this.#wantsZoom ?? isCramped) && !this.#needsWhole ? panes[this.#index] : undefined;
    return { pane, strip: this.#strip(context, picture, panes, pane) };
  }

  #startAnewFor(outline: string): void {
    if (outline === this.#outline) return;
    this.#outline = outline;
    this.#index = 0;
    this.#wantsZoom = undefined;
    this.#followed = "";
  }

  #follow(panes: NamedPane[], subject: Picture["tints"] | number): void {
    const cells = typeof subject === "number" ? [subject] : [...subject.keys()];
    if (String(cells) === this.#followed) return;
    this.#followed = String(cells);
    const holdsAll = (index: number) => cells.every((cell) => panes[index]?.cells.includes(cell));
    // The cursor keeps to its pane as long as it can. A hint's words go by the first that fits.
    if (typeof subject !== "number" || !holdsAll(this.#index)) {
      this.#index = homeOf(
        cells,
        panes.map((pane) => pane.cells),
      );
    }
    this.#needsWhole = !holdsAll(this.#index);
  }

  #zoom(isIn: boolean): void {
    this.#wantsZoom = isIn;
    this.#needsWhole = false;
    this.#host.requestUpdate();
  }

  #strip({ store, language }: Context, picture: Picture, panes: NamedPane[], shown?: NamedPane): TemplateResult {
    const { say, word } = language;
    const go = (to: number) => {
      this.#index = (to + panes.length) % panes.length;
      const { cells } = panes[this.#index] as NamedPane;
      // Typing goes on at the first cell that no earlier pane has.
      const isOwn = (cell: number) => !panes.slice(0, this.#index).some((earlier) => earlier.cells.includes(cell));
      const cursor = cells.includes(store.model.cursor) ? store.model.cursor : (cells.find(isOwn) ?? cells[0] ?? 0);
      store.dispatch({ type: "select", cell: cursor });
      this.#zoom(true);
    };
    return html`<div class="panes" role="group" aria-label=${say("pane.map")} @mousedown=${keepFocus}>
      ${map(picture, panes, shown, go)}
      <p>${shown ? word(shown.name ?? "") : say("pane.whole")}</p>
      ${iconButton("previous", say("pane.previous"), () => go(this.#index - 1))}
      ${iconButton("next", say("pane.next"), () => go(this.#index + 1))}
      ${iconButton(shown ? "zoomOut" : "zoomIn", say(shown ? "pane.zoomOut" : "pane.zoomIn"), () => this.#zoom(!shown))}
    </div>`;
  }
}
