import { SudokuError } from "../api/error.js";
import { phrase } from "../messages/index.js";
import type { Host, MakePanel, Panel } from "./panel.js";

type Context = Pick<Host, "session" | "editor" | "language" | "update">;

/** Keeps at most one panel open, and stops its work when it closes. */
export class PanelSlot {
  current: Panel | undefined;
  #lastClicked: Panel | undefined;
  #closing = new AbortController();
  readonly #context: () => Context;

  constructor(context: () => Context) {
    this.#context = context;
  }

  readonly open = async (make: MakePanel): Promise<void> => {
    this.#closing.abort();
    this.#closing = new AbortController();
    const { signal } = this.#closing;
    const context = this.#context();
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      this.close();
      const isKnown = error instanceof SudokuError;
      context.session.tell(phrase("notice.failed", { cause: isKnown ? error.phrase : phrase("notice.notLoaded") }));
    };
    try {
      await context.language.loadRest();
      if (signal.aborted) return;
      const panel = await make({ ...context, signal, fail, open: this.open, close: this.close });
      if (!signal.aborted) this.current = panel;
      context.update();
    } catch (error) {
      fail(error);
    }
  };

  /** If a double tap's first half changed the panel, its second would press whatever now lies there. */
  readonly ignoreStrayClicks = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail > 1 && this.current !== this.#lastClicked) event.stopPropagation();
      else this.#lastClicked = this.current;
    },
  };

  readonly close = (): void => {
    this.#closing.abort();
    this.current = undefined;
    this.#context().update();
  };
}
