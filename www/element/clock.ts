import type { ReactiveController, ReactiveElement } from "lit";
import { isPlaying, type Model } from "../model/model.js";
import { isBlankPuzzle, showsSolution } from "../model/work.js";
import type { Store } from "./store.js";

const SECOND_MS = 1000;

export const isTimed = (model: Model): boolean =>
  isPlaying(model) && !isBlankPuzzle(model.work.puzzle) && !model.tally.isFinished && !showsSolution(model.work);

/** Measures the time played. It starts at the first tap or key, and stands while the page is hidden. */
export class Clock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: Store;
  readonly #onHide: () => void;
  readonly #isStopped: () => boolean;
  #isTouched = false;
  /** What has not been taken yet is this, and the time since `#started` if the clock is running. */
  #milliseconds = 0;
  #started: number | undefined;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, store: Store, onHide: () => void, isStopped: () => boolean) {
    this.#host = host;
    this.#store = store;
    this.#onHide = onHide;
    this.#isStopped = isStopped;
    host.addController(this);
    for (const type of ["pointerdown", "keydown"]) host.addEventListener(type, this.#onTouch, true);
  }

  /** The whole seconds that have not been taken yet. */
  get seconds(): number {
    return Math.floor(this.#elapsed / SECOND_MS);
  }

  take(): number {
    const { seconds } = this;
    this.#milliseconds -= seconds * SECOND_MS;
    return seconds;
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener("visibilitychange", this.#onVisibility);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener("visibilitychange", this.#onVisibility);
    this.#onVisibility();
  }

  /** Runs or stands, as the state of play now calls for. */
  hostUpdate(): void {
    this.#milliseconds = this.#elapsed;
    const runs = this.#isTouched && this.#isSeen && !this.#isStopped() && isTimed(this.#store.model);
    this.#started = runs ? performance.now() : undefined;
    clearTimeout(this.#tick);
    if (runs) this.#tick = setTimeout(() => this.#host.requestUpdate(), SECOND_MS - (this.#milliseconds % SECOND_MS));
  }

  get #elapsed(): number {
    return this.#milliseconds + (this.#started === undefined ? 0 : performance.now() - this.#started);
  }

  get #isSeen(): boolean {
    const { hidden, visibilityState } = this.#host.ownerDocument;
    return this.#host.isConnected && !hidden && visibilityState === "visible";
  }

  readonly #onTouch = (): void => {
    this.#isTouched = true;
    this.hostUpdate();
  };

  readonly #onVisibility = (): void => {
    this.hostUpdate();
    if (this.#isSeen) return;
    this.#store.dispatch({ type: "wait" });
    this.#onHide();
  };
}
