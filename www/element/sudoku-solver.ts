import { type CSSResultGroup, LitElement, type PropertyDeclarations, type PropertyValues } from "lit";
import { setWasmBase } from "../engine/engine.js";
import { CLASSIC } from "../generated/classic.js";
import { lineOf, puzzleText } from "../model/lines.js";
import type { Action, Model } from "../model/model.js";
import { type SudokuState, stateOf } from "../model/state.js";
import { blankPuzzle, shownGrid } from "../model/work.js";
import type { Home } from "../ui/home.js";
import { Announcer } from "./announcer.js";
import { Assessor } from "./assessor.js";
import { applyAttributes, resumeDaily } from "./attributes.js";
import { Clock } from "./clock.js";
import { type Context, reveal } from "./context.js";
import { FocusKeeper } from "./focus.js";
import { gauge } from "./gauge.js";
import { upgradeProperties } from "./host.js";
import { type Input, takeInput } from "./input.js";
import { Judge } from "./judge.js";
import { lensLoader } from "./large.js";
import { Lull } from "./lull.js";
import { alreadyTold, Opener } from "./opener.js";
import { Pager } from "./pager.js";
import { lazy } from "./panel.js";
import { PanelSlot } from "./panel-slot.js";
import { photoChooser } from "./photo/input.js";
import { Referee } from "./referee.js";
import type { Saver } from "./saver.js";
import type { Opened, Source } from "./source.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";
import { STYLES, view } from "./view.js";

const finish = lazy(async () => (await import("./panels/finish.js")).finish);

/**
 * A Sudoku grid with its solver. docs/embedding.md lists its parts and CSS properties.
 *
 * @attr puzzle - The puzzle to show, in any layout that `solve()` reads.
 * @attr daily - A level. Shows the puzzle of the day, which is the same for every visitor.
 * @attr date - `YYYY-MM-DD`: which day's puzzle `daily` shows.
 * @attr play - The clues are locked, and the player can neither see the answer nor replace the puzzle.
 * @attr hints - `off` takes away Hint and Check.
 * @attr timer - `off` hides the timer. The player can change it.
 * @attr storage-key - Keeps the state in `localStorage` under this name.
 * @attr lang - A language tag. By default that of the surrounding page, or else the browser's.
 * @attr theme - `light` or `dark`. By default the system's.
 * @attr wasm-base - The folder of the `.wasm` files, where they are not beside the script. It holds for every element.
 * @attr fit - Lays everything out within the width and the height that CSS gives the element.
 * @fires change - `value` has changed, other than by setting a property. `detail` is `{ value }`.
 * @fires statechange - The player, or `open()`, changed the puzzle or the work on it. `detail` is `{ state }`.
 * @fires complete - The player finished the puzzle. `detail` is `{ puzzle, seconds, hints }`.
 * @fires solved - The solution is shown. `detail` is `{ puzzle, solution, verdict }`.
 */
export class SudokuSolver extends LitElement {
  static override properties: PropertyDeclarations = {
    puzzle: { noAccessor: true },
    daily: {},
    lang: {},
    theme: { reflect: true },
    date: {},
    play: { type: Boolean },
    hints: {},
    timer: { reflect: true },
    storageKey: { attribute: "storage-key" },
    messages: { attribute: false },
  };
  static override styles: CSSResultGroup = STYLES;
  /** @internal The entry for other sites sets it. The site's own page is a `home`, and loads faster without. */
  static Saver: typeof Saver | undefined;

  declare daily: string | null;
  declare date: string | null;
  declare play: boolean;
  declare hints: "off" | null;
  declare timer: "off" | null;
  declare storageKey: string | null;
  declare theme: "light" | "dark" | null;
  /** The host's own wording, by the keys of the catalogue. */
  declare messages: Record<string, string> | null | undefined;
  /** @internal The site's own page keeps the work itself. */
  declare home: Home | undefined;

  readonly #store: Store = new Store({
    takeSeconds: () => this.#clock.take(),
    onAction: (action, before) => this.#follow(action, before),
    onRemark: () => this.requestUpdate(),
  });
  readonly #judge = new Judge(this, this.#store.model.work.puzzle, ({ verdict, isBeyondUs = false }) =>
    this.#store.dispatch({ type: "verdict", isProper: verdict === "unique" || isBeyondUs }, "solver"),
  );
  readonly #referee: Referee = new Referee(this, this.#store, () => this.#announcer.followRuling(this.#context));
  readonly #pager = new Pager(this.#store, () => this.home);
  readonly #saver =
    SudokuSolver.Saver && new SudokuSolver.Saver(this, this.#store, () => Boolean(this.#opener.reading));
  readonly #opener: Opener = new Opener(this, this.#store, {
    pager: this.#pager,
    scan: async (image, signal) => (await import("./photo/index.js")).scan(image, signal, this.#slot.open),
    take: (work, origin) => (this.home || !this.#saver ? work : this.#saver.take(work, origin)),
  });
  readonly #choosePhoto = photoChooser(this, (file) => this.open(file).catch(alreadyTold));
  readonly #gauge = gauge(this);
  readonly #lensFor = lensLoader(this);
  readonly #lull = new Lull(this);
  readonly #slot: PanelSlot = new PanelSlot(this, () => this.#context);
  readonly #speaker = new Speaker(this, this.#slot.close);
  readonly #assessor = new Assessor(this);
  readonly #clock: Clock = new Clock(
    this,
    this.#store,
    () => this.#saver?.savePlace(),
    () => Boolean(this.#slot.current?.stopsClock),
  );
  readonly #announcer = new Announcer(this, () => this.#slot.open(finish));
  readonly #input: Input = takeInput(this, this.#store, this.#opener, this.#slot, new FocusKeeper(this, this.#slot));
  /** The host has set a state, which the first update must leave in the grid. */
  #isRestored = false;

  constructor() {
    super();
    upgradeProperties(this, ["value", "state"]);
  }

  /** The clues, or for a variant its f-puzzles JSON. Setting it shows a new puzzle. */
  get puzzle(): string {
    return puzzleText(this.#store.model.work.puzzle);
  }

  set puzzle(text: string | null) {
    const source = String(text ?? "");
    if (source) this.#opener.open(source, "host").catch(alreadyTold);
    else this.#opener.show({ puzzle: blankPuzzle(CLASSIC.size) }, "host");
  }

  /** The grid as shown: a character for each cell, with `.` for a blank and A for 10. Setting it shows a new puzzle. */
  get value(): string {
    return lineOf(shownGrid(this.#store.model.work, this.#judge.solution));
  }

  set value(text: string | null) {
    this.puzzle = text;
  }

  /** The puzzle and all work on it. Setting it restores all of that, and setting nothing does nothing. */
  get state(): SudokuState {
    return stateOf(this.#store.model);
  }

  set state(state: SudokuState | null | undefined) {
    if (state === null || state === undefined) return;
    this.#isRestored = true;
    this.#opener.resume(state, "host").catch(alreadyTold);
  }

  /**
   * Opens a text, a link, a file, an image or a state as if the player had pasted it, so Undo leads back. If it holds no
   * puzzle, the grid stays, the status line says why, and this rejects with a `SudokuError`.
   */
  open(source: Source): Promise<Opened> {
    this.#slot.close();
    return this.#opener.open(source, this.play ? "script" : "player");
  }

  /** Shows the solution and resolves to its digits, or rejects with a `SudokuError`. */
  async solve(): Promise<string> {
    this.#lull.end();
    const { verdict } = await reveal(this.#context);
    return this.#announcer.announceSolution(this.#context, verdict);
  }

  /** Puts the keyboard's focus in the grid. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>(`[data-cell="${this.#input.shown().cursor}"]`)?.focus(options);
  }

  override connectedCallback(): void {
    const wasmBase = this.getAttribute("wasm-base");
    if (wasmBase) setWasmBase(wasmBase);
    super.connectedCallback();
    this.#speaker.choose();
    if (this.hasUpdated) resumeDaily(this.#context);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("play") || changed.has("hints")) this.#slot.close();
    if (changed.has("lang")) this.#speaker.choose();
    applyAttributes(this.#context, changed, Boolean(this.play), this.#isRestored && !this.hasUpdated);
    this.#assessor.follow(this.#store.model, this.#judge.checked?.verdict, !this.play && this.hints !== "off");
  }

  protected override render(): unknown {
    const lens = this.#lensFor(this.#input.shown().shape);
    return [view(this.#context, this.#slot, this.#input, this.#lull.isTyping, lens), this.#gauge];
  }

  protected override updated(): void {
    this.home?.showPanel(this.#slot.current && this.#slot.close);
    this.home?.showRules(this.#store.model.work.puzzle.variant);
  }

  get #context(): Context {
    return {
      store: this.#store,
      judge: this.#judge,
      referee: this.#referee,
      opener: this.#opener,
      pager: this.#pager,
      saver: this.#saver,
      keeping: this.home ?? this.#saver,
      isAtHome: this.home !== undefined,
      daily: typeof this.daily === "string" ? { level: this.daily, date: this.date } : undefined,
      clock: this.#clock,
      assessor: this.#assessor,
      language: this.#speaker.language(this.messages),
      hasHints: this.hints !== "off",
      showsTimer: this.timer !== "off",
      toggleTimer: this.#toggleTimer,
      update: () => this.requestUpdate(),
      choosePhoto: this.#choosePhoto,
    };
  }

  /** Everything that follows from an action. */
  #follow(action: Action, before: Model): void {
    const { model } = this.#store;
    this.#lull.follow(action, before, model);
    this.#pager.follow(action, before);
    this.#saver?.follow(before);
    this.#referee.follow();
    this.requestUpdate();
    if (model.work !== before.work) {
      this.#judge.examine(model.work.puzzle);
      if (!this.#slot.current?.staysOpen?.() || action.type === "open") this.#slot.close();
    }
    this.#announcer.follow(this.#context, action, before);
  }

  readonly #toggleTimer = (): void => {
    this.timer = this.timer === "off" ? null : "off";
    this.#saver?.keep({ state: this.state, parent: this.state });
  };
}
