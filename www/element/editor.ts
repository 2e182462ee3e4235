import type { KeyAction } from "./keys.js";
import type { Session } from "./session.js";
import { BLANK, put, type Work, withClues } from "./work.js";

/** The cursor, and what typing does there. The keyboard and the keypad both go through it. */
export class Editor {
  cursor = 0;
  readonly #session: Session;
  /** The work as the last typed clue left it, unless that was the last cell. */
  #typed: Work | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get isTyping(): boolean {
    return this.#typed === this.#session.work;
  }

  stopTyping(): void {
    this.#typed = undefined;
  }

  act(action: KeyAction): void {
    if (action === "undo" || action === "redo") this.#session[action]();
    else if (action === "skip") this.#step(1);
    else if (action === "erase") this.#write(undefined);
    else if (action === "back") this.#back();
    else if (action === "blank") this.#type(undefined);
    else if ("digit" in action) this.#type(action.digit);
    else this.cursor = action.move;
  }

  #type(digit: number | undefined): void {
    this.#write(digit);
    this.#step(1);
  }

  /** Rubs out the clue under the cursor or, where there is none, the cell before. */
  #back(): void {
    if (this.#session.work.clues[this.cursor] === BLANK) this.#step(-1);
    this.#write(undefined);
  }

  #step(by: number): void {
    this.cursor = Math.min(Math.max(this.cursor + by, 0), 80);
  }

  #write(digit: number | undefined): void {
    const { work } = this.#session;
    this.#session.commit(withClues(work, put(work.clues, this.cursor, digit)));
    this.#typed = this.cursor < 80 ? this.#session.work : undefined;
  }
}
