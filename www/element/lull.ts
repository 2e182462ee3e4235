import type { ReactiveControllerHost } from "lit";
import { boardOf } from "../model/board.js";
import type { Action, Model } from "../model/model.js";

/** With a clue in the bottom row, a pause of this long is taken for the end of typing. */
const PAUSE_MS = 2000;

const KEYS: Action["type"][] = ["digit", "figure", "blank", "skip", "back", "erase", "nextRow"];

/** Tells whether clues are still being typed, when it would nag to point out that the puzzle is not proper. */
export class Lull {
  isTyping = false;
  readonly #host: ReactiveControllerHost;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  follow(action: Action, before: Model, after: Model): void {
    if (after.tab === "clues" && after.isDraft && KEYS.includes(action.type)) this.#typed(before, after);
    else if (after.work !== before.work) this.end();
  }

  readonly end = (): void => {
    clearTimeout(this.#timer);
    this.isTyping = false;
    this.#host.requestUpdate();
  };

  #typed(before: Model, after: Model): void {
    const { puzzle } = after.work;
    const { cells, rows } = boardOf(puzzle);
    clearTimeout(this.#timer);
    this.isTyping = before.cursor !== cells.at(-1);
    if (rows.at(-1)?.some((cell) => puzzle.clues[cell])) this.#timer = setTimeout(this.end, PAUSE_MS);
  }
}
