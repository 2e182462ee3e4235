import { SudokuError } from "../api/error.js";
import { phrase } from "../messages/index.js";
import type { Host, MakePanel, Panel } from "./panel.js";

type Context = Pick<Host, "session" | "editor" | "language" | "update">;

/** How far apart the halves of a double tap may land. */
const DOUBLE_TAP_PX = 20;

/** Keeps at most one panel open, and stops its work when it closes. */
export class PanelSlot {
  current: Panel | undefined;
  #lastClick: { panel?: Panel | undefined; x: number; y: number } = { x: 0, y: 0 };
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

  /**
   * If a double tap's first half changed the panel, its second would press whatever now lies there. A panel's
   * row of actions is spared, since a hint's stages are tapped through quickly.
   */
  readonly ignoreStrayClicks = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      const { panel, x, y } = this.#lastClick;
      const isRepeat = event.detail > 1 && Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP_PX;
      const isSpared = (event.target as Element).closest(".panel .actions");
      if (isRepeat && panel !== this.current && !isSpared) event.stopPropagation();
      else this.#lastClick = { panel: this.current, x: event.x, y: event.y };
    },
  };

  readonly close = (): void => {
    this.#closing.abort();
    this.current = undefined;
    this.#context().update();
  };
}
