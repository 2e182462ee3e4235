import { SudokuError } from "../api/error.js";
import type { Checked, Phrase } from "../api/types.js";
import { coreEngine } from "../engine/core.js";
import { causeOf, phrase } from "../messages/index.js";
import { BLANK, CELLS, EMPTY, isGrid, isSame, layer, newWork, puzzleText, type Work } from "./work.js";

const HISTORY_LIMIT = 1000;

/** One grid's work, its history and what the solver says of it. It knows nothing of the DOM. */
export class Session {
  work = newWork();
  /** The latest verdict. While the solver is busy, it is that of the puzzle before. */
  checked: Checked | undefined;
  /** The cells where the digits now shown clash. */
  clashes: number[] = [];
  /** A remark that stands in the status line until the next change. */
  notice: Phrase | undefined;
  /** Why the solver does not run. */
  failure: unknown;

  #past: Work[] = [];
  #future: Work[] = [];
  #checking: Promise<Checked> | undefined;
  #reading: Promise<unknown> | undefined;
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The revealed answers. */
  get answers(): string {
    const solution = this.checked?.puzzle === this.work.clues ? this.checked.solution : undefined;
    return CELLS.map((cell) => (this.work.revealed.includes(cell) && solution?.[cell]) || BLANK).join("");
  }

  /** Answers are to be shown, and the solver has yet to give them. */
  get awaitsAnswers(): boolean {
    return this.work.revealed.length > 0 && this.checked?.puzzle !== this.work.clues;
  }

  /** The grid as shown. */
  get value(): string {
    return layer(this.work.clues, this.answers, this.work.entries);
  }

  get showsSolution(): boolean {
    return this.work.revealed.length > 0 && !layer(this.work.clues, this.answers).includes(BLANK);
  }

  /** Makes a change that can be undone. */
  commit(work: Work): void {
    if (!isSame(work, this.work)) {
      this.#past = [...this.#past.slice(-HISTORY_LIMIT), this.work];
      this.#future = [];
    }
    this.#show(work);
  }

  /** Starts again, with no history. */
  reset(work: Work): void {
    [this.#past, this.#future] = [[], []];
    this.#show(work);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  tell(notice: Phrase | undefined): void {
    this.notice = notice;
    this.#notify();
  }

  /** Takes the first puzzle of a text in any layout. If there is none, it says why, keeps the grid and rejects. */
  load(text: string | Uint8Array, how: "commit" | "reset" = "commit"): Promise<void> {
    // The plain form needs no reader, so nothing can come between it and the grid.
    const plain = typeof text === "string" ? text.replaceAll("0", BLANK) || EMPTY : undefined;
    if (isGrid(plain)) return Promise.resolve(this[how](newWork(plain)));
    const isLatest = () => this.#reading === reading;
    const reading: Promise<void> = coreEngine.call("first", text).then(
      ({ checked, puzzles, fault }) => {
        if (!isLatest()) return;
        [this.#reading, this.failure] = [undefined, undefined];
        if (checked) this[how](newWork(checked.puzzle, checked.marks));
        if (checked && puzzles > 1) this.tell(phrase("notice.firstOfMany", { puzzles }));
        if (fault) this.tell(phrase(checked ? "notice.partlyRead" : "notice.unreadable", { cause: causeOf(fault) }));
        if (fault && !checked) throw new SudokuError(fault);
      },
      (failure) => {
        if (isLatest()) [this.#reading, this.#checking] = [undefined, undefined];
        this.#fail(failure);
      },
    );
    reading.catch(() => undefined);
    this.#reading = reading;
    return reading;
  }

  /** The verdict on the current puzzle, once any text on its way has been read. It rejects if the puzzle changes. */
  async verdict(): Promise<Checked> {
    while (this.#reading) await this.#reading;
    const checking = this.#checking ?? this.#check();
    const checked = await checking;
    if (checking !== this.#checking) throw new DOMException("The puzzle was changed", "AbortError");
    return checked;
  }

  /** Shows the answer in these cells, and returns the solution. */
  async reveal(cells: number[]): Promise<string> {
    const { solution = "", error } = await this.verdict();
    if (error) {
      this.tell(undefined);
      throw new SudokuError(error);
    }
    const isShown = (cell: number) => cells.includes(cell) || this.work.revealed.includes(cell);
    this.commit({ ...this.work, revealed: CELLS.filter((cell) => isShown(cell) && this.work.clues[cell] === BLANK) });
    return solution;
  }

  #travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#show(work);
  }

  #show(work: Work): void {
    const isNewPuzzle = puzzleText(work) !== puzzleText(this.work);
    [this.work, this.notice, this.#reading] = [work, undefined, undefined];
    if (isNewPuzzle || !this.#checking) this.#check();
    this.#findClashes();
    this.#notify();
  }

  #check(): Promise<Checked> {
    const checking: Promise<Checked> = coreEngine.call("check", puzzleText(this.work)).then(
      ([checked]) => {
        if (this.#checking === checking) {
          [this.checked, this.failure] = [checked, undefined];
          this.#notify();
        }
        return checked as Checked;
      },
      (failure) => {
        if (this.#checking === checking) this.#checking = undefined;
        return this.#fail(failure);
      },
    );
    checking.catch(() => undefined);
    this.#checking = checking;
    return checking;
  }

  async #findClashes(): Promise<void> {
    const { work } = this;
    const shown = layer(
      work.clues,
      CELLS.map((cell) => (work.revealed.includes(cell) ? BLANK : work.entries[cell])).join(""),
    );
    const [checked] = await coreEngine.call("check", shown).catch(() => []);
    if (work !== this.work) return;
    this.clashes = checked?.error?.cells ?? [];
    this.#notify();
  }

  #fail(failure: unknown): never {
    this.failure = failure;
    this.#notify();
    throw failure;
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
