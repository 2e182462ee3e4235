import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { ENGLISH, loadLanguage, matchLanguage } from "../messages/index.js";
import boardStyles from "./board.css?inline";
import { board, type Picture } from "./board.js";
import { controls } from "./controls.js";
import { Editor } from "./editor.js";
import { iconButton } from "./icons.js";
import { type KeyAction, keyAction } from "./keys.js";
import layoutStyles from "./layout.css?inline";
import { button, type Panel } from "./panel.js";
import { PanelSlot } from "./panel-slot.js";
import { daily, diagnosis } from "./panels/lazy.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";
import { CELLS, EMPTY, puzzleText } from "./work.js";

/**
 * A Sudoku grid with its solver. docs/embedding.md lists its parts and CSS properties.
 *
 * @attr puzzle - The puzzle to show, in any layout that `solve()` reads.
 * @attr daily - A level. Shows the puzzle of the day, which is the same for every visitor.
 * @attr lang - A language tag. By default that of the surrounding page, or else the browser's.
 * @attr theme - `light` or `dark`. By default the system's.
 * @fires change - `value` has changed, other than by setting it or `puzzle`. `detail` is `{ value }`.
 * @fires solved - The solution is shown. `detail` is `{ puzzle, solution, verdict }`.
 */
export class SudokuSolver extends LitElement {
  static override properties: PropertyDeclarations = {
    puzzle: { noAccessor: true },
    daily: {},
    lang: {},
    theme: { reflect: true },
  };
  static override styles: CSSResultGroup = [unsafeCSS(layoutStyles), unsafeCSS(boardStyles)];

  declare daily: string | null;
  declare theme: "light" | "dark" | null;

  /** @internal For the page, which saves and restores the work. */
  readonly session = new Session();
  readonly #editor = new Editor(this.session, () => this.requestUpdate());
  readonly #context = () => ({
    session: this.session,
    editor: this.#editor,
    language: this.#language,
    update: () => this.requestUpdate(),
  });
  readonly #slot = new PanelSlot(this.#context);
  #language = ENGLISH;
  #shown: { work: unknown; value: string; panel?: Panel | undefined } = { work: this.session.work, value: EMPTY };
  /** Above zero while the embedder's own changes are under way, which fire no event. */
  #pendingSets = 0;
  #hadFocus = false;

  constructor() {
    super();
    this.session.subscribe(() => this.#sessionChanged());
    // A value set before this script had loaded would hide the accessor.
    if (Object.hasOwn(this, "value")) {
      const { value } = this;
      Reflect.deleteProperty(this, "value");
      queueMicrotask(() => this.#set(value));
    }
  }

  /** The clues. Setting it shows a new puzzle. */
  get puzzle(): string {
    return puzzleText(this.session.work);
  }

  set puzzle(text: string | null) {
    this.#set(text);
  }

  /** The grid as shown: 81 characters, with `.` for a blank. Setting it shows a new puzzle. */
  get value(): string {
    return this.session.value;
  }

  set value(text: string | null) {
    this.#set(text);
  }

  /** Shows the solution and resolves to its 81 digits, or rejects with a `SudokuError`. */
  async solve(): Promise<string> {
    this.#editor.stopTyping();
    const solution = await this.session.reveal(CELLS);
    this.#emit("solved", { puzzle: this.session.work.clues, solution, verdict: this.session.checked?.verdict });
    return solution;
  }

  /** Puts the keyboard's focus in the grid. */
  override focus(options?: FocusOptions): void {
    this.#find(`[data-cell="${this.#editor.cursor}"]`)?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Firefox and Safari send a paste to the document when the focus is not in a text field.
    this.ownerDocument.addEventListener("paste", this.#paste);
    this.session.verdict().catch(() => undefined);
    this.#configure(false);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ownerDocument.removeEventListener("paste", this.#paste);
    this.#slot.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("lang") || changed.has("daily")) this.#configure(changed.has("daily"));
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override render(): TemplateResult {
    const [session, language, panel] = [this.session, this.#language, this.#slot.current];
    const { text, tone } = panel ? { text: panel.title(), tone: "title" } : statusOf(session);
    const solve = () => this.solve().catch(() => undefined);
    return html`<div class="widget" lang=${language.tag} @keydown=${this.#key} @dragover=${this.#drag} @drop=${this.#drop}>
      <div class="board ${panel ? "" : "editing"}" @focusin=${this.#select}>${board(this.#picture(), this.#editor.cursor, language)}</div>
      <div class="side" @click=${this.#slot.ignoreStrayClicks}>
        <div class="bar">
          <p role="status" part="status" class=${tone}>${language.word(text)}</p>
          ${panel ? iconButton("close", language.say("action.close"), this.#slot.close) : this.#offer()}
        </div>
        ${
          panel
            ? html`<div class="panel" part="panel">${panel.render()}</div>`
            : controls({ ...this.#context(), act: this.#act, solve, open: this.#slot.open })
        }
      </div>
    </div>`;
  }

  /** Keeps the focus, if it was here, from being lost with the button that held it. */
  protected override updated(): void {
    const panel = this.#slot.current;
    if (this.#hadFocus && (!this.shadowRoot?.activeElement || panel !== this.#shown.panel)) {
      const first =
        this.#find(".panel textarea") ?? this.#find(".panel .primary, [data-name=next]") ?? this.#find(".panel button");
      (first ?? this.#find("[data-name=close]") ?? this).focus({ preventScroll: true });
    }
    this.#shown.panel = panel;
  }

  /** A diagnosis is offered for a puzzle that looks finished, not while its clues are being typed. */
  #offer(): TemplateResult | undefined {
    const { checked, work, notice } = this.session;
    const isImproper = checked?.puzzle === work.clues && checked.verdict !== "unique";
    if (!isImproper || notice || this.#editor.isTyping || work.clues === EMPTY) return undefined;
    return button(this.#language.say("action.diagnose"), () => this.#slot.open(diagnosis));
  }

  #picture(): Picture {
    const { work, answers, clashes } = this.session;
    return {
      ...work,
      answers,
      tints: new Map(clashes.map((cell) => [cell, "clash"])),
      ...this.#slot.current?.picture?.(),
    };
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector(selector);
  }

  #set(text: string | null): void {
    this.#pendingSets++;
    this.#editor.reset();
    const loading = this.session.load(String(text ?? ""), "reset").catch(() => undefined);
    loading.then(() => this.#pendingSets--);
  }

  #sessionChanged(): void {
    const { work, awaitsAnswers } = this.session;
    const value = awaitsAnswers ? this.#shown.value : this.session.value;
    const before = { ...this.#shown };
    Object.assign(this.#shown, { work, value });
    if (work !== before.work) this.#slot.close();
    if (value !== before.value && this.#pendingSets === 0) this.#emit("change", { value });
    this.requestUpdate();
  }

  /** The language comes first, because a change of it closes any panel. */
  async #configure(hasNewDaily: boolean): Promise<void> {
    await this.#chooseLanguage();
    const showsDaily = hasNewDaily || this.session.work.clues === EMPTY;
    if (showsDaily && typeof this.daily === "string" && this.isConnected) this.#slot.open(daily(this.daily));
  }

  async #chooseLanguage(): Promise<void> {
    const wanted = () => {
      const tag = this.lang || this.closest("[lang]")?.getAttribute("lang");
      return matchLanguage(tag ? [tag] : navigator.languages);
    };
    const tag = wanted();
    const language = await loadLanguage(tag);
    if (tag !== wanted() || language.tag === this.#language.tag) return;
    this.#language = language;
    this.#slot.close();
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  readonly #act = (action: KeyAction): void => {
    const wasInGrid = this.shadowRoot?.activeElement?.matches("[data-cell]");
    this.#editor.act(action);
    if (wasInGrid || (action !== "undo" && action !== "redo")) this.focus({ preventScroll: true });
    this.requestUpdate();
  };

  readonly #select = (event: Event): void => {
    this.#editor.cursor = Number((event.target as HTMLElement).dataset.cell);
    this.requestUpdate();
  };

  readonly #key = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const action = keyAction(event, this.#editor.cursor);
    const isHistory = (action === "undo" || action === "redo") && !target.matches("textarea");
    if (event.key === "Escape" && this.#slot.current) this.#slot.close();
    else if (action && (isHistory || target.matches("[data-cell]"))) this.#act(action);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  readonly #paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !this.shadowRoot?.activeElement?.matches(":not(textarea)")) return;
    event.preventDefault();
    this.session.load(text).catch(() => undefined);
  };

  readonly #drag = (event: DragEvent): void => event.preventDefault();

  readonly #drop = async (event: DragEvent): Promise<void> => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
    this.session.load(file ? new Uint8Array(await file.arrayBuffer()) : text || " ").catch(() => undefined);
  };
}
