import { phrase } from "../messages/index.js";
import type { KeyAction } from "./keys.js";
import type { Session } from "./session.js";
import { BLANK, DIGITS, EMPTY, put, type Work, withClues } from "./work.js";

/** What a digit becomes: a clue, the player's own digit, or a pencil mark. */
export const MODES = ["clues", "entries", "marks"] as const;
export type Mode = (typeof MODES)[number];

/** With a clue in the bottom row, a pause of this long is taken for the end of typing. */
const PAUSE_MS = 2000;

/** The cursor, and what typing does there. The keyboard and the keypad both go through it. */
export class Editor {
  cursor = 0;
  readonly #session: Session;
  readonly #update: () => void;
  #mode: Mode | undefined;
  /** The work as the last typed clue left it, unless that was the last cell. */
  #typed: Work | undefined;

  constructor(session: Session, update: () => void) {
    this.#session = session;
    this.#update = update;
  }

  /** Until one is chosen, a puzzle that arrived proper or half played is for playing, and any other for editing. */
  get mode(): Mode {
    const { work, checked, canUndo } = this.#session;
    const arrivedProper = !canUndo && checked?.puzzle === work.clues && checked.verdict === "unique";
    return this.#mode ?? (arrivedProper || work.entries !== EMPTY ? "entries" : "clues");
  }

  set mode(mode: Mode) {
    this.#mode = mode;
  }

  get isTyping(): boolean {
    return this.#typed === this.#session.work;
  }

  /** For another puzzle. */
  reset(): void {
    [this.cursor, this.#mode] = [0, undefined];
  }

  stopTyping(): void {
    this.#typed = undefined;
  }

  act(action: KeyAction): void {
    this.#mode = this.mode;
    if (action === "undo" || action === "redo") this.#session[action]();
    else if (action === "mode") this.#mode = MODES[(MODES.indexOf(this.mode) + 1) % MODES.length];
    else if (action === "skip") this.#step(1);
    else if (typeof action === "object" && "move" in action) this.cursor = action.move;
    else if (this.mode !== "clues") this.#play(typeof action === "object" ? action.digit : undefined);
    else if (action === "erase") this.#writeClue(undefined);
    else if (action === "back") this.#back();
    else {
      this.#writeClue(action === "blank" ? undefined : action.digit);
      this.#step(1);
    }
  }

  /** Rubs out the clue under the cursor or, where there is none, the cell before. */
  #back(): void {
    if (this.#session.work.clues[this.cursor] === BLANK) this.#step(-1);
    this.#writeClue(undefined);
  }

  #step(by: number): void {
    this.cursor = Math.min(Math.max(this.cursor + by, 0), 80);
  }

  #writeClue(digit: number | undefined): void {
    const { work } = this.#session;
    this.#session.commit(withClues(work, put(work.clues, this.cursor, digit)));
    const typed = this.#session.work;
    this.#typed = this.cursor < 80 ? typed : undefined;
    if (/\d/.test(typed.clues.slice(-9))) setTimeout(() => this.#pausedAt(typed), PAUSE_MS);
  }

  #pausedAt(work: Work): void {
    if (this.#typed !== work) return;
    this.stopTyping();
    this.#update();
  }

  /** Erasing takes the player's digit first, and their marks once there is none. Clues are safe here. */
  #play(digit: number | undefined): void {
    const [{ work }, cell] = [this.#session, this.cursor];
    if (work.clues[cell] !== BLANK) this.#session.tell(phrase("notice.isClue"));
    else if (digit ? this.mode === "entries" : work.entries[cell] !== BLANK || work.revealed.includes(cell)) {
      const revealed = work.revealed.filter((other) => other !== cell);
      this.#session.commit({ ...work, revealed, entries: put(work.entries, cell, digit) });
    } else {
      const toggled = DIGITS.filter((mark) => digit && (mark === digit) !== work.marks[cell]?.includes(mark));
      this.#session.commit({
        ...work,
        entries: put(work.entries, cell, undefined),
        marks: work.marks.with(cell, toggled),
      });
    }
  }
}
