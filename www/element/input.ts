/** What the person's keys, taps, pastes and drops do. */

import type { ReactiveElement } from "lit";
import { phrase } from "../messages/index.js";
import { SECOND_FIGURE_MS } from "../model/figures.js";
import type { Command } from "../model/model.js";
import { isBlankPuzzle } from "../model/work.js";
import { onArrival } from "../ui/arrivals.js";
import { ignoreDoubleTaps } from "../ui/double-taps.js";
import { isTimed } from "./clock.js";
import type { FocusKeeper } from "./focus.js";
import { whileConnected } from "./host.js";
import { commandOf, isNeededBy, letterOf, refusalOf } from "./keys.js";
import { alreadyTold, type Opener } from "./opener.js";
import type { MakePanel } from "./panel.js";
import type { PanelSlot } from "./panel-slot.js";
import { help, paused } from "./panels/index.js";
import { takePointer } from "./pointer.js";
import type { Store } from "./store.js";

interface Owner extends ReactiveElement {
  readonly play: boolean;
  open(source: string | File): Promise<unknown>;
  solve(): Promise<unknown>;
}

export type Input = ReturnType<typeof takeInput>;

/** Listens on the element, and returns the handlers for its template. */
export function takeInput(owner: Owner, store: Store, opener: Opener, slot: PanelSlot, focus: FocusKeeper) {
  const shown = () => slot.current?.model?.() ?? store.model;
  let numberTimer: ReturnType<typeof setTimeout> | undefined;

  function press(command: Command): void {
    // The key is meant for a puzzle that is still being read, and must not alter the one before.
    if (opener.job.isRunning) return;
    if (slot.current?.hidesGrid) return;
    if (slot.current?.press?.(command)) {
      // An Enter after the digit must not press whatever button had the focus.
      if (["digit", "figure", "select"].includes(command.type)) owner.focus({ preventScroll: true });
      return;
    }
    const refusal = refusalOf(command, store.model);
    if (refusal) store.tell(phrase(refusal));
    store.dispatch(command);
    clearTimeout(numberTimer);
    if (store.model.figure) numberTimer = setTimeout(endNumber, SECOND_FIGURE_MS);
    if (command.type !== "undo" && command.type !== "redo") owner.focus({ preventScroll: true });
  }

  function endNumber(): void {
    if (store.model.figure) store.dispatch({ type: "endNumber" });
  }

  function solve(): void {
    if (isBlankPuzzle(store.model.work.puzzle) && !opener.reading) store.tell(phrase("notice.nothingToSolve"));
    else owner.solve().catch(alreadyTold);
  }

  function choose(command: Command): void {
    if (slot.current?.model) slot.current.press?.(command);
    else store.dispatch(command);
  }

  function followFocus({ target }: Event): void {
    choose({ type: "select", cell: Number((target as HTMLElement).dataset.cell) });
  }

  function point(command: Command): void {
    choose(command);
    owner.focus({ preventScroll: true });
  }

  /** A letter that is a digit of this grid never comes here. */
  function shortcutOf(event: KeyboardEvent): MakePanel | undefined {
    if (slot.current || event.ctrlKey || event.metaKey || event.altKey) return undefined;
    if (event.key === "?") return help;
    return letterOf(event) === "p" && isTimed(store.model) ? paused : undefined;
  }

  function tapCell(): void {
    if (!slot.current?.press && !slot.current?.model) focus.dismissPanel();
  }

  function onKey(event: KeyboardEvent): void {
    const command = commandOf(event, shown());
    const shortcut = command ? undefined : shortcutOf(event);
    const control = event.composedPath()[0] as Element;
    if (event.key === "Escape" && slot.current) slot.close();
    else if (shortcut) slot.open(shortcut);
    else if (command && !isNeededBy(control, event, command, Boolean(slot.current?.press))) press(command);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A locked grid takes the event all the same, or the browser would leave the page for a dropped file. */
  async function receive(source: string | File, otherFiles: number): Promise<void> {
    if (owner.play) return;
    await owner.open(source).catch(alreadyTold);
    if (otherFiles > 0) store.addNote(phrase("notice.oneFile", { name: (source as File).name, otherFiles }));
  }

  owner.addEventListener("keydown", onKey);
  ignoreDoubleTaps(owner);
  whileConnected(owner, (signal) => {
    // Firefox and Safari send a paste to the document when the focus is not in a text field.
    const hasFocus = (event: Event) => event.type === "paste" && Boolean(owner.shadowRoot?.activeElement);
    onArrival(owner.ownerDocument, hasFocus, receive, signal);
    onArrival(owner, () => true, receive, signal);
  });
  const pointer = takePointer(shown, () => !slot.current && store.model.tab !== "clues", point);
  return { shown, press, solve, followFocus, tapCell, pointer };
}
